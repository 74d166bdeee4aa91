"""Counting and reverting edits to loaded rows."""

from dataclasses import replace

from engine.data import blank_canvas
from engine.data.changes import count_changes, reverted
from engine.data.table.read import read_table
from engine.model.experiment import Experiment
from engine.model.roles import Roles

TABLE = read_table("x,n,y\n1,10,0\n2,,1\n3,30,0\n4,40,1\n5,50,1").data
LOADED = Experiment(TABLE, Roles("linear", "y", ("x", "n")))


def edited(data):
    return data.changed([0], {"x": 9, "n": 9}).without([2, 4]).added(3, {"x": 7}).without([3])


def test_rows_are_counted_once():
    assert count_changes(TABLE, edited(TABLE)) == (2, 2, 1)
    assert count_changes(TABLE, TABLE.changed([0], {"x": 9}).changed([0], {"x": 1})) == (0, 0, 0)


def test_renaming_and_converting_are_not_edits_and_outlast_a_revert():
    x, n, y = TABLE.columns
    data = replace(TABLE, columns=(x, n.as_categories(), replace(y.as_categories(), name="passed")))
    chosen = Experiment(data, Roles("logistic", "passed", ("x", "n"))).with_settings(l2=0.5)
    named = data.with_column(replace(data["passed"], levels=("no", "yes")))
    assert count_changes(TABLE, data) == count_changes(TABLE, named) == (0, 0, 0)
    back = reverted(TABLE, chosen.with_data(data.changed([0], {"passed": 1}).without([2]).added(1, {})))
    assert back == chosen and back.data.next_key == 6


def test_a_column_made_since_loading_stays():
    loaded = Experiment(read_table("x,y\n1,2.5\n2,3.5\n3,6.5").data, Roles("linear", "y", ("x",)))
    classes = blank_canvas.with_model(loaded, "logistic")
    assert reverted(loaded.data, classes.with_data(classes.data.without([1]))) == classes
