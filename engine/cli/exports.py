"""`--export`: which files to write, checked before any work starts."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from engine.export.kinds import CSV, GIF, MIN_SIDE, REPORT, STILLS, TABLES, check_name, max_side
from engine.text.i18n import Refusal, tr

if TYPE_CHECKING:
    from engine.data.saved import Saved
    from engine.run.frame import Frame


@dataclass(frozen=True)
class ExportRequest:
    path: Path
    subject: str  # which plot or which table, or a report's title; empty for the usual one
    size: tuple[int, int] | None = None  # of a picture, in pixels

    @property
    def is_picture(self) -> bool:
        return self.path.suffix.lower() in (*STILLS, GIF)

    @property
    def is_drawn(self) -> bool:
        return self.is_picture or self.path.suffix.lower() == REPORT


class PictureWriter(Protocol):
    """Drawing needs Qt, which the engine does not know, so the entry point supplies it."""

    def check(self, plot: str) -> None: ...

    def write(self, export: ExportRequest, saved: "Saved", frame: "Frame") -> Iterator[float]: ...


def exports(
    source: Path, paths: Sequence[Path], plots: Sequence[str], tables: Sequence[str], sizes: Sequence[str]
) -> list[ExportRequest]:
    """Each file to write, with its plot and size, or its table. Raises `Refusal`."""
    for path in paths:
        check_name(path, source)
        check_folder(path)
        if os.access(path, os.F_OK) and not (path.is_file() and os.access(path, os.W_OK)):
            raise Refusal(tr("“{name}” is a folder or is read-only. Choose another name.", name=path.name))
    if len({os.path.realpath(path) for path in paths}) < len(paths):
        raise Refusal(tr("Two exports have the same name."))
    sheets = [path for path in paths if path.suffix.lower() == CSV]
    named = [next((table for table in TABLES if table in path.stem.lower()), "") for path in sheets]
    subjects = _paired("--table", sheets, tables or named)
    pictures = [path for path in paths if ExportRequest(path, "").is_picture]
    subjects |= _paired("--plot", pictures, plots)
    subjects |= {path: source.name for path in paths if path.suffix.lower() == REPORT}
    pixels = {path: _size(text, path) for path, text in _paired("--size", pictures, sizes).items()}
    return [ExportRequest(path, subjects.get(path, ""), pixels.get(path)) for path in paths]


def _size(text: str, path: Path) -> tuple[int, int]:
    match, most = re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text), max_side(path.suffix.lower())
    if not (match and all(MIN_SIDE <= int(side) <= most for side in match.groups())):
        raise Refusal(
            tr(
                "--size for “{name}” must be like 1280x720, with each side from {low} to {high} pixels.",
                name=path.name,
                low=MIN_SIDE,
                high=most,
            )
        )
    return int(match[1]), int(match[2])


def check_folder(path: Path) -> None:
    if not (os.access(path.parent, os.W_OK) and path.parent.is_dir()):
        raise Refusal(tr("The folder “{path}” does not exist or cannot be written to.", path=path.parent))


def _paired(option: str, paths: list[Path], subjects: Sequence[str]) -> dict[Path, str]:
    if subjects and not paths:
        raise Refusal(tr("{option} needs an --export of its kind.", option=option))
    if len(subjects) not in (0, 1, len(paths)):
        raise Refusal(tr("Give {option} once, or once for each export of its kind.", option=option))
    return dict(zip(paths, cycle(subjects), strict=False))
