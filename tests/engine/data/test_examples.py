import numpy as np
import pytest

from engine.analysis.equation import equation
from engine.data import blank_canvas
from engine.data.examples import EXAMPLES, REAL_DATA
from engine.data.generators import GENERATORS
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.settings import Settings, Start
from engine.run.history import Metric
from engine.training.trainer import train

# From TensorFlow sessions in float64; the last from a published Keras run with another split.
ANSWERS = {
    "exercise-1": ([0.541694358670161, 1.4702672551945568], 1e-6),
    "exercise-2": ([1.9607117696407852, -1.9769883939653485, 3.0066715639868162], 1e-6),
    "exercise-3": ([-0.5007116098152676, -1.285570961683567, 1.5790468826687527], 1e-6),
    "exercise-4": ([15.906171431925818, -16.386891890488823, -16.033227717844778], 1e-4),
    "exercise-5": ([0.30004884956612426, 0.08930893319040394], 1e-6),
    "exercise-6": ([0.5811453789384815, 0.2802195740961983], 1e-6),
    "exercise-7": ([-3.3749, 6.7925], 0.08),
    **{f"anscombe-{number}": ([3, 0.5], 1e-3) for number in range(1, 5)},
}


@pytest.mark.parametrize("name", ANSWERS)
def test_examples_reach_their_published_weights(name):
    frame = train(Problem(EXAMPLES[name].make()))
    np.testing.assert_allclose(frame.problem.in_data_units(frame.weights)[:, 0], *ANSWERS[name])


@pytest.mark.parametrize("source", [*GENERATORS.values(), *REAL_DATA.values()], ids=lambda each: each.label)
def test_examples_settle_on_a_fair_fit(source):
    frame = train(Problem(source.make()))
    assert frame.history.status == "converged"
    assert frame.metrics[Metric.SCORE] > (0.85 if frame.problem.classes else 0.1)


def test_a_generator_obeys_count_noise_and_seed():
    make = GENERATORS["line"].make
    assert make(7, 0.5, 1) == make(7, 0.5, 1) != make(7, 0.5, 2)
    data = make(5000, 2.0).data
    assert len(data) == 5000
    assert np.std(data["y"].values - 0.7 * data["x"].values) == pytest.approx(2, rel=0.05)


@pytest.mark.parametrize("source", [*GENERATORS.values(), *EXAMPLES.values()], ids=lambda each: each.label)
def test_switching_the_task_and_back_restores_the_experiment(source):
    before = source.make()
    other = blank_canvas.with_model(before, "linear" if before.roles.family.classifies else "logistic")
    assert other.roles.model != before.roles.model
    assert other.features
    after = blank_canvas.with_model(other, before.roles.model)
    assert (after.roles, after.target, after.features) == (before.roles, before.target, before.features)


def text_for(x, start, model="linear", target=(0, 1, 1)):
    data = Dataset.of(Column("x", np.array(x, float)), Column("y", np.array(target, float)))
    problem = Problem(Experiment.of(data, Roles(model, "y", ("x",)), Settings(start=Start(start))))
    return equation(problem, problem.start)


def test_the_equation_has_the_digits_that_a_hand_calculation_needs():
    assert text_for([1, 2, 3], (-0.5, -1.23456)) == ["ŷ = −1.235 x − 0.5000"]
    assert text_for([2019, 2020, 2021], (-6017.25, 3.00012)) == ["ŷ = 3.000120 x − 6017.250"]
    assert text_for([1, 2, 3], (2, 3e-7), "logistic") == ["P(y = 1) = σ(3.000e−7 x + 2.000)"]


def test_the_houses_follow_the_model_that_the_docs_give():
    size, age, district, price = (
        EXAMPLES["houses"].make().data[name].values for name in ("size", "age", "district", "price")
    )
    noise = np.log(price / (np.array([6, 3.3, 1.8])[district.astype(int)] * size)) + 0.005 * age
    assert (noise.mean(), noise.std()) == pytest.approx((0, 0.13), abs=0.02)
