import numpy as np
import statsmodels.api as sm

from engine.data.blank_canvas import cleared
from gui.editor.fit_layers import OverlayFits
from gui.style import theme
from tests.gui.statistics_data import cloud, copied


def test_the_fan_is_as_wide_as_the_robust_standard_errors_say(app):
    experiment, x, y = cloud(100)
    app.load(experiment)
    view, fit = app.view("samples"), sm.OLS(y, sm.add_constant(x)).fit(cov_type="HC0")
    table = copied(app, view.grid)
    np.testing.assert_allclose(table["Optimum"], fit.params)
    np.testing.assert_allclose(table["Bootstrap SE"], fit.bse, rtol=0.2)  # three standard errors of 100 draws
    (fan,) = [
        line for style, line in app.layer(OverlayFits).lines.items() if style[0] == theme.current().accent
    ]
    across, up = (np.append(values, np.nan).reshape(-1, 3) for values in fan.getData())
    slopes = (up[:, 1] - up[:, 0]) / (across[:, 1] - across[:, 0])
    assert len(np.unique(slopes)) == 36 and abs(slopes.mean() - fit.params[1]) < fit.bse[1] / 2
    app.document.edit(cleared(experiment), "Clear")
    app.settle()
    assert view.hint.isVisible() and not app.session.overlays.now.overlay_fits["bootstrap"]
    app.document.stack.undo()
    app.settle()
    assert app.session.overlays.now.overlay_fits["bootstrap"]
    app.view("summary")
    assert not app.session.overlays.now.overlay_fits["bootstrap"]
