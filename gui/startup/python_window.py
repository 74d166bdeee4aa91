"""The process behind `fitscope.show`: a window that sends its caller the experiment after each edit."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.api.channel import Channel
from engine.api.packing import packed_experiment
from engine.api.source import blank_canvas, in_keywords, load_problem
from engine.data.saved import Saved
from engine.model.experiment import Experiment
from engine.text.i18n import Refusal, tr
from gui.startup import system_libraries
from gui.startup.launch import run_window

if TYPE_CHECKING:
    from gui.shell.window import Window


def show() -> int:
    channel = Channel()
    call = channel.receive()
    try:
        saved = load_problem(call)[0] if call["table"] or call["file"] else blank_canvas(call)
        system_libraries.check()
    except Refusal as refusal:
        channel.send({"refusal": in_keywords(str(refusal))})
        return 2
    saved = replace(saved, project=replace(saved.project, step=0), attempt=None)
    return run_window(partial(_begin, channel, saved, call["file"] and Path(call["file"])))


def _begin(channel: Channel, saved: Saved, file: Path | None, window: "Window") -> None:
    from PySide6.QtCore import QCoreApplication, QTimer

    from gui.state.document import Origin
    from gui.workers.job import Job

    document, first = window.session.document, saved.project.experiment
    title = file.name if file else tr("From Python")
    origin = Origin(title, file, loaded=first if len(first.data) else None, table_file=file)
    window.files.start_apart(origin, saved)
    if not saved.playhead:
        window.session.player.play()

    def send(experiment: Experiment, is_own: bool, is_last: bool = False) -> None:
        channel.send({"left": packed_experiment(experiment), "is_own": is_own, "is_last": is_last})

    # Every edit is sent, so that the caller has the points even if this process is killed.
    sending, edited = Job(window), QTimer(window, singleShot=True)
    document.stack.indexChanged.connect(lambda: edited.start())
    edited.timeout.connect(
        lambda: sending.submit(partial(send, document.experiment, document.origin is origin))
    )
    application = QCoreApplication.instance()
    assert application
    application.aboutToQuit.connect(lambda: send(document.experiment, document.origin is origin, True))
    sending.submit(partial(send, first, True))
