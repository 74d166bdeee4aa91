"""A second table with a model's predictions beside its own columns."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.analysis.prediction import Predictions, in_target_units, predict, why_no_intervals
from engine.data.table.options import Table
from engine.export.csv_file import write_csv
from engine.model.dataset import Column, Floats
from engine.model.problem import Problem
from engine.text.i18n import listed, plain, tr

_JUDGED_ROWS = 2_000  # from which it is judged whether the run is at the optimum
_NAMED_ROWS, _NAMED_REASONS = 5, 6


class PredictedTable:
    def __init__(self, problem: Problem, table: Table) -> None:
        """The table comes from `read_second_table`. Raises `Refusal`."""
        assert table.as_written
        self.problem, self.table, self._written = problem, table, table.as_written
        self._features, self.exclusions = problem.prepare({each.name: each for each in table.data.columns})
        self._reasons = np.full(len(self), np.nan)  # each row's first, as an index into the exclusions
        for index, exclusion in reversed([*enumerate(self.exclusions)]):
            self._reasons[exclusion.rows] = index

    def __len__(self) -> int:
        return len(self.table.data)

    def predictions(self, weights: Floats, threshold: float, rows: slice = slice(None)) -> Predictions:
        features = {name: values[rows] for name, values in self._features.items()}
        found = predict(self.problem, weights, features, threshold)
        return found if features else found.repeated(len(self._reasons[rows]))

    def own_columns(self, rows: slice) -> list[Column]:
        """The file's columns as they were written, but for decimal commas, which CSV has no place for."""
        commas = self.table.options.decimal == ","
        columns = (
            read if commas and read.levels is None and not read.time else written
            for read, written in zip(self.table.data.columns, self._written.columns, strict=True)
        )
        return [replace(each, values=each.values[rows]) for each in columns]

    def added_columns(self, weights: Floats, threshold: float, rows: slice) -> list[Column]:
        problem, found = self.problem, self.predictions(weights, threshold, rows)
        columns = _prediction_columns(problem, found)
        if found.bands:
            if not self._at_optimum(weights):
                columns.append(Column(tr("prediction of the optimum"), found.bands.fit))
            names = tr("95% confidence from"), tr("95% confidence to")
            columns += map(Column, names, found.bands.confidence)
            if found.bands.prediction is not None:
                names = tr("95% prediction from"), tr("95% prediction to")
                columns += map(Column, names, found.bands.prediction)
        target = problem.experiment.target
        titles = (
            tr("predicted {name}", name=target.name),
            tr("{name} from", name=target.name),
            tr("{name} to", name=target.name),
        )
        undone = zip(titles, in_target_units(problem, found), strict=False)
        columns += [Column(title, values, time=target.time) for title, values in undone]
        if self.exclusions:
            reasons = tuple(plain(each.reason) for each in self.exclusions)
            columns.append(Column(tr("not predicted because"), self._reasons[rows], reasons))
        return columns

    def write(self, path: Path, weights: Floats, threshold: float) -> Iterator[float]:
        """The writer yields the share that is done."""
        return write_csv(
            path,
            len(self),
            lambda rows: [*self.own_columns(rows), *self.added_columns(weights, threshold, rows)],
        )

    def count_sentence(self) -> str:
        done, total = np.count_nonzero(np.isnan(self._reasons)), f"{len(self):,}"
        return tr("Rows predicted: {done} of {total}.", done=f"{done:,}", total=total)

    def notes(self, weights: Floats) -> list[str]:
        """The sentences cover the rows that are not predicted, how the file was read, and the intervals."""
        said = [
            self.count_sentence(),
            *self._unpredicted(),
            *self.table.notes[:3],
            self._about_intervals(weights),
        ]
        return [*filter(None, said)]

    def _at_optimum(self, weights: Floats) -> bool:
        return self.predictions(weights, 0.5, slice(_JUDGED_ROWS)).at_optimum

    def _unpredicted(self) -> list[str]:
        """Each sentence gives a reason, and the rows that it holds for as the file numbers them."""
        said = []
        for each in self.exclusions[:_NAMED_REASONS]:
            rows = listed([*map(str, self._written.keys[each.rows[: _NAMED_ROWS + 1]])], _NAMED_ROWS)
            values = {"rows": rows, "count": f"{len(each.rows):,}", "reason": each.reason}
            said.append(
                tr("Row {rows} is not predicted: {reason}.", **values)
                if len(each.rows) == 1
                else tr("{count} rows ({rows}) are not predicted: {reason}.", **values)
            )
        return said

    def _about_intervals(self, weights: Floats) -> str:
        """The sentence says why the intervals are absent or off centre; "" if they are neither."""
        if self._at_optimum(weights):
            return why_no_intervals(self.problem)
        return tr("The run is not at the optimum, on which the intervals are centred.")


def _prediction_columns(problem: Problem, found: Predictions) -> list[Column]:
    """The predicted value; or the predicted class, and the probabilities."""
    title = plain(tr("predicted {name}", name=problem.response.name))
    if found.classes is None or problem.experiment.grouped:
        return [Column(title, found.values[:, 0], time=problem.response.time)]
    names = [f"P({name})" for name in problem.class_names[-problem.outputs :]]
    return [Column(title, found.classes, problem.class_names), *map(Column, names, found.values.T)]
