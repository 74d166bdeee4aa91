"""Unsaved work in a folder of its own. An edit rewrites only the columns that it changed.

The folder has a manifest, which is replaced last; a saved file of the project without its rows; and the
rows as NumPy archives.
"""

import json
import secrets
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from zipfile import BadZipFile

import msgspec
import numpy as np

from engine.data import saved
from engine.data.atomic import replacing
from engine.data.files import SAVED_SUFFIX, Stamp
from engine.model.dataset import Dataset
from engine.model.experiment import Project
from engine.text.i18n import Refusal, tr

_MANIFEST = "manifest.json"
_Place = tuple[str, str]  # an archive, and a name in it


class DraftInfo(msgspec.Struct, frozen=True):
    title: str
    path: str | None
    stamp: Stamp | None
    authored: bool
    points: int
    loaded: bool = False  # whether the last pin is no pin, but the experiment as it was loaded
    resumable: bool = True  # whether a launch may bring it back unasked


class _Manifest(msgspec.Struct):
    about: DraftInfo
    outline: str
    tables: list[list[_Place]]  # the keys and then each column, for the experiment and each pin


class Writer:
    """A writer remembers which arrays its folder holds."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._stored: dict[int, tuple[np.ndarray, _Place]] = {}  # by identity: arrays are never changed

    def write(self, about: DraftInfo, work: saved.Saved) -> None:
        """The folder gets all of the work, or stays as it was."""
        token = secrets.token_hex(6)
        archive, outline = f"{token}.npz", token + SAVED_SUFFIX
        stored: dict[int, tuple[np.ndarray, _Place]] = {}
        tables = []

        def place(array: np.ndarray) -> _Place:
            new = self._stored.get(id(array)) or (array, (archive, f"a{len(stored)}"))
            return stored.setdefault(id(array), new)[1]

        def emptied(data: Dataset) -> Dataset:
            tables.append([place(data.keys), *(place(column.values) for column in data.columns)])
            return filled(data, [np.empty(0)] * len(tables[-1]))

        bare = replace(work, project=_with_tables(work.project, emptied))
        arrays: dict = {name: array for array, (file, name) in stored.values() if file == archive}
        try:
            if arrays:
                with replacing(self._private(archive)) as draft:
                    np.savez(draft, **arrays)
            saved.write(self._private(outline), bare)
            with replacing(self.folder / _MANIFEST) as draft:
                draft.chmod(0o600)
                draft.write_bytes(_encode(_Manifest(about, outline, tables)))
        except (Refusal, OSError):
            for name in (archive, outline):
                (self.folder / name).unlink(missing_ok=True)
            raise
        self._stored = stored
        needed = {_MANIFEST, outline, *(file for _, (file, _) in stored.values())}
        for path in self.folder.iterdir():
            if path.name not in needed:
                path.unlink()

    def _private(self, name: str) -> Path:
        (self.folder / name).touch(0o600)
        return self.folder / name


def _encode(manifest: _Manifest) -> bytes:
    # json keeps a file name that is not UTF-8.
    return json.dumps(msgspec.to_builtins(manifest, enc_hook=str.__str__)).encode()


def _manifest(folder: Path) -> _Manifest:
    return msgspec.convert(json.loads((folder / _MANIFEST).read_bytes()), _Manifest)


def describe(folder: Path) -> tuple[DraftInfo, float] | None:
    """The copy's description and time of writing; None if it is not whole."""
    try:
        return _manifest(folder).about, (folder / _MANIFEST).stat().st_mtime
    except (OSError, ValueError):
        return None


def is_unfinished(folder: Path) -> bool:
    try:
        (folder / _MANIFEST).stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def read(folder: Path) -> saved.Saved:
    """The work in a folder. Raises `Refusal`."""
    try:
        manifest = _manifest(folder)
        bare = saved.read(folder / manifest.outline)
        places = {place for table in manifest.tables for place in table}
        arrays: dict[_Place, np.ndarray] = {}
        for file in {file for file, _ in places}:
            with (folder / file).open("rb") as stream, np.load(stream) as archive:
                arrays |= {place: archive[place[1]] for place in places if place[0] == file}
        tables = [[arrays[place] for place in table] for table in manifest.tables]
        return replace(bare, project=_with_tables(bare.project, lambda data: filled(data, tables.pop(0))))
    except (OSError, ValueError, LookupError, EOFError, BadZipFile):
        raise Refusal(tr("The copy is damaged.")) from None


def filled(data: Dataset, arrays: list[np.ndarray]) -> Dataset:
    """The table with other rows: their keys, and then each column's values."""
    pairs = zip(data.columns, arrays[1:], strict=True)
    columns = tuple(replace(column, values=values) for column, values in pairs)
    return replace(data, columns=columns, keys=arrays[0])


def _with_tables(project: Project, change: Callable[[Dataset], Dataset]) -> Project:
    return project.with_each_experiment(lambda each: each.with_data(change(each.data)))
