"""A data set keeps its truth, and new points from it keep the user's edits."""

import json
from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.solvers.optimum import optimum
from engine.data import blank_canvas, saved
from engine.data.generators import GENERATORS
from engine.data.populations import function_text, regenerated, truth_of, with_fit_as_truth, with_function
from engine.data.renaming import with_column_renamed
from engine.lessons.toml_file import read_toml
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Pin, Project
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.text.i18n import Refusal

X = np.linspace(1, 9, 7)
SINE = GENERATORS["sine"].make(20, 0.5, 3)


def mean_at(experiment, **features):
    return truth_of(experiment).mean(features)[:, 0]


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize("count", [7, 45])
def test_unedited_points_become_those_of_the_new_count_noise_and_seed(name, count):
    make = GENERATORS[name].make
    assert regenerated(make(20), count=count, noise=0.2, seed=5) == make(count, 0.2, 5)


def test_points_that_were_moved_added_or_deleted_stay_so():
    data = SINE.data.changed([2, 15], {"y": [-7, -8]}).without([4]).added(1, {"x": 20, "y": -9})
    for count in (10, 50):
        new, fresh = (
            regenerated(SINE.with_data(data), count=count, seed=1),
            GENERATORS["sine"].make(count, 0.5, 1),
        )
        gone = [2, 4, 15] if count > 15 else [2, 4]
        assert sorted(new.data["y"].values) == sorted([-7, -8, -9, *fresh.data.without(gone)["y"].values])
        assert {-7, -8, -9} < set(regenerated(new, count=30).data["y"].values)


def test_the_truth_outlasts_renaming_a_change_of_model_a_pin_and_a_file(tmp_path):
    typed = with_function(SINE, "2 - x^2/8")
    project = with_column_renamed(Project(SINE, (Pin("typed", typed),)), "x", "my dose")
    other = blank_canvas.with_model(project.experiment, "logistic")
    assert truth_of(other) is None
    project = replace(project, experiment=blank_canvas.with_model(other, "linear"))
    saved.write(tmp_path / "a.fitscope", saved.Saved(project))
    read = saved.read(tmp_path / "a.fitscope").project
    assert read == project and function_text(read.experiment) == "5 + 2.5*sin(0.9*`my dose`)"
    np.testing.assert_allclose(mean_at(read.experiment, **{"my dose": X}), 5 + 2.5 * np.sin(0.9 * X))
    np.testing.assert_allclose(mean_at(read.pins[0].experiment, **{"my dose": X}), 2 - X**2 / 8)
    assert len(regenerated(read.experiment, count=33).data) == 33


@pytest.mark.parametrize("damage", [{"generator": "moons"}, {"scores": ["open('f')"]}, {"count": 10**12}])
def test_a_damaged_population_is_refused(tmp_path, damage):
    saved.write(path := tmp_path / "a.fitscope", saved.Saved(Project(SINE)))
    content = json.loads(path.read_text())
    content["experiment"]["population"] |= damage
    path.write_text(json.dumps(content))
    with pytest.raises(Refusal, match=r"a\.fitscope"):
        saved.read(path)


def test_generated_points_and_an_empty_canvas_follow_a_typed_function():
    for start in (SINE, blank_canvas.blank()):
        data = regenerated(with_function(start, "sqrt(x) + pi"), noise=0).data
        np.testing.assert_allclose(data["y"].values, np.sqrt(data["x"].values) + np.pi)
        assert len(data) >= 20
    assert with_function(with_function(SINE, "x"), "") == SINE
    data = with_function(GENERATORS["xor"].make(4000), "x - 5").data
    chance = 1 / (1 + np.exp(5 - data["x"].values))
    assert abs(np.mean(data["class"].values[chance > 0.5] - chance[chance > 0.5])) < 0.02
    for text in ("__import__('os')", "log(x - 5)", "y + 1", "x; x"):
        with pytest.raises(Refusal):
            with_function(SINE, text)


@pytest.mark.parametrize("classes", [0, 2, 3])
def test_a_fit_taken_as_the_truth_predicts_as_it_did(classes):
    random = np.random.default_rng(0)
    year, group, y = (
        random.uniform(1990, 2020, 300),
        random.integers(3, size=300) * 1.0,
        random.normal(size=300),
    )
    target = Column("y", np.arange(300.0) % classes, tuple("ABC")[:classes]) if classes else Column("y", y)
    data = Dataset.of(Column("year", year), Column("g", group, ("a", "it's", "c")), target)
    roles = Roles("logistic" if classes else "linear", "y", ("year", "g"))
    problem = Problem(Experiment(data, roles).with_settings(degree=5))
    weights = optimum(problem).weights
    adopted, fitted = (
        with_fit_as_truth(problem, weights),
        problem.inverse_link(problem.sample().matrix @ weights),
    )
    assert adopted.data is data and with_function(adopted, function_text(adopted)) == adopted
    np.testing.assert_allclose(truth_of(adopted).mean({"year": year, "g": group}), fitted, atol=0.01)


def test_a_lesson_can_state_the_truth(tmp_path):
    (path := tmp_path / "a.toml").write_text(
        'title = "T"\ndata = { generator = "line", count = 9, noise = 0, truth = "3*x" }\n'
        '[[step]]\nask = "a"\n'
        '[[step]]\nask = "b"\ndata = { points = [[0, 1], [1, 2], [2, 2]], truth = "x", noise = 2 }'
    )
    made, clicked = (step.project.experiment for step in read_toml(path).steps)
    np.testing.assert_allclose(made.data["y"].values, 3 * made.data["x"].values)
    assert (len(made.data), len(clicked.data), truth_of(clicked).noise) == (9, 3, 2)
