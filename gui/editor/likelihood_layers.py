"""The layers that show what a model assumes: noise about the line, and proportions along the sigmoid."""

from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QGraphicsPathItem

from engine.analysis.likelihood import Noise, fitted_noise
from engine.analysis.proportions import Proportions, binned_proportions
from engine.model.rows import stratified_sample
from engine.run.frame import Frame
from engine.text.i18n import tr
from engine.text.numbers import number
from gui.editor.scene import Points, Scene
from gui.plots.items import Dots, Line, marker_style
from gui.plots.paths import polylines, segments
from gui.plots.plot import Plot
from gui.plots.ranges import near_view
from gui.style import theme
from gui.workers.job import Job

_BELLS = 5
_BELL_FOR_EACH = 8  # so few points have a bell each, whose width at the point is its likelihood
_Z_SCORES = np.linspace(-3.5, 3.5, 57)  # at which a bell is drawn
_MOST_BINNED = 20_000


class NoiseBells:
    """Each bell is the density of the target at one x, drawn sideways about the fit."""

    def __init__(self, plot: Plot) -> None:
        accent = theme.current().accent
        self.area = plot.add(QGraphicsPathItem(), 2)
        self.area.setPen(pg.mkPen(None))
        self.area.setBrush(theme.colour(accent, 0.13))
        self.edges = plot.add_line(theme.pen(accent, 1.25, 0.8), 3)
        self.likelihoods = plot.add_line(theme.pen(theme.current().validation, 2), 8)
        self.job = Job(plot, self._take)
        self._noise: Noise | None = None

    def draw(self, scene: Scene) -> None:
        self.area.hide()
        self.edges.draw()
        self.likelihoods.draw()
        frame, wanted = scene.frame, scene.view.noise_bells
        if wanted and (scene.canvas.classifies or scene.canvas.planar):
            scene.notes.append(tr("Noise bells need a linear regression with the target on the y axis."))
        elif wanted and frame:
            self.job.submit(partial(fitted_noise, frame.problem, frame.weights), key=frame)
            if self._noise:
                self._draw_bells(scene, frame, self._noise)
                scene.notes.append(_likelihood(self._noise))
            return
        self.job.cancel()
        self._noise = None

    def _take(self, noise: Noise | None) -> None:
        self._noise = noise

    def _draw_bells(self, scene: Scene, frame: Frame, noise: Noise) -> None:
        canvas, points, ((left, right), (low, high)) = scene.canvas, scene.points, scene.ranges
        each = len(points.x) <= _BELL_FOR_EACH
        if each:
            x, levels = points.x, points.groups
        else:
            x = left + (right - left) * (np.arange(_BELLS) + 0.3) / _BELLS
            x = np.unique(canvas.x.value(x)) if canvas.x.levels else x
            levels = np.resize(canvas.group_levels, len(x))
        residuals = noise.deviation * _Z_SCORES
        y = canvas.heights(frame.problem, canvas.design(frame.problem, x, levels) @ frame.weights + residuals)
        # On a log axis or in other units, the same probability is spread over another length.
        density = np.nan_to_num(
            noise.density(residuals) / np.abs(np.gradient(y, residuals, axis=1)), posinf=0
        )
        scale = (right - left) * min(0.02 * (high - low), 0.12 / (density.max(initial=0) or 1))
        side = np.where(x < right - 0.12 * (right - left), 1, -1)[:, None]
        edge, y = x[:, None] + side * scale * density, near_view(y, (low, high))
        loops = np.hstack([edge, x[:, None].repeat(3, 1)]), np.hstack([y, y[:, [-1, 0, 0]]])
        self.edges.draw(*polylines(*loops))
        self.area.setPath(pg.arrayToQPath(*polylines(*loops), connect="finite"))
        self.area.show()
        if each:
            order = np.argsort(y[0]) if len(y) else ()
            ends = [np.interp(at, ys[order], xs[order]) for at, ys, xs in zip(points.y, y, edge, strict=True)]
            self.likelihoods.draw(*segments(x, points.y, np.array(ends), points.y))


def _likelihood(noise: Noise) -> str:
    value, loss = number(noise.log_likelihood), noise.problem.loss
    if loss.quadratic:
        sigma = number(noise.deviation, 3)
        return tr("Gaussian noise with σ = {sigma}: log-likelihood {value}", sigma=sigma, value=value)
    if loss.name == "mae":
        scale = number(noise.temperature, 3)
        return tr("Laplace noise with scale {scale}: log-likelihood {value}", scale=scale, value=value)
    return tr("Noise with density ∝ exp(−loss / scale): log-likelihood {value}", value=value)


class BinnedProportions:
    """Each curve of probabilities gets the shares that were observed along it, with 95% intervals."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self.series: dict[str, tuple[Dots, Line]] = {}  # by colour
        self._drawn: object = None
        self._note = ""

    def draw(self, scene: Scene) -> None:
        canvas, problem = scene.canvas, scene.view.binned_proportions and scene.frame and scene.frame.problem
        if (canvas, problem) != self._drawn:
            self._drawn, self._note = (canvas, problem), ""
            for dots, bars in self.series.values():
                dots.hide()
                bars.hide()
            if problem and (not canvas.y.ends or canvas.held):
                self._note = tr("Binned proportions need a logistic regression on one feature or its score.")
            elif problem:
                self._draw_all(scene)
                self._note = tr("Diamonds are the proportions in bins, with 95% intervals.")
        if self._note:
            scene.notes.append(self._note)

    def _draw_all(self, scene: Scene) -> None:
        assert scene.frame
        canvas, problem = scene.canvas, scene.frame.problem
        rows = stratified_sample(np.arange(len(canvas.experiment.data)), _MOST_BINNED)
        points = Points(canvas, rows)
        x = np.round(points.x) if canvas.x.levels else points.x
        if problem.outputs > 1:
            classes = zip(problem.classes, canvas.region_colours(problem), strict=True)
            series = [(colour, np.isfinite(x), points.targets == level) for level, colour in classes]
        else:
            outcomes = canvas.target.outcomes(points.rows)
            series = [
                (canvas.group_colour(int(level)), points.groups == level, outcomes)
                for level in np.unique(points.groups)
            ]
        for colour, chosen, outcomes in series:
            if chosen.any():
                found = binned_proportions(x[chosen], outcomes[chosen], points.weights[chosen])
                self._draw_series(scene, colour if len(series) > 1 else theme.current().ink, found)

    def _draw_series(self, scene: Scene, colour: str, found: Proportions) -> None:
        if colour not in self.series:
            self.series[colour] = self._plot.add(Dots(), 33), self._plot.add_line(theme.pen(colour, 1.25), 32)
        (dots, bars), scale = self.series[colour], scene.canvas.y
        share, low, high = (
            np.clip(scale.place(y), *scale.ends or ()) for y in (found.share, found.low, found.high)
        )
        dots.draw(found.x, share, symbol="d", size=theme.scaled(13), **marker_style(colour))
        bars.draw(*segments(found.x, low, found.x, high))
        dots.show()
        bars.show()
