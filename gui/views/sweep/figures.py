"""What each of the Sweep view's plots draws, as numbers. A logarithmic height is in powers of ten."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.model.dataset import Floats
from engine.resampling.axes import AXES
from engine.text.i18n import tr
from engine.text.names import shortened
from gui.plots.axes import Range, padded
from gui.plots.legend import DASHES, LINE, LegendEntry
from gui.plots.ranges import FAR, steady
from gui.style import theme
from gui.views.surface.labels import weight_name
from gui.views.sweep.options import scheme_name
from gui.views.sweep.work import FRESH_SAMPLES, Result
from gui.widgets.labels import Title

_NAMED_PATHS = 12
_HEADROOM = 0.12  # for the labels, as a share of the heights
_DECADES_ABOVE, _DECADES_BELOW = 0.5, 2  # a wild loss runs off the plot, not to flatten the rest


class SweepCurve(NamedTuple):
    y: Floats  # one for each value
    colour: str
    width: float = 1.75
    dashed: bool = False
    name: str = ""  # written at its end


class Marker(NamedTuple):
    place: int
    y: float
    colour: str


class Guide(NamedTuple):
    """A straight line right across the plot."""

    at: float
    colour: str
    text: str = ""
    dashed: bool = True


@dataclass(frozen=True, eq=False)
class SweepFigure:
    curves: Sequence[SweepCurve]
    heights: Range
    title: Title
    logarithmic: bool
    legend: Sequence[LegendEntry]
    band: Floats | None = None  # (2, values)
    levels: Sequence[Guide] = ()
    dots: Sequence[Marker] = ()
    crosses: Sequence[int] = ()  # the places of runs that diverged


def figure_of(result: Result, plot: str, fold: int | None) -> SweepFigure:
    if result.curves:
        return bias_variance(result, result.curves.parts)
    return paths(result) if plot == "paths" else errors(result, fold)


def errors(result: Result, fold: int | None) -> SweepFigure:
    look, sweep, lost = theme.current(), result.sweep, result.diverged

    def heights(losses: Floats) -> Floats:
        return np.where(lost, np.nan, np.log10(np.clip(losses, sweep.resolution, FAR)))

    training, validation = heights(sweep.training), heights(sweep.validation)
    band = heights(np.where(lost, np.nan, sweep.validation) + np.outer([-1, 1], sweep.standard_error))
    curves = [SweepCurve(training, look.accent), SweepCurve(validation, look.validation)]
    scheme = scheme_name(
        len(sweep.folds) if isinstance(result.request.scheme, int) else result.request.scheme
    )
    legend = [
        LegendEntry(tr("training"), look.accent, LINE),
        LegendEntry(tr("{scheme} ± SE", scheme=scheme), look.validation, LINE),
    ]
    shown = [training, validation, band[1]]
    if fold is not None:
        curves.append(SweepCurve(heights(sweep.fold_validation[:, fold]), look.validation, 1.25, dashed=True))
        legend.append(LegendEntry(tr("fold {number}", number=fold + 1), look.validation, DASHES))
        shown.append(curves[-1].y)
    levels, dots = [], []
    if (least := result.least) is not None:
        levels.append(Guide(band[1, least], look.muted))
        dots = [] if least == result.recommended else [Marker(least, validation[least], look.validation)]
        shown.append(band[0, [least]].clip(validation[least] - _DECADES_ABOVE))
    if result.recommended is not None:
        dots.append(Marker(result.recommended, validation[result.recommended], recommended_colour()))
    for curve in curves[:2]:  # a value between gaps makes no line
        known = np.pad(np.isfinite(curve.y), 1)
        alone = set(np.flatnonzero(known[1:-1] & ~known[:-2] & ~known[2:]).tolist())
        marked = {each.place for each in dots if each.y == curve.y[each.place]}
        dots += [Marker(place, curve.y[place], curve.colour) for place in sorted(alone - marked)]
    best = np.fmin.reduce(validation)
    usual = np.fmax(np.fmax.reduce(training), best)
    if result.start_loss:
        usual = np.log10(result.start_loss)
        levels.append(Guide(usual, look.muted, tr("loss at the start")))
        shown.append(np.array([usual]))
    span = _span(np.concatenate(shown).clip(best - _DECADES_BELOW, usual + _DECADES_ABOVE))
    title = _title(result, tr("mean loss"), tr("loss"))
    return SweepFigure(curves, span, title, True, legend, band, levels, dots, np.flatnonzero(lost).tolist())


def paths(result: Result) -> SweepFigure:
    """The largest paths are named. The lasso's have a dot where they leave the model."""
    look, (names, weights) = theme.current(), weight_paths(result)
    sizes = np.nan_to_num(np.abs(weights)).sum(axis=1)
    named = np.sort(np.argsort(-sizes, kind="stable")[:_NAMED_PATHS]).tolist()
    palette = (*look.classes, look.accent, look.point)
    colours = {path: palette[count] for count, path in enumerate(named)}
    curves = [SweepCurve(each, look.rule, 1) for path, each in enumerate(weights) if path not in colours]
    for path in sorted(named, key=lambda path: -sizes[path]):
        curves.append(SweepCurve(weights[path], colours[path], 1.5, name=shortened(names[path], 40)))
    dots = [Marker(place, 0, colours.get(path, look.muted)) for path, place in exits(result, weights).items()]
    legend = [LegendEntry(tr("leaves the model"), look.muted)] if dots else []
    whole = tr("standardized weight") if result.request.problem.settings.standardize else tr("weight")
    title = _title(result, whole, tr("weight"))
    low, high = padded(np.append(weights, 0), 0)
    heights = steady(np.array([low, high + _HEADROOM * (high - low)]))
    return SweepFigure(
        curves, heights, title, False, legend, levels=[Guide(0, look.muted, dashed=False)], dots=dots
    )


def bias_variance(result: Result, parts: Floats) -> SweepFigure:
    """The scale is linear, so that the parts are seen to add up. A wild variance runs off the top."""
    look, parts = theme.current(), np.where(result.diverged[:, None], np.nan, parts).clip(0, FAR)
    total, names = parts.sum(axis=1), (tr("bias²"), tr("variance"), tr("noise"))
    known = total[np.isfinite(total)] if np.isfinite(total).any() else np.ones(1)
    simplest = known[-1 if AXES[result.request.axis].simpler > 0 else 0]
    top = min(known.max(), max(simplest, 3 * known.min()))
    # The mean of the fits is itself uncertain, so beside a wild variance the bias cannot be told.
    parts[(parts[:, 1] > top) & (parts[:, 0] < 9 * parts[:, 1] / FRESH_SAMPLES), 0] = np.nan
    curves = [SweepCurve(total, look.ink, 2, name=tr("total"))] + [
        SweepCurve(part, colour, dashed=colour == look.muted, name=name)
        for part, colour, name in zip(parts.T, (look.classes[4], look.accent, look.muted), names, strict=True)
    ]
    dots = [] if result.least is None else [Marker(result.least, total[result.least], recommended_colour())]
    whole = tr("expected Brier score") if result.request.problem.classes else tr("expected squared error")
    heights = -0.03 * top, steady(np.array([0, 1.1 * top]))[1]
    crosses = np.flatnonzero(result.diverged).tolist()
    return SweepFigure(
        curves, heights, _title(result, whole, tr("error")), False, [], dots=dots, crosses=crosses
    )


def weight_paths(result: Result) -> tuple[list[str], Floats]:
    """The weights but the intercept, with their names: (weights, values). A term that is absent is NaN."""
    sweep, problem = result.sweep, result.sweep.problems[-1]
    rows = {label: row for row, label in enumerate(problem.terms.labels)}
    weights = np.full((len(sweep.values), *problem.shape), np.nan)
    for place in np.flatnonzero(sweep.done & ~result.diverged):
        own = sweep.problems[place]
        terms = slice(None) if own is problem else [rows[label] for label in own.terms.labels]
        weights[place, terms] = sweep.weights[place]
    first = problem.terms.intercept * problem.outputs
    names = [weight_name(problem, place) for place in range(first, weights[0].size)]
    return names, weights.reshape(len(weights), -1).T[first:].clip(-FAR, FAR)


def exits(result: Result, weights: Floats) -> dict[int, int]:
    """For each path that the lasso ends, the place of the least penalty from which it stays at zero."""
    if result.request.axis != "l1" or result.progress < 1:
        return {}
    zeros = np.logical_and.accumulate(weights[:, ::-1] == 0, axis=1).sum(axis=1).tolist()
    count = weights.shape[1]
    return {path: count - each for path, each in enumerate(zeros) if 0 < each < count}


def recommended_colour() -> str:
    return theme.current().classes[2]


def _span(heights: Floats) -> Range:
    """Losses within a few percent are not spread over the whole plot."""
    low, high = padded(heights, 0) if np.isfinite(heights).any() else (-1, 0)
    return steady(np.array([low, high + max(_HEADROOM * (high - low), 0.02)]))


def _title(result: Result, whole: str, short: str) -> Title:
    if result.epoch is None or result.request.axis == "epochs":
        return whole, short
    epoch = f"{result.epoch:,}"
    return *(tr("{what} at epoch {epoch}", what=each, epoch=epoch) for each in (whole, short)), short
