"""Made-up data sets, each from a count, a noise level and a seed. All fill about 0 to 10 on both axes."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator as Random

from engine.data.blank_canvas import CLASS, FIRST_CLASSES, X, Y
from engine.model.arrays import sigmoid, softmax
from engine.model.dataset import Column, Dataset, Floats, Indices
from engine.model.experiment import Experiment
from engine.model.formula.expressions import evaluate
from engine.model.formula.parser import parse_expression
from engine.model.population import Population
from engine.model.roles import Roles
from engine.model.settings import Settings
from engine.model.truth import Features, Truth
from engine.text.i18n import phrase

NOISE = 0.6
Points = tuple[Floats, Floats, Floats | None]  # x, y, and each point's class if it has one


@dataclass(frozen=True)
class CurveShape:
    """Points about a function of x. A share of them may be outliers, which the truth ignores."""

    function: Callable[[Floats], Floats]
    outliers: bool = False

    def draw(self, random: Random, count: int, noise: float) -> Points:
        x = random.uniform(0, 10, count)
        y = self.function(x) + random.normal(0, noise, count)
        if self.outliers:
            some = -(-count // 12)
            x[:some], y[:some] = random.uniform(7.5, 10, some), random.uniform(-1, 1.5, some)
        return x, y, None

    def mean(self, features: Features, noise: float) -> Floats:
        return self.function(np.asarray(features[X]))


@dataclass(frozen=True)
class ClassShape:
    """Two classes, scattered about centres that follow from alternating labels and uniform numbers."""

    centres: Callable[..., tuple[Floats, Floats, np.ndarray]]
    uniforms: int  # for each point
    spread: float  # times the noise
    function: Callable[[Floats, Floats], Floats] | None = None  # log-odds, which then decide the classes

    def draw(self, random: Random, count: int, noise: float) -> Points:
        x, y, labels = self.centres(np.arange(count) % 2, *random.random((self.uniforms, count)))
        x, y = random.normal(x, self.spread * noise), random.normal(y, self.spread * noise)
        if self.function:  # NaN stays NaN
            return x, y, np.heaviside(sigmoid(np, self.function(x, y)) - random.random(count), 0)
        return x, y, 1.0 * labels

    def mean(self, features: Features, noise: float) -> Floats:
        """The second class's probability, by Bayes' rule over an even grid of centres."""
        if self.function:
            return sigmoid(np, self.function(features[X], features[Y]))
        steps = 64 if self.uniforms < 2 else 16
        grid = np.meshgrid([0, 1], *[(np.arange(steps) + 0.5) / steps] * self.uniforms)
        x, y, labels = self.centres(*map(np.ravel, grid))
        squares = np.subtract.outer(features[X], x) ** 2 + np.subtract.outer(features[Y], y) ** 2
        return softmax(np, squares / (-2 * max(self.spread * noise, 1e-3) ** 2)) @ labels


@dataclass(frozen=True)
class Generator:
    """`noise` is the standard deviation of the scatter, in the axes' units."""

    name: str
    label: str
    shape: CurveShape | ClassShape
    settings: Settings = field(default_factory=Settings)  # with the lowest degree that can follow the shape
    formula: str = ""  # of a curve's function

    def make(self, count: int = 100, noise: float = NOISE, seed: int = 0) -> Experiment:
        x, y, labels = self.shape.draw(np.random.default_rng(seed), count, noise)
        columns = [Column(X, x), Column(Y, y)]
        roles = Roles("linear", Y, (X,))
        if labels is not None:
            columns.append(Column(CLASS, labels, FIRST_CLASSES))
            roles = Roles("logistic", CLASS, (X, Y))
        return Experiment(
            Dataset.of(*columns),
            roles,
            self.settings,
            None,
            Population(roles, noise, (), self.name, count, seed),
        )

    def truth(self, noise: float = NOISE) -> Truth:
        """The truth behind what `make` gives, for as long as the columns keep their names and roles."""

        def rows(random: Random, count: int) -> tuple[Features, Floats]:
            points, order = self.shape.draw(random, count, noise), random.permutation(count)
            x, y, *labels = (each[order] for each in points if each is not None)
            return ({X: x, Y: y}, labels[0][:, None]) if labels else ({X: x}, y[:, None])

        return Truth(lambda features: self.shape.mean(features, noise).reshape(-1, 1), noise, rows)


def _curve(name: str, label: str, formula: str, degree: int = 1, outliers: bool = False) -> Generator:
    expression = parse_expression(formula, [X])
    shape = CurveShape(lambda x: evaluate(expression, {X: x}), outliers)
    return Generator(name, label, shape, Settings(degree=degree), formula)


def _blobs(labels: Indices) -> tuple[Floats, Floats, np.ndarray]:
    return 3.5 + 3.0 * labels, 3.8 + 2.4 * labels, labels


def _moons(labels: Indices, along: Floats) -> tuple[Floats, Floats, np.ndarray]:
    angle = np.pi * along
    return (
        3.6 + 2.8 * (labels + np.cos(angle)),
        4.3 + 1.4 * labels + 3 * (1 - 2 * labels) * np.sin(angle),
        labels,
    )


def _circles(labels: Indices, along: Floats) -> tuple[Floats, Floats, np.ndarray]:
    angle, radius = 2 * np.pi * along, 3.6 - 2.1 * labels
    return 5 + radius * np.cos(angle), 5 + radius * np.sin(angle), labels


def _xor(_: Indices, u: Floats, v: Floats) -> tuple[Floats, Floats, np.ndarray]:
    return 0.5 + 9 * u, 0.5 + 9 * v, (u > 0.5) ^ (v > 0.5)


_ALL = (
    _curve("line", phrase("Line"), "1.5 + 0.7*x"),
    _curve("curve", phrase("Curve"), "5 + 3*sin(0.62*x)", degree=3),
    _curve("sine", phrase("Sine"), "5 + 2.5*sin(0.9*x)", degree=5),
    _curve("outliers", phrase("Line with outliers"), "1.5 + 0.7*x", outliers=True),
    Generator("blobs", phrase("Blobs"), ClassShape(_blobs, 0, 2.5)),
    Generator("moons", phrase("Moons"), ClassShape(_moons, 1, 1.3), Settings(degree=3, l2=0.001)),
    Generator("circles", phrase("Circles"), ClassShape(_circles, 1, 1.2), Settings(degree=2, l2=0.001)),
    Generator("xor", phrase("XOR"), ClassShape(_xor, 2, 1), Settings(degree=2)),
)
GENERATORS = {each.name: each for each in _ALL}
