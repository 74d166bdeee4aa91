"""`fitscope.train` and `fitscope.show`, through real child processes."""

import datetime
import os
import pickle
import re
import subprocess
import sys
import threading
from _thread import interrupt_main
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from tests.installed import ROOT, install

# Python runs this in the window's process. It acts once the window is up.
ACTOR = """
import os, sys
if "--python-window" in sys.orig_argv:
    sys.path.insert(0, os.path.dirname(sys.orig_argv[1]))
    from gui.startup import errors
    from PySide6.QtCore import QSettings, QStandardPaths
    home = os.environ["PYTHONPATH"]  # not the real user's
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
    QStandardPaths.writableLocation = lambda _: home
    run = errors.survive_errors
    def acting(events):
        from PySide6.QtCore import Qt, QTimer
        from PySide6.QtTest import QTest
        from PySide6.QtWidgets import QApplication, QMainWindow
        [window] = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]
        document = window.session.document
        def edit(change):
            document.edit(document.experiment.with_data(change(document.experiment.data)), "")
        def act():
            try:
                exec(os.environ["ACTIONS"], {**globals(), **names})
            finally:
                window.close()
        names = locals()
        QTimer.singleShot(0, act)
        return run(events)
    errors.survive_errors = acting
"""


@pytest.fixture(scope="module")
def fitscope(tmp_path_factory):
    return install(tmp_path_factory.mktemp("site"))


@pytest.fixture
def acting(tmp_path, monkeypatch):
    """Sets what is done in the next window, before it is closed."""
    (tmp_path / "sitecustomize.py").write_text(ACTOR)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return lambda code: monkeypatch.setenv("ACTIONS", code)


@pytest.fixture
def table():
    random, rows = np.random.default_rng(0), 60
    frame = pd.DataFrame(
        {
            "x": random.normal(size=rows),
            "grade": pd.Categorical(random.choice(["low", "high"], rows), ["none", "low", "high"], True),
            "code": random.choice(["1", "2", "10"], rows),
            "land": random.choice(["NA", "DE"], rows),
            "flag": random.random(rows) > 0.5,
            "count": pd.array([*random.integers(9, size=rows - 1), None], "Int64"),
            "big": 2**60 + np.arange(rows),
            "when": pd.date_range("2020-01-01 00:00:00.000000001", periods=rows, freq="7h", tz="Asia/Tokyo"),
            "day": [datetime.date(2021, 1, 1 + row % 28) for row in range(rows)],
            "wait": pd.to_timedelta(np.arange(rows), "min"),
            7: random.integers(2, size=rows),
        },
        index=pd.Index([f"r{row}" for row in range(rows)], name="row"),
    )
    return frame.assign(y=frame.x + (frame.code == "2") + random.normal(size=rows))


def test_the_manual_s_examples_run(fitscope, acting):
    acting("edit(lambda data: data.added(2, {'x': [0, 1], 'y': 0, 'class': [0, 1]}))")
    names = {}
    for example in re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S):
        exec(example, names)
    assert names["drawn"].to_dict("list") == {"x": [0, 1], "y": [0, 0], "class": ["A", "B"]}
    assert names["fit"].formula == "price ~ size"


def test_types_mean_what_they_do_to_statsmodels(fitscope, table):
    formula = "y ~ x + grade + code + land + flag + count"
    fit = fitscope.train(table, formula)
    plain = table.assign(grade=table.grade.cat.remove_unused_categories(), count=table["count"].astype(float))
    theirs = smf.ols(formula, plain).fit()
    assert sorted(fit.weights) == pytest.approx(sorted(theirs.params), abs=1e-4)
    assert sorted(fit.summary.coefficients.standard_error) == pytest.approx(sorted(theirs.bse))
    fitscope.train(table, "y ~ when + wait:day")  # the child now holds another experiment
    predicted = pickle.loads(pickle.dumps(fit)).predict(table)
    pd.testing.assert_series_equal(predicted, theirs.predict(plain), check_names=False, atol=1e-4)
    with pytest.warns(UserWarning, match="“FR”"):
        assert fit.predict(table.assign(land="FR")).isna().all()


def test_arrays_files_and_classes(fitscope, table, tmp_path, monkeypatch):
    theirs = smf.logit("z ~ x", table.assign(z=table[7])).fit(disp=False)
    monkeypatch.chdir(tmp_path)
    table[["x", 7]].to_csv("a.csv", index=False, sep=";")
    for fit in (
        fitscope.train((table.x.to_numpy(), table[7].to_numpy())),
        fitscope.train(table, features=["x"], target=7, positive=1.0),
        fitscope.train("a.csv", "`7` ~ x", separator=";", header_row=1),
    ):
        assert fit.predict([0.5]).tolist() == pytest.approx(
            theirs.predict(pd.DataFrame({"x": [0.5]})).tolist(), abs=1e-4
        )
    shares = fitscope.train(table.assign(p=np.linspace(0, 1, 60)), "p ~ x", model="logistic")
    softmax = fitscope.train(table, "code ~ x")
    assert [*softmax.weights] == ["1", "10", "2"]
    assert softmax.predict({"x": 1}).sum(axis=1).tolist() == pytest.approx([1])
    assert shares.predict(table).mean() == pytest.approx(0.5, abs=1e-4)


@pytest.mark.parametrize(
    ("data", "settings", "cause"),
    [
        ({"x": [1, 2], "y": [1]}, {}, "not a table"),
        ({"x": [1j, 2], "y": [1, 2]}, {}, "complex"),
        ({"x": [1], "y": [1]}, {}, "One point"),
        (([1, 2], [1, 2, 3]), {}, "2 rows"),
        (5, {}, "not int"),
        ("absent.csv", {}, "no file"),
        (np.eye(3), {"learning_rat": 1}, "learning_rate"),
        (np.eye(3), {"epochs": "many"}, "epochs"),
        (np.eye(3), {"start": [1]}, "^start needs 3"),
        (np.eye(3), {"weights": np.ones(3)}, "column's name"),
        (np.eye(3), {"sheet": "a"}, "only to a file"),
    ],
)
def test_refusals(fitscope, data, settings, cause):
    with pytest.raises(fitscope.Refusal, match=cause):
        fitscope.train(data, **settings)


def test_the_worker_outlives_ctrl_c_and_is_replaced_if_killed(fitscope, table):
    fit, child = fitscope.train(table, "y ~ x"), fitscope._child.worker().start()
    threading.Timer(0.3, interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        fitscope.train(pd.concat([table] * 50), "flag ~ x", epochs=10_000_000)
    assert fitscope.train(table, "y ~ x").weights.equals(fit.weights)
    assert fitscope._child.worker().start() is child
    child._process.kill()
    child.wait(lambda: False)
    assert fit.predict({"x": 0}).item() == pytest.approx(fit.weights.iloc[0])


def test_the_points_come_back_as_they_were_left(fitscope, table, acting):
    with pytest.raises(fitscope.Refusal, match="nothing"):
        fitscope.show(table, "y ~ nothing")
    acting("edit(lambda d: d.changed([1], {'x': 9, 'count': 3, 'grade': 0, 'flag': 1, '7': 1}).without([0]))")
    points, fit = fitscope.show(table, "`7` ~ x + code + C(count)", epochs=5).result()
    table.loc["r1", ["x", "count", "grade", "flag", 7]] = 9, 3, "none", True, 1
    pd.testing.assert_frame_equal(points, table[1:], check_exact=True)
    assert fit.weights.equals(fitscope.train(points, "`7` ~ x + code + C(count)", epochs=5).weights)


def test_a_killed_window_loses_nothing_and_is_not_resumed(fitscope, table, acting, tmp_path):
    from gui.files.recovery import _last_on_show
    from gui.files.store import Store

    acting("edit(lambda d: d.added(1, {'x': 1, 'y': 2, 'when': 1})); QTest.qWait(900); os._exit(9)")
    with pytest.warns(RuntimeWarning, match="killed"):
        points, _ = fitscope.show(table.reset_index(), "y ~ x").result()
    assert points.loc[60, ["x", "y", "when"]].tolist() == [1, 2, pd.Timestamp("2020-01-01", tz="UTC")]
    assert points.dtypes["count"] == "Int64" and points.dtypes["when"] == table.dtypes["when"]
    store = Store()
    store.root = tmp_path / "Fitscope" / "recovery"
    assert [each.about.points for each in store.waiting()] == [61]
    assert _last_on_show(store) is None


def test_the_caller_is_left_as_it_was_and_its_worker_ends_with_it(fitscope, tmp_path):
    for name in ("engine", "gui"):
        (tmp_path / f"{name}.py").write_text("")
    code = """
import os, signal, sys, engine
state = lambda: ([*sys.path], {**os.environ}, [*map(signal.getsignal, (signal.SIGINT, signal.SIGTERM))])
before = state()
import fitscope
assert "numpy" not in sys.modules
try:
    fitscope.train({"x": [1], "y": [1]})
except fitscope.Refusal:
    assert state() == before and sys.modules["engine"] is engine
    assert not {"gui", "engine.api", "PySide6", "tensorflow"} & sys.modules.keys()
    child = fitscope._child.worker().start()
    child._process.stdin.close()  # as the system does when a process ends
    child.wait(lambda: False)
    print(child._process.returncode)
"""
    site = {**os.environ, "PYTHONPATH": str(Path(fitscope.__file__).parents[1])}
    options = {"env": site, "cwd": tmp_path, "capture_output": True, "text": True, "timeout": 100}
    done = subprocess.run([sys.executable, "-W", "error", "-c", code], **options)
    assert (done.stdout, done.stderr) == ("0\n", "")
    assert "--epochs" in subprocess.check_output(
        [sys.executable, "-m", "fitscope", "train", "-h"], env=site, cwd=tmp_path, text=True, encoding="utf-8"
    )
