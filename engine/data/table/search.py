"""Which block of which sheet is the table, and what to ask when another is about as likely."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce

from engine.data.table.blocks import find_blocks, quality, score
from engine.data.table.build import build_table
from engine.data.table.layout import Block, BlockLayout
from engine.data.table.options import Candidate, Progress, Range, ReadAnswer, ReadOptions, ReadQuestion, Table
from engine.data.table.sheet import WORD, Sheet
from engine.text.i18n import Refusal, listed, tr
from engine.text.names import shortened

_ENOUGH_ROWS = 5  # for a sheet to win over all later ones
_AS_LIKELY = 0.75  # share of the best block's score at which the user is asked
_WIDE_ROWS = 50  # the most that a sheet can have and be suspected of lying on its side


@dataclass(frozen=True)
class _Found:
    """A sheet, the block that it would be read from, and its other blocks."""

    sheet: Sheet
    layout: BlockLayout
    block: Block
    others: list[Block]

    @property
    def is_convincing(self) -> bool:
        return len(self.block.rows) >= _ENOUGH_ROWS and quality(self.layout, self.block) > 0.5

    @property
    def score(self) -> float:
        return score(self.layout, self.block)


def best_table(
    sheets: Iterable[Sheet], options: ReadOptions, progress: Progress, compare_sheets: bool = False
) -> Table:
    """The table of the first sheet that has a few rows of data, or else of the sheet with most.

    With `compare_sheets` the later sheets are read too, to see whether one is about as likely.
    """
    coming, found = _search(sheets, options), []
    for best in coming:
        found.append(best)
        if best.is_convincing:
            break
    else:
        if not found and options.range:
            raise Refusal(tr("The range {range} is empty.", range=str(options.range)))
        if not found:
            raise Refusal(tr("There are no rows of data: the table is empty."))
        best = max(found, key=lambda each: len(each.block.rows) * quality(each.layout, each.block))
    if compare_sheets:
        with suppress(Refusal):  # a sheet that cannot be read is no rival
            found.extend(coming)
    table = build_table(best.layout, best.block, options, progress)
    question = None
    if not options.range and not options.header_row:
        question = _transpose_question(best, options) or _block_question(best, options)
    return replace(
        table,
        preview=best.sheet.preview(),
        blocks=tuple(_candidate(each, options) for each in (best.block, *best.others)),
        questions=(question, *table.questions) if question else table.questions,
        sheet_question=_sheet_question(best, found, options),
    )


def _search(sheets: Iterable[Sheet], options: ReadOptions) -> Iterator[_Found]:
    for sheet in sheets:
        layout = BlockLayout(sheet.transposed() if options.transpose else sheet, options.missing)
        blocks = _ranked_blocks(layout, options)
        if options.range:
            area = options.range.transposed() if options.transpose else options.range
            block = layout.block_at(area, options.header_row, whole=True)
        elif options.header_row is None:
            block = blocks[0] if blocks else None
        else:
            block = layout.block_under(options.header_row, blocks)
        if block:
            apart = [each for each in blocks if options.range or not each.range.overlaps(block.range)]
            others = [each for each in apart if len(each.columns) > 1 and each.range != block.range]
            yield _Found(sheet, layout, block, others)


def _ranked_blocks(layout: BlockLayout, options: ReadOptions) -> list[Block]:
    """The blocks, best first. One that has the columns which the user named comes before any that has not."""
    blocks = find_blocks(layout, join=False) if options.columns and not options.header_row else []
    if not any(each.has(options.columns) for each in blocks):
        blocks = find_blocks(layout, join=bool(options.header_row or options.columns))
    return sorted(blocks, key=lambda each: (each.has(options.columns), score(layout, each)), reverse=True)


def _candidate(block: Block, options: ReadOptions) -> Candidate:
    area = block.range.transposed() if options.transpose else block.range
    return Candidate(area, block.names, len(block.rows))


def _label(place: object, names: Iterable[str]) -> str:
    some = listed([shortened(name) for name in names if name], 3)
    return f"{place} ({some})" if some else str(place)


def _answer(found: _Found, label: str, flags: str, options: ReadOptions) -> ReadAnswer:
    """An answer that also names its sheet, since another sheet might win under the new options."""
    sheet = found.sheet
    if len(sheet.sheet_names) < 2 or options.sheet:
        return ReadAnswer(label, flags, options)
    return ReadAnswer(label, f'--sheet "{sheet.name}" {flags}'.strip(), replace(options, sheet=sheet.name))


def _is_rival(other: Block, raised_score: float, best: _Found, options: ReadOptions) -> bool:
    """Whether another block could be meant, given its score divided by the share that is asked about."""
    return raised_score >= best.score > 0 and other.has(options.columns) >= best.block.has(options.columns)


def _sheet_question(best: _Found, found: list[_Found], options: ReadOptions) -> ReadQuestion | None:
    rivals = [
        each
        for each in found
        if each is best or _is_rival(each.block, each.score / _AS_LIKELY, best, options)
    ]
    if len(rivals) < 2:
        return None
    answers = tuple(
        _answer(each, _label(shortened(each.sheet.name or ""), each.block.names), "", options)
        for each in rivals
    )
    return ReadQuestion("sheet", tr("Several sheets hold a table. Choose one."), answers)


def _block_question(best: _Found, options: ReadOptions) -> ReadQuestion | None:
    blocks = [_candidate(best.block, options)]
    for other in best.others:
        # Data tends to come before what is made from it.
        earlier = other.range < best.block.range and len(other.rows) >= _ENOUGH_ROWS
        share = _AS_LIKELY / 2 if earlier else _AS_LIKELY
        if _is_rival(other, score(best.layout, other) / share, best, options):
            blocks.append(_candidate(other, options))
    if len(blocks) < 2:
        return None
    labels = {each.range: _label(each.range, each.names) for each in blocks}
    stacked = len({(each.names, each.range.left) for each in blocks}) == 1
    aligned = len({(each.range.top, each.rows) for each in blocks}) == 1
    if stacked or (aligned and len({each.names for each in blocks}) == len(blocks)):
        whole = reduce(Range.union, labels)
        labels[whole] = _label(whole, [tr("all of them as one")])
    answers = tuple(
        _answer(best, label, f"--range {area}", replace(options, range=area))
        for area, label in labels.items()
    )
    return ReadQuestion("block", tr("This sheet holds several tables. Choose one."), answers)


def _transpose_question(found: _Found, options: ReadOptions) -> ReadQuestion | None:
    """A question if the sheet looks more like data with its rows as columns."""
    block, area = found.block, found.block.range
    if options.transpose is not None or found.sheet.height > _WIDE_ROWS:
        return None
    named = options.columns and block.has(options.columns)
    if block.header is not None and (len(block.rows) >= _ENOUGH_ROWS or named):
        return None
    turned = BlockLayout(found.sheet.transposed(), options.missing)
    other = next(iter(_ranked_blocks(turned, options)), None)
    if not other or len(other.rows) < max(_ENOUGH_ROWS, area.bottom - area.top + 2) or len(other.columns) < 2:
        return None
    has_words = block.header is not None or (found.layout.types[:, block.rows] == WORD).any()
    if other.header is None and has_words:
        return None
    answers = (
        _answer(found, tr("Each row is a variable"), "--transpose", replace(options, transpose=True)),
        _answer(found, tr("Each column is a variable"), "--no-transpose", replace(options, transpose=False)),
    )
    return ReadQuestion(
        "transpose", tr("The variables seem to lie in rows. Choose how to read them."), answers
    )
