"""The Samples view's figures, as plain values that a worker can make."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.model.dataset import Floats
from engine.resampling.bias_variance import Decomposition
from engine.resampling.spread import Spread
from engine.text.i18n import tr
from engine.text.numbers import digits_apart, number, percent
from gui.editor.fan_layer import mean_colour
from gui.editor.truth_layer import truth_colour
from gui.plots.axes import Range, round_up
from gui.plots.legend import LINE, LegendEntry
from gui.plots.ranges import FAR, steady
from gui.style import theme
from gui.views.samples.options import FRESH, Options
from gui.widgets.grid import Cell
from gui.widgets.labels import Title

MOST_INTERVALS = 100  # that are drawn; all are counted


class Boxes(NamedTuple):
    """Rectangles of one colour."""

    left: Floats
    right: Floats
    low: Floats
    high: Floats
    colour: str
    opacity: float = 1.0


class Rule(NamedTuple):
    """A vertical line."""

    x: float
    colour: str


@dataclass(frozen=True, eq=False)
class Figure:
    ranges: tuple[Range, Range] = (0, 1), (0, 1)
    titles: tuple[Title, Title] = ("",), ("",)
    boxes: Sequence[Boxes] = ()
    rules: Sequence[Rule] = ()
    ticks: Sequence[tuple[float, str]] = ()  # in place of the x axis's numbers
    labels: Sequence[tuple[float, float, str]] = ()  # each stands on its place
    legend: Sequence[LegendEntry] = ()
    sentences: Sequence[str] = ()
    header: Sequence[str] = ()  # with these, it is a table
    rows: Sequence[Sequence[Cell]] = ()
    optional: Sequence[Sequence[int]] = ()  # the groups of columns that a narrow pane gives up


def decomposition(parts: Decomposition, classifies: bool, same_x: bool) -> Figure:
    """A bar for each part, and then the three stacked."""
    look, sizes = theme.current(), np.minimum(np.nan_to_num(parts, nan=FAR), FAR)
    tops, total = sizes.cumsum(), float(sizes.sum())
    boxes = [
        Boxes(at - 0.3, at + 0.3, np.array([0, top - size]), np.array([size, top]), colour, 0.85)
        for place, (size, top, colour) in enumerate(
            zip(sizes, tops, (mean_colour(), look.accent, look.muted), strict=True)
        )
        for at in [np.array([place, 3.0])]
    ]
    names = tr("bias²"), tr("variance"), tr("noise"), tr("total")
    shown = [0.0 if each < 1e-12 * total else each for each in (*sizes.tolist(), total)]
    return Figure(
        ((-0.55, 3.55), (0, 1.15 * round_up(max(total, 1.5 * parts.noise)))),
        (("",), (tr("Brier score"),) if classifies else (tr("squared error"), tr("error"))),
        boxes,
        ticks=list(enumerate(names)),
        labels=[(place, size, number(size, 3, zeros=True)) for place, size in enumerate(shown)],
        sentences=[
            tr("The total is the expected error on new targets at the same features.")
            if same_x
            else tr("The total is the expected error on a new point.")
        ],
    )


def histogram(spread: Spread, options: Options, approximates: bool) -> Figure:
    """The middle of the weights is dark; of permutations, those at least as far out as the data's own."""
    look, place = theme.current(), options.weight
    values, own, true = np.clip(spread.values[:, place], -FAR, FAR), spread.own[place], spread.true[place]
    low, high = spread.percentile_interval(options.level)[:, place]
    span = _span(values, own, true)
    edges = np.linspace(*span, int(np.clip(2 * len(values) ** 0.5, 20, 45)) + 1)
    digits = digits_apart(*span)
    ends = {"low": number(low, digits), "high": number(high, digits), "level": percent(options.level)}
    if options.kind == "permutation":
        p, marked = spread.p_values()[place], values >= own if own > np.median(values) else values <= own
        entry = LegendEntry(tr("as extreme"), look.warning, "s")
        said = (
            [tr("Permutation p = {p}, two-sided: twice the marked share.", p=number(p, 2))]
            if np.isfinite(p)
            else []
        )
        said.append(tr("{level} of the shuffled fits lie from {low} to {high}.", **ends))
    else:
        marked = (low <= values) & (values <= high)
        entry = LegendEntry(tr("middle {level}", level=ends["level"]), look.point, "s")
        said = [tr("{level} of the fits lie from {low} to {high}.", **ends)]
        if options.kind == "bootstrap":
            said = [tr("{level} percentile interval: {low} to {high}.", **ends)]
        said.append(tr("Standard error: {value}.", value=number(spread.deviations[place], 3)))
    inner, every = (np.histogram(each, edges)[0] for each in (values[marked], values))
    gap = 0.06 * (edges[1] - edges[0])
    sides = edges[:-1] + gap, edges[1:] - gap
    boxes = Boxes(*sides, inner, every, look.point, 0.3), Boxes(*sides, 0 * inner, inner, entry.colour, 0.75)
    marks = {tr("your data"): Rule(own, look.accent), tr("true value"): Rule(true, truth_colour())}
    marks = {name: rule for name, rule in marks.items() if abs(rule.x) < FAR}
    legend = [
        entry,
        *(LegendEntry(f"{name} {number(x, digits)}", colour, LINE) for name, (x, colour) in marks.items()),
    ]
    said = said if len(values) > 1 else [tr("This sample's weight is {value}.", value=number(values[0], 3))]
    ranges = span, (0, max(steady(np.append(every, 0))[1], 5))
    return Figure(
        ranges,
        _titles(spread, place),
        boxes,
        [*marks.values()],
        legend=legend,
        sentences=[*said, _caveat(approximates)],
    )


def intervals(spread: Spread, options: Options, approximates: bool) -> Figure:
    """They are stacked in the order of drawing, so that each keeps its row in a drag."""
    look, place, level = theme.current(), options.weight, percent(options.level)
    true, (middles, margins, covers) = spread.true[place], spread.coverage(place, options.level)
    if not (len(covers) and abs(true) < FAR):
        if abs(true) < FAR and not spread.has_standard_errors:
            return Figure(sentences=[tr("This model's intervals need more than one sample.")])
        return Figure(sentences=[tr("There is no single optimum to compare with.")])
    drawn = min(len(covers), MOST_INTERVALS)
    low, high = (np.clip(middles + sign * margins, -FAR, FAR)[:drawn] for sign in (-1, 1))
    (left, right), rows = _span(np.append(low, high), true), np.arange(1.0, drawn + 1)
    least, half = (right - left) / 400, 0.32 if drawn > 10 else 0.08
    low, high = np.clip(low - least, left, right), np.clip(high + least, left, right)
    boxes = [
        Boxes(low[some], high[some], rows[some] - half, rows[some] + half, colour, opacity)
        for some, colour, opacity in (
            (covers[:drawn], look.point, 0.5),
            (~covers[:drawn], mean_colour(), 1.0),
        )
    ]
    name, hits = tr("true value") if options.kind in FRESH else tr("your data"), int(covers.sum())
    legend = [
        LegendEntry(tr("covers"), look.point, LINE),
        LegendEntry(tr("misses"), mean_colour(), LINE),
        LegendEntry(f"{name} {number(true, 3)}", truth_colour(), LINE),
    ]
    counts = {"hits": f"{hits:,}", "count": f"{len(covers):,}", "share": percent(hits / len(covers))}
    said = [
        tr("{hits} of {count} intervals cover it: {share}, where {level} is promised.", level=level, **counts)
    ]
    if not spread.has_standard_errors:
        said.append(tr("Their width is from the spread of the fits."))
    elif spread.fits.epoch is not None:
        said.append(tr("Each is as wide as at its optimum."))
    across, up = _titles(spread, place)
    up = (tr("first {count} samples", count=drawn), *up) if drawn < len(covers) else up
    ranges = (left, right), (0, drawn + 1)
    return Figure(
        ranges,
        (across, up),
        boxes,
        [Rule(true, truth_colour())],
        legend=legend,
        sentences=[*said, _caveat(approximates)],
    )


def table(spread: Spread, options: Options, approximates: bool) -> Figure:
    tails, interval = (
        ((1 - options.level) / 2, (1 + options.level) / 2),
        spread.percentile_interval(options.level),
    )
    columns = {tr("Optimum") if spread.fits.epoch is None else tr("This epoch"): spread.own}
    if options.kind == "permutation":
        columns[tr("Permutation p")] = spread.p_values()
    elif options.kind == "bootstrap":
        columns[tr("Bootstrap SE")] = spread.deviations
    else:
        columns |= {
            tr("True"): spread.true,
            tr("Mean"): spread.values.mean(axis=0),
            tr("SE"): spread.deviations,
        }
    columns |= {f"{100 * tail:g}%": ends for tail, ends in zip(tails, interval, strict=True)}
    rows = list(zip(spread.names, *(each.tolist() for each in columns.values()), strict=True))
    optional = (1,), (len(columns) - 1, len(columns))  # the fit's own weights, then the interval
    return Figure(
        header=[tr("Term"), *columns], rows=rows, optional=optional, sentences=[_caveat(approximates)]
    )


OF_WEIGHTS = {"histogram": histogram, "intervals": intervals, "table": table}


def _span(values: Floats, *marks: float) -> Range:
    """A few wild fits are left out of the range, or the rest would be squeezed into a line."""
    low, high = np.quantile(values, (0.1, 0.9))
    near = values[(values >= low - 3 * (high - low)) & (values <= high + 3 * (high - low))]
    return steady(np.append(near, [each for each in marks if abs(each) < FAR]))


def _titles(spread: Spread, place: int) -> tuple[Title, Title]:
    name = spread.names[place]
    return (tr("weight of {term}", term=name), name), (tr("samples"),)


def _caveat(approximates: bool) -> str:
    return (
        tr("The model cannot take the truth's shape: true values are its closest fit's.")
        if approximates
        else ""
    )
