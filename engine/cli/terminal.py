"""A progress bar for a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

BAR_DELAY = 1.0  # seconds of work before a progress bar shows


@contextmanager
def progress_bar(title: str, **style: Any) -> Iterator[Callable[[float], None]]:
    """The block gets a function to call with how much is done: a share, unless `style` has a total.

    The bar is on standard error, and shows only if that is a terminal.
    """
    from tqdm import tqdm

    style = style or {"total": 1, "bar_format": "{l_bar}{bar}| {elapsed}"}
    with tqdm(desc=title, disable=None, delay=BAR_DELAY, leave=False, **style) as bar:
        yield lambda done: bar.update(done - bar.n)
