"""What the Export menu does. Each command takes what is on screen first, and then asks for a name."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from engine.export.files import write_run
from engine.export.kinds import CSV, GIF, KERAS, NOTEBOOK, SCRIPT, STILLS, check_name
from engine.export.sheets import write_points
from engine.text.i18n import Refusal, phrase, tr
from gui import widgets
from gui.export.figures import drawing, figures
from gui.export.jobs import Copying, Export, Filming
from gui.export.stills import write_still
from gui.files import recent
from gui.state import preferences
from gui.state.document import Origin
from gui.state.player import END
from gui.widgets.file_dialog import save_dialog
from gui.workers.job import Resource

if TYPE_CHECKING:
    from gui.shell.window import Window

_KINDS = {
    SCRIPT: phrase("Python script"),
    NOTEBOOK: phrase("Jupyter notebook"),
    KERAS: phrase("Keras model"),
    CSV: phrase("CSV table"),
    ".png": phrase("PNG picture"),
    ".svg": phrase("SVG drawing"),
    ".pdf": phrase("PDF drawing"),
    GIF: phrase("GIF animation"),
}
_CHECK_MS = 15
_folders: WeakKeyDictionary[Origin, Path] = WeakKeyDictionary()  # where each file's last export went


def script(window: "Window") -> None:
    _run(window, SCRIPT, "train")


def notebook(window: "Window") -> None:
    _run(window, NOTEBOOK, "notebook")


def keras(window: "Window") -> None:
    _run(window, KERAS, "model")


def predictions(window: "Window") -> None:
    _run(window, CSV, "predictions")


def history(window: "Window") -> None:
    _run(window, CSV, "history")


def points(window: "Window") -> None:
    experiment = window.session.document.experiment
    _save(window, (CSV,), "points", partial(write_points, experiment=experiment))


def gif(window: "Window") -> None:
    ranges = window.workspace.editor.ranges()
    _ask(window, (GIF,), "training", lambda path: Filming(window.session, path, ranges))


def save_picture(window: "Window", figure: QWidget | None = None) -> None:
    shown = figure or window.workspace.editor.figure
    what = shown.accessibleName().lower()
    _when_current(
        window, shown, lambda: _save(window, STILLS, what, partial(write_still, drawing=drawing(shown)))
    )


def copy_picture(window: "Window", figure: QWidget | None = None) -> None:
    shown = figure or window.workspace.editor.figure
    _when_current(window, shown, lambda: Copying(window.session, shown.accessibleName(), drawing(shown)))


def list_pictures_to_save(window: "Window", menu: QMenu) -> None:
    _list_figures(window, menu, save_picture)


def list_pictures_to_copy(window: "Window", menu: QMenu) -> None:
    _list_figures(window, menu, copy_picture)


def _list_figures(window: "Window", menu: QMenu, command: Callable[["Window", QWidget], None]) -> None:
    for figure in figures(window.workspace):
        item = menu.addAction(widgets.literal(figure.accessibleName()))
        item.triggered.connect(lambda _=False, figure=figure: command(window, figure))


def _when_current(window: "Window", owner: QWidget, export: Callable[[], object]) -> None:
    """Calls `export` once the run on show is that of the last edit, unless other work is opened first."""
    session, origin = window.session, window.session.document.origin

    def check() -> None:
        if session.player.frame and (not session.player.current or session.repaint_barrier.holding):
            QTimer.singleShot(_CHECK_MS, owner, check)
        elif session.document.origin is origin:
            export()

    check()


def _run(window: "Window", suffix: str, what: str) -> None:
    player = window.session.player

    def save() -> None:
        if player.frame:
            threshold = window.session.view.now.threshold
            _save(
                window,
                (suffix,),
                what,
                partial(write_run, frame=player.frame, table=what, threshold=threshold),
            )

    def train_and_save() -> None:
        player.seek(END)
        _when_current(window, window, save)

    def begin() -> None:
        frame = player.frame
        if frame and not frame.ended and (frame.epoch == 0 or player.playing):
            player.pause()
            _ask_to_train(window, frame.epoch, train_and_save, save)
        else:
            save()

    _when_current(window, window, begin)


def _ask_to_train(window: "Window", epoch: int, train: Callable[[], None], go_on: Callable[[], None]) -> None:
    text = tr("The model is not trained yet: at epoch 0 its weights are only the starting guess.")
    if epoch:
        text = tr("The model is still training, and has reached epoch {epoch}.", epoch=f"{epoch:,}")
    box = QMessageBox(QMessageBox.Icon.Question, "Fitscope", text, parent=window)
    first = box.addButton(tr("Train, then export"), QMessageBox.ButtonRole.AcceptRole)
    second = box.addButton(tr("Export as it is"), QMessageBox.ButtonRole.DestructiveRole)
    box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(first)

    def answered() -> None:
        box.deleteLater()
        if box.clickedButton() is first:
            train()
        elif box.clickedButton() is second:
            go_on()

    box.finished.connect(answered)
    box.open()


def _save(
    window: "Window", suffixes: tuple[str, ...], what: str, write: Callable[[Path], Iterator[float] | None]
) -> None:
    session = window.session
    uses: Resource | None = "tensorflow" if KERAS in suffixes else None
    _ask(window, suffixes, what, lambda path: Export(session, path, uses).start(partial(write, path)))


def _ask(window: "Window", suffixes: tuple[str, ...], what: str, begin: Callable[[Path], Any]) -> None:
    filters = {f"{tr(_KINDS[suffix])} (*{suffix})": suffix for suffix in suffixes}
    origin = window.session.document.origin

    def chosen(name: str) -> None:
        path = Path(name)
        try:
            check_name(path, origin.table_file or origin.path, suffixes)
        except Refusal as refusal:
            window.session.notices.warn(str(refusal))
        else:
            preferences.put("export_folder", str(path.parent))
            _folders[origin] = path.parent
            begin(path)

    title = re.sub(r"\.\w+$", "", origin.title)[:40]
    name = re.sub(r"\W+", "_", f"{title} {what}").strip("_") + suffixes[0]
    dialog = save_dialog(window, tr("Export"), _folder(origin) / name, ";;".join(filters), chosen)
    dialog.filterSelected.connect(lambda text: dialog.setDefaultSuffix(filters[text]))
    dialog.open()


def _folder(origin: Origin) -> Path:
    """Beside the data at first, where Save puts the experiment too."""
    if origin.path:
        return _folders.get(origin, origin.path.parent)
    return Path(preferences.get("export_folder") or recent.folder())
