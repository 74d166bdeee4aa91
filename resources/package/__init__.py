"""Fitscope from Python: `show` opens the window on a table, and `train` fits it with no window.

Both run Fitscope in a child process, so this one gets no Qt, no TensorFlow and no new settings.
"""

import os
from pathlib import Path
from typing import Any

from ._child import Refusal, Window, worker
from ._results import Fit, Result, Summary, WindowHandle

__all__ = ["Fit", "Refusal", "Result", "Summary", "WindowHandle", "show", "train"]


def train(data: Any, formula: str | None = None, **settings: Any) -> Fit:
    """Fit a linear or logistic regression, as the window would. Raises `Refusal`.

    `data` is a DataFrame, a dict of columns, a pair of arrays (X, y), one array, or a file's path.
    The settings are the command line's options, as in `train(df, "y ~ x", learning_rate=0.1)`.
    """
    if data is None:
        raise Refusal("There is no data to train on.")
    worker().start()  # while pandas is imported
    _, call = _call(data, formula, settings)
    reply = worker().ask("train", **call)
    parts = reply["experiment"]  # a column that is as it was sent comes back as its place
    parts[:] = [call["table"][each]["values"] if isinstance(each, int) else each for each in parts]
    return Fit(reply, parts)


def show(data: Any = None, formula: str | None = None, **settings: Any) -> WindowHandle:
    """Open the window on what `train` takes, or on a blank canvas, and return at once. Raises `Refusal`."""
    frame, call = _call(data, formula, settings)
    return WindowHandle(Window(call), frame, is_drawn=data is None)


def _call(data: Any, formula: str | None, settings: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """The data as a DataFrame, unless it is a file, and the message that describes the call."""
    from ._tables import as_frame, packed_table, plain_value

    file = str(Path(data).expanduser().absolute()) if isinstance(data, str | os.PathLike) else None
    frame = None if file or data is None else as_frame(data)
    if formula is not None:
        settings = {"formula": formula, **settings}
    elif isinstance(data, tuple) and frame is not None:
        settings = {"target": str(frame.columns[-1]), **settings}
    return frame, {
        "file": file,
        "folder": str(Path.cwd()),
        "table": None if frame is None else packed_table(frame),
        "settings": {name: plain_value(name, value) for name, value in settings.items()},
    }
