"""Autosave: a copy of unsaved work is kept as it is edited, and brought back."""

import time
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from engine.text.i18n import Refusal, tr
from gui.files.views import snapshot
from gui.state.document import Document, Origin
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.workers.job import Job

if TYPE_CHECKING:
    from engine.data.saved import Saved
    from gui.files.store import RecoveryEntry, Store

_EVERY_MS = 500  # counted from the first change, so that a long drag does not put it off
_RETRY_MS = 5000
_NAG_SECONDS = 30


class Recovery(QObject):
    recovered = Signal(object, object)  # an Origin and its Saved, to be shown at once

    def __init__(
        self, parent: QObject, document: Document, player: Player, view: SharedView, notices: Notices
    ) -> None:
        super().__init__(parent)
        self._document, self._player, self._notices = document, player, notices
        self._snapshot = partial(snapshot, document, player, view)
        self.resumable = True  # otherwise this window's work comes back only through File > Recover
        self._copied: set[Origin] = set()
        self._warned = -float("inf")
        self._closed = False
        self._writing = Job(self, self._written, uses="recovery")
        self._taking = Job(self, self._taken, self._not_taken, uses="recovery")
        self._deleting = Job(self, self._deleted, uses="recovery")
        self._soon = QTimer(self, interval=_EVERY_MS, singleShot=True)
        self._retry = QTimer(self, interval=_RETRY_MS, singleShot=True)
        for timer in (self._soon, self._retry):
            timer.timeout.connect(self._keep)
        for source in (self._document.changed, self._document.restated, view.changed):
            source.connect(self._schedule)
        player.changed.connect(self._follow_playhead)
        self._document.leaving.connect(self._set_aside)

    @cached_property
    def store(self) -> "Store":
        from gui.files.store import Store

        return Store()

    def resume(self) -> None:
        """The work that the last closed window had on show is brought back."""
        self._taking.submit(partial(_last_on_show, self.store))

    def recover(self, entry: "RecoveryEntry") -> None:
        self._taking.submit(partial(_chosen, self.store, entry))

    def delete(self, entries: "list[RecoveryEntry]") -> None:
        self._deleting.submit(partial(self.store.delete, entries))

    def _deleted(self, _: None) -> None:
        self._notices.inform(tr("The work that was set aside has been deleted."))

    def forget(self, origin: Origin) -> None:
        """The copy of work that has been saved is deleted."""
        if self._drop(origin):
            self._write()

    def flush(self, discarding: bool) -> str:
        """Outstanding copies are written now, for quitting. The result is the cause if one cannot be."""
        if discarding:
            self._drop(self._document.origin)
        else:
            self._queue_copy(replaced=False)
        return self.store.flush()

    def show_unkept(self) -> None:
        """Replaced work that has no copy is brought back, so that it is what Save writes."""
        unkept = self.store.unkept()
        if unkept and self._document.origin not in unkept:
            self.recovered.emit(*unkept.popitem())

    def close(self) -> None:
        self._closed = True
        self._writing.cancel()
        self.store.release()

    def _taken(self, taken: "tuple[Origin, Saved] | None") -> None:
        if taken:
            self._copied.add(taken[0])
            self.recovered.emit(*taken)

    def _not_taken(self, cause: str) -> None:
        self._notices.warn(tr("Your unsaved work could not be brought back. {cause}", cause=cause))

    @Slot()
    def _follow_playhead(self) -> None:
        if not self._player.playing:
            self._schedule()

    @Slot()
    def _schedule(self) -> None:
        if not self._soon.isActive() and (self._document.modified or self._document.origin in self._copied):
            self._soon.start()

    @Slot()
    def _keep(self) -> None:
        self._queue_copy(replaced=False)
        self._write()

    @Slot()
    def _set_aside(self) -> None:
        if self._queue_copy(replaced=True):
            self._warned = -float("inf")  # the work is now out of sight, so a failure is news again
            self._write()

    def _queue_copy(self, replaced: bool) -> bool:
        """The copy is queued, or its deletion. The result says whether there is anything to write."""
        origin = self._document.origin
        if not self._document.modified:
            return self._drop(origin)
        from engine.data.draft import DraftInfo
        from gui.files.store import SaveRequest

        path, points = str(origin.path) if origin.path else None, len(self._document.experiment.data)
        loaded = origin.loaded is not None
        about = DraftInfo(origin.title, path, origin.stamp, origin.authored, points, loaded, self.resumable)
        self._copied.add(origin)
        self.store.queue(origin, SaveRequest(about, self._snapshot(), replaced, origin.loaded))
        return True

    def _drop(self, origin: Origin) -> bool:
        if origin not in self._copied:
            return False
        self._copied.remove(origin)
        self.store.queue(origin, None)
        return True

    def _write(self) -> None:
        if not self._closed:
            self._writing.submit(self.store.flush)

    def _written(self, cause: str) -> None:
        if not cause:
            self._warned = -float("inf")
            return
        self._retry.start()
        if time.monotonic() - self._warned > _NAG_SECONDS:
            self._warned = time.monotonic()
            self._notices.warn(
                tr("No recovery copy can be kept, so save your work yourself. {cause}", cause=cause)
            )


def _last_on_show(store: "Store") -> "tuple[Origin, Saved] | None":
    on_show = (each for each in store.waiting() if each.about.resumable and not each.replaced)
    taken = next(filter(None, map(store.take, on_show)), None)
    store.tidy()
    return taken


def _chosen(store: "Store", entry: "RecoveryEntry") -> "tuple[Origin, Saved]":
    if taken := store.take(entry):
        return taken
    raise Refusal(tr("Another window has it now."))
