import csv

import numpy as np
import pytest

from engine.data.table.read import read_table
from engine.data.table.roles import choose
from engine.export.sheets import write_history, write_points, write_predictions
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.settings import Settings
from engine.run.frame import Frame
from engine.run.history import History
from engine.text.names import escape_formula
from engine.training.planner import plan


def read(path):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def experiment_of(model, *columns, **settings):
    data = Dataset.of(*columns)
    return Experiment.of(data, Roles(model, data.names[-1], data.names[:-1]), Settings(**settings))


def frame_of(experiment, weights, index=-1):
    """A made-up run, with these weights in the data's units for its epochs."""
    problem, count = Problem(experiment), len(weights)
    trained = np.linalg.solve(problem.basis.to_data, np.array(weights, float))
    history = History(np.arange(count), trained, np.arange(4.0 * count).reshape(count, 4), "finished")
    return Frame(problem, plan(problem), history, index % count)


@pytest.mark.parametrize("text", ["=1+1", "+a", "-1+2", "@SUM(A1)", "\tx", "\rx", "  =A1", "＝1", "-"])
def test_formulas_stay_text(text):
    assert escape_formula(text) == "'" + text


@pytest.mark.parametrize("text", ["-1", "-1.5e-07", "+3", "-0,5", "a=b", "", "身高"])
def test_numbers_and_words_are_left_alone(text):
    assert escape_formula(text) == text


def test_points_read_back_as_the_same_experiment(tmp_path):
    random = np.random.default_rng(0)
    values = random.normal(size=25_000) * 10.0 ** random.integers(-20, 20, 25_000)
    values[[3, 7]] = np.nan, 100
    kinds, classes = random.integers(2, size=(2, 25_000)).astype(float)
    columns = (
        Column("身高, cm", values),
        Column('say "a"', kinds, ("a;b", "é")),
        Column("=y", classes, ("+ve", "是")),
    )
    experiment = experiment_of("logistic", *columns)
    list(write_points(tmp_path / "p.csv", experiment))
    assert choose(read_table(tmp_path / "p.csv").data) == experiment


def test_no_cell_is_a_formula(tmp_path):
    kinds = Column("@a", np.array([0, 1, 0, 1.0]), ("+x", 'b\n=2,"'))
    experiment = experiment_of("logistic", kinds, Column("=y", np.array([0, 1, 1, 0.0]), ("-a", "=cmd|x")))
    frame = frame_of(experiment, [[[-1], [2]]])
    for write, source in ((write_points, experiment), (write_history, frame), (write_predictions, frame)):
        list(write(tmp_path / "t.csv", source))
        rows = read(tmp_path / "t.csv")
        assert len(set(map(len, rows))) == 1
        assert all(cell[0] not in "=+-@" or float(cell) < 0 for row in rows for cell in row)
    assert rows[2][:4] == ['b\n=2,"', "'=cmd|x", "training", "'=cmd|x"]


def test_predictions_of_values(tmp_path):
    x, y = np.array([0, 1, 2, np.nan, 4]), np.array([1, 2, 7, 3, np.nan])
    frame = frame_of(experiment_of("linear", Column("x", x), Column("y", y), standardize=False), [[[1], [2]]])
    list(write_predictions(tmp_path / "p.csv", frame))
    assert read(tmp_path / "p.csv") == [
        ["x", "y", "part", "predicted y", "residual"],
        ["0", "1", "training", "1", "0"],
        ["1", "2", "training", "3", "-1"],
        ["2", "7", "training", "5", "2"],
        ["", "3", "left out", "", ""],
        ["4", "", "left out", "9", ""],
    ]


def test_a_date_is_predicted_as_a_date(tmp_path):
    data = read_table("x,due\n0,2021-03-01\n1,2021-03-04\n2,2021-03-05\n").data
    frame = frame_of(experiment_of("linear", *data.columns, standardize=False), [[[0], [2]]])
    list(write_predictions(tmp_path / "p.csv", frame))
    assert read(tmp_path / "p.csv")[2] == ["1", "2021-03-04", "training", "2021-03-03", "1"]


def test_predicted_classes_follow_the_threshold(tmp_path):
    x = np.array([-1, 0.5, 3])
    experiment = experiment_of("logistic", Column("x", x), Column("y", np.array([0, 1, 1.0]), ("no", "yes")))
    list(write_predictions(tmp_path / "p.csv", frame_of(experiment, [[[0], [1]]]), threshold=0.7))
    header, *rows = read(tmp_path / "p.csv")
    assert header[3:] == ["predicted y", "P(yes)"]
    assert [row[3] for row in rows] == ["no", "no", "yes"]
    np.testing.assert_allclose([float(row[4]) for row in rows], 1 / (1 + np.exp(-x)))


def test_history_stops_at_the_playhead_and_names_each_weight(tmp_path):
    columns = Column("x", np.arange(9.0)), Column("y", np.arange(9.0) % 3, ("a", "b", "c"))
    weights = np.arange(24).reshape(4, 2, 3)
    frame = frame_of(experiment_of("logistic", *columns, validation=0.2), weights, index=2)
    list(write_history(tmp_path / "h.csv", frame))
    header, *rows = read(tmp_path / "h.csv")
    assert [row[0] for row in rows] == ["0", "1", "2"]
    last = dict(zip(header, map(float, rows[-1]), strict=True))
    assert (last["loss"], last["validation accuracy"]) == (8, 11)
    assert (last["w(intercept | b)"], last["w(x | c)"]) == pytest.approx((0, 1))  # less their means


def test_an_abandoned_export_leaves_the_old_file(tmp_path):
    (tmp_path / "p.csv").write_text("old")
    steps = write_points(tmp_path / "p.csv", experiment_of("linear", *(Column(n, np.ones(9)) for n in "xy")))
    next(steps)
    steps.close()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_history_gives_the_loss_without_the_penalty_and_with_it(tmp_path):
    columns = Column("x", np.arange(9.0)), Column("y", np.arange(9.0) % 3)
    frame = frame_of(
        experiment_of("linear", *columns, standardize=False, l2=0.5), [[[1], [0]], [[1], [2]]], index=1
    )
    list(write_history(tmp_path / "h.csv", frame))
    header, _, last = read(tmp_path / "h.csv")
    assert (header[1:3], last[1:3]) == (["loss", "loss + penalty"], ["3", "4"])


def test_headers_hold_no_direction_marks(tmp_path):
    experiment = experiment_of("linear", Column("x", np.arange(3.0)), Column("גובה", np.arange(3.0)))
    list(write_predictions(tmp_path / "p.csv", frame_of(experiment, [[[1], [2]]])))
    assert read(tmp_path / "p.csv")[0][3] == "predicted גובה"


def test_successes_out_of_trials_are_predicted_as_shares(tmp_path):
    columns = {"dose": [0.0, 1, 2], "n": [10.0, 8, 4], "dead": [1.0, 4, 3]}
    data = Dataset.of(*(Column(name, np.array(values)) for name, values in columns.items()))
    experiment = Experiment.of(data, Roles("logistic", "dead", ("dose",), trials="n"))
    list(write_predictions(tmp_path / "p.csv", frame_of(experiment, [[[-1], [1]]])))
    header, *rows = read(tmp_path / "p.csv")
    shares = 1 / (1 + np.exp([1, 0, -1]))
    assert header[-2:] == ["predicted dead/n", "residual"]
    np.testing.assert_allclose(np.array(rows)[:, -2:].astype(float).T, [shares, [0.1, 0.5, 0.75] - shares])
