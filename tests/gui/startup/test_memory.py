"""What is no longer on screen is let go."""

import gc
import mmap
import sys
import weakref
from pathlib import Path

import pytest

from gui.startup import gc_timer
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


@pytest.mark.skipif(sys.platform != "linux", reason="only glibc has to be asked")
def test_freed_memory_goes_back_to_the_system(app, qtbot, monkeypatch):
    def resident_pages():
        return int(Path("/proc/self/statm").read_text().split()[1])

    blocks = [b"x" * (50_000 + k) for k in range(4000)]
    blocks = blocks[::20]  # what is kept stops the heap from shrinking by itself
    before = resident_pages()
    monkeypatch.setattr(gc_timer, "_TRIM_EVERY_MS", 10)
    gc_timer.GcTimer(app.session)
    qtbot.waitUntil(lambda: resident_pages() < before - 100e6 / mmap.PAGESIZE)
