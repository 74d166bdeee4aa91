"""A run as a short TensorFlow script, with its data inside it or in a file beside it."""

import filecmp
from collections.abc import Generator, Iterator
from itertools import count, takewhile
from os.path import lexists
from pathlib import Path

import numpy as np

from engine.data.atomic import replacing
from engine.export import script_data, script_training
from engine.export.csv_file import write_csv
from engine.model.dataset import Column
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.split import Split
from engine.run.frame import Frame
from engine.text.i18n import Refusal

_INLINE_CELLS = 600
_IMPORTS = {
    "itertools.": "import itertools",
    "json.": "import json",
    "Path(": "from pathlib import Path",
}


def write_script(path: Path, frame: Frame) -> Generator[float, None, Path | None]:
    """Yields the share that is done, and returns the data's file if it has one."""
    table = _table(frame.problem)
    beside, earlier = None, _taken(path)
    try:
        with replacing(path) as draft:
            if len(table) * len(table[0].values) > _INLINE_CELLS:
                beside = yield from _write_beside(path, table, earlier)
            draft.write_text(_source(frame, table, beside), "utf-8")
    except Refusal:
        if beside and beside not in earlier:
            beside.unlink()
        raise
    return beside


def _source(frame: Frame, table: list[Column], beside: Path | None) -> str:
    problem = frame.problem
    model = problem.family.title
    optimizer = OPTIMIZERS[problem.settings.optimizer].label
    sections = [
        script_data.loading(table, beside),
        script_data.inputs(problem),
        script_data.terms(problem),
        *script_training.training(frame),
        script_data.in_data_units(problem),
    ]
    body = "\n\n".join("\n".join(lines) for lines in sections).replace("\n\n\n\n", "\n\n\n")
    imports = [line for use, line in _IMPORTS.items() if use in body]
    title = f'"""{model} regression in TensorFlow. Optimizer: {optimizer}. Exported from Fitscope."""'
    return "\n".join([title, "", *imports, "", "import numpy as np", "import tensorflow as tf", "", body, ""])


def _table(problem: Problem) -> list[Column]:
    """The usable rows: the features, the target, and the part if any are held out."""
    experiment, usable = problem.experiment, problem.splits != Split.DROPPED
    table = [Column(each.name, each.values[usable]) for each in (*experiment.features, experiment.target)]
    if script_data.holds_out(problem):
        table.append(Column("part", problem.splits[usable].astype(np.float64)))
    return table


def _write_beside(script: Path, table: list[Column], taken: list[Path]) -> Generator[float, None, Path]:
    """Under a name that is free, unless an earlier export left the very same file."""
    path = next(name for name in _names(script) if name not in taken)

    def block(rows: slice) -> list[Column]:
        return [Column(" ".join(each.name.split()), each.values[rows]) for each in table]

    yield from write_csv(path, len(table[0].values), block)
    for earlier in taken:
        if earlier.is_file() and filecmp.cmp(earlier, path, shallow=False):
            path.unlink()
            return earlier
    return path


def _taken(script: Path) -> list[Path]:
    return list(takewhile(lexists, _names(script)))


def _names(script: Path) -> Iterator[Path]:
    script = script.resolve()
    for number in count(1):
        yield script.with_name(f"{script.stem}_data{number if number > 1 else ''}.csv")
