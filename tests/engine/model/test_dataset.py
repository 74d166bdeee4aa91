"""Edits of a table, and the patches that undo them."""

import pickle
from dataclasses import replace

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.data.diff import Diff
from engine.data.table.read import read_table
from engine.model.dataset import Column, Dataset

FAULTY = "x,y\n1,a\noops,b\n3,a\n,b\nhm,a\n6,b\n7,a"


def test_a_fault_follows_its_cells():
    data = read_table(FAULTY).data
    assert [*map(data["x"].text, data["x"].values)] == ["1", "oops", "3", "", "hm", "6", "7"]
    assert data.without([0]).added(1, {})["x"].invalid_rows.tolist() == [0, 3]
    assert "in row 3" in data["x"].fault and "in row 1" in data.without([0])["x"].fault
    assert "row 5 has “hm”" in data.changed([1], {"x": 2})["x"].fault
    assert data.changed([1, 4], {"x": np.nan})["x"] == data["x"].invalid_as_missing()
    assert data["x"].as_categories().as_numbers() == data["x"]
    assert data["x"].invalid_as_categories().levels == ("1", "3", "6", "7", "hm", "oops")


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 5), st.sets(st.integers(0, 9))), max_size=5))
def test_patches_go_both_ways(edits):
    tables = [read_table(FAULTY).data]
    for kind, places in edits:
        data = tables[-1]
        rows = np.array([row for row in places if row < len(data)], int)
        tables.append(
            [
                data.without(rows),
                data.added(len(places), {"x": 5}),
                data.changed(rows, {"x": 0.5}),
                data.with_column(Column("z", np.zeros(len(data)))),
                replace(data, columns=data.columns[::-1]),
                Dataset((Column("x", np.ones(len(places))),), np.array(sorted(places), int)),
            ][kind]
        )
    for old in tables:
        patch = Diff.between(old, tables[-1])
        assert patch.apply(old) == tables[-1]
        assert patch.revert(tables[-1]) == old
        assert (patch.revert(tables[-1]).next_key, patch.apply(old).next_key) == (
            old.next_key,
            tables[-1].next_key,
        )


def test_a_deleted_rows_key_is_not_used_again():
    data = read_table(FAULTY).data.without([5, 6]).changed([0], {"x": 2}).added(1, {})
    assert data.keys.tolist() == [0, 1, 2, 3, 4, 7]
    assert data.without(np.arange(6)).added(2, {}).keys.tolist() == [8, 9]


def test_a_patch_holds_only_the_difference():
    old = Dataset.of(*(Column(name, np.arange(100_000.0)) for name in "xy"))
    new = old.changed([9], {"x": -1}).without([3, 500]).added(2, {"y": 1})
    assert len(pickle.dumps(Diff.between(old, new))) < 3_000
