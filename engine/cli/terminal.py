"""Progress bars for a terminal."""

from typing import Any

BAR_DELAY = 1.0  # seconds of work before a progress bar shows


def progress_bar(title: str, **style: object) -> Any:
    """A bar on standard error, which shows only if that is a terminal."""
    from tqdm import tqdm

    return tqdm(desc=title, disable=None, delay=BAR_DELAY, leave=False, **style)


def fraction_bar(title: str) -> Any:
    """A progress bar from 0 to 1."""
    return progress_bar(title, total=1, bar_format="{l_bar}{bar}| {elapsed}")
