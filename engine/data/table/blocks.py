"""A sheet holds blocks, and the table is the block that looks most like data.

A block is a header over rows of one shape: the same columns hold numbers in each. The sheet is cut at empty
columns, and where a new header or another shape begins.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from engine.data.table.layout import MOST_HEADERS, SAMPLE_ROWS, Block, BlockLayout
from engine.data.table.options import Range
from engine.data.table.sheet import EMPTY, NUMBER, WORD, after_gaps
from engine.model.dataset import Indices
from engine.text.numbers import parse_number

_OUTPUT = re.compile(
    r"(?i)predicted\b.*|fitted.*|(standard )?residuals?|"
    r"coef(ficients?|\.)?|std\.? ?err(or|\.)?|standard error"
    r"|t[- ]?(stat|value)|p[- ]?value|df|ss|ms|percentile|bins?|frequency|"
    r"residuen|r[ée]sidus|residuos|残差|预测.*"
)


def find_blocks(layout: BlockLayout, join: bool) -> list[Block]:
    """Every block, from the top left. With `join`, tables side by side that have the same rows are one."""
    found = _blocks_in(layout, Range(0, 0, layout.sheet.height, len(layout.types)), join)
    return sorted(found, key=lambda block: block.range)


def _blocks_in(layout: BlockLayout, area: Range, join: bool) -> list[Block]:
    strips = _strips(layout, area)
    if len(strips) != 1:
        return _joined(layout, [block for strip in strips for block in _blocks_in(layout, strip, join)], join)
    area, blocks = strips[0], []
    for top, bottom in pairwise([area.top, *_header_cuts(layout, area), area.bottom]):
        band = area._replace(top=top, bottom=bottom)
        if len(_strips(layout, band)) > 1:
            blocks += _blocks_in(layout, band, join)
            continue
        while len(blocks) < MOST_HEADERS and (block := layout.first_block(band)):
            # What lies above or below may have hidden an empty column.
            inner = block.range._replace(left=band.left, right=band.right)
            blocks += _blocks_in(layout, inner, join) if len(_strips(layout, inner)) > 1 else [block]
            band = band._replace(top=block.range.bottom)
    return blocks


def _strips(layout: BlockLayout, area: Range) -> list[Range]:
    """The parts of an area between its empty columns."""
    edges = np.flatnonzero(np.diff(np.r_[False, layout.types_in(area).any(1), False])) + area.left
    return [area._replace(left=left, right=right) for left, right in edges.reshape(-1, 2).tolist()]


def _joined(layout: BlockLayout, blocks: list[Block], join: bool) -> list[Block]:
    """The blocks, with a column that stands apart joined to its table: same rows, another name."""
    joined: list[Block] = []
    for block in blocks:
        for index, left in enumerate(joined):
            small = min(len(left.columns), len(block.columns)) == 1
            if (
                (left.header == block.header or (small and None in (left.header, block.header)))
                and (join or small or block.header is None)
                and left.range.right < block.range.left
                and len(np.intersect1d(left.rows, block.rows, True))
                >= (0.7 if small else 0.9) * max(len(left.rows), len(block.rows))
                and not set(left.names) & set(block.names) - {""}
            ):
                joined[index] = layout.first_block(left.range.union(block.range), whole=True) or left
                break
        else:
            joined.append(block)
    return joined


def _header_cuts(layout: BlockLayout, area: Range) -> Iterator[int]:
    """The rows at which the titles and the header of another block begin."""
    types = layout.types_in(area)
    has_number, filled = layout.data_rows(area), types.sum(0, dtype=bool)
    numbered = np.flatnonzero(has_number)
    breaks = after_gaps(numbered) - 1  # rows without numbers follow these
    if len(breaks) > MOST_HEADERS:
        wordy = np.cumsum((types == WORD).any(0) & ~has_number)
        breaks = breaks[wordy[numbered[breaks + 1]] > wordy[numbered[breaks]]][:MOST_HEADERS]
    start, names = 0, None
    for index in breaks.tolist():
        top, first = int(numbered[index]) + 1, int(numbered[index + 1])
        above, below = numbered[start : index + 1], numbered[index + 1 :][:SAMPLE_ROWS]
        shape = layout.shape(area, below + area.top)
        header, _ = layout.header(area._replace(top=area.top + top), below + area.top, shape)
        if header is None or layout.comments[header]:
            continue
        shape_above = layout.shape(area, above + area.top)
        if names is None:
            earlier, _ = layout.header(area, above + area.top, shape_above)
            names = [] if earlier is None else layout.names_in(earlier, area)
        titled = filled[top : header - area.top].any()
        apart = not filled[top:first].all() and filled[numbered[start] : top].mean() > 0.6
        new = layout.names_in(header, area)
        if new == names:
            begins = titled and apart
        else:  # a row of words amid one shape is more likely a row of bad cells
            short = min(len(above), len(below)) <= 2 and shape.sum() > 1 and (shape_above == shape).all()
            wordless = not (types[:, above[:SAMPLE_ROWS]] == WORD).any()
            set_off = apart or titled or (short and wordless) or (not names and len(above) < 5)
            begins = (shape != shape_above).sum() > 1 or (set_off and _are_new(layout, area, new, above))
        if begins:
            yield area.top + top
            start, names = index + 1, new


def _are_new(layout: BlockLayout, area: Range, names: list[str], above: Indices) -> bool:
    """Whether names differ from each other, and from the cells over them."""
    rows = [layout.sheet.row(area.top + row, area.left, area.right) for row in above[-SAMPLE_ROWS:].tolist()]
    recur = any(name and name in cells for name, *cells in zip(names, *rows, strict=True))
    return not recur and len({*filter(None, names)}) == sum(map(bool, names))


def quality(layout: BlockLayout, block: Block) -> float:
    """How much each row of a block looks like data: 1 for a full table of numbers under names."""
    types = layout.types[:, block.rows[:SAMPLE_ROWS]][list(block.columns)]
    if not types.size:
        return 0
    quality = float(np.mean(types != EMPTY)) ** 0.5
    if len(block.columns) == 1:
        quality *= 0.02
    if block.header is None:  # labels beside numbers are usually results
        quality *= 0.3 if len(block.columns) == 2 and (types[0] == WORD).all() else 0.7
    if not (types == NUMBER).any():
        quality *= 0.2
    if sum(bool(_OUTPUT.fullmatch(name)) for name in block.names) >= max(len(block.names) / 2, 2):
        quality *= 0.05
    return quality


def score(layout: BlockLayout, block: Block) -> float:
    """How much a block looks like data. Length does not count for a curve that a formula drew."""
    rows = min(len(block.rows), 4) if _is_curve(layout, block) else len(block.rows)
    return rows * quality(layout, block)


@np.errstate(over="ignore", invalid="ignore")
def _is_curve(layout: BlockLayout, block: Block) -> bool:
    """Whether even steps in the first column give values in the others that are free of noise."""
    rows = block.rows[:: 1 + len(block.rows) // SAMPLE_ROWS].tolist()
    cells = [
        [parse_number(layout.sheet.columns[each].text(row)) for row in rows] for each in block.columns[:4]
    ]
    steps, *others = np.diff(np.array(cells, float))
    if len(steps) < 4 or not others or not np.allclose(steps, steps[0]):
        return False
    noise = [np.median(np.abs(np.diff(each, 3))) / (np.abs(each).max() or 1) for each in others]
    return bool(np.max(noise) < 0.02 + 1 / len(steps) ** 1.5)
