from dataclasses import replace

import numpy as np
import pytest

from engine.data.generators import GENERATORS
from engine.model.dataset import Column
from engine.model.experiment import Pin, Project
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.settings import Start
from engine.run import comparison
from engine.run.run_names import run_names
from engine.text.i18n import Refusal
from engine.training import races
from engine.training.planner import plan

LINE = GENERATORS["line"].make(30)


def runs(*experiments):
    return [comparison.Run(each, Problem(each), plan(Problem(each))) for each in experiments]


def differences(*experiments):
    return comparison.differences(runs(*experiments))


def test_pins_are_bounded():
    project = Project(LINE)
    for seed in range(comparison.MAX_PINS):
        project = comparison.pinned(replace(project, experiment=LINE.with_settings(seed=seed)))
    with pytest.raises(Refusal, match="pinned already"):
        comparison.pinned(project)
    project = replace(project, experiment=LINE.with_settings(l2=1.0))
    with pytest.raises(Refusal, match="At most 10"):
        comparison.pinned(project)
    with pytest.raises(Refusal, match="Remove some pins"):
        races.raced(project, {})


def test_runs_are_named_by_what_the_user_changed():
    def names(*experiments, scale="mean"):
        return run_names(runs(*experiments), scale)

    automatic = f"rate {plan(Problem(LINE)).rate:g}"
    assert names(LINE, LINE.with_settings(learning_rate=0.3)) == [automatic, "rate 0.3"]
    assert names(LINE, LINE.with_settings(degree=6)) == ["degree 1", "degree 6"]  # the rate only follows
    assert names(LINE, LINE.with_settings(optimizer="adam", standardize=False)) == [
        "Gradient descent, Standardize: on",
        "Adam, Standardize: off",
    ]
    ridge = LINE.with_settings(l2=0.1)  # RSS + λ Σw² is 30 times MSE + 0.1 / 2 Σw²
    assert names(LINE, ridge, scale="sum") == ["L2 λ = 0", "L2 λ = 1.5"]
    assert names(LINE, LINE.with_data(LINE.data.without([3]))) == ["30 points", "29 points"]
    assert names(LINE, LINE.with_data(LINE.data.changed([3], {"y": 0.0}))) == ["", ""]


def test_a_number_taken_as_a_category_is_another_model_of_the_same_data():
    numbers = LINE.with_data(LINE.data.with_column(Column("x", np.arange(30) % 3 / 10)))
    categories = numbers.with_data(numbers.data.with_column(numbers.data["x"].as_categories()))
    assert comparison.same_data(numbers, categories) and comparison.same_data(categories, numbers)
    assert not comparison.same_data(categories, numbers.with_data(numbers.data.changed([3], {"x": 0.1})))
    assert run_names(runs(numbers, categories)) == ["x", "C(x)"]
    assert len(comparison.pinned(Project(categories, (Pin("", numbers),))).pins) == 2


def test_only_settings_that_take_effect_differ():
    fixed = LINE.with_settings(learning_rate=plan(Problem(LINE)).rate)
    assert differences(LINE, fixed, LINE.with_settings(loss="mse", momentum=0.5, half_life=3.0)) == {}
    assert differences(fixed, fixed.with_settings(epochs=5)) == {"epochs": ["until settled", "5"]}
    heavy = fixed.with_settings(optimizer="momentum")
    assert differences(fixed, heavy, heavy.with_settings(momentum=0.5, start=Start((1, -2)))) == {
        "optimizer": ["Gradient descent", "Momentum", "Momentum"],
        "start": ["from the seed", "from the seed", "1, −2"],
        "momentum": ["", "0.9", "0.5"],
    }


def test_other_data_means_the_columns_in_use():
    assert comparison.same_data(LINE, LINE.with_data(LINE.data.with_column(Column("spare", np.ones(30)))))
    assert not comparison.same_data(LINE, LINE.with_data(LINE.data.changed([3], {"y": 0.0})))
    assert not comparison.same_data(LINE, LINE.with_data(LINE.data.without([3])))


def test_settings_of_another_task_are_restored_without_what_cannot_fit():
    blobs = GENERATORS["blobs"].make().with_settings(loss="squared", start=Start((1, 2, 3)), l2=0.5)
    back = comparison.restored(LINE, Pin("", blobs))
    assert back.data is LINE.data
    assert (back.settings.loss, back.settings.start, back.settings.l2) == (None, None, 0.5)


def test_a_race_differs_only_in_optimizer_and_rate_and_replaces_the_last():
    project = comparison.pinned(Project(LINE.with_settings(learning_rate=9.0, batch_size=8, seed=4)))
    project = races.raced(races.raced(project, {}), {"adam": 0.3})
    own, *racers = project.pins
    assert own.name == ""
    assert [pin.experiment.settings.optimizer for pin in racers] == list(OPTIMIZERS)
    assert {pin.experiment.settings.learning_rate for pin in racers} == {None, 0.3}
    assert set(differences(*(pin.experiment for pin in racers))) == {"optimizer", "learning_rate"}
    for pin in racers:
        np.testing.assert_array_equal(Problem(pin.experiment).start, Problem(own.experiment).start)


def test_swept_rates_span_the_stability_limit_and_hold_still():
    automatic = plan(Problem(LINE))
    rates = races.swept_rates(automatic, automatic.rate)
    assert len(set(rates)) == 40 and rates[0] < automatic.rate < automatic.stable_below < rates[-1]
    for rate in rates:
        np.testing.assert_array_equal(races.swept_rates(automatic, rate), rates)
    assert races.swept_rates(automatic, 3e-7)[0] == 1e-7
