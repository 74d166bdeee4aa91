"""Fitscope's entry point: `fitscope [FILE]` opens the window, `train` and `mark` need no display."""

import os
import signal
import sys
import traceback
from pathlib import Path

INTERNAL_ERROR = 70  # Python's own status for an uncaught error is 1, which here says that training diverged


def main() -> int:
    # Installed, this file sits inside the `fitscope` package with `gui` and `engine` beside it.
    sys.path.insert(0, str(Path(__file__).parent))
    if sys.stderr is None:  # on Windows with no console; libraries write to both regardless
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    try:
        return _dispatch()
    except Exception:
        traceback.print_exc()
        return INTERNAL_ERROR


def _dispatch() -> int:
    # Each side is imported only when it is wanted, which keeps both quick to start.
    command, arguments = sys.argv[1:2], sys.argv[2:]
    if command in (["train"], ["mark"]):
        # As an exception, which removes a half-written file on its way out.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if command == ["train"]:
        from engine.cli.train import train_command
        from gui.startup.headless import Pictures  # imports Qt only to draw

        return train_command(arguments, Pictures())
    if command == ["mark"]:
        from engine.cli.command import run_command
        from engine.cli.mark import mark

        return run_command(lambda: mark(arguments))
    if command == ["--python-worker"]:  # these two are the children of `fitscope.train` and `fitscope.show`
        import gui.startup  # noqa: F401 (it limits NumPy's threads)
        from engine.api.worker import serve

        serve()
    if command == ["--python-window"]:
        from gui.startup.python_window import show

        return show()

    from gui.startup.launch import launch

    return launch(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
