"""Ticks on round dates and times, for an axis whose numbers count days or seconds."""

import numpy as np

from engine.model.times import DAY, TimeScale

_MONTH, _YEAR = 30.44 * DAY, 365.25 * DAY
# Each of NumPy's units, with its length in seconds and its round multiples.
_CLOCK = {"s": (1, (1, 2, 5, 10, 15, 30)), "m": (60, (1, 2, 5, 10, 15, 30)), "h": (3600, (1, 2, 3, 6, 12))}
_CALENDAR = {"D": (DAY, (1, 2, 7, 14)), "M": (_MONTH, (1, 2, 3, 6)), "Y": (_YEAR, (1, 2, 5, 10, 20, 50, 100))}
_FARTHEST = 1000 * _YEAR  # from 1970


def time_ticks(scale: TimeScale, low: float, high: float, count: float) -> dict[float, str]:
    """At most about `count` places, each with its label; none if the range is too wide for round ones."""
    dated = scale.kind == "date"
    seconds = (np.array([low, high]) + scale.origin) * (DAY if dated else 1)
    units = _CLOCK | (_CALENDAR if dated else {"h": (3600, (1, 2, 3, 6, 12, 24, 50, 100, 200, 500))})
    gap = np.ptp(seconds) / max(count, 2)
    steps = ((unit, each) for unit, (length, some) in units.items() for each in some if each * length >= gap)
    unit, step = next(steps, ("", 0))
    if not step or np.abs(seconds).max() > _FARTHEST:
        return {}
    first, last = seconds.astype("datetime64[s]").astype(f"datetime64[{unit}]").astype(np.int64).tolist()
    counts = np.arange(first, last + 1)
    moments = counts[(counts + (1970 if unit == "Y" else 0)) % step == 0].astype(f"datetime64[{unit}]")
    places = moments.astype("datetime64[s]").astype(np.int64) / (DAY if dated else 1) - scale.origin
    if dated:
        texts = np.datetime_as_string(moments, "m" if unit == "h" else None)
        labels = [text.replace("T", " ") for text in texts.tolist()]
    else:
        labels = [scale.format(place) for place in places.tolist()]
    return {at: label for at, label in zip(places.tolist(), labels, strict=True) if low <= at <= high}
