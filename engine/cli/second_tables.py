"""`--predict` and `--test-file`: reading a second table, and reporting its predictions."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.data.second_table import options_like, read_second_table
from engine.data.table.options import ReadOptions, Table
from engine.export.predicted_table import PredictedTable
from engine.model.dataset import Floats
from engine.model.experiment import Experiment
from engine.text.i18n import Refusal, plain, sentences, tr
from engine.text.names import shortened
from engine.text.tables import aligned, printable

_PRINTED_ROWS = 20


def shared_options(first: ReadOptions) -> ReadOptions:
    """The options on spelling apply to a second table too, and those on the first table's layout do not."""
    return ReadOptions(encoding=first.encoding, decimal=first.decimal, day_first=first.day_first)


def read_second(path: Path, experiment: Experiment, first: ReadOptions, is_test_set: bool) -> Table:
    table = read_second_table(path, options_like(experiment, shared_options(first), is_test_set))
    if question := table.open_question(table.options.columns):
        apart = tr("Put that table in a file of its own, with names on top.")
        advice = question.options_text if question.column else apart
        raise Refusal(_about(path, sentences(question.text, advice)))
    return replace(table, notes=tuple(_about(path, note) for note in table.notes))


def _about(path: Path, text: str) -> str:
    return tr("In “{name}”: {text}", name=path.name, text=text)


def prediction_fields(predicted: PredictedTable, weights: Floats, threshold: float) -> dict[str, Any]:
    """The JSON object `predictions`."""
    found, names = predicted.predictions(weights, threshold), predicted.problem.class_names
    fields = {"value": (found.values if found.values.shape[1] > 1 else found.values[:, 0]).tolist()}
    if found.classes is not None and not predicted.problem.experiment.grouped:
        fields["class"] = [plain(names[int(each)]) if each >= 0 else None for each in found.classes.tolist()]
    if found.bands:
        fields["mean_low"], fields["mean_high"] = found.bands.confidence.tolist()
        if found.bands.prediction is not None:
            fields["low"], fields["high"] = found.bands.prediction.tolist()
    return fields


def prediction_text(predicted: PredictedTable, weights: Floats, threshold: float) -> str:
    """The first rows' predictions, as a table for a terminal."""
    rows = slice(_PRINTED_ROWS)
    first, added = predicted.own_columns(rows)[0], predicted.added_columns(weights, threshold, rows)
    cells = [[first.name, *(shortened(first.text(value)) for value in first.values.tolist())]]
    cells += [
        [each.name, *(each.short_text(value) if each.text(value) else "" for value in each.values.tolist())]
        for each in added
    ]
    lines = [line.rstrip() for line in aligned([*zip(*cells, strict=True)])]
    if len(predicted) > _PRINTED_ROWS:
        lines.append(tr("… To write all rows with their columns, add --export predictions.csv."))
    return "\n".join(map(printable, lines))
