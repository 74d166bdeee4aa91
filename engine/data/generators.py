"""Made-up data sets, each from a count, a noise level and a seed. All fill about 0 to 10 on both axes."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator as Random

from engine.data.blank_canvas import CLASS, FIRST_CLASSES, X, Y
from engine.model.dataset import Column, Dataset, Floats
from engine.model.experiment import Experiment, Roles
from engine.model.settings import Settings
from engine.text.i18n import phrase

Shape = tuple[Floats, Floats, Floats | None]  # x, y, and each point's class if it has one


@dataclass(frozen=True)
class Generator:
    label: str
    draw: Callable[[Random, int, float], Shape]
    settings: Settings = field(default_factory=Settings)  # with the lowest degree that can follow the shape

    def make(self, count: int = 100, noise: float = 0.6, seed: int = 0) -> Experiment:
        """`noise` is the standard deviation of the scatter, in the axes' units."""
        x, y, labels = self.draw(np.random.default_rng(seed), count, noise)
        columns = [Column(X, x), Column(Y, y)]
        roles = Roles("linear", Y, (X,))
        if labels is not None:
            columns.append(Column(CLASS, labels.astype(float), FIRST_CLASSES))
            roles = Roles("logistic", CLASS, (X, Y))
        return Experiment(Dataset.of(*columns), roles, self.settings)


def _line(random: Random, count: int, noise: float) -> Shape:
    x = random.uniform(0, 10, count)
    return x, 0.7 * x + 1.5 + random.normal(0, noise, count), None


def _curve(random: Random, count: int, noise: float) -> Shape:
    x = random.uniform(0, 10, count)
    return x, 5 + 3 * np.sin(0.62 * x) + random.normal(0, noise, count), None


def _outliers(random: Random, count: int, noise: float) -> Shape:
    x, y, _ = _line(random, count, noise)
    outliers = -(-count // 12)
    x[:outliers], y[:outliers] = random.uniform(7.5, 10, outliers), random.uniform(-1, 1.5, outliers)
    return x, y, None


def _scattered(random: Random, x: Floats, y: Floats, labels: np.ndarray, noise: float) -> Shape:
    return random.normal(x, noise), random.normal(y, noise), labels


def _blobs(random: Random, count: int, noise: float) -> Shape:
    labels = np.arange(count) % 2
    return _scattered(random, 3.5 + 3.0 * labels, 3.8 + 2.4 * labels, labels, 2.5 * noise)


def _moons(random: Random, count: int, noise: float) -> Shape:
    labels, angle = np.arange(count) % 2, random.uniform(0, np.pi, count)
    x = 3.6 + 2.8 * (labels + np.cos(angle))
    return _scattered(
        random, x, 4.3 + 1.4 * labels + 3 * (1 - 2 * labels) * np.sin(angle), labels, 1.3 * noise
    )


def _circles(random: Random, count: int, noise: float) -> Shape:
    labels, angle = np.arange(count) % 2, random.uniform(0, 2 * np.pi, count)
    radius = 3.6 - 2.1 * labels
    return _scattered(random, 5 + radius * np.cos(angle), 5 + radius * np.sin(angle), labels, 1.2 * noise)


def _xor(random: Random, count: int, noise: float) -> Shape:
    x, y = random.uniform(0.5, 9.5, (2, count))
    return _scattered(random, x, y, (x > 5) ^ (y > 5), noise)


GENERATORS = {
    "line": Generator(phrase("Line"), _line),
    "curve": Generator(phrase("Curve"), _curve, Settings(degree=3)),
    "outliers": Generator(phrase("Line with outliers"), _outliers),
    "blobs": Generator(phrase("Blobs"), _blobs),
    "moons": Generator(phrase("Moons"), _moons, Settings(degree=3, l2=0.001)),
    "circles": Generator(phrase("Circles"), _circles, Settings(degree=2, l2=0.001)),
    "xor": Generator(phrase("XOR"), _xor, Settings(degree=2)),
}
