"""What is no longer on screen is let go."""

import gc
import weakref

from gui.views.registry import VIEWS
from tests.gui.filing import houses


def test_widgets_and_their_problems_go_when_the_theme_changes(app):
    gone = []
    for seed, theme in enumerate(("Dark", "Light")):
        app.load(houses().with_settings(seed=seed))
        for name in VIEWS:
            gone.append(weakref.ref(app.view(name)))
        gone += map(weakref.ref, (app.workspace.editor, app.curves, app.player.problem))
        app.menu("View", "Appearance", theme)
        app.settle()
    app.load(houses().with_settings(seed=9))
    app.view("step")
    gc.collect()
    assert [each() for each in gone if each() is not None] == []
