"""Runs `sheet_process` under a cap on time and memory, and receives what it sends."""

import marshal
import subprocess
import sys
import tempfile
import time
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import IO, Any

from engine.data.table.options import Progress
from engine.model.limits import MAX_SHEET_BYTES, MAX_SHEET_SECONDS


def sheet_messages(tick: Progress, *arguments: object) -> Generator[tuple[Any, ...], None, None]:
    """Each message is its kind and then any details. Closing the generator ends the process."""
    script = Path(__file__).with_name("sheet_process.py")
    command = [sys.executable, "-P", *map(str, (script, MAX_SHEET_BYTES, *arguments))]
    with (
        tempfile.TemporaryFile() as errors,
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=errors) as process,
        ThreadPoolExecutor(1) as listener,
    ):
        assert process.stdout
        try:
            while True:
                coming = listener.submit(_receive, process.stdout)
                deadline = time.monotonic() + MAX_SHEET_SECONDS
                tick(0)
                while not wait([coming], 0.02).done:
                    tick(0)
                    if time.monotonic() > deadline:
                        yield ("too slow",)
                yield coming.result() or _cause_of_exit(process.wait(), errors)
        finally:
            process.kill()


def _receive(pipe: IO[bytes]) -> tuple[Any, ...]:
    try:
        return marshal.loads(pipe.read(int.from_bytes(pipe.read(8), "little")))
    except EOFError:
        return ()


def _cause_of_exit(status: int, errors: IO[bytes]) -> tuple[str, ...]:
    """The message that a process which died could not send."""
    errors.seek(0)
    output = errors.read(2**16).decode(errors="replace").strip()
    if "memory allocation" in output or "MemoryError" in output:
        return ("too large",)
    return ("died", output.splitlines()[-1][:200] if output else str(status))
