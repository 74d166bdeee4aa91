"""When views wait for an edit's run."""

from types import SimpleNamespace

from engine.data.generators import GENERATORS
from gui.state import repaint_barrier


def test_views_stop_waiting_only_for_runs_that_are_far_too_slow(app, monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(repaint_barrier, "time", SimpleNamespace(monotonic=lambda: clock.now))
    app.load(GENERATORS["line"].make(20))
    held = []
    for place, seconds in enumerate((0.03, 0.1, 0.03, 0.01)):
        app.document.preview(app.experiment.with_data(app.experiment.data.changed([0], {"x": float(place)})))
        held.append(app.session.repaint_barrier.holding)
        clock.now += seconds
        app.settle()
    assert held == [True, True, False, True]
