"""The .fitscope file: one JSON object of data only. docs/file-format.md describes it."""

import codecs
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from engine.data.atomic import replacing
from engine.data.attempt import Attempt
from engine.data.files import read_bytes
from engine.data.generators import GENERATORS, CurveShape
from engine.data.populations import parse_scores
from engine.data.saved_attempt import StoredAttempt, read_attempt, stored_attempt
from engine.data.saved_columns import (
    DamagedFile,
    StoredColumn,
    StoredTable,
    column_fields,
    encode,
    read_column,
    read_keys,
    table_fields,
)
from engine.model.dataset import Column, Dataset
from engine.model.editing import with_first_levels_dropped
from engine.model.experiment import Experiment, Pin, Project
from engine.model.families import Model
from engine.model.formula.expressions import is_call, term_text, to_text
from engine.model.formula.parser import parse_term
from engine.model.limits import MAX_COLUMNS, MAX_ROWS, MAX_SAVED_BYTES, check_table
from engine.model.population import Population
from engine.model.roles import Roles
from engine.model.settings import SPECS, Settings
from engine.run.comparison import MAX_PINS
from engine.run.plan import PLAIN
from engine.text.i18n import Refusal, tr
from engine.text.names import shortened

VERSION = 2
_FORMAT = "fitscope"
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Saved:
    project: Project
    playhead: int = 0
    view: dict[str, Any] = field(default_factory=dict)  # plain JSON values that the window owns
    attempt: Attempt | None = None

    @property
    def threshold(self) -> float:
        """The one value of the view that the command line obeys too."""
        threshold = self.view.get("threshold")
        return threshold if isinstance(threshold, int | float) and 0 <= threshold <= 1 else 0.5


class _Header(msgspec.Struct):
    """The fields that every version has."""

    format: str = ""
    version: int = 0


class _Roles(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    model: Model
    target: str
    features: list[str]
    response: str | None = None  # as a formula writes them, where they are more than the columns above
    terms: Annotated[list[str], msgspec.Meta(max_length=MAX_COLUMNS)] | None = None
    positive: str | None = None
    weights: str | None = None
    trials: str | None = None
    test_rows: str | None = None


class _Population(msgspec.Struct, forbid_unknown_fields=True):
    roles: _Roles
    noise: float
    scores: list[str] = []
    generator: str = ""
    count: Annotated[int, msgspec.Meta(ge=0, le=MAX_ROWS)] = 0
    seed: Annotated[int, msgspec.Meta(ge=0)] = 0


class _Experiment(msgspec.Struct, forbid_unknown_fields=True):
    table: int
    roles: _Roles
    other_roles: _Roles | None = None
    settings: dict[str, Any] = {}
    population: _Population | None = None


class _Pin(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    experiment: _Experiment


_Pins = Annotated[list[_Pin], msgspec.Meta(max_length=MAX_PINS + 1)]  # a draft keeps one of its own


class _Project(msgspec.Struct, forbid_unknown_fields=True):
    experiment: _Experiment
    pins: _Pins = []


class _File(_Header, kw_only=True, forbid_unknown_fields=True):
    notes: str = ""
    playhead: Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)] = 0
    experiment: _Experiment
    pins: _Pins = []
    view: dict[str, Any] = {}
    attempt: StoredAttempt[_Project] | None = None
    tables: list[StoredTable]
    columns: list[StoredColumn]


def settings_from(values: Mapping[str, Any]) -> Settings:
    """The settings in plain JSON values, as in a saved file or a lesson. The others take their defaults."""
    for name in values:
        if name not in SPECS:
            raise Refusal(tr("This version of Fitscope has no setting “{name}”.", name=shortened(name)))
    changes = {}
    for name, value in values.items():
        spec = SPECS[name]
        whole = spec.kind is int and isinstance(value, float) and value.is_integer()
        try:
            changes[name] = msgspec.convert(
                int(value) if whole else value, spec.kind | None if spec.blank else spec.kind
            )
        except msgspec.ValidationError:
            raise Refusal(tr("The setting “{name}” has the wrong kind of value.", name=name)) from None
    return Settings(**changes)


def setting_changes(values: Mapping[str, Any]) -> dict[str, Any]:
    """The settings among hand-written values, checked. "auto" stands for None, and a start may be a list."""
    values = {name: None if value == "auto" else value for name, value in values.items() if name in SPECS}
    if isinstance(values.get("start"), list):
        values["start"] = {"weights": values["start"]}
    settings = settings_from(values)
    return {name: getattr(settings, name) for name in values}


def encoded(saved: Saved) -> bytes:
    return encode(_fields(saved))


def decoded(content: bytes) -> Saved:
    """The inverse of `encoded`. A file goes through `read`, which says what is wrong with it."""
    return _saved(msgspec.json.decode(content, type=_File))


def write(path: Path, saved: Saved) -> None:
    """The file is written whole or not at all. Raises `Refusal`."""
    content = encoded(saved)
    if len(content) > MAX_SAVED_BYTES:  # it could not be opened again
        raise Refusal(tr("This is too much to save in one file. Remove some pinned runs or rows."))
    with replacing(path) as temporary:
        temporary.write_bytes(content)


def read(path: Path) -> Saved:
    """The work in a file of any version so far. Raises `Refusal`."""
    content = read_bytes(path, MAX_SAVED_BYTES).removeprefix(codecs.BOM_UTF8)  # as Notepad saves it
    try:
        header = msgspec.json.decode(content, type=_Header)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        if encode(_FORMAT) in content[:100]:
            raise Refusal(
                tr("“{name}” is damaged: it is cut short or is not valid JSON.", name=path.name)
            ) from None
        header = _Header()
    if header.format != _FORMAT or header.version < 1:
        raise Refusal(tr("“{name}” is not a Fitscope file.", name=path.name))
    if header.version > VERSION:
        raise Refusal(
            tr("“{name}” was saved by a newer Fitscope. Update Fitscope to open it.", name=path.name)
        )
    try:
        return decoded(content)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, DamagedFile) as error:
        raise Refusal(
            tr("“{name}” is damaged ({detail}).", name=path.name, detail=str(error)[:200])
        ) from None
    except Refusal as cause:
        raise Refusal(tr("“{name}” cannot be opened. {cause}", name=path.name, cause=cause)) from None


def _fields(saved: Saved) -> dict[str, Any]:
    """The file's fields, in which experiments share equal tables, and tables share equal columns."""
    tables: list[Dataset] = []
    columns: list[Column] = []

    def stored(experiment: Experiment) -> dict[str, Any]:
        return {
            "table": _intern(tables, experiment.data),
            "roles": _stored_roles(experiment.roles),
            "other_roles": experiment.other_roles and _stored_roles(experiment.other_roles),
            "settings": asdict(experiment.settings),  # defaults too, in case a later version changes them
            "population": _stored_population(experiment),
        }

    def project(each: Project) -> dict[str, Any]:
        experiment = stored(each.experiment)
        pins = [{"name": pin.name, "experiment": stored(pin.experiment)} for pin in each.pins]
        return {"experiment": experiment, "pins": pins}

    return {
        "format": _FORMAT,
        "version": VERSION,
        "notes": saved.project.notes,
        "playhead": saved.playhead,
        **project(saved.project),
        "view": saved.view,
        "attempt": saved.attempt and stored_attempt(saved.attempt, saved.project.step, project),
        "tables": [table_fields([_intern(columns, each) for each in data.columns], data) for data in tables],
        "columns": [*map(column_fields, columns)],
    }


def _stored_roles(roles: Roles) -> _Roles:
    response = None if roles.response == roles.target else term_text(roles.response)
    terms = None if roles.terms == roles.features else [*map(term_text, roles.terms)]
    others = roles.positive, roles.weights, roles.trials, roles.test_rows
    return _Roles(roles.model, roles.target, [*roles.features], response, terms, *others)


def _read_roles(stored: _Roles, data: Dataset) -> Roles | None:
    """The roles, or None if they name a column that the table lacks or contradict themselves."""
    names = (stored.target, *stored.features)
    response = stored.target if stored.response is None else parse_term(stored.response, data.names)
    terms = (
        stored.features if stored.terms is None else [parse_term(each, data.names) for each in stored.terms]
    )
    others = stored.positive, stored.weights, stored.trials, stored.test_rows
    roles = Roles(stored.model, response, tuple(terms), *others)
    sound = (roles.target, *roles.features) == names and not is_call(response, ":", "C", "poly")
    return roles if sound and set(roles.columns) <= set(data.names) else None


def _stored_population(experiment: Experiment) -> _Population | None:
    if not ((own := experiment.population) and own.is_in(experiment.data)):
        return None
    scores = [*map(to_text, own.scores)]
    return _Population(_stored_roles(own.roles), own.noise, scores, own.generator, own.count, own.seed)


def _read_population(stored: _Population, data: Dataset) -> Population:
    roles, generator = _read_roles(stored.roles, data), GENERATORS.get(stored.generator)
    if roles and generator:
        shape = ("linear", 1) if isinstance(generator.shape, CurveShape) else ("logistic", 2)
        sound = (roles.model, len(roles.features)) == shape and len(stored.scores) < 2
    else:
        sound = bool(stored.scores) and not stored.generator
    if not (roles and sound):
        raise DamagedFile("population")
    scores = parse_scores(stored.scores, roles, data)
    population = Population(roles, stored.noise, scores, stored.generator, stored.count, stored.seed)
    if generator and not set(population.features) <= set(roles.features):
        raise DamagedFile("population.scores")
    return population


def _intern(pool: list[_Item], item: _Item) -> int:
    """The item's index in the pool, to which it is added unless an equal one is there."""
    try:
        return pool.index(item)
    except ValueError:
        pool.append(item)
        return len(pool) - 1


def _saved(file: _File) -> Saved:
    columns = [read_column(stored, f"columns[{place}]") for place, stored in enumerate(file.columns)]
    tables: dict[int, Dataset] = {}

    def table(place: int) -> Dataset:
        stored, where = _item(file.tables, place, "table"), f"tables[{place}]"
        own = tuple(_item(columns, each, f"{where}.columns") for each in stored.columns)
        lengths = {len(column.values) for column in own}
        if len(lengths) != 1 or len({column.name for column in own}) != len(own):
            raise DamagedFile(f"{where}.columns")
        check_table(length := lengths.pop(), len(own))
        return Dataset(own, read_keys(stored, length, f"{where}.keys"), stored.next_key)

    def experiment(stored: _Experiment) -> Experiment:
        if stored.table not in tables:
            tables[stored.table] = table(stored.table)
        data, settings, other = tables[stored.table], stored.settings, None
        if not (roles := _read_roles(stored.roles, data)):
            raise DamagedFile("roles")
        with suppress(Refusal):  # the other model's roles are a convenience, and may have outlived a column
            other = _read_roles(stored.other_roles, data) if stored.other_roles else None
        numeric = data[roles.target].levels is None
        # With no rows, as in a draft's outline, proportions would be taken for classes.
        if numeric == roles.family.classifies and (len(data) or not numeric):
            data = Experiment.of(data, roles).data
        if file.version > 1:
            population = _read_population(stored.population, data) if stored.population else None
            return Experiment(data, roles, settings_from(settings), other, population)
        # Version 1 wrote these defaults out.
        settings = {name: value for name, value in settings.items() if (name, value) not in PLAIN.items()}
        return with_first_levels_dropped(Experiment(data, roles, settings_from(settings), other))

    def project(stored: _Project | _File) -> Project:
        pins = tuple(Pin(pin.name, experiment(pin.experiment)) for pin in stored.pins)
        return Project(experiment(stored.experiment), pins)

    attempt = read_attempt(file.attempt, project) if file.attempt else None
    step = file.attempt.step if file.attempt else 0
    if attempt and step:
        _item([*attempt.lesson.steps], step, "attempt.step")
    return Saved(replace(project(file), notes=file.notes, step=step), file.playhead, file.view, attempt)


def _item(items: list[_Item], place: int, where: str) -> _Item:
    if not 0 <= place < len(items):
        raise DamagedFile(where)
    return items[place]
