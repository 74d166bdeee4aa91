"""The .fitscope file."""

import contextlib
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.data.blank_canvas import blank
from engine.data.saved import Saved, read, settings_from, write
from engine.model.dataset import Column, Dataset, invalid_cells
from engine.model.experiment import Experiment, Pin, Project
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.settings import SPECS, Settings, Start
from engine.text.i18n import Refusal

FIXTURE = Path(__file__).parents[2] / "data" / "version-1.fitscope"
seeded = settings(derandomize=True, database=None, deadline=None)
finite = st.floats(allow_nan=False, allow_infinity=False)
plain = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**70), 2**70) | finite | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("saved") / "work.fitscope"


def version_1():
    data = Dataset(
        (
            Column("hours", np.array([0.1, 0.1 + 0.2, np.nan, 4, 5])),
            Column("age", np.array([19, *invalid_cells([0]), 21, 22, 20]), None, "Row 3 has “?!”.", ("?!",)),
            Column("及格", np.array([0.0, 1, 0, 0, 1]), ("no", "yes")),
        ),
        np.array([0, 1, 2, 5, 6]),
    )
    chosen = Settings(optimizer="adam", learning_rate=0.05, seed=7, start=Start((0.5, -1.0)))
    experiment = Experiment(
        data, Roles("logistic", "及格", ("hours",)), chosen, Roles("linear", "hours", ("age",))
    )
    pin = Pin("Moved", experiment.with_data(data.changed([0], {"hours": 1})).with_settings(l2=0.1))
    return Saved(Project(experiment, (pin,), "Two\nlines"), 120, {"panel": "surface"})


def setting_values(spec):
    if spec.choices:
        values = st.sampled_from([*spec.choices])
    elif spec.kind is Start:
        values = st.builds(Start, st.tuples(finite, finite), st.tuples(finite))
    elif spec.kind is bool:
        values = st.booleans()
    else:
        values = (st.integers if spec.kind is int else st.floats)(spec.low, spec.high)
    return st.none() | values if spec.blank else values


@st.composite
def experiments(draw):
    keys = sorted(draw(st.sets(st.integers(0, 2**40), max_size=4)))
    columns = []
    for name in draw(st.lists(st.text(max_size=4), min_size=2, max_size=3, unique=True)):
        levels = draw(st.none() | st.lists(st.text(max_size=3), min_size=1, max_size=3).map(tuple))
        cells = st.integers(0, len(levels) - 1) if levels else st.floats(allow_nan=False)
        values = [draw(cells | st.just(np.nan)) for _ in keys]
        columns.append(Column(name, np.array(values, float), levels))
    roles = Roles("logistic" if columns[0].levels else "linear", columns[0].name, (columns[1].name,))
    chosen = draw(st.fixed_dictionaries({name: setting_values(spec) for name, spec in SPECS.items()}))
    data = Dataset(tuple(columns), np.array(keys, np.int64))
    return Experiment(data, roles, Settings(**chosen), draw(st.sampled_from([None, roles])))


@settings(seeded, max_examples=40)
@given(experiments(), st.lists(st.builds(Pin, st.text(), experiments()), max_size=2), st.text(), plain)
def test_round_trips(path, experiment, pins, notes, view):
    saved = Saved(Project(experiment, tuple(pins), notes), 3, {"any": view})
    write(path, saved)
    assert read(path) == saved


def test_the_empty_experiment(path):
    write(path, Saved(Project(blank())))
    assert read(path) == Saved(Project(blank()))


def test_version_1_still_opens():
    assert read(FIXTURE) == version_1()


def test_version_2_still_opens():
    saved = read(FIXTURE.with_name("version-2.fitscope"))
    assert saved == version_1()
    assert saved.project.experiment.data.added(1, {}).keys[-1] == 9


@pytest.mark.parametrize("deleted", [[4], [0, 1, 2, 3, 4]])
def test_deleted_rows_keys_stay_used_in_a_saved_file(path, deleted):
    experiment = version_1().project.experiment
    write(path, Saved(Project(experiment.with_data(experiment.data.without(deleted)))))
    assert read(path).project.experiment.data.added(1, {}).keys[-1] == 7


def test_numpy_scalars_and_broken_text_are_saved(path):
    experiment = blank().with_settings(l2=np.float64(0.5), epochs=np.int64(3))
    write(path, Saved(Project(experiment, notes="a\ud800"), np.int64(2)))
    assert read(path) == Saved(Project(experiment, notes="a?"), 2)


def test_long_columns_are_shared_and_survive_a_new_layout(path):
    random = np.random.default_rng(0)
    data = Dataset.of(*(Column(name, random.normal(size=25_000)) for name in "xy")).without([3])
    experiment = Experiment(data, Roles("linear", "y", ("x",)))
    pins = (Pin("same", experiment), Pin("moved", experiment.with_data(data.changed([0], {"x": 0}))))
    write(path, saved := Saved(Project(experiment, pins)))
    assert read(path) == saved
    file = json.loads(path.read_bytes())
    assert (len(file["tables"]), len(file["columns"])) == (2, 3)
    path.write_text(json.dumps(file, indent="\t"), "utf-8-sig", newline="\r\n")
    project = read(path).project
    assert project == saved.project
    assert project.pins[1].experiment.data["y"] is project.experiment.data["y"]


def test_settings_from_plain_values():
    assert settings_from({}) == Settings()
    assert settings_from({"l2": 1, "epochs": 5.0}) == Settings(l2=1.0, epochs=5)


def places(value, trail=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inner:
        yield (*trail, key)
        yield from places(each, (*trail, key))


def write_changed(path, place, value):
    file = inner = json.loads(FIXTURE.read_bytes())
    for key in place[:-1]:
        inner = inner[key]
    inner[place[-1]] = value
    path.write_text(json.dumps(file))


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (("version",), 3, "newer"),
        (("format",), "other", "not a Fitscope file"),
        (("playhead",), -1, "playhead"),
        (("experiment", "table"), -1, "damaged"),
        (("experiment", "roles", "target"), "absent", "roles"),
        (("experiment", "settings", "degree"), 99, "Degree must be"),
        (("experiment", "settings", "degree"), "2", "wrong kind"),
        (("experiment", "settings", "future"), 1, "no setting “future”"),
        (("tables", 0, "keys"), [[0, 1, 1, 2, 3]], "keys"),
        (("tables", 0, "next_key"), 2**63, "next_key"),
        (("tables", 0, "columns"), [0, 0, 2], "columns"),
        (("columns", 0, "values"), [[1]], "columns"),
        (("columns", 0, "values", 0, 0), "word", "values"),
        (("columns", 2, "values", 0, 0), 2, "values"),
        (("columns", 2, "values", 0, 0), 0.5, "values"),
    ],
)
def test_bad_files_are_refused_and_left_alone(path, place, value, cause):
    write_changed(path, place, value)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=cause):
        read(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "content", [b"", b"x,y\n1,2", b"\xff\xfe", b"[" * 100_000, b'{"view":' * 100_000], ids=len
)
def test_other_files_are_refused(path, content):
    path.write_bytes(content)
    with pytest.raises(Refusal, match="not a Fitscope file"):
        read(path)


def test_a_cut_file_is_refused(path):
    content = FIXTURE.read_bytes().rstrip()
    for length in range(30, len(content), 37):
        path.write_bytes(content[:length])
        with pytest.raises(Refusal, match="damaged"):
            read(path)


@settings(seeded, max_examples=250)
@given(st.sampled_from([*places(json.loads(FIXTURE.read_bytes()))]), st.integers(-1, 4) | plain)
def test_whatever_opens_is_sound(path, place, value):
    write_changed(path, place, value)
    with contextlib.suppress(Refusal):
        saved = read(path)
        for column in saved.project.experiment.data.columns:
            assert len([*map(column.text, column.values)]) == 5
        Problem(replace(saved.project.experiment, settings=Settings())).sample()
