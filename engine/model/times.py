"""Dates, times of day and durations: from text to numbers and back."""

import math
import re
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

TimeKind = Literal["date", "time", "duration"]

DAY = 86_400  # seconds
_EPOCH = datetime(1970, 1, 1)
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    name[:length]: number for number, name in enumerate(_MONTHS.split(), 1) for length in (3, 4, 9)
}
_YEAR = r"(?P<year>[12]\d{3})"
_ANY_YEAR = r"(?P<year>[12]\d{3}|\d\d)"
_DATES = [
    re.compile(pattern)
    for pattern in (
        rf"{_YEAR}([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)",
        rf"{_YEAR}年(?P<month>\d\d?)月(?:(?P<day>\d\d?)[日号])?",
        rf"{_YEAR}(?:[-/]|m)(?P<month>\d\d)",
        rf"(?P<month>\d\d?)[-/]{_YEAR}",
        rf"{_YEAR}[- ]?q(?P<quarter>[1-4])",
        rf"q(?P<quarter>[1-4])[- ]{_YEAR}",
        rf"(?P<day>\d\d?)\.(?P<month>\d\d?)\.{_YEAR}",
        r"(?P<day>\d\d)\.(?P<month>\d\d)\.(?P<year>\d\d)",
        rf"(?P<first>\d\d?)([-/])(?P<second>\d\d?)\2{_ANY_YEAR}",
        rf"(?P<day>\d\d?)(?:st|nd|rd|th)?[-./ ]*(?P<name>[a-z]+)[-.,/ ]*{_ANY_YEAR}",
        rf"(?P<name>[a-z]+)[-. ]+(?:(?P<day>\d\d?)(?:st|nd|rd|th)?[-, ]+)?{_YEAR}",
        r"(?P<name>[a-z]+)-(?P<year>\d\d)",
        rf"{_YEAR}[- ](?P<name>[a-z]+)(?:[- ](?P<day>\d\d?))?",
    )
]
_PLAIN_NUMBER = re.compile(r"-?\d*\.?\d*")  # the commonest cell, which is spared all those patterns
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ")
_CLOCK = re.compile(r"(-?)(\d{1,5}):([0-5]\d)(?::([0-5]\d))?([.,]\d+)?(?: ?([ap])\.?m\.?)?")
_DATE_AND_CLOCK = re.compile(r"(.{6,}?),?[ t](\d\d?:[\d:.]+(?: ?[ap]m)?) ?(?:z|utc|([-+]\d\d):?(\d\d))?")
_UNITS = re.compile(r"(?:(\d+) ?h(?:ours?|rs?)? ?)?(?:(\d+) ?m(?:ins?)? ?)?(?:(\d+(?:\.\d+)?) ?s(?:ecs?)?)?")


class ParsedTime(NamedTuple):
    """Days since 1970 for a date, else seconds, in both ways of reading a text; NaN where one fails.

    A date has its day first or its month first. 7:30 is hours and minutes, or minutes and seconds.
    """

    kind: TimeKind
    first: float
    second: float


@dataclass(frozen=True)
class TimeScale:
    """What the numbers of a column stand for: days from `origin` if they are dates, else seconds."""

    kind: TimeKind
    origin: float = 0.0  # days since 1970
    # Whether its file had the day, or the hours, first in 03/04/2021 or 7:30; None if it had no such texts.
    first_reading: bool | None = field(default=None, compare=False)

    def format(self, value: float) -> str:
        """The value as 2021-03-15, 2021-03-15 08:30:00 or 0:29:03, which `parse` reads back."""
        if self.kind == "date":
            try:
                moment = _EPOCH + timedelta(milliseconds=round((self.origin + value) * DAY * 1000))
            except (OverflowError, ValueError):
                return repr(float(value))
            text = moment.isoformat(" ", "milliseconds")
            return text.removesuffix(".000").removesuffix(" 00:00:00")
        minutes, seconds = divmod(round(abs(value), 3), 60)
        sign = "-" if value < 0 else ""
        return f"{sign}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}".removesuffix(".000")

    def parse(self, text: str) -> float | None:
        """The value that a text stands for in this column; None if it is of another kind, or in doubt."""
        parsed = match_time(text)
        if parsed is None or (parsed.kind == "date") != (self.kind == "date"):
            return None
        _, first, second = parsed
        if self.kind == "date" and self.first_reading is None and abs(first - second) > 0:
            return None
        preferred, other = (second, first) if self.first_reading is False else (first, second)
        return (other if math.isnan(preferred) else preferred) - self.origin


def match_time(text: str) -> ParsedTime | None:
    """Both readings of a date, time or duration; None for any other text."""
    if not 3 < len(text) < 50 or _PLAIN_NUMBER.fullmatch(text):
        return None
    text = text.strip().lower()
    if ":" not in text:
        return _date(text) or _duration(text)
    both = _DATE_AND_CLOCK.fullmatch(text)
    if not both:
        return _clock(text)
    day, clock = _date(both[1]), _clock(both[2])
    if not day or not clock:
        return None
    offset = int(both[3]) * 3600 + int(both[3][0] + both[4]) * 60 if both[3] else 0
    fraction = (clock.first - offset) / DAY
    return ParsedTime("date", day.first + fraction, day.second + fraction)


@lru_cache(maxsize=2**12)
def _date(text: str) -> ParsedTime | None:
    text = _WEEKDAY.sub("", text)
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _DATES)), None)
    if not match:
        return None
    parts = {name: part for name, part in match.groupdict().items() if part}
    year = int(parts["year"])
    if year < 100:
        year += 2000 if year < 30 else 1900  # as spreadsheets do
    if "first" in parts:
        one, other = int(parts["first"]), int(parts["second"])
        first, second = _days(year, other, one), _days(year, one, other)
    else:
        if "name" in parts:
            month = _MONTH_NUMBERS.get(parts["name"], 0)
        else:
            month = 3 * int(parts["quarter"]) - 2 if "quarter" in parts else int(parts["month"])
        first = second = _days(year, month, int(parts.get("day", 1)))
    return None if math.isnan(first) and math.isnan(second) else ParsedTime("date", first, second)


def _days(year: int, month: int, day: int) -> float:
    try:
        return float(date(year, month, day).toordinal() - _EPOCH.toordinal())
    except ValueError:
        return math.nan


@lru_cache(maxsize=2**12)
def _clock(text: str) -> ParsedTime | None:
    match = _CLOCK.fullmatch(text)
    if not match:
        return None
    minus, hours, minutes, seconds, fraction, half = match.groups("")
    sign, rest = -1 if minus else 1, float(fraction.replace(",", ".") or 0)
    whole_hours = int(hours) % 12 + (12 if half == "p" else 0) if half else int(hours)
    value = sign * (whole_hours * 3600 + int(minutes) * 60 + int(seconds or 0) + rest)
    if half or seconds:
        return ParsedTime("time" if half else "duration", value, value)
    in_minutes = sign * (int(hours) * 60 + int(minutes) + rest)
    return ParsedTime("duration", math.nan if fraction else value, in_minutes)


def _duration(text: str) -> ParsedTime | None:
    """The seconds in 1h 30min. A single part, such as 5m, is a number with a unit."""
    match = _UNITS.fullmatch(text)
    if not match or sum(map(bool, match.groups())) < 2:
        return None
    hours, minutes, seconds = map(float, match.groups("0"))
    value = hours * 3600 + minutes * 60 + seconds
    return ParsedTime("duration", value, value)
