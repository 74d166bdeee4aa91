"""Tables and experiments as the plain values of a message. Arrays are marshalled as their bytes."""

from dataclasses import replace
from typing import Any

import numpy as np

from engine.api.channel import Message
from engine.data import saved
from engine.data.draft import filled
from engine.data.table.names import column_names
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Project
from engine.model.limits import check_table
from engine.model.times import TimeScale


def packed_column(column: Column) -> Message:
    return {
        "name": str.__str__(column.name),
        "values": np.ascontiguousarray(column.values, float),
        "levels": None if column.levels is None else tuple(map(str.__str__, column.levels)),
        "time": column.time and (column.time.kind, float(column.time.origin)),
    }


def _unpacked_column(name: str, packed: Message) -> Column:
    time = packed["time"] and TimeScale(*packed["time"])
    return Column(name, np.frombuffer(packed["values"]), packed["levels"], time=time)


def unpacked_table(columns: list[Message]) -> Dataset:
    """A blank or repeated name is replaced as in a file's header. Raises `Refusal`."""
    names = column_names([each["name"] for each in columns], has_header=True)
    data = Dataset.of(*map(_unpacked_column, names, columns))
    check_table(len(data), len(columns))
    return data


def packed_experiment(experiment: Experiment) -> list[Any]:
    """A saved file without its rows, then the rows' keys and each column."""
    data = experiment.data
    arrays = [
        data.keys.astype(np.int64),
        *(np.ascontiguousarray(each.values, float) for each in data.columns),
    ]
    bare = experiment.with_data(filled(data, [each[:0] for each in arrays]))
    return [saved.encoded(saved.Saved(Project(bare))), *arrays]


def unpacked_experiment(packed: list[bytes]) -> Experiment:
    outline, keys, *columns = packed
    bare = saved.decoded(outline).project.experiment
    return replace(
        bare, data=filled(bare.data, [np.frombuffer(keys, np.int64), *map(np.frombuffer, columns)])
    )
