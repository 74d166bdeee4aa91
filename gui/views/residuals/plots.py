"""The diagnostic plots, worked out off the GUI thread as points, curves and labels."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from engine.analysis.influence import influence, why_no_influence
from engine.analysis.residuals import Kind, Residuals, loess, normal_quantiles, residuals, standardized
from engine.model.dataset import Column, Floats, Indices
from engine.model.problem import Problem
from engine.model.split import Split
from engine.text.i18n import Refusal, phrase, tr
from engine.text.names import shortened
from engine.text.numbers import number
from gui.plots.axes import Range
from gui.plots.legend import LegendEntry
from gui.plots.ranges import steady
from gui.plots.row_scatter import RowPoints, greatest, jittered
from gui.style import theme
from gui.widgets.labels import Title

KINDS: dict[Kind, str] = {
    "response": phrase("residual"),
    "quantile": phrase("quantile residual"),
    "deviance": phrase("deviance residual"),
    "pearson": phrase("Pearson residual"),
}
_NAMED = 3  # points get their row's number, as in R
_SHADES = 8
_FEWEST_SMOOTHED = 12
_NO_RESIDUALS = phrase("The fit passes through every point, so there are no residuals to judge.")
Curve = tuple[Floats, Floats]
_NO_CURVE = np.empty(0), np.empty(0)


@dataclass(frozen=True, eq=False)
class Subject:
    """The fit to check, and which of its residuals."""

    problem: Problem
    weights: Floats
    at_optimum: bool
    kind: Kind
    output: int
    column: Column | None  # for the x axis, in place of the fitted values

    def residuals(self, split: Split = Split.TRAIN) -> Residuals:
        return residuals(self.problem, self.weights, self.kind, split, self.output)

    def standardized(self) -> Residuals:
        found = self.residuals()
        values = standardized(self.problem, found, self.kind, self.at_optimum)
        if np.isnan(values).all():
            raise Refusal(tr(_NO_RESIDUALS))
        return replace(found, values=values)

    def title(self, standard: bool = False) -> Title:
        name = tr(KINDS[self.kind])
        if standard and self.kind != "quantile":
            name = tr("standardized {residual}", residual=name)
        elif self.kind == "response" and self.problem.weighted:
            name = tr("weighted residual")
        return (name, tr("std. residual")) if standard else (name, tr("residual"))


@dataclass(frozen=True, eq=False)
class Diagnostic:
    points: RowPoints
    titles: tuple[Title, Title]
    ranges: tuple[Range, Range]
    column: Column | None = None  # on the x axis
    reference: Curve = _NO_CURVE  # where a good fit's points lie
    trend: Curve = _NO_CURVE
    contours: Curve = _NO_CURVE
    bars: Curve = _NO_CURVE  # edges and counts
    labels: list[tuple[float, float, str]] = field(default_factory=list)
    tints: tuple[Indices, Floats] | None = None  # for the editor's points
    detail: Callable[[int], str] | None = None  # about a row


def against(subject: Subject) -> Diagnostic:
    """Held-out rows are drawn too, hollow."""
    train, *others = (subject.residuals(split) for split in (Split.TRAIN, Split.VALIDATION, Split.TEST))
    joined = (np.concatenate([getattr(each, name) for each in (train, *others)]) for name in vars(train))
    found = _along_x(subject, Residuals(*joined), subject.title(), subject.kind != "deviance")
    across, values = found.ranges[0], found.points.y[found.points.drawn]
    ranges = across, steady(np.append(values, 0))
    return replace(found, ranges=ranges, reference=(np.array(across), np.zeros(2)))


def scale_location(subject: Subject) -> Diagnostic:
    found = subject.standardized()
    title = tuple(f"√|{each}|" for each in subject.title(standard=True))
    plot = _along_x(subject, replace(found, values=np.sqrt(np.abs(found.values))), title, True)
    return replace(plot, ranges=(plot.ranges[0], steady(np.append(plot.points.y[plot.points.drawn], 0))))


def quantile_quantile(subject: Subject) -> Diagnostic:
    found = subject.standardized()
    points = _points(subject, found.rows, normal_quantiles(found.values), found.values)
    titles, ends = ((tr("normal quantile"),), subject.title(standard=True)), np.array(points.ranges[0])
    return Diagnostic(points, titles, points.ranges, reference=(ends, ends), labels=_named(points, points.y))


def histogram(subject: Subject) -> Diagnostic:
    """Each row is also a point under the bars, where it can be pointed at."""
    found = subject.residuals()
    points = _points(subject, found.rows, found.values, np.zeros(len(found.rows)))
    values, count = points.x, len(points.x)
    if not count or np.ptp(values) <= 1e-9 * np.abs(found.fitted).max():
        raise Refusal(tr("The residuals do not vary."))
    counts, edges = np.histogram(values, int(np.clip(2 * count ** (1 / 3), 5, 60)))
    across = steady(values[points.drawn])
    x, deviation = np.linspace(*across, 120), values.std()
    density = np.exp(-(((x - values.mean()) / deviation) ** 2) / 2) / (deviation * np.sqrt(2 * np.pi))
    normal = density * count * (edges[1] - edges[0])
    top = 1.06 * max(counts.max(), normal.max())
    points = replace(points, y=points.y - 0.05 * top)
    titles = subject.title(), (tr("count"),)
    return Diagnostic(
        points, titles, (across, (-0.1 * top, top)), reference=(x, normal), bars=(edges, counts)
    )


def leverage(subject: Subject) -> Diagnostic:
    """Cook's distance is r²h / (p(1 − h)), so its contours are curves in this plane."""
    problem, found = subject.problem, influence(subject.problem)
    if found is None:
        raise Refusal(why_no_influence(problem))
    if np.isnan(found.cooks).all():
        raise Refusal(tr(_NO_RESIDUALS))
    # A point that the fit is bound to pass through has no distance, because without it there is no fit.
    strengths = np.nan_to_num(found.cooks / (np.fmax.reduce(found.cooks) or 1), nan=1)
    palette = [LegendEntry("", theme.heat_colour(0.2 + 0.8 * k / (_SHADES - 1))) for k in range(_SHADES)]
    shades, data = (strengths * (_SHADES - 1)).astype(np.int64), problem.experiment.data
    points = RowPoints.of(data, found.rows, found.leverage, np.nan_to_num(found.studentized), shades, palette)
    worst = greatest(strengths, 30)
    points = replace(points, drawn=np.union1d(points.drawn, worst))
    heights, right = points.y[points.drawn], steady(np.append(points.x[points.drawn], 0))[1]
    across, up = (-0.02 * right, right), steady(1.1 * np.append(heights, -heights))
    h, count = np.linspace(1e-3, 1 - 1e-9, 100) * min(across[1], 1), found.leverage.sum()
    labels, curves = _labelled(points, np.append(worst[:_NAMED], points.x.argmax())), []
    # The usual 0.5 and 1 are often out of sight, so the other rule of thumb, 4/n, is drawn too.
    levels = [(4 / len(points.x), "4/n", 70)] if len(points.x) >= 16 else []
    for distance, name, at in (*levels, (0.5, "0.5", 84), (1, "1", 98)):
        r = np.minimum(np.sqrt(distance * count * (1 - h) / h), 3 * up[1])
        curves += [np.append(r, np.nan), np.append(-r, np.nan)]
        labels += [(h[at], r[at], f"D = {name}")] if r[at] < 0.9 * up[1] else []

    def detail(row: int) -> str:
        at = np.searchsorted(found.rows, row)
        values = {"leverage": number(found.leverage[at], 3), "distance": number(found.cooks[at], 3)}
        return tr("leverage {leverage}\nCook's distance {distance}", **values)

    contours = np.tile(np.append(h, np.nan), len(curves)), np.concatenate(curves)
    titles = (tr("leverage"),), (tr("standardized residual"), tr("std. residual"))
    zero, tints = (np.array(across), np.zeros(2)), (points.keys, strengths)
    return Diagnostic(
        points, titles, (across, up), None, zero, contours=contours, labels=labels, tints=tints, detail=detail
    )


def _points(subject: Subject, rows: Indices, x: Floats, y: Floats) -> RowPoints:
    problem, look = subject.problem, theme.current()
    palette, styles = [LegendEntry("", look.point)], np.zeros(len(problem.splits), np.int64)
    if problem.classes and not problem.experiment.grouped:
        palette = list(map(LegendEntry.of_class, problem.class_names, problem.classes))
        for split in (Split.TRAIN, Split.VALIDATION, Split.TEST):
            sample = problem.sample(split)
            styles[sample.rows] = (
                sample.targets.argmax(axis=1) if problem.outputs > 1 else sample.targets[:, 0]
            )
    styles[problem.splits != Split.TRAIN.value] += len(palette)
    palette += [replace(entry, text="", hollow=True) for entry in palette]
    return RowPoints.of(problem.experiment.data, rows, x, y, styles[rows], palette)


def _along_x(subject: Subject, found: Residuals, title: Title, smoothed: bool) -> Diagnostic:
    problem, column = subject.problem, subject.column
    across: Title
    if column:
        x, across = jittered(column, found.rows, problem.experiment.data), (shortened(column.name),)
    elif problem.classes:
        name = shortened(problem.class_names[subject.output - problem.outputs])
        x, across = found.fitted, (tr("fitted log-odds of “{name}”", name=name), tr("fitted log-odds"))
    else:
        x, across = found.fitted, (tr("fitted {name}", name=shortened(problem.response.name)), tr("fitted"))
    points, trend = _points(subject, found.rows, x, found.values), _NO_CURVE
    fair = points.sample[problem.splits[points.rows[points.sample]] == Split.TRAIN.value]
    if smoothed and len(fair) >= _FEWEST_SMOOTHED and not (column and column.levels):
        at = np.unique(np.quantile(points.x[fair], np.linspace(0, 1, 30), method="nearest"))
        trend = at, loess(points.x[fair], points.y[fair], at)
    return Diagnostic(
        points, (across, title), points.ranges, column, trend=trend, labels=_named(points, points.y)
    )


def _named(points: RowPoints, values: Floats) -> list[tuple[float, float, str]]:
    return _labelled(points, points.drawn[greatest(np.abs(values[points.drawn]), _NAMED)])


def _labelled(points: RowPoints, places: Indices) -> list[tuple[float, float, str]]:
    return [(points.x[at], points.y[at], str(points.rows[at] + 1)) for at in places]
