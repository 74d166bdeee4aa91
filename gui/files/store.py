"""The user's folder of unsaved work, which all windows share.

Each piece of work is a folder named OWNER.TOKEN. The owner is a window, which is alive while it holds
OWNER.lock, or "replaced" for work that something was loaded over. Work changes hands by a rename, which
only one window can win.
"""

import secrets
import shutil
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QLockFile, QStandardPaths

from engine.data import draft
from engine.data.saved import Saved
from engine.model.experiment import Experiment, Pin
from engine.text.i18n import Refusal, tr
from gui.state.document import Origin

MAX_ENTRIES = 40
MAX_BYTES = 2**31
_REPLACED, _REMOVED = "replaced", "removed"


@dataclass(frozen=True)
class RecoveryEntry:
    folder: Path
    about: draft.DraftInfo
    time: float

    @property
    def replaced(self) -> bool:
        return self.folder.stem == _REPLACED


@dataclass(frozen=True)
class SaveRequest:
    about: draft.DraftInfo
    work: Saved
    replaced: bool
    loaded: Experiment | None


class Store:
    """A store is one window's share of the folder. Any thread may call any method."""

    def __init__(self) -> None:
        data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
        self.root = Path(data, "Fitscope", "recovery")
        self._owner = secrets.token_hex(8)
        self._lock = self._lock_of(self._owner)
        self._requests: dict[Origin, SaveRequest | None] = {}
        self._writers: dict[Origin, draft.Writer] = {}
        self._queueing, self._writing = threading.Lock(), threading.Lock()

    def queue(self, origin: Origin, request: SaveRequest | None) -> None:
        """The next `flush` keeps this for the origin; None deletes its copy."""
        with self._queueing:
            self._requests[origin] = request

    def flush(self) -> str:
        """The queued requests are written. Those that fail stay, and the cause is returned."""
        cause = ""
        with self._writing:
            with self._queueing:
                requests = list(self._requests.items())
            for origin, request in requests:
                try:
                    self._write(origin, request)
                except (OSError, Refusal) as error:
                    cause = _cause(error)
                    continue
                with self._queueing:
                    if self._requests[origin] is request:
                        del self._requests[origin]
        return cause

    def unkept(self) -> dict[Origin, Saved]:
        """The work that `flush` has not written."""
        with self._queueing:
            return {origin: request.work for origin, request in self._requests.items() if request}

    def release(self) -> None:
        """This window's work is left for the next launch."""
        with self._writing:
            self._lock.unlock()

    def waiting(self) -> Iterator[RecoveryEntry]:
        """The work that no window has on show, the newest first."""
        found = [
            RecoveryEntry(folder, *about) for folder in self._folders() if (about := draft.describe(folder))
        ]
        for entry in sorted(found, key=lambda entry: -entry.time):
            if entry.folder.stem != _REMOVED and self._is_free(entry.folder.stem):
                yield entry

    def take(self, entry: RecoveryEntry) -> tuple[Origin, Saved] | None:
        """The work becomes this window's; None if another was quicker. Raises `Refusal`."""
        with self._writing:
            try:
                folder = entry.folder.rename(self._new_folder())
            except FileNotFoundError:
                return None
            except OSError as error:
                raise Refusal(_cause(error)) from None
            try:
                work = draft.read(folder)
            except Refusal:
                with suppress(OSError):
                    folder.rename(folder.with_stem(_REPLACED))  # kept, but not tried at every launch
                raise
            about = entry.about
            path = Path(about.path) if about.path else None
            origin = Origin(about.title, path, about.stamp, kept=None, authored=about.authored)
            if about.loaded:
                *pins, last = work.project.pins
                origin.loaded, work = last.experiment, _with_pins(work, *pins)
            self._writers[origin] = draft.Writer(folder)
            return origin, work

    def tidy(self) -> None:
        """Unfinished copies of killed windows are removed, and old work past the bounds."""
        for folder in self._folders():
            if folder.stem == _REMOVED or (self._is_free(folder.stem) and draft.is_unfinished(folder)):
                shutil.rmtree(folder, ignore_errors=True)
        for lock in self.root.glob("*.lock"):
            self._is_free(lock.stem)  # asking removes a stale one
        # Settings tried on an example or in a lesson must not push out points that somebody made.
        others = [*self.waiting()][1:]  # the newest always stays
        size = 0
        for place, entry in enumerate(sorted(others, key=lambda entry: not entry.about.authored), 2):
            with suppress(OSError):
                own = sum(file.stat().st_size for file in entry.folder.iterdir())
                if place > MAX_ENTRIES or size + own > MAX_BYTES:
                    _remove(entry.folder)
                else:
                    size += own

    def delete(self, entries: list[RecoveryEntry]) -> None:
        for entry in entries:
            with suppress(OSError):
                _remove(entry.folder)

    def _write(self, origin: Origin, request: SaveRequest | None) -> None:
        writer = self._writers.get(origin)
        if request is None:
            if writer:
                _remove(writer.folder)
                del self._writers[origin]
            return
        if writer is None or writer.folder.stem != self._owner or not writer.folder.exists():
            folder = self._new_folder()
            with suppress(FileNotFoundError):  # recovered or pruned since it was replaced
                if writer:
                    writer.folder.rename(folder)
            folder.mkdir(0o700, exist_ok=True)
            writer = self._writers[origin] = draft.Writer(folder)
        work = request.work
        if request.loaded:
            work = _with_pins(work, *work.project.pins, Pin("", request.loaded))
        writer.write(request.about, work)
        if request.replaced:
            self._writers[origin] = draft.Writer(writer.folder.rename(writer.folder.with_stem(_REPLACED)))
            self.tidy()

    def _new_folder(self) -> Path:
        """A name that is ours, for a folder that is not there yet."""
        self.root.mkdir(0o700, parents=True, exist_ok=True)
        if not Path(self._lock.fileName()).exists():
            self._lock.unlock()  # in case the whole folder was cleared under us
            if not self._lock.tryLock(0):
                raise Refusal(
                    tr("The folder “{folder}” is read-only, or its disk is full.", folder=self.root)
                )
        return self.root / f"{self._owner}.{secrets.token_hex(6)}"

    def _folders(self) -> list[Path]:
        return [path for path in self.root.glob("*.*") if path.is_dir()]

    def _lock_of(self, owner: str) -> QLockFile:
        return QLockFile(str(self.root / f"{owner}.lock"))

    def _is_free(self, owner: str) -> bool:
        """Qt cannot ask after a process on another computer, but fails to remove a lock that is held."""
        lock = self._lock_of(owner)
        removed = owner != self._owner and lock.removeStaleLockFile()
        return removed or not Path(lock.fileName()).exists()


def _with_pins(work: Saved, *pins: Pin) -> Saved:
    return replace(work, project=replace(work.project, pins=pins))


def _remove(folder: Path) -> None:
    """The folder is renamed first, so that a window that is taking it gets all of it or none."""
    with suppress(FileNotFoundError):
        shutil.rmtree(folder.rename(folder.with_stem(_REMOVED)), ignore_errors=True)


def _cause(error: BaseException) -> str:
    """The cause leaves out file names, which would mean nothing to the user."""
    failure = error.__cause__ or error
    return f"{failure.strerror}." if isinstance(failure, OSError) else str(error)
