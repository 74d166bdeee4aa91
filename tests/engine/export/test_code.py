"""The exported script and Keras model against the engine."""

import ast
import json
import re
import runpy
import subprocess
import sys
import zipfile

import numpy as np
import pytest

from engine.data.table.roles import choose
from engine.export.files import write_run
from engine.export.kinds import check_name
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.formula.expressions import quoted
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.settings import Settings
from engine.model.softmax_weights import reported
from engine.run.frame import Frame
from engine.text.i18n import Refusal
from engine.training.trainer import train
from tests.problems import drawn, problem_of

pytestmark = pytest.mark.usefixtures("keras_precision")

HOSTILE = ('"""\nraise SystemExit(7)\n"""', "'];\rexit(7)#\\", "=1+1,{x} 身高\u2028\0")


def mixed(model="linear", rows=60, **settings):
    """Numbers far from zero, words, numbered categories and a gap, all under hostile names."""
    random = np.random.default_rng(3)
    size, (kind, rank) = random.normal(2000, 5, rows), random.integers(3, size=(2, rows)).astype(float)
    y = np.sin(size / 5) + kind - rank / 2 + random.normal(size=rows)
    size[4] = np.nan
    target = (
        Column("y\nexit(7)", np.digitize(y, [0, 1]) * 1.0, HOSTILE) if model == "logistic" else Column("y", y)
    )
    columns = Column(HOSTILE[0], size), Column(HOSTILE[1], kind, HOSTILE)
    data = Dataset.of(*columns, Column(HOSTILE[2], rank, ("0.1", "0.3", "7")), target)
    return Problem(Experiment.of(data, Roles(model, target.name, data.names[:3]), Settings(**settings)))


def formula(text, rows=60, **options):
    """A formula over columns with hostile names, which it calls A, G and K, and some gaps."""
    random = np.random.default_rng(4)
    a, b, n = random.uniform(1, 9, rows), random.normal(30, 3, rows), random.integers(1, 9, rows)
    g, k = random.integers(3, size=(2, rows)).astype(float)
    y, s = np.exp(np.sin(a) + g / 3 + random.normal(size=rows) / 3), random.binomial(n, a / 10)
    a[3], g[5], b[7] = np.nan, np.nan, -1
    numbers = {HOSTILE[0]: a, "b": b, HOSTILE[2]: k + 1, "n": n * 1.0, "y": y, "s": s * 1.0}
    data = Dataset.of(Column(HOSTILE[1], g, HOSTILE), *map(Column, numbers, numbers.values()))
    text = re.sub("[AGK]", lambda match: quoted(HOSTILE["AGK".index(match[0])]), text)
    roles = {name: options.pop(name) for name in ("weights", "trials", "positive") if name in options}
    return Problem(choose(data, formula=text, settings=Settings(**options), **roles))


def constant_column(**settings):
    x = np.c_[np.linspace(0, 1, 30), np.full(30, 0.1)]
    return problem_of(x, np.cos(3 * x[:, 0]), **settings)


def two_valued(**settings):
    x = np.c_[np.arange(30) % 2 + 1, np.linspace(0, 1, 30), np.arange(30) % 7]
    return problem_of(x, np.cos(3 * x.sum(axis=1)), **settings)


RUNS = {
    "two-valued column": lambda: two_valued(degree=3),
    "plain": lambda: drawn("mse", 40),
    "raw, momentum": lambda: drawn("half-mse", 40, optimizer="momentum", standardize=False, l2=0.1),
    "lasso, nesterov": lambda: drawn("huber", 40, optimizer="nesterov", l1=0.2, huber_delta=0.5),
    "batches in order": lambda: drawn("mae", 40, optimizer="adagrad", batch_size=8, shuffle=False),
    "shuffled, held out": lambda: drawn(
        "cross-entropy", 50, optimizer="adam", batch_size=8, test=0.2, validation=0.3, seed=5, l1=0.01,
        schedule="step", half_life=7,
    ),
    "through the origin": lambda: drawn(
        "squared", 40, optimizer="rmsprop", intercept=False, degree=2, schedule="exponential", half_life=9
    ),
    "softmax, newton": lambda: drawn("softmax", 40, optimizer="newton", l1=0.02, l2=0.01),
    "lasso, newton": lambda: drawn("mse", 40, features=1, optimizer="newton", degree=8, l1=0.05),
    "plain softmax, newton": lambda: drawn("softmax", 40, optimizer="newton"),
    "ridge softmax, newton": lambda: drawn("softmax", 40, optimizer="newton", l2=0.01),
    "softmax, adam": lambda: drawn("softmax", 40, optimizer="adam"),
    "lasso softmax, adam": lambda: drawn("softmax", 40, optimizer="adam", l1=0.02),
    "several shuffles": lambda: drawn("mse", 12_001, features=1, batch_size=5000),
    "huber, newton": lambda: drawn("huber", 40, features=3, optimizer="newton", degree=3),
    "categories, curved": lambda: mixed(degree=2, schedule="inverse", test=0.1),
    "categories, softmax": lambda: mixed("logistic", l2=0.01),
    "decorrelated": lambda: drawn("mse", 40, 1, degree=8, optimizer="nesterov", l2=1e-6),
    "decorrelated, newton": lambda: drawn("mse", 40, 1, degree=10, optimizer="newton", l2=1e-9),
    "decorrelated lasso, even batches": lambda: drawn(
        "mae", 41, 1, degree=6, optimizer="rmsprop", batch_size=8, l1=0.001
    ),
    "decorrelated classes": lambda: drawn("cross-entropy", 60, degree=2, optimizer="adam", batch_size=30),
    "decorrelated softmax": lambda: drawn("softmax", 60, decorrelate=True, l2=0.001),
    "decorrelated softmax, newton": lambda: drawn("softmax", 60, optimizer="newton", decorrelate=True),
    "constant column": lambda: constant_column(),
    "formula, functions": lambda: formula(
        "log(y) ~ log(b)*C(K, ref='2') + A:b + sin(pi*A/3.1) + I((A > 4) + (K == 2) - 2^-A) + I(-b^2/7)",
        impute="median", test=0.2
    ),
    "formula, weights": lambda: formula(
        "sqrt(y/n) ~ G:sqrt(A) + poly(b, 3) - 1", 200, weights="n", optimizer="adam", batch_size=50,
        validation=0.2, impute="mean", l2=0.01,
    ),
    "formula, trials": lambda: formula("s ~ A + A:exp(b/30)", trials="n", decorrelate=True),
    "formula, weighted softmax, newton": lambda: formula("G ~ A + b^2", weights="n", optimizer="newton"),
    "formula, weighted softmax": lambda: formula("G ~ abs(A - 5)", weights="n", decorrelate=True),
    "formula, one against the rest": lambda: formula("G ~ A + (b > 30)", positive=HOSTILE[0]),
    "formula, constant": lambda: formula("I(y > 1) ~ 1"),
    "degree 0": lambda: drawn("mse", 40, degree=0),
    "degree 15": lambda: drawn("mse", 60, 1, degree=15),
}  # fmt: skip


def export(path, frame):
    for _ in write_run(path, frame):
        pass
    return path


def printed(path, capsys):
    runpy.run_path(str(path))
    return json.loads(capsys.readouterr().out.splitlines()[-1])


def weights(frame):
    found = reported(frame.problem, frame.weights)
    return found.T if frame.problem.outputs > 1 else found[:, 0]


@pytest.mark.parametrize("name", RUNS)
def test_script_and_model_match_the_run(name, tmp_path, capsys):
    problem = RUNS[name]()
    frame = train(problem, 3 if "newton" in name else 25)
    script = export(tmp_path / "run.py", frame)
    np.testing.assert_allclose(printed(script, capsys), weights(frame), rtol=1e-7, atol=1e-9)

    import keras

    keras.config.set_floatx("float32")  # the model must not depend on the script's choice
    keras.config.set_dtype_policy("float32")
    model = keras.saving.load_model(export(tmp_path / "run.keras", frame), safe_mode=True)
    rows = problem.sample().rows
    x = np.empty((len(rows), len(problem.features)))
    for place, column in enumerate(problem.experiment.features):
        x[:, place] = (column.as_numbers() or column).values[rows]
    expected = problem.inverse_link(problem.sample().matrix @ frame.weights)
    assert model(x).numpy().dtype == np.float64
    np.testing.assert_allclose(model(x), expected, rtol=1e-9, atol=1e-11)
    if name == "categories, curved":  # `predict` rounds its input to float32
        np.testing.assert_allclose(model.predict(x, verbose=0), expected, atol=1e-3)
        columns = json.loads(zipfile.ZipFile(tmp_path / "run.keras").read("columns.json"))
        assert columns["categories"][HOSTILE[1]] == dict(zip(HOSTILE, range(3), strict=True))


def test_script_stops_at_the_playhead_and_has_only_what_it_needs(tmp_path, capsys):
    whole = train(drawn("mse", 40), 25)
    frame = Frame(whole.problem, whole.plan, whole.history, 4)
    script = export(tmp_path / "run.py", frame)
    np.testing.assert_allclose(printed(script, capsys), weights(frame), rtol=1e-9)
    text = script.read_text("utf-8")
    imported = [node.names[0].name for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Import)]
    assert imported == ["json", "keras", "numpy", "tensorflow"]
    assert "keras.optimizers.SGD(learning_rate)" in text
    assert not any(word in text for word in ("penalized", "batch", "shuffle", "half_life", "split"))


def test_a_plain_newton_script_has_no_penalty_or_softmax(tmp_path, capsys):
    frame = train(drawn("cross-entropy", 40, optimizer="newton"), 3)
    script = export(tmp_path / "run.py", frame)
    np.testing.assert_allclose(printed(script, capsys), weights(frame), rtol=1e-9)
    assert not any(word in script.read_text("utf-8").lower() for word in ("l1", "l2", "penal", "softmax"))


def test_long_run_is_compiled_whole(tmp_path, capsys):
    frame = train(drawn("mse", 40, epochs=100_000, learning_rate=1e-5))
    np.testing.assert_allclose(printed(export(tmp_path / "run.py", frame), capsys), weights(frame), rtol=1e-9)


def test_large_data_goes_beside_the_script_and_spares_other_files(tmp_path):
    (tmp_path / "it's_data.csv").write_text("mine")
    frame = train(mixed("logistic", rows=400), 5)
    script = export(export(tmp_path / "it's.py", frame), frame)
    assert {path.name for path in tmp_path.iterdir()} == {"it's.py", "it's_data.csv", "it's_data2.csv"}
    assert (tmp_path / "it's_data.csv").read_text() == "mine"
    (tmp_path / "elsewhere").mkdir()
    run = subprocess.run(
        [sys.executable, script], cwd=tmp_path / "elsewhere", capture_output=True, check=True
    )
    np.testing.assert_allclose(json.loads(run.stdout.splitlines()[-1]), weights(frame), rtol=1e-7)


@pytest.mark.parametrize("name", ["numpy.py", "random.py", "model.KERAS", "run.txt", "run"])
def test_names_that_would_not_work_are_refused(name, tmp_path):
    with pytest.raises(Refusal, match=name):
        check_name(tmp_path / name, None)
