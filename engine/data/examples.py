"""Ready-made experiments: the classic TensorFlow exercises, made-up houses, and real data."""

import csv
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from engine.model.dataset import Floats
from engine.model.experiment import Experiment, Roles
from engine.model.settings import Settings, Start
from engine.text.i18n import phrase

FOLDER = Path(__file__).parents[2] / "resources" / "examples"
ThumbnailPoints = tuple[Floats, np.ndarray | None]  # (points, 2), and each point's class if it has one


@dataclass(frozen=True)
class Example:
    label: str
    about: str  # what to look for, or whose data it is
    file: str
    roles: Roles
    settings: Settings = field(default_factory=Settings)

    def make(self) -> Experiment:
        from engine.data.table.read import read_table  # pandas is slow to import

        return Experiment.of(read_table(FOLDER / self.file).data, self.roles, self.settings)

    def thumbnail_points(self) -> ThumbnailPoints:
        """A hundred or so of the points, read without pandas so that a menu can draw them as it opens."""
        with (FOLDER / self.file).open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        features, target, classifies = self.roles.features, self.roles.target, self.roles.family.classifies
        x, y = features[:2] if classifies and len(features) > 1 else (features[0], target)
        rows = [row for row in rows[:: len(rows) // 100 or 1] if row[x] and row[y]]
        points = np.array([(row[x], row[y]) for row in rows], float)
        classes = np.unique([row[target] for row in rows], return_inverse=True)[1]
        return points, classes if classifies else None


def _classic(rate: float, epochs: int, start: tuple[float, ...], **more: Any) -> Settings:
    return Settings(standardize=False, learning_rate=rate, epochs=epochs, start=Start(start), **more)


_LINE = Roles("linear", "y", ("x",))
_TWO_CLASSES = Roles("logistic", "label", ("x1", "x2"))

EXERCISES = {
    "exercise-1": Example(
        phrase("Recovering a known line"),
        phrase("The points are y = 1.5x + 0.5 with noise. Watch the weights close in on those two numbers."),
        "line.csv",
        _LINE,
        _classic(0.01, 5000, (0, 0)),
    ),
    "exercise-2": Example(
        phrase("Two features make a plane"),
        phrase("The points are y = −2·x1 + 3·x2 + 2 with noise. Colour shows the value."),
        "plane.csv",
        Roles("linear", "y", ("x1", "x2")),
        _classic(0.01, 5000, (0, 0, 0)),
    ),
    "exercise-3": Example(
        phrase("Overlapping classes: the loss stays above 0"),
        phrase("No line separates these classes, so the loss stays well above 0: it nears 0.4146."),
        "bands.csv",
        _TWO_CLASSES,
        _classic(0.01, 5000, (0, 0, 0)),
    ),
    "exercise-4": Example(
        phrase("Separable classes: the weights keep growing"),
        phrase("The label is 1 where x1 + x2 < 1. The boundary finds that diagonal and keeps sharpening."),
        "triangle.csv",
        _TWO_CLASSES,
        _classic(0.001, 20000, (0, 0, 0), optimizer="adam"),
    ),
    "exercise-5": Example(
        phrase("Eight large steps, to follow by hand"),
        phrase("The points are y = 0.1x + 0.3 with noise. Eight large steps bring the slope near 0.09."),
        "eight_steps.csv",
        _LINE,
        _classic(0.5, 8, (0.2972, -0.0484)),
    ),
    "exercise-6": Example(
        phrase("Stochastic descent: one point at a time"),
        phrase("Each epoch takes 17 small steps, one for each point in order. R² nears 0.68."),
        "seventeen.csv",
        _LINE,
        _classic(0.01 / 17, 1000, (0, 0), loss="half-mse", batch_size=1, shuffle=False),
    ),
    "exercise-7": Example(
        phrase("Mini-batches and held-out points"),
        phrase("Hollow points are held out. The weight nears 6.9 and the intercept −3.45."),
        "two_bells.csv",
        Roles("logistic", "label", ("x",)),
        _classic(0.01, 1000, (0, 0), batch_size=32, test=0.2, validation=0.3),
    ),
}

_ANSCOMBE = phrase(
    "Anscombe's quartet (F. J. Anscombe, 1973): four very different sets with the same fitted line."
)

REAL_DATA = {
    "penguins": Example(
        phrase("Three classes: Palmer penguins"),
        phrase(
            "Three species by their bills. Data: Gorman, Palmer Station LTER; Horst, Hill and Gorman (CC0)."
        ),
        "penguins.csv",
        Roles("logistic", "species", ("bill_length_mm", "bill_depth_mm")),
        Settings(l2=0.001),
    ),
    "engel": Example(
        phrase("Unequal variance: Engel's food spending"),
        phrase(
            "Income and food spending of 235 Belgian households. Data: Ernst Engel, 1857 (public domain)."
        ),
        "engel.csv",
        Roles("linear", "food", ("income",)),
    ),
    "longley": Example(
        phrase("Collinearity: Longley's employment"),
        phrase(
            "Six features that all rise together, a hard case. Data: J. W. Longley, 1967 (public domain)."
        ),
        "longley.csv",
        Roles("linear", "employed", ("GNP", "unemployed", "deflator", "armed_forces", "population", "year")),
        Settings(optimizer="nesterov", momentum=0.98),
    ),
    "anscombe-1": Example(
        phrase("Anscombe I: a line is right"), _ANSCOMBE, "anscombe.csv", Roles("linear", "y1", ("x",))
    ),
    "anscombe-2": Example(
        phrase("Anscombe II: a missed curve"), _ANSCOMBE, "anscombe.csv", Roles("linear", "y2", ("x",))
    ),
    "anscombe-3": Example(
        phrase("Anscombe III: one outlier"), _ANSCOMBE, "anscombe.csv", Roles("linear", "y3", ("x",))
    ),
    "anscombe-4": Example(
        phrase("Anscombe IV: one point sets the slope"),
        _ANSCOMBE,
        "anscombe.csv",
        Roles("linear", "y4", ("x4",)),
    ),
}

# Price is size × the district's rate (6, 3.3, 1.8) × exp(−0.005 age + noise of 0.13). Bedrooms follow size,
# and the city's houses are the oldest.
HOUSES = Example(
    phrase("Confounding, categories and logs: house prices"),
    phrase(
        "150 made-up houses, with sizes in m² and prices in thousands. Try age with and without district."
    ),
    "houses.csv",
    Roles("linear", "price", ("size", "district")),
)

EXAMPLES = EXERCISES | {"houses": HOUSES} | REAL_DATA
