"""A lesson written by hand, in TOML. docs/lessons.md describes it."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from engine.data import blank_canvas, saved
from engine.data.examples import EXAMPLES
from engine.data.files import SAVED_SUFFIX, read_bytes
from engine.data.generators import GENERATORS, NOISE
from engine.data.lesson import Epoch, Lesson, Question, Step, Strict
from engine.data.populations import with_function
from engine.lessons.changes import changed
from engine.lessons.faults import check_names, converted, in_step
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Pin, Project
from engine.model.limits import MAX_ROWS
from engine.run.comparison import MAX_PINS
from engine.text.i18n import Refusal, plain, tr

_MOST_BYTES = 2**20


class _Source(Strict, frozen=True):
    """Exactly one of `generator`, `example`, `file` and `points` is given."""

    generator: str = ""
    count: Annotated[int, msgspec.Meta(ge=0, le=MAX_ROWS)] = 100
    noise: Annotated[float, msgspec.Meta(ge=0, le=1e6)] | None = None
    seed: Annotated[int, msgspec.Meta(ge=0)] = 0
    truth: str = ""
    example: str = ""
    file: str = ""
    target: str | None = None
    features: tuple[str, ...] | None = None
    points: tuple[tuple[float, float], ...] | None = None


class _LessonPin(Strict, frozen=True):
    name: str
    settings: dict[str, Any] = msgspec.field(default_factory=dict)  # that differ from the step's


class _LessonStep(Question, frozen=True):
    data: _Source | None = None  # the lesson's, if absent
    settings: dict[str, Any] = msgspec.field(default_factory=dict)
    view: dict[str, Any] = msgspec.field(default_factory=dict)
    playhead: Epoch = 0
    pins: Annotated[tuple[_LessonPin, ...], msgspec.Meta(max_length=MAX_PINS)] = ()


class _LessonFile(Strict, frozen=True):
    title: str
    step: list[dict[str, Any]] = msgspec.field(default_factory=list)
    recap: str = ""
    data: _Source | None = None
    hide: tuple[str, ...] = ()
    show: tuple[str, ...] | None = None


def read_toml(path: Path) -> Lesson:
    """Every step is built now, so that a fault shows to the teacher and not in the middle of a class."""
    file = converted(_parse(read_bytes(path, _MOST_BYTES)), _LessonFile)
    steps, made, rows = [], {}, {}
    for number, fields in enumerate(file.step, 1):
        with in_step(number):
            step = converted(fields, _LessonStep)
            source = step.data or file.data or _Source()
            if source not in made:
                made[source] = _data(source, path.parent)
            experiment = changed(made[source], step.settings)
            if source.truth:  # which is of the step's own model
                experiment = with_function(experiment, source.truth, source.noise)
            rows[id(experiment.data)] = len(experiment.data)  # steps may share a table
            if sum(rows.values()) > MAX_ROWS:
                raise Refusal(tr("There are more than {limit} rows.", limit=f"{MAX_ROWS:,}"))
            pins = tuple(Pin(plain(tr(pin.name)), changed(experiment, pin.settings)) for pin in step.pins)
            question = Question(**{name: getattr(step, name) for name in Question.__struct_fields__})
            steps.append(Step(str(number), question, Project(experiment, pins), step.view, step.playhead))
    return Lesson(file.title, file.title, tuple(steps), file.recap, file.hide, file.show)


def _parse(content: bytes) -> Mapping[str, Any]:
    try:
        text = content.decode("utf-8-sig")
        return tomllib.loads(text)
    except (UnicodeDecodeError, RecursionError):
        raise Refusal(tr("It is not a lesson in UTF-8 text.")) from None
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        lines = text.split("\n")[: int(place[1]) if place else None]
        with in_step(sum(line.strip().startswith("[[step]]") for line in lines)):
            raise Refusal(
                tr(
                    "Line {line} cannot be read. Look for a missing quote or bracket, or a key given twice.",
                    line=len(lines),
                )
            ) from None
    except ValueError:  # Python reads no integer of thousands of digits
        raise Refusal(tr("A number has too many digits.")) from None


def _data(source: _Source, folder: Path) -> Experiment:
    if sum(map(bool, (source.generator, source.example, source.file, source.points is not None))) != 1:
        raise Refusal(tr("The data needs exactly one of generator, example, file and points."))
    if source.generator:
        check_names([source.generator], GENERATORS)
        noise = NOISE if source.noise is None else source.noise
        return GENERATORS[source.generator].make(source.count, noise, source.seed)
    if source.example:
        check_names([source.example], EXAMPLES)
        return EXAMPLES[source.example].make()
    if source.file:
        return _from_file(source, folder)
    x, y = np.array(source.points).reshape(-1, 2).T.copy()
    if not np.isfinite([x, y]).all():
        raise Refusal(tr("Points must be finite numbers."))
    return blank_canvas.blank().with_data(Dataset.of(Column(blank_canvas.X, x), Column(blank_canvas.Y, y)))


def _from_file(source: _Source, folder: Path) -> Experiment:
    from engine.data.table.options import ReadOptions
    from engine.data.table.read import read_table
    from engine.data.table.roles import choose

    path = (folder / source.file).resolve()
    if not path.is_relative_to(folder.resolve()):  # a lesson from a stranger must not open the user's files
        raise Refusal(tr("A lesson's data file must be in the lesson's own folder."))
    if path.suffix.lower() == SAVED_SUFFIX:
        return saved.read(path).project.experiment
    named = (source.target, *source.features) if source.target and source.features else ()
    table = read_table(path, ReadOptions(columns=named))
    if table.open_question():
        raise Refusal(tr("A lesson's data file must hold one table, with a column for each variable."))
    return choose(table.data, target=source.target, features=source.features)
