"""Reading a table for the window, off the GUI thread: the result, or as much as can be shown of a failure."""

from dataclasses import dataclass, replace
from pathlib import Path

from engine.data.files import read_bytes
from engine.data.table.choosing import (
    ColumnChoice,
    ColumnSummary,
    experiment_of,
    find_error,
    summarize_columns,
)
from engine.data.table.options import ENCODINGS, SEPARATORS, Progress, ReadOptions, ReadQuestion, Table
from engine.data.table.roles import left_out, possible_targets
from engine.model.experiment import Experiment
from engine.model.limits import MAX_FILE_BYTES
from engine.text.i18n import Refusal, listed, sentences, tr
from engine.text.names import shortened

_LINES = 100


@dataclass(frozen=True)
class Reading:
    source: Path | str  # a file, or pasted text
    asked: ReadOptions
    choice: ColumnChoice
    table: Table | None
    experiment: Experiment | None = None
    error: str = ""  # why there is no experiment, or it cannot be fitted
    question: ReadQuestion | None = None  # that must be answered first; its text is then the error
    invalid_column: str | None = None  # if its invalid cells are the error
    left_out: str = ""
    summaries: tuple[ColumnSummary, ...] = ()
    lines: tuple[str, ...] = ()  # with no table, how the text starts
    edited: bool = False  # whether the table's data is the document's, which is no longer the file's
    targets: tuple[str, ...] = ()  # the columns to offer, if the default target is only a guess

    @property
    def name(self) -> str:
        return self.source.name if isinstance(self.source, Path) else tr("Pasted table")

    @property
    def purpose(self) -> str:
        assert self.experiment
        experiment = self.experiment
        target, features = shortened(experiment.roles.target), experiment.roles.features
        count, others = len(features), len(experiment.data.columns) - 1
        if count == 1:
            return tr(
                "Predicting “{target}” from “{feature}”.", target=target, feature=shortened(features[0])
            )
        if count == others:
            return tr("Predicting “{target}” from the {count} other columns.", target=target, count=count)
        return tr(
            "Predicting “{target}” from {count} of {total} columns.", target=target, count=count, total=others
        )

    def summary(self, reviewed: bool) -> str:
        """One line on how a usable table was read. Its notes are left out once it is `reviewed`."""
        assert self.table and self.experiment
        experiment, options = self.experiment, self.table.options
        how = [f"“{options.sheet}”"] if len(self.table.sheets) > 1 else []
        if options.separator and isinstance(self.source, Path):
            name = tr(SEPARATORS.get(options.separator, options.separator))
            how.append(tr("separator: {name}", name=name))
        if options.decimal == ",":
            how.append(tr("decimal comma"))
        if options.encoding and options.encoding not in ("utf-8", "ascii"):
            how.append(ENCODINGS.get(options.encoding, options.encoding))
        if options.header_row != 1:
            row = options.header_row
            how.append(tr("header in row {row}", row=row) if row else tr("no header"))
        rows = f"{len(experiment.data):,}"
        size = tr("Read {rows} rows.", rows=rows)
        if how:
            size = tr("Read {rows} rows ({how}).", rows=rows, how=listed(how))
        said = [size, self.purpose, self.left_out]
        notes = [each for each in self.table.notes if each not in self.table.summary_notes]  # asked apart
        if notes and not reviewed:
            brief = len(notes) == 1 and not self.left_out
            said.append(notes[0] if brief else tr("Remarks to review: {count}.", count=len(notes)))
        return sentences(*said)


def read(
    source: Path | str, asked: ReadOptions, choice: ColumnChoice, with_summaries: bool, progress: Progress
) -> Reading:
    from engine.data.table.read import read_table

    try:
        table = read_table(source, asked, progress)
    except Refusal as refusal:
        return Reading(source, asked, choice, None, error=str(refusal), lines=_lines(source, asked))
    reading = Reading(source, asked, choice, table, targets=possible_targets(table.data))
    return with_choice(reading, choice, with_summaries)


def with_choice(reading: Reading, choice: ColumnChoice, with_summaries: bool) -> Reading:
    """The same table, with the experiment that the choice makes of it."""
    if not (table := reading.table):
        return replace(reading, choice=choice)
    experiment, invalid, faulty = None, None, []
    try:
        experiment = experiment_of(table.data, choice)
        error, invalid = find_error(experiment)
        faulty = [name for name in experiment.roles.columns if experiment.data[name].fault]
    except Refusal as refusal:
        error = str(refusal)
    question = table.sheet_question or table.open_question(faulty)
    return replace(
        reading,
        choice=choice,
        experiment=experiment,
        error=question.text if question else error,
        question=question,
        invalid_column=invalid,
        left_out=left_out(experiment) if experiment else "",
        summaries=summarize_columns(experiment.data if experiment else table.data) if with_summaries else (),
    )


def with_edits(reading: Reading, experiment: Experiment, edited: bool) -> Reading:
    """The reading with the present model and any edits, so that a review does not silently undo them."""
    assert reading.table
    choice = ColumnChoice(experiment, reading.choice.as_missing)
    table = replace(reading.table, data=experiment.data) if edited else reading.table
    return replace(reading, table=table, choice=choice, edited=edited)


def _lines(source: Path | str, asked: ReadOptions) -> tuple[str, ...]:
    """The first lines of a text; none for a binary file."""
    from engine.data.table.delimited import guess_encoding

    if isinstance(source, Path):
        try:
            content = read_bytes(source, MAX_FILE_BYTES) if source.is_file() else b""
        except Refusal:
            return ()
        encoding = asked.encoding or guess_encoding(content)
        source = content[: 2**16].decode(encoding, "replace") if encoding else ""
        if not asked.encoding and source.count("\ufffd") > len(source) / 100:
            return ()
    start = source[: 2**16]
    return () if "\0" in start or start.isspace() else tuple(start.splitlines()[:_LINES])
