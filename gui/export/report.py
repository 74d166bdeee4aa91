"""An experiment's HTML report: its notes, result, figures, animation, summary and settings."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from engine.analysis.notation import Notation
from engine.data.atomic import replacing
from engine.data.attempt import Attempt
from engine.export.kinds import GIF
from engine.export.report import Image, ReportSection, ReportTable, report_html
from engine.run.comparison import Run
from engine.text.i18n import tr
from gui.export.gif import encoded_gif
from gui.export.offscreen import Source, Steps, animation, part_of, still, trained
from gui.export.picture import TRAINING, Picture, title_of, usual_size
from gui.export.recording import Drawing
from gui.export.stills import encoded
from gui.state.export import Writer
from gui.state.layouts import EDITOR
from gui.state.player import END
from gui.state.view_state import ViewState
from gui.style import language

_SHARPNESS = 2  # pixels of a figure for each one of the page


def report_file(path: Path, source: Source, title: str, attempt: Attempt | None) -> Steps[Writer]:
    """A hand-in's answers come first, and then the experiment on show."""
    frame, refusal, pins = yield from part_of(trained(source), 0, 0.1)
    source, language_code = replace(source, frame=frame), language.current()
    names = [EDITOR, *(name for name in source.view.shown if frame and name != "summary")]
    stills, frames = {}, []
    size, gif_size = usual_size((EDITOR,), ".svg"), usual_size(TRAINING, GIF)
    for place, name in enumerate(names):
        steps = still(source, Picture((name,), size))
        stills[name] = yield from part_of(steps, 0.1 + 0.3 * place / len(names), 0)
    attempt, worked = attempt and attempt.keeping(source.project), {}
    for step in attempt.changed_steps() if attempt else ():
        assert attempt
        done = Source(attempt.project(step), ViewState(), END)
        worked[step.id] = yield from part_of(still(done, Picture(TRAINING, gif_size)), 0.4, 0)
    if frame:
        frames = yield from part_of(animation(source, Picture(TRAINING, gif_size)), 0.4, 0.6)

    def write() -> Iterator[float]:
        from engine.export.report_sections import run_sections  # slow to import, so not on the GUI thread
        from engine.export.run_tables import settings_table
        from engine.lessons.report import answer_sections

        work = {key: _image(TRAINING, each) for key, each in worked.items()}
        first = answer_sections(attempt, work) if attempt else []
        figures = ReportSection(tr("Figures"), [_image((name,), each) for name, each in stills.items()])
        results = [ReportSection(tr("Result"), [refusal]), figures]
        if frame:
            gif = Image(title_of(TRAINING), (yield from encoded_gif(frames, gif_size)), GIF, gif_size.width())
            results = run_sections(
                frame, pins, source.view.threshold, [figures, ReportSection(tr("Animation"), [gif])]
            )
        project, scale = source.project, Notation.of(source.view.options).scale
        settings = ReportTable(settings_table(Run.of(project.experiment, frame), scale))
        notes = ReportSection(tr("Notes"), [project.notes.strip()])
        text = report_html(
            title, [*first, notes, *results, ReportSection(tr("Settings"), [settings])], language_code
        )
        with replacing(path) as draft:
            draft.write_text(text, "utf-8", errors="replace")

    return write


def _image(views: tuple[str, ...], drawing: Drawing) -> Image:
    content = encoded(drawing, drawing.size * _SHARPNESS, ".png")
    return Image(title_of(views), content, ".png", drawing.size.width())
