"""Sheets of xlsx, xls and ods files, which `sheet_process` reads under a cap on time and memory."""

import marshal
import subprocess
import sys
import time
import zipfile
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from engine.data.table.builder import HEAD_ROWS, Builder
from engine.data.table.layout import Row, filled
from engine.data.table.options import Progress, ReadOptions
from engine.joining import listed
from engine.limits import MAX_FILE_BYTES, MAX_SHEET_BYTES, MAX_SHEET_CELLS, MAX_SHEET_SECONDS, check_table
from engine.text import Refusal, tr

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive, and the container of xls


def read_workbook(path: Path, options: ReadOptions, progress: Progress) -> tuple[Builder, tuple[str, ...]]:
    """Also gives the names of all sheets."""
    if _unpacked_size(path) > MAX_FILE_BYTES:
        raise _refusal("too large")
    done, height = 0, 1
    with closing(_messages(path, options.sheet or "", lambda _: progress(done / (height or 1)))) as messages:
        kind, *details = next(messages)
        if kind == "no such sheet":
            names = listed(details[0])
            raise Refusal(
                tr("There is no sheet “{name}”. The sheets are: {names}.", name=options.sheet, names=names)
            )
        if kind != "sheet":
            raise _refusal(kind)
        sheets, sheet, height, width = details
        check_table(0, width)
        options = replace(options, sheet=sheet, encoding=None, separator=None)
        head: list[Row] = []
        builder, wanted = None, max(options.header_row or 0, 0) + HEAD_ROWS
        for kind, *details in messages:
            if kind != "rows":
                break
            rows = details[0]
            done += len(rows)
            if builder:
                builder.add_rows(rows)
                continue
            for place, row in enumerate(rows):
                head.append(row)
                wanted -= bool(filled(row))
                if not wanted:
                    builder = Builder(head, options)
                    builder.add_rows(rows[place + 1 :])
                    break
        if kind != "end":
            raise _refusal(kind)
    return builder or Builder(head, options), tuple(sheets)


def _unpacked_size(path: Path) -> int:
    try:
        with zipfile.ZipFile(path) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):  # xls, or damaged: calamine will say
        return 0


def _messages(path: Path, sheet: str, tick: Progress) -> Generator[tuple[Any, ...], None, None]:
    script = Path(__file__).with_name("sheet_process.py")
    command = [
        sys.executable,
        "-P",
        str(script),
        str(path),
        sheet,
        str(MAX_SHEET_CELLS),
        str(MAX_SHEET_BYTES),
    ]
    with (
        subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process,
        ThreadPoolExecutor(1) as listener,
    ):
        assert process.stdout
        try:
            while True:
                coming, deadline = (
                    listener.submit(_receive, process.stdout),
                    time.monotonic() + MAX_SHEET_SECONDS,
                )
                tick(0)
                while not wait([coming], 0.02).done:
                    tick(0)
                    if time.monotonic() > deadline:
                        raise _refusal("too large")
                yield coming.result()
        finally:
            process.kill()


def _receive(pipe: IO[bytes]) -> tuple[Any, ...]:
    try:
        return marshal.loads(pipe.read(int.from_bytes(pipe.read(8), "little")))
    except EOFError:  # the process ran out of memory
        return ("too large",)


def _refusal(kind: str) -> Refusal:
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
