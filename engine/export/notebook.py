"""A run as a Jupyter notebook, in the Keras that students are taught.

Users' names enter only the code, through `repr`, and never the prose.
"""

import json
from collections.abc import Generator
from pathlib import Path
from typing import Any

from engine.export import notebook_keras, script_data, script_training
from engine.export.notebook_plots import fit_plot, loss_plot, plot_settings
from engine.export.script import standard_imports, write_code
from engine.model.dataset import Column
from engine.model.split import Split
from engine.run.frame import Frame
from engine.text.i18n import listed, plain, sentences, tr

_INLINE_CELLS = 100_000  # a notebook is often uploaded alone, so it holds any data of a class's size
_LONGEST_OPEN_CELL = 60  # lines

Cell = dict[str, Any]


def write_notebook(path: Path, frame: Frame) -> Generator[float, None, Path | None]:
    return write_code(path, frame, _notebook, _INLINE_CELLS)


def _notebook(frame: Frame, table: list[Column], beside: Path | None) -> str:
    problem = frame.problem
    terms = script_data.term_code(problem)
    data = script_data.loading(table, repr(beside.name) if beside else None)
    cells = [
        _prose(
            tr("The data"),
            tr("Each row is a point: its features, and then its target."),
            tr("Rows that the model cannot use are left out.")
            if (problem.splits == Split.DROPPED).any()
            else "",
        ),
        _code(data, folded=len(data) > _LONGEST_OPEN_CELL),
        _code([*script_data.inputs(problem), *terms.lines, *notebook_keras.training_rows(problem, terms)]),
        _prose(
            tr("The model"),
            tr("`Normalization` scales each term by the training rows, so that one rate suits every weight.")
            if terms.scaling
            else "",
            tr("`Dense` is the regression itself: a weighted sum of the terms."),
            tr("Its activation turns that sum into a probability.") if problem.family.classifies else "",
        ),
        _code(notebook_keras.model(problem, terms)),
        *_training(frame),
        _prose(tr("The fit"), tr("Calling the model gives its predictions.")),
        _code(fit_plot(frame, terms.name)),
        _prose(tr("The weights"), tr("These are the numbers of the equation, in the data's own units.")),
        _code(notebook_keras.weights(problem, terms)),
    ]
    title = (
        tr("Logistic regression in Keras") if problem.family.classifies else tr("Linear regression in Keras")
    )
    needs = tr("This run was exported from Fitscope. It needs TensorFlow, Keras 3, NumPy and Matplotlib.")
    cells[:0] = _prose(title, needs, level=1), _code(_imports(frame, cells))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    content = {
        "cells": [{"id": f"cell-{place}", **cell} for place, cell in enumerate(cells)],
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(content, indent=1, ensure_ascii=False) + "\n"


def _imports(frame: Frame, cells: list[Cell]) -> list[str]:
    code = "".join(line for cell in cells if cell["cell_type"] == "code" for line in cell["source"])
    standard = standard_imports(code)
    return [
        *([*standard, ""] if standard else []),
        "import keras",
        "import matplotlib.pyplot as plt",
        "import numpy as np",
        *(["import tensorflow as tf"] if "tf." in code else []),
        "",
        script_training.DOUBLE_PRECISION,
        *plot_settings(frame.problem),
    ]


def _training(frame: Frame) -> list[Cell]:
    """Where Keras has no equal, `fit` shows the nearest that it has, and a loop then repeats the run."""
    lacking = notebook_keras.unmatched(frame.plan)
    plan, epochs = notebook_keras.nearest(frame)
    outcome = tr("It takes the same steps as Fitscope, and ends at the same weights.")
    if lacking:
        outcome = tr(
            "**Keras has no equal of: {features}.** So `fit` trains without that, and does not end at "
            "Fitscope's weights. The next section does.",
            features=listed(lacking),
        )
    elif plan.batch_size and (plan.settings.shuffle or plan.settings.even_batches):
        outcome = tr(
            "**Keras has no equal of Fitscope's batches:** it deals the rows in its own way, so it does not "
            "end at quite the same weights."
        )
    steps = tr("`compile` chooses the optimizer and the loss, and `fit` runs the epochs.")
    cells = [
        _prose(tr("Training"), steps, outcome),
        _code(notebook_keras.fit(frame.problem, plan, epochs)),
        _code(loss_plot(frame.problem, notebook_keras.passes_per_epoch(plan, epochs))),
    ]
    if lacking:
        text = tr("This loop repeats Fitscope's run in TensorFlow, and puts its weights in the model.")
        cells += _prose(tr("What Keras lacks"), text), _code(notebook_keras.own_loop(frame))
    return cells


def _prose(heading: str, *texts: str, level: int = 2) -> Cell:
    source = [f"{'#' * level} {heading}\n", "\n", plain(sentences(*texts))]
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _code(lines: list[str], folded: bool = False) -> Cell:
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"jupyter": {"source_hidden": True}} if folded else {},
        "outputs": [],
        "source": [*(line + "\n" for line in lines[:-1]), lines[-1]],
    }
