"""Reads a table from a file or from pasted text: finds the sheet and the block, or asks which."""

import codecs
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import reduce
from itertools import compress
from pathlib import Path

import numpy as np

from engine.data.files import read_bytes
from engine.data.table.blocks import find_blocks, quality, score
from engine.data.table.build import build_table
from engine.data.table.delimited import guess_encoding, read_delimited
from engine.data.table.layout import Block, BlockLayout
from engine.data.table.options import (
    DECIMALS,
    ENCODINGS,
    SPACES,
    Answer,
    Candidate,
    Progress,
    Question,
    Range,
    ReadOptions,
    Table,
)
from engine.data.table.sheet import WORD, Sheet
from engine.data.table.statistical import in_file_order, read_statistical, statistical_format
from engine.data.table.workbook import SIGNATURES, read_sheets
from engine.model.dataset import Dataset
from engine.model.limits import MAX_FILE_BYTES
from engine.text.i18n import Refusal, listed, tr
from engine.text.names import shortened

_GUESS = ReadOptions()
_LOADING = 0.9  # share of the progress; the rest is for interpreting the cells
_ENOUGH_ROWS = 5  # in a sheet, for the later sheets not to be read
_AS_LIKELY = 0.75  # share of the best block's score at which the user is asked
_WIDE_ROWS = 50  # the most that a sheet can have and be suspected of lying on its side


def read_table(
    source: Path | str, options: ReadOptions = _GUESS, progress: Progress = lambda done: None
) -> Table:
    """The table in a file, or in a `str` of pasted text. See `Table.open_question` before fitting it.

    Raises `Refusal`, or whatever `progress` raises to cancel.
    """
    options = _checked(options)

    def loading(done: float) -> None:
        progress(done * _LOADING)

    def interpreting(done: float) -> None:
        progress(_LOADING + done * (1 - _LOADING))

    progress(0)
    content = (
        source.encode(errors="replace") if isinstance(source, str) else read_bytes(source, MAX_FILE_BYTES)
    )
    if isinstance(source, Path) and content.startswith(SIGNATURES):
        with closing(read_sheets(source, options.sheet, loading)) as sheets:
            table = _best_table((_split_lines(each, options) for each in sheets), options, interpreting)
    elif kind := statistical_format(content):
        sheet, levels = read_statistical(content, kind)
        whole = Range(0, 0, sheet.height, len(sheet.columns))
        known = replace(options, range=options.range or whole, header_row=1, keep_summaries=True)
        table = _best_table([sheet], known, interpreting)
        table = replace(table, data=Dataset.of(*(in_file_order(each, levels) for each in table.data.columns)))
    else:
        sheet = _read_text(
            content, "utf-8" if isinstance(source, str) else options.encoding, options, loading
        )
        del content
        table = _best_table([sheet], options, interpreting)
    progress(1)
    return replace(table, notes=(*_guess_notes(options, table.options, table.sheets), *table.notes))


def _best_table(sheets: Iterable[Sheet], options: ReadOptions, progress: Progress) -> Table:
    """The table of the first sheet that has a few rows of data, or else of the sheet with most."""
    best = None
    for sheet in sheets:
        layout = BlockLayout(sheet.transposed() if options.transpose else sheet, options.missing)
        blocks = _ranked_blocks(layout, options)
        if block := _chosen_block(layout, blocks, options):
            rows, merit = len(block.rows), quality(layout, block)
            enough = rows >= _ENOUGH_ROWS and merit > 0.5
            if best is None or enough or rows * merit > best[0]:
                best = rows * merit, sheet, layout, block, blocks
            if enough:
                break
    if best is None:
        if options.range:
            raise Refusal(tr("The range {range} is empty.", range=str(options.range)))
        raise Refusal(tr("There are no rows of data: the table is empty."))
    _, sheet, layout, block, blocks = best
    others = [each for each in blocks if len(each.columns) > 1 and not each.range.overlaps(block.range)]
    candidates = tuple(
        Candidate(each.range.transposed() if options.transpose else each.range, each.names, len(each.rows))
        for each in (block, *others)
    )
    question = None
    if not options.range and not options.header_row:
        likely = [True, *(_is_rival(layout, each, block, options) for each in others)]
        question = _transpose_question(layout, block, options) or _block_question(
            [*compress(candidates, likely)], options
        )
    table = build_table(layout, block, options, progress)
    questions = (question, *table.questions) if question else table.questions
    return replace(table, preview=sheet.preview(), blocks=candidates, questions=questions)


def _chosen_block(layout: BlockLayout, blocks: list[Block], options: ReadOptions) -> Block | None:
    if options.range:
        area = options.range.transposed() if options.transpose else options.range
        return layout.block_at(area, options.header_row, whole=True)
    if options.header_row is None:
        return blocks[0] if blocks else None
    return layout.block_under(options.header_row, blocks)


def _ranked_blocks(layout: BlockLayout, options: ReadOptions) -> list[Block]:
    """The blocks, best first. One that has the columns which the user named comes before any that has not."""
    blocks = find_blocks(layout, join=False)
    if options.header_row or not any(each.has(options.columns) for each in blocks):
        blocks = find_blocks(layout, join=True)
    return sorted(blocks, key=lambda each: (each.has(options.columns), score(layout, each)), reverse=True)


def _is_rival(layout: BlockLayout, other: Block, best: Block, options: ReadOptions) -> bool:
    """Whether another block is about as likely. Data tends to come before what is made from it."""
    if best.has(options.columns) and not other.has(options.columns):
        return False
    earlier = other.range < best.range and len(other.rows) >= _ENOUGH_ROWS
    return score(layout, other) >= (_AS_LIKELY / 2 if earlier else _AS_LIKELY) * score(layout, best) > 0


def _block_question(blocks: list[Candidate], options: ReadOptions) -> Question | None:
    if len(blocks) < 2:
        return None
    labels = {each.range: listed([shortened(name) for name in each.names if name], 3) for each in blocks}
    stacked = len({(each.names, each.range.left) for each in blocks}) == 1
    aligned = len({(each.range.top, each.rows) for each in blocks}) == 1
    if stacked or (aligned and len({each.names for each in blocks}) == len(blocks)):
        labels[reduce(Range.union, labels)] = tr("all of them as one")
    answers = tuple(
        Answer(f"{area} ({names})" if names else str(area), f"--range {area}", replace(options, range=area))
        for area, names in labels.items()
    )
    return Question("block", tr("This sheet holds several tables. Choose one."), answers)


def _transpose_question(layout: BlockLayout, block: Block, options: ReadOptions) -> Question | None:
    """A question if the sheet looks more like data with its rows as columns."""
    sheet, area = layout.sheet, block.range
    if options.transpose is not None or sheet.height > _WIDE_ROWS:
        return None
    if block.header is not None and (
        len(block.rows) >= _ENOUGH_ROWS or (options.columns and block.has(options.columns))
    ):
        return None
    turned = BlockLayout(sheet.transposed(), options.missing)
    other = next(iter(_ranked_blocks(turned, options)), None)
    if not other or len(other.rows) < max(_ENOUGH_ROWS, area.bottom - area.top + 2) or len(other.columns) < 2:
        return None
    if other.header is None and (block.header is not None or (layout.types[:, block.rows] == WORD).any()):
        return None
    answers = (
        Answer(tr("Each row is a variable"), "--transpose", replace(options, transpose=True)),
        Answer(tr("Each column is a variable"), "--no-transpose", replace(options, transpose=False)),
    )
    return Question("transpose", tr("The variables seem to lie in rows. Choose how to read them."), answers)


def _split_lines(sheet: Sheet, options: ReadOptions) -> Sheet:
    """A sheet whose only column holds the lines of a CSV file, as that file; any other as it is."""
    filled = [cells for cells in sheet.columns if any(cells.codes) or not np.isnan(cells.values()).all()]
    if len(filled) != 1:
        return sheet
    lines = "\n".join(map(filled[0].text, range(sheet.height)))
    with suppress(Refusal):
        split = _read_text(lines.encode(), "utf-8", options, lambda _: None)
        if split.separator != SPACES or options.separator:
            split.name, split.sheet_names, split.encoding = sheet.name, sheet.sheet_names, None
            return split
    return sheet


def _read_text(content: bytes, named: str | None, options: ReadOptions, progress: Progress) -> Sheet:
    if encoding := named or guess_encoding(content):
        with suppress(UnicodeError):
            return read_delimited(content, replace(options, encoding=encoding), progress)
    if named:
        raise Refusal(tr("This file is not text in the encoding {encoding}.", encoding=named))
    raise Refusal(
        tr(
            "This is not a table: it holds binary data or control characters, or its encoding is "
            "unusual. Save it as CSV in UTF-8, or as xlsx."
        )
    )


def _guess_notes(asked: ReadOptions, used: ReadOptions, sheets: tuple[str, ...]) -> Iterator[str]:
    if len(sheets) > 1 and not asked.sheet:
        yield tr("Of {count} sheets, “{name}” is read.", count=len(sheets), name=used.sheet)
    if used.encoding and not asked.encoding and not used.encoding.startswith(("utf", "ascii")):
        guess = ENCODINGS[used.encoding]
        yield tr("The text is read as {guess}. If it looks wrong, choose the encoding.", guess=guess)


def _checked(options: ReadOptions) -> ReadOptions:
    separator = {"\\t": "\t", "tab": "\t", "space": " "}.get(options.separator or "", options.separator)
    if separator and (len(separator) > 1 or separator in '"\r\n\0'):
        raise Refusal(tr("The separator must be one character, and not a quotation mark or a line end."))
    if options.decimal and options.decimal not in DECIMALS:
        raise Refusal(tr("The decimal mark must be a point or a comma."))
    encoding = _codec_name(options.encoding) if options.encoding else None
    return replace(options, encoding=encoding, separator=separator or None, decimal=options.decimal or None)


def _codec_name(encoding: str) -> str:
    try:
        "text".encode(encoding)  # not every codec is for text
    except (LookupError, ValueError):
        raise Refusal(tr("There is no encoding “{name}”.", name=encoding)) from None
    return codecs.lookup(encoding).name
