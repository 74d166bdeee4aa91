"""A run as a short TensorFlow script, with its data inside it or in a file beside it."""

import filecmp
from collections.abc import Callable, Generator, Iterator
from itertools import count, takewhile
from os.path import lexists
from pathlib import Path

from engine.data.atomic import replacing
from engine.export import script_data, script_training
from engine.export.csv_file import write_csv
from engine.model.dataset import Column
from engine.model.optimizers import OPTIMIZERS
from engine.run.frame import Frame
from engine.text.i18n import Refusal

_INLINE_CELLS = 600
_IMPORTS = {"itertools.": "import itertools", "json.": "import json", "Path(": "from pathlib import Path"}


def write_script(path: Path, frame: Frame) -> Generator[float, None, Path | None]:
    return write_code(path, frame, _source, _INLINE_CELLS)


def write_code(
    path: Path, frame: Frame, source: Callable[[Frame, list[Column], Path | None], str], inline_cells: int
) -> Generator[float, None, Path | None]:
    """Writes what `source` makes of the table, which gets a file of its own past `inline_cells`.

    Yields the share that is done, and returns that file if there is one.
    """
    table = script_data.table_of(frame.problem)
    beside, earlier = None, _taken(path)
    try:
        with replacing(path) as draft:
            if len(table) * len(table[0].values) > inline_cells:
                beside = yield from _write_beside(path, table, earlier)
            draft.write_text(source(frame, table, beside), "utf-8")
    except Refusal:
        if beside and beside not in earlier:
            beside.unlink()
        raise
    return beside


def standard_imports(code: str) -> list[str]:
    return [line for use, line in _IMPORTS.items() if use in code]


def _source(frame: Frame, table: list[Column], beside: Path | None) -> str:
    problem = frame.problem
    optimizer, terms = OPTIMIZERS[problem.settings.optimizer], script_data.term_code(problem)
    columns, scaling = terms.name, []
    if terms.scaling:
        columns = f"{terms.prefix}scaled"
        scaling = [*terms.scaling, script_data.scaled(problem, terms.prefix, terms.name)]
    sections = [
        script_data.loading(
            table, f"Path(__file__).resolve().with_name({beside.name!r})" if beside else None
        ),
        script_data.inputs(problem),
        [*terms.lines, *scaling, *script_data.design(problem, columns)],
        *script_training.training(frame),
        ["weights = w.numpy()", *script_data.in_data_units(problem), "print(json.dumps(weights))"],
    ]
    body = script_training.joined(sections)
    libraries = ["import numpy as np", "import tensorflow as tf"]
    if optimizer.source:
        libraries = ["import keras", *libraries, "", script_training.DOUBLE_PRECISION]
    title = f"{problem.family.title} regression in TensorFlow. Optimizer: {optimizer.label}."
    return "\n".join(
        [f'"""{title} Exported from Fitscope."""', "", *standard_imports(body), "", *libraries, "", body, ""]
    )


def _write_beside(script: Path, table: list[Column], taken: list[Path]) -> Generator[float, None, Path]:
    """The table is written under a name that is free, unless an earlier export left the very same file."""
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
