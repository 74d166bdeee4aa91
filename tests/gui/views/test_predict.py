import threading
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import shiboken6
import statsmodels.api as sm
from PySide6.QtWidgets import QFileDialog, QLineEdit

from engine.model.dataset import Column
from engine.model.roles import Roles
from engine.model.split import Split
from engine.text.numbers import number
from gui.style import theme
from gui.views.predict import file_page
from tests.gui.filing import answer, back_to, drop, give_name, shown
from tests.gui.statistics_data import cloud, scores_at_playhead


def test_typed_values_and_chosen_categories_give_the_prediction(app):
    experiment, x, y = cloud()
    kinds = np.arange(60.0) % 2 * 2
    y = y + 3 * kinds
    data = experiment.data.with_column(Column("y", y)).with_column(
        Column("kind", kinds, ("a", "unused", "c"))
    )
    app.load(replace(experiment, data=data, roles=Roles("linear", "y", ("x1", "kind"))))
    app.session.analysis.jump_to_optimum()
    view = app.view("predict").typed
    assert [view.fields["kind"].itemText(k) for k in range(view.fields["kind"].count())] == ["a", "c"]
    app.type(view.fields["x1"], "6,5")
    app.pick(view.fields["kind"], "c")
    app.settle()
    found = sm.OLS(y, sm.add_constant(np.c_[x, kinds / 2])).fit().get_prediction([1, 6.5, 1])
    assert view.headline.text() == f"{found.predicted_mean[0]:.4g}"
    intervals = ["{:.4g} to {:.4g}".format(*found.conf_int(obs=obs)[0]) for obs in (False, True)]
    assert [each.text() for each in view.intervals] == intervals
    app.type(view.fields["x1"], "six")
    app.settle()
    assert "not a number" in app.message and view.fields["x1"].text() == "6.5"
    app.type(view.fields["x1"], "100")
    app.settle()
    assert "outside the range" in view.note.text()


def test_a_predicted_class_follows_the_threshold(app):
    experiment, x, y = cloud(classes=2)
    app.load(experiment)
    app.session.analysis.jump_to_optimum()
    app.session.view.set(options={"weights.value.x1": "odd"})
    view = app.view("predict").typed
    app.type(view.fields["x1"], "7")
    chance = sm.Logit(y, sm.add_constant(x)).fit(disp=0).predict([1, 7])[0]
    for threshold, name in ((chance - 0.01, "B"), (chance + 0.01, "A")):
        app.session.view.set(threshold=threshold)
        app.settle()
        assert view.headline.text() == name
    assert {mark.text: bar for mark, bar in view.probabilities.bars} == pytest.approx(
        {"A": 1 - chance, "B": chance}
    )
    assert "threshold" in view.note.text()


def test_the_last_of_many_features_can_be_tabbed_to_and_typed(app):
    experiment, x, _ = cloud(features=70, l2=0.1)
    app.load(experiment)
    view = app.view("predict").typed
    view.fields["x1"].setFocus()
    for _ in range(69):
        app.key("Tab")
    assert view.fields["x70"].hasFocus()
    app.settle()
    app.type(view.fields["x70"], "500")
    app.settle()
    typed = [float(field.text()) for field in view.fields.values()]
    assert typed[:-1] == pytest.approx(np.median(x, axis=0)[:-1], abs=0.5) and typed[-1] == 500
    assert view.headline.text().endswith(number(scores_at_playhead(app, np.array(typed))[0]))


def test_a_file_is_predicted_follows_the_model_and_is_saved(app, tmp_path):
    experiment, x, y = cloud(classes=2)
    app.load(experiment)
    (tmp_path / "new.csv").write_text("id,x1\nA1,4\nA2,\nA3,7.5\n")
    app.press(app.view("predict").typed.choose_file)
    give_name(app, tmp_path / "new.csv")
    page = app.view("predict").file
    assert "Row 3 is not predicted: “x1” is missing" in page.note.text()
    app.press(page.fill)
    app.settle()
    assert "3 of 3" in page.note.text()
    app.press(page.save)
    give_name(app, tmp_path / "out.csv")
    written = pd.read_csv(tmp_path / "out.csv")
    expected = (
        sm.Logit(y, sm.add_constant(x)).fit(disp=0).get_prediction([[1, 4], [1, np.median(x)], [1, 7.5]])
    )
    assert written["id"].tolist() == ["A1", "A2", "A3"]
    assert written["P(B)"].tolist() == pytest.approx(expected.predicted, abs=1e-4)
    assert written["95% confidence to"].tolist() == pytest.approx(expected.conf_int()[:, 1], abs=1e-6)


def test_a_save_outlives_a_change_of_look(app, tmp_path, monkeypatch):
    app.load(cloud()[0])
    (tmp_path / "new.csv").write_text("x1\n4\n7.5\n")
    app.press(app.view("predict").typed.choose_file)
    give_name(app, tmp_path / "new.csv")
    may_write, page = threading.Event(), app.view("predict").file
    monkeypatch.setattr(file_page, "check_name", lambda *_: may_write.wait(30))
    app.press(page.save)
    dialog = shown(app, QFileDialog)
    app.type(dialog.findChild(QLineEdit, "fileNameEdit"), str(tmp_path / "out.csv"))
    app.menu("View", "Appearance", "Dark")
    app.wait(lambda: not shiboken6.isValid(page))
    may_write.set()
    app.settle()
    assert pd.read_csv(tmp_path / "out.csv")["x1"].tolist() == [4, 7.5] and "out.csv" in app.message


def test_dates_are_typed_and_a_test_file_asks_what_is_in_doubt(app, tmp_path):
    (tmp_path / "a.csv").write_text("day,y\n2021-01-01,101\n2021-01-11,112\n2021-01-21,120\n2021-01-31,131\n")
    (tmp_path / "b.csv").write_text("day,y\n01/02/2021,131\n02/02/2021,135\n")
    drop(app, tmp_path / "a.csv")
    app.train()
    assert np.abs(app.colour_at(15, 116) - theme.channels(theme.current().accent)[:3]).max() < 130
    ((step, days),) = app.plot.bottom.tickValues(-1, 31, 400)
    assert dict(zip(days, app.plot.bottom.tickStrings(days, 1, step), strict=True))[6] == "2021-01-07"
    page = app.view("predict").typed
    app.type(page.fields["day"], "16 Jan 2021")
    app.settle()
    assert (page.fields["day"].text(), page.headline.text()) == ("2021-01-16", "116")
    app.field("validation")
    app.press(app.workspace.controls.test_file.choose)
    give_name(app, tmp_path / "b.csv")
    answer(app, "2021-02-01")
    back_to(app)
    assert app.experiment.data["day"].values[app.player.problem.rows(Split.TEST)].tolist() == [31, 32]
    app.press(app.workspace.controls.test_file.remove)
    assert (app.experiment.data.names, len(app.experiment.data)) == (("day", "y"), 4)


def test_a_narrow_interval_has_the_digits_that_tell_its_ends_apart(app):
    experiment, x, y = cloud()
    y = y + 9000
    app.load(experiment.with_data(experiment.data.with_column(Column("y", y))))
    app.session.analysis.jump_to_optimum()
    view = app.view("predict").typed
    app.type(view.fields["x1"], "5")
    app.settle()
    ends = sm.OLS(y, sm.add_constant(x)).fit().get_prediction([1, 5]).conf_int()[0]
    assert [*map(float, view.intervals[0].text().split(" to "))] == pytest.approx(ends, abs=0.006)
