"""Which row over a block holds the names of its columns."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.data.table.names import tidy
from engine.model.times import match_time
from engine.text.numbers import match_number

_UNIT = re.compile(
    r"[(\[（].*[)\]）]|\S{0,6}[%°$€£¥/²³]\S{0,6}|-|[kcmµμn]?[mglsLVAWJN]|k?Hz|[hk]?Pa|kWh|mph|mpg|hp|lbs?|ft"
    r"|in( .*)?|min|h|K|deg ?[CF]?|pp[mb]|USD|EUR|(?i:(kilo|centi|milli)?(year|month|day|hour|minute|second"
    r"|unit|met(re|er)|gram|lit(re|er)|newton|volt|amp|dollar|euro|degree|point|percent)s?)"
)
_METADATA = re.compile(r"\{.*|(?i:numeric|number|continuous|discrete|nominal|float|int(eger)?|string|text)")


def header_names(cells: Sequence[str]) -> list[str]:
    """The names in a row, without a comment's # or single quotes."""
    names = [re.sub(r"^'(.+)'$", r"\1", tidy(cell)) for cell in cells]
    return [names[0].removeprefix("# "), *names[1:]]


def name_score(cells: Sequence[str]) -> float:
    """How much a row looks like names, rather than units, descriptions, metadata or a comment."""
    texts = [cell for cell in cells if cell]
    units = sum(bool(_UNIT.fullmatch(text) or _METADATA.fullmatch(text)) for text in texts)
    prose = sum(text.count(" ") > 2 or text.endswith(("?", ":")) for text in texts)
    score = (
        (3 * len(texts) + len(set(texts))) / 4
        - 0.2 * prose / len(cells)
        - 0.3 * cells[0].startswith(("# ", "//"))
    )
    score -= 0.1 * (not cells[-1])  # a name that spans several columns leaves gaps after it
    return score - 0.6 * units if units > len(texts) / 2 else score


def numbers_are_names(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether a row has years, dates, or 0, 1, 2 as pandas writes, over numbers of another kind."""
    columns = [index for index, cell in enumerate(cells) if match_number(cell) or match_time(cell)]
    texts = [cells[index] for index in columns]
    under = [row[index] for row in below for index in columns if row[index]]
    if not texts or not under:
        return False
    if all(map(match_time, texts)):
        return not any(map(match_time, under))
    if not all(text.isdecimal() and len(text) < 5 for text in texts):
        return False
    numbers = [*map(int, texts)]
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    if all(1800 <= number <= 2100 for number in numbers):
        similar = sum(text.isdecimal() and len(text) == 4 and 1500 < int(text) < 2150 for text in under)
        if len(numbers) == 1:
            return not similar and len(cells) > 1 and not any(len(text) == 4 for text in under)
        labelled = sum(map(bool, cells)) > len(texts) or not cells[0]
        if steps in ({1}, {-1}, {5}, {10}):
            return similar < len(under) / 5
        return labelled and not similar and 0 not in steps
    measured = sum(len(text) > 8 or (len(texts) > 2 and "." in text) for text in under)
    return numbers[0] == 0 and steps == {1} and measured > len(under) / 2
