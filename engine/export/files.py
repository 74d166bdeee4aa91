"""Writes any export that is not a picture, for the window and the command line alike."""

from collections.abc import Generator, Iterator
from pathlib import Path

from engine.export.keras_model import category_numbers, write_keras
from engine.export.kinds import KERAS, NOTEBOOK, SCRIPT
from engine.export.notebook import write_notebook
from engine.export.script import write_script
from engine.export.sheets import write_history, write_points, write_predictions
from engine.run.frame import Frame
from engine.text.i18n import isolated, listed, sentences, tr
from engine.text.names import shortened

# Yields the share that is done, and returns what else the user should know, or None.
Writing = Generator[float, None, str | None]


def write_run(path: Path, frame: Frame, table: str = "", threshold: float = 0.5) -> Writing:
    """`table` chooses among the CSV files. Raises `Refusal`."""
    suffix = path.suffix.lower()
    if suffix in (SCRIPT, NOTEBOOK):
        beside = yield from (write_script if suffix == SCRIPT else write_notebook)(path, frame)
        note = tr("It trains up to epoch {epoch}.", epoch=f"{frame.epoch:,}")
        return (
            sentences(note, tr("Keep “{name}”, its data, beside it.", name=beside.name)) if beside else note
        )
    if suffix == KERAS:
        write_keras(path, frame)
        problem = frame.problem
        transformed = problem.experiment.transformed and not problem.classes
        scale = tr("It predicts {name}.", name=shortened(problem.response.name)) if transformed else ""
        return sentences(tr("It takes rows of: {features}.", features=_features(frame)), scale)
    if table == "points":
        yield from write_points(path, frame.problem.experiment)
    elif table == "history":
        yield from write_history(path, frame)
    else:
        yield from write_predictions(path, frame, threshold)
    return None


def reported(path: Path, steps: Iterator[float] | None) -> Iterator[float | str]:
    """A writer's steps, if it has any, and last a sentence on what it wrote."""
    note = (yield from steps) if isinstance(steps, Generator) else None
    yield sentences(tr("Exported “{name}”.", name=path.name), note)


def _features(frame: Frame) -> str:
    names = []
    for column in frame.problem.experiment.features:
        numbers = category_numbers(column).items()
        codes = [f"{code} = {isolated(shortened(level))}" for level, code in numbers if isinstance(code, int)]
        name = shortened(column.name)
        names.append(tr("{name} ({codes})", name=name, codes=listed(codes, 8)) if codes else name)
    return listed(names, 8)
