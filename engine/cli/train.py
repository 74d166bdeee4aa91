"""`fitscope train`: from the words on the command line to an exit status."""

from collections.abc import Sequence

from engine.cli.command import run_command
from engine.cli.exports import PictureWriter
from engine.cli.options import parse

DIVERGED = 1


def train_command(argv: Sequence[str], pictures: PictureWriter) -> int:
    def train() -> tuple[str, int]:
        request = parse(argv)
        from engine.cli.run import run_request

        text, status = run_request(request, pictures)
        return text, DIVERGED if status == "diverged" else 0

    return run_command(train)
