"""Fitscope's entry point: `fitscope [FILE]` opens the window, `fitscope train FILE` needs no display."""

import signal
import sys
from pathlib import Path

# Installed, this file sits inside the `fitscope` package with `gui` and `engine` beside it.
sys.path.insert(0, str(Path(__file__).parent))


def main() -> int:
    # Each side is imported only when it is wanted, which keeps both quick to start.
    if sys.argv[1:2] == ["train"]:
        from engine.cli.train import train_command
        from gui.export.headless import Pictures  # imports Qt only to draw

        # As an exception, which removes a half-written file on its way out.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        return train_command(sys.argv[2:], Pictures())

    from gui.launch import launch

    return launch(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
