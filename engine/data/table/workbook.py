"""Sheets of xlsx, xls and ods files, which `sheet_process` reads under a cap on time and memory."""

import marshal
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from typing import IO, Any

from engine.data.table.options import Progress
from engine.data.table.sheet import Sheet
from engine.model.limits import MAX_FILE_BYTES, MAX_SHEET_BYTES, MAX_SHEET_CELLS, MAX_SHEET_SECONDS
from engine.text.i18n import Refusal, listed, tr

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive, and the container of xls


def read_sheets(path: Path, wanted: str | None, progress: Progress) -> Generator[Sheet, None, None]:
    """The wanted sheet, or else each visible one in turn."""
    if _unpacked_size(path) > MAX_FILE_BYTES:
        raise _refusal("too large")
    sheet, height, done = Sheet(), 1, 0.0
    with closing(_messages(path, wanted or "", lambda _: progress(done))) as messages:
        for kind, *details in messages:
            if kind == "sheet":
                names, name, height = details
                sheet = Sheet(name, tuple(names))
            elif kind == "rows":
                sheet.add_rows(details[0])
                done = max(done, min(sheet.height / height, 1))
            elif kind == "end of sheet":
                yield sheet
            elif kind == "end":
                return
            elif kind == "no such sheet":
                names = listed(details[0])
                raise Refusal(
                    tr("There is no sheet “{name}”. The sheets are: {names}.", name=wanted, names=names)
                )
            else:
                raise _refusal(kind, *details)


def _unpacked_size(path: Path) -> int:
    try:
        with zipfile.ZipFile(path) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):  # xls, or damaged: calamine will say
        return 0


def _messages(path: Path, sheet: str, tick: Progress) -> Generator[tuple[Any, ...], None, None]:
    script = Path(__file__).with_name("sheet_process.py")
    command = [sys.executable, "-P", *map(str, (script, path, sheet, MAX_SHEET_CELLS, MAX_SHEET_BYTES))]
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
                        raise _refusal("too slow")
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


def _refusal(kind: str, cause: str = "") -> Refusal:
    if kind == "died":
        return Refusal(
            tr("The program that reads workbooks stopped ({cause}). Save the sheet as CSV.", cause=cause)
        )
    if kind == "too slow":
        return Refusal(
            tr("This workbook did not open in {count} s. Save the sheet as CSV.", count=MAX_SHEET_SECONDS)
        )
    if kind == "locked":
        return Refusal(tr("This workbook has a password. Save a copy without one."))
    if kind == "too large":
        return Refusal(
            tr(
                "This workbook is too large: a sheet may span {cells} cells, and the file unpack to "
                "{size} MB. Delete any cells far from the table, or save the sheet as CSV.",
                cells=f"{MAX_SHEET_CELLS:,}",
                size=f"{MAX_FILE_BYTES // 2**20:,}",
            )
        )
    return Refusal(tr("This file is damaged, or is not a workbook in xlsx, xls or ods format."))
