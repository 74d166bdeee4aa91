"""The true function on the canvas."""

import numpy as np

from engine.data.populations import population_of, truth_of
from engine.model.rows import typical_value
from gui.editor.fit_grid import COARSE, FINE, FitGrid
from gui.editor.scene import Scene
from gui.plots.paths import Path
from gui.plots.plot import Plot
from gui.style import theme


def truth_colour() -> str:
    return theme.class_colour(2)


class TrueFunction:
    """It is drawn on request, and beside fits to fresh samples. Axes made of scores have no place for it."""

    def __init__(self, plot: Plot) -> None:
        self.line = plot.add_line(theme.pen(truth_colour(), 2.5), 25)
        self.shown = False
        self._drawn: object = None

    def draw(self, scene: Scene) -> None:
        canvas, fan = scene.canvas, scene.overlays.fan
        wanted = (scene.view.truth or (fan and fan.fresh)) and scene.grid and not canvas.projected
        population = population_of(canvas.experiment) if wanted else None
        self.shown = population is not None
        inputs = population and (
            population,
            canvas.fit_key,
            scene.ranges,
            canvas.heat_map and scene.value_range,
        )
        if inputs != self._drawn:
            self._drawn = inputs
            self.line.draw(*(_outline(scene) if population else ()))


def _outline(scene: Scene) -> Path:
    canvas, experiment = scene.canvas, scene.canvas.experiment
    truth = truth_of(experiment)
    assert truth and scene.grid and experiment.population
    grid = FitGrid(canvas, scene.grid.problem, scene.ranges, COARSE if canvas.planar else FINE, curved=True)
    x, y = grid.places
    omitted = {name: typical_value(experiment.data[name]) for name in experiment.population.features}
    features = {
        name: np.broadcast_to(at, len(x)) for name, at in (omitted | canvas.features_at(x, y)).items()
    }
    means = truth.mean(features)
    if means.shape[1] != grid.problem.outputs:
        return np.empty(0), np.empty(0)
    means = np.broadcast_to(means, (len(x), means.shape[1])).T.reshape(-1, len(grid.y), len(grid.x))
    return grid.outline(grid.scores_of(means), scene.value_range)
