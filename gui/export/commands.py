"""What the Export menu does. Each command first takes the state on screen, and then asks for a name."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from engine.export.files import write_run
from engine.export.kinds import CSV, GIF, KERAS, NOTEBOOK, REPORT, SCRIPT, STILLS, check_name
from engine.export.sheets import write_points
from engine.text.i18n import phrase, retranslated, tr
from gui.export.copying import Copying
from gui.export.dialog import PictureDialog
from gui.export.offscreen import Source
from gui.export.outputs import picture_file
from gui.export.picture import TRAINING, Picture, title_of, usual_size
from gui.files import recent
from gui.state import preferences
from gui.state.document import Document, Origin
from gui.state.export import Export
from gui.state.layouts import EDITOR
from gui.state.notices import Notices
from gui.state.player import END, Player
from gui.state.view_state import SharedView
from gui.views.panes import Panes
from gui.views.viewpoints import viewpoints
from gui.widgets.file_dialog import save_dialog

_KINDS = {
    SCRIPT: phrase("Python script"),
    NOTEBOOK: phrase("Jupyter notebook"),
    REPORT: phrase("HTML report"),
    KERAS: phrase("Keras model"),
    CSV: phrase("CSV table"),
    ".png": phrase("PNG picture"),
    ".svg": phrase("SVG drawing"),
    ".pdf": phrase("PDF drawing"),
    GIF: phrase("GIF animation"),
}
_CHECK_MS = 15
_folders: WeakKeyDictionary[Origin, Path] = WeakKeyDictionary()  # where each file's last export went


class ExportCommands:
    def __init__(
        self,
        window: QWidget,
        panes: Panes,
        document: Document,
        player: Player,
        view: SharedView,
        notices: Notices,
    ) -> None:
        """`window` is only the parent of dialogs."""
        self._window, self._panes = window, panes
        self._document, self._player, self._view, self._notices = document, player, view, notices

    def points(self) -> None:
        self._write(CSV, "points", partial(write_points, experiment=self._document.experiment))

    def run(self, suffix: str, what: str) -> None:
        """This exports the run at the playhead. `what` names the file, and chooses among the tables."""

        def save() -> None:
            if frame := self._player.frame:
                threshold = self._view.now.threshold
                self._write(suffix, what, partial(write_run, frame=frame, table=what, threshold=threshold))

        self._when_current(partial(self._offer_training, save))

    def report(self) -> None:
        def save() -> None:
            from gui.export.report import report_file

            source, title = self._source(), retranslated(self._document.title) or tr("Untitled")
            attempt = self._document.origin.attempt
            self._ask(
                (REPORT,),
                "report",
                lambda path: self._export(path).render(report_file(path, source, title, attempt)),
            )

        self._when_current(partial(self._offer_training, save))

    def picture(self) -> None:
        self._choose_picture(self._in_front(), STILLS[0])

    def animation(self) -> None:
        self._choose_picture(TRAINING, GIF)

    def copy_picture(self) -> None:
        views = self._in_front()
        self._copy(self._source(), Picture(views, usual_size(views, STILLS[0])))

    def _in_front(self) -> tuple[str, ...]:
        return (self._view.now.maximized or EDITOR,)

    def _source(self) -> Source:
        player, seen = self._player, viewpoints(self._panes.shown)
        playhead = player.epoch if player.playing else player.playhead
        updates = player.frame.batch if player.frame and player.frame.update else None
        return Source(self._document.project, self._view.now, playhead, player.frame, seen, updates)

    def _choose_picture(self, views: tuple[str, ...], suffix: str) -> None:
        source, formats = self._source(), {each: tr(_KINDS[each]) for each in (*STILLS, GIF)}
        dialog = PictureDialog(self._window, source, formats, views, suffix)
        dialog.saved.connect(lambda picture, suffix: self._save_picture(source, picture, suffix))
        dialog.copied.connect(lambda picture: self._copy(source, picture))
        dialog.open()

    def _save_picture(self, source: Source, picture: Picture, suffix: str) -> None:
        suffixes = (GIF,) if suffix == GIF else tuple(dict.fromkeys((suffix, *STILLS)))
        self._ask(
            suffixes,
            title_of(picture.views).lower(),
            lambda path: self._export(path).render(picture_file(path, source, picture)),
        )

    def _copy(self, source: Source, picture: Picture) -> None:
        Copying(self._document, self._notices, title_of(picture.views), source, picture)

    def _when_current(self, export: Callable[[], object]) -> None:
        """`export` is called once the run on show is that of the last edit, unless other work is opened."""
        origin = self._document.origin

        def check() -> None:
            if self._player.frame and not self._player.current:
                QTimer.singleShot(_CHECK_MS, self._window, check)
            elif self._document.origin is origin:
                export()

        check()

    def _offer_training(self, export: Callable[[], None]) -> None:
        player, frame = self._player, self._player.frame
        if not frame or frame.ended or (frame.epoch and not player.playing):
            export()
            return
        player.pause()
        text = tr("The model is not trained yet: at epoch 0 its weights are only the starting guess.")
        if frame.epoch:
            text = tr("The model is still training, and has reached epoch {epoch}.", epoch=f"{frame.epoch:,}")
        box = QMessageBox(QMessageBox.Icon.Question, "Fitscope", text, parent=self._window)
        train = box.addButton(tr("Train, then export"), QMessageBox.ButtonRole.AcceptRole)
        untrained = box.addButton(tr("Export as it is"), QMessageBox.ButtonRole.DestructiveRole)
        box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
        box.setDefaultButton(train)

        def answered() -> None:
            box.deleteLater()
            if box.clickedButton() is train:
                player.seek(END)
                self._when_current(export)
            elif box.clickedButton() is untrained:
                export()

        box.finished.connect(answered)
        box.open()

    def _write(self, suffix: str, what: str, write: Callable[[Path], Iterator[float] | None]) -> None:
        self._ask((suffix,), what, lambda path: self._export(path).write(partial(write, path)))

    def _export(self, path: Path) -> Export:
        return Export(self._document, self._notices, path, "tensorflow" if path.suffix == KERAS else None)

    def _ask(self, suffixes: tuple[str, ...], what: str, begin: Callable[[Path], None]) -> None:
        filters = {f"{tr(_KINDS[suffix])} (*{suffix})": suffix for suffix in suffixes}
        origin = self._document.origin

        def chosen(name: str) -> None:
            path = Path(name)
            with self._notices.warning_if_refused():
                check_name(path, origin.table_file or origin.path, suffixes)
                preferences.put("export_folder", str(path.parent))
                _folders[origin] = path.parent
                begin(path)

        title = re.sub(r"\.\w+$", "", origin.title)[:40]
        name = re.sub(r"\W+", "_", f"{title} {what}").strip("_") + suffixes[0]
        dialog = save_dialog(self._window, tr("Export"), _folder(origin) / name, ";;".join(filters), chosen)
        dialog.filterSelected.connect(lambda text: dialog.setDefaultSuffix(filters[text]))
        dialog.open()


def _folder(origin: Origin) -> Path:
    """The folder is the data's at first, where Save puts the experiment too."""
    if origin.path:
        return _folders.get(origin, origin.path.parent)
    return Path(preferences.get("export_folder") or recent.folder())
