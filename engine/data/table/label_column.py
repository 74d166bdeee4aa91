"""A column of categories, in which labels that are spelled alike are one."""

import re
import unicodedata
from collections import Counter, defaultdict
from itertools import compress

import numpy as np

from engine.data.table.column_cells import ColumnCells, TableContext
from engine.data.table.names import tidy
from engine.data.table.numbers import MISSING, MISSING_NUMBER
from engine.model.dataset import Column
from engine.text.i18n import tr
from engine.text.names import shortened
from engine.text.numbers import in_full, match_number

_MERGED = 20_000  # with more labels than this a column is free text, and is left as it is
_FULL_STOP = re.compile(r"(?<=[^\W\d])[.。]$")
_GENOTYPE = re.compile(r"(?:([a-z])\1)+")  # AA, Aa and aa are three labels
_CODE = re.compile(r"[A-Z]{2}|EMEA|APAC|LATAM")  # among these, NA is North America or Namibia


def label_key(label: str) -> str:
    """The key is the same for labels that differ only in case, width or a full stop."""
    key = _FULL_STOP.sub("", unicodedata.normalize("NFKC", label.casefold()))
    return f"{key}\0{label}" if _GENOTYPE.fullmatch(key) else key


def read_labels(context: TableContext, cells: ColumnCells, known: tuple[str, ...] | None = None) -> Column:
    """The cells as categories. Another table's `known` levels say whether NA is one."""
    cells.numbers_to_texts()
    name, texts, counts, codes = cells.name, cells.texts, cells.counts, cells.codes
    given = [parsed.point for parsed in map(match_number, cells.missing) if parsed]
    others = {text.strip() for text in cells.sample}
    has_codes = all(map(_CODE.fullmatch, others)) and others - {"NO", "OK", "SI", "JA"}
    na_is_level = "NA" in known if known else has_codes and "NA" in map(str.strip, texts)
    absent = MISSING - {"na"} if na_is_level else MISSING
    absent |= {tidy(each).casefold() for each in (*cells.missing, *map(in_full, given))}
    if len(texts) > _MERGED and np.isnan(cells.values).all():
        kept = np.fromiter(map(len, texts), np.int64, len(texts)) > max(map(len, absent)) + 2
        kept[~kept] = [
            texts[code].strip().casefold() not in absent for code in np.flatnonzero(~kept).tolist()
        ]
        lookup = np.append(np.where(kept, np.cumsum(kept) - 1, np.nan), np.nan)
        return Column(name, lookup[codes], tuple(compress(texts, kept.tolist())))
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    keys = []
    for text, times in zip((text for batch in context.batches(texts) for text in batch), counts, strict=True):
        label = tidy(text)
        key = label.casefold()
        if times and key not in absent:
            key = label_key(label)
            spellings[key][label] += times
        keys.append(key)
    if spellings.keys() <= MISSING_NUMBER and not known:
        return Column(name, np.full(len(codes), np.nan))
    order = {key: float(index) for index, key in enumerate(sorted(spellings))}
    levels = tuple(spellings[key].most_common(1)[0][0] for key in order)
    if merged := next((each for each in spellings.values() if len(each) > 1), None):
        (usual, _), (other, _) = merged.most_common(2)
        context.notes.append(
            tr(
                "In “{name}”, labels spelled alike count as one, such as “{usual}” and “{other}”.",
                name=name,
                usual=shortened(usual),
                other=shortened(other),
            )
        )
    return Column(name, np.array([*(order.get(key, np.nan) for key in keys), np.nan])[codes], levels)
