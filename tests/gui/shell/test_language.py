"""The Chinese translation, and switching to it and back."""

import os
import re
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from engine.data.table.read import read_table
from engine.model.experiment import Experiment
from engine.model.roles import Roles
from engine.text.i18n import tr
from gui.style import language
from tests.engine.drawn import problem_of
from tests.gui.filing import untrained
from tests.translations import ROOT, source_texts, translations

CHINESE = language.FOLDER / "fitscope_zh_CN.ts"


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    language.apply("en")


def fields(text):
    return sorted(tuple(part[1:]) for part in Formatter().parse(text) if part[1] is not None)


def test_every_text_is_translated_with_its_fields_and_mnemonic():
    """If a text is missing, run `python -m tests.translations`, fill in the .ts file and run it again."""
    texts, known = source_texts(), translations(CHINESE)
    assert [text for text in texts if not known.get(text)] == []
    assert [text for text in known if text not in texts] == []
    for english, chinese in known.items():
        assert fields(chinese) == fields(english), english
        assert re.findall(r"&\w", chinese) == re.findall(r"&\w", english), english
        if len(re.findall(r"[a-z]{3,}", re.sub(r"{\w+}", "", english))) > 1:
            assert re.search(r"[\u4e00-\u9fff]", chinese), english


def test_the_compiled_file_matches_its_source():
    compiled = QTranslator()
    assert compiled.load(str(CHINESE.with_suffix(".qm")))
    known = translations(CHINESE)
    assert {text: compiled.translate(language.CONTEXT, text) for text in known} == known


def switch(app, *path):
    old = app.workspace
    app.menu(*path)
    app.wait(lambda: app.workspace is not old)
    app.settle()


def test_switching_translates_the_window_and_keeps_the_work(open_window):
    app = untrained(open_window)

    def words():
        app.type(app.field("epochs").entry, "-1")  # the engine refuses this
        return (
            app.window.menuBar().actions()[0].text(),
            app.field("learning_rate").title,
            app.panes.panes["surface"].chooser.text(),
            re.sub(r"\d[\d,e]*", "#", app.message),
        )

    english = ("&File", "Learning rate", "Loss surface ▾", "Epochs must be from # to #.")
    app.click(2, 3)
    app.click(7, 8)
    work = app.experiment
    assert len(work.data) == 2
    assert words() == english

    switch(app, "View", "Language", "简体中文")
    assert words() == ("文件(&F)", "学习率", "损失曲面 ▾", "轮数必须在 # 到 # 之间。")
    assert app.experiment == work

    switch(app, "视图(V)", "语言", "English")
    assert words() == english
    assert app.experiment == work
    app.menu("Edit", "Undo: Add point")
    assert len(app.experiment.data) == 1


def test_a_lesson_goes_on_in_the_other_language(open_window):
    app = untrained(open_window)
    app.menu("Learn", "Next lesson: 1. Least squares by hand")
    app.wait(lambda: app.workspace.lesson)
    app.redraw()
    app.press(app.workspace.lesson.page.box.options[0].button)
    app.press(app.workspace.lesson.main)

    switch(app, "View", "Language", "简体中文")
    panel = app.workspace.lesson
    assert (panel.title.text(), panel.page.verdict.text()) == ("动手做最小二乘", "答案：变为原来的四倍")
    assert panel.page.explanation.text().startswith("每个点的损失就是它的正方形的面积")

    switch(app, "视图(V)", "语言", "English")
    assert app.workspace.lesson.page.verdict.text() == "The answer: It becomes four times as large"


FIRST_LAUNCH = """
from PySide6.QtCore import QCoreApplication
from engine.text.i18n import tr
from gui.state import preferences
from gui.style import language
application = QCoreApplication()
language.apply(preferences.get("language"))
print(tr("Loss"), application.translate("QPlatformTheme", "Cancel"))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only here does the environment set the locale")
@pytest.mark.parametrize(
    ("languages", "expected"),
    [
        ("zh_CN", "损失 取消"),
        ("de_DE:zh_SG", "损失 取消"),
        ("en_US:zh_CN", "Loss Cancel"),
        ("de_DE", "Loss Cancel"),
    ],
)
def test_the_system_language_is_followed_by_default(languages, expected, tmp_path):
    """In a new process, since Qt reads the system's locale once."""
    locale = languages.partition(":")[0] + ".UTF-8"
    variables = {"LC_ALL": locale, "LANGUAGE": languages, "XDG_CONFIG_HOME": str(tmp_path), "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", FIRST_LAUNCH]
    printed = subprocess.check_output(command, cwd=ROOT, env=os.environ | variables, encoding="utf-8")
    assert printed.strip() == expected


def test_messages_that_are_on_show_follow_a_switch(app):
    data = read_table("x,y\n1,2\n2,3\noops,5\n4,4\n5,7\n6,8").data
    app.load(Experiment(data, Roles("linear", "y", ("x",))))
    app.document.edit(app.experiment.with_data(data.without([0])), tr("Delete points"))
    app.settle()
    assert "row 2 has “oops”" in app.message
    switch(app, "View", "Language", "简体中文")
    assert "第 2 行" in app.message and "holds" not in app.message
    assert app.document.step_name(-1) == tr("Delete points") != "Delete points"

    app.window.files.start(Path("absent.fitscope"))  # refused on another thread
    app.wait(lambda: "absent" in app.message)
    switch(app, "视图(V)", "语言", "English")
    assert "absent" in app.message and not re.search(r"[\u4e00-\u9fff]", app.message)

    app.load(problem_of([1, 2, 3], [1, 2, 4], learning_rate=30).experiment)
    app.train()
    app.session.notices.notify(None)
    switch(app, "View", "Language", "简体中文")
    assert app.workspace.messages.button.text() == tr("Use the automatic rate")
    assert not re.search("[a-z]{3}", app.message + app.workspace.messages.button.text())
