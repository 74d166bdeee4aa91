"""Lessons: TOML files of steps, each an experiment with a question. Reading one runs nothing."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from engine.data import blank_canvas, saved
from engine.data.examples import EXAMPLES
from engine.data.files import read_bytes
from engine.data.generators import GENERATORS
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.families import Model
from engine.model.limits import MAX_ROWS
from engine.model.settings import SPECS
from engine.text.i18n import Refusal, tr

FOLDER = Path(__file__).parents[2] / "resources" / "lessons"
_MOST_BYTES = 2**20


class _Strict(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelled key is an error, not a silent default."""


class Source(_Strict, frozen=True):
    """A lesson's data, from exactly one of `generator`, `example`, `file` and `points`."""

    generator: str = ""
    count: Annotated[int, msgspec.Meta(ge=0, le=MAX_ROWS)] = 100
    noise: Annotated[float, msgspec.Meta(ge=0, le=1e6)] = 0.6
    seed: Annotated[int, msgspec.Meta(ge=0)] = 0
    example: str = ""
    file: str = ""
    target: str | None = None
    features: tuple[str, ...] | None = None
    points: tuple[tuple[float, float], ...] | None = None


class LessonStep(_Strict, frozen=True):
    ask: str
    choices: Annotated[tuple[str, ...], msgspec.Meta(min_length=2, max_length=6)]
    answer: int  # counted from 1
    do: str
    explain: str
    data: Source | None = None  # the lesson's, if absent
    settings: dict[str, Any] = {}
    view: dict[str, Any] = {}
    change: dict[str, Any] = {}  # what `do` asks for, so that a button can do it
    line: Literal["", "drag", "race"] = ""


class _LessonFile(_Strict, frozen=True):
    title: str
    step: Annotated[tuple[LessonStep, ...], msgspec.Meta(min_length=1, max_length=50)]
    data: Source | None = None
    hide: tuple[str, ...] = ()
    show: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Lesson:
    title: str
    steps: tuple[LessonStep, ...]
    experiments: tuple[Experiment, ...]  # one for each step
    hide: tuple[str, ...]
    show: tuple[str, ...] | None  # if given, every other control is hidden


def built_in() -> list[Path]:
    return sorted(FOLDER.glob("*.toml"))


def title_of(built: Path) -> str:
    """A built-in lesson's title, read without making its data."""
    return str(tomllib.loads(built.read_text(encoding="utf-8"))["title"])


def read_lesson(path: Path) -> Lesson:
    """Every step is built now, so that a fault shows to the teacher and not in the middle of a class."""
    content = read_bytes(path, _MOST_BYTES)
    try:
        file = msgspec.convert(tomllib.loads(content.decode("utf-8-sig")), _LessonFile)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise Refusal(tr("“{name}” is not a lesson: {cause}.", name=path.name, cause=error)) from None
    experiments, made = [], {}
    for number, step in enumerate(file.step, 1):
        try:
            source = step.data or file.data or Source()
            if source not in made:
                made[source] = _data(source, path.parent)
            experiments.append(changed(made[source], step.settings))
            changed(experiments[-1], step.change)
            if not 1 <= step.answer <= len(step.choices):
                raise Refusal(tr("The answer must be the number of a choice, counted from 1."))
        except (Refusal, msgspec.ValidationError) as error:
            raise Refusal(
                tr("“{name}”, step {step}: {cause}", name=path.name, step=number, cause=error)
            ) from None
    return Lesson(file.title, file.step, tuple(experiments), file.hide, file.show)


def changed(experiment: Experiment, changes: dict[str, Any]) -> Experiment:
    """The experiment with new settings or `model`. TOML has no null, so "auto" stands for automatic."""
    values = {name: None if value == "auto" else value for name, value in changes.items()}
    if "model" in values:
        experiment = blank_canvas.with_model(experiment, msgspec.convert(values.pop("model"), Model))
    if isinstance(values.get("start"), list):
        values["start"] = {"weights": values["start"]}
    check_names(values, SPECS)
    typed = saved.settings_from(values)
    return experiment.with_settings(**{name: getattr(typed, name) for name in values})


def check_names(names: Any, known: Any) -> None:
    for name in names:
        if name not in known:
            raise Refusal(tr("“{name}” is not one of: {known}.", name=name, known=", ".join(known)))


def _data(source: Source, folder: Path) -> Experiment:
    if sum(map(bool, (source.generator, source.example, source.file, source.points is not None))) != 1:
        raise Refusal(tr("The data needs exactly one of generator, example, file and points."))
    if source.generator:
        check_names([source.generator], GENERATORS)
        return GENERATORS[source.generator].make(source.count, source.noise, source.seed)
    if source.example:
        check_names([source.example], EXAMPLES)
        return EXAMPLES[source.example].make()
    if source.file:
        return _from_file(source, folder)
    x, y = np.array(source.points).reshape(-1, 2).T.copy()
    if not np.isfinite([x, y]).all():
        raise Refusal(tr("Points must be finite numbers."))
    return blank_canvas.blank().with_data(Dataset.of(Column(blank_canvas.X, x), Column(blank_canvas.Y, y)))


def _from_file(source: Source, folder: Path) -> Experiment:
    from engine.data.table.options import ReadOptions
    from engine.data.table.read import read_table
    from engine.data.table.roles import choose

    path = (folder / source.file).resolve()
    if not path.is_relative_to(folder.resolve()):  # a lesson from a stranger must not open the user's files
        raise Refusal(tr("A lesson's data file must be in the lesson's own folder."))
    if path.suffix.lower() == ".fitscope":
        return saved.read(path).project.experiment
    named = (source.target, *source.features) if source.target and source.features else ()
    table = read_table(path, ReadOptions(columns=named))
    if table.open_question():
        raise Refusal(tr("A lesson's data file must hold one table, with a column for each variable."))
    return choose(table.data, target=source.target, features=source.features)
