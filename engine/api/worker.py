"""The process behind `fitscope.train`. It answers one request at a time, and ends with its caller."""

import os
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from queue import SimpleQueue
from typing import Any, NoReturn

import numpy as np

from engine.analysis.diagnoses import diagnose
from engine.analysis.summary import summarize
from engine.api.channel import Channel, Message
from engine.api.packing import packed_column, packed_experiment, unpacked_experiment, unpacked_table
from engine.api.source import in_keywords, load_problem
from engine.cli.run import notes_on_figures
from engine.export.run_tables import outcome
from engine.export.sheets import history_columns
from engine.export.summary import as_html, as_text
from engine.model.checkpoints import checking
from engine.model.dataset import Column, Dataset, looked_up
from engine.model.editing import formula_text
from engine.model.problem import Problem
from engine.model.softmax_weights import reported
from engine.text.i18n import Refusal, plain, tr
from engine.training.runtime import load


def serve() -> NoReturn:
    channel, requests = Channel(), SimpleQueue[Message]()

    def listen() -> None:
        with suppress(EOFError, OSError):
            while True:
                requests.put(channel.receive())
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    worker = Worker(interrupted=lambda: not requests.empty())
    while True:
        channel.send(worker.answer(requests.get()))


class Worker:
    """Each public method answers the requests of its name. The last experiment is kept for the next."""

    _problem: Problem

    def __init__(self, interrupted: Callable[[], bool]) -> None:
        self._interrupted = interrupted

    @np.errstate(all="ignore")  # a diverged run's weights are huge
    def answer(self, request: Message) -> Message:
        try:
            if packed := request.get("experiment"):
                self._problem = Problem(unpacked_experiment(packed))
            with checking(self._stop_if_interrupted):
                reply = getattr(self, request["action"])(request)
        except Refusal as refusal:
            reply = {"refusal": in_keywords(str(refusal))}
        except MemoryError:
            reply = {"refusal": plain(tr("There is not enough memory for this many rows and terms."))}
        except Exception:
            reply = {"fault": traceback.format_exc()}
        return reply | {"id": request["id"]}

    def interrupt(self, request: Message) -> Message:
        """This request has stopped any work by its arrival."""
        return {}

    def warm_up(self, request: Message) -> Message:
        load()
        return {}

    def train(self, request: Message) -> Message:
        saved, self._problem, notes = load_problem(request)
        sent = {id(each["values"]): place for place, each in enumerate(request["table"] or ())}
        outline, *arrays = packed_experiment(saved.project.experiment)
        parts = [outline, *(sent.get(id(each.base), each) for each in arrays)]  # the caller has those
        return self._trained(notes) | {"experiment": parts}

    def train_again(self, request: Message) -> Message:
        return self._trained([])

    def summary(self, request: Message) -> Message:
        summary = summarize(self._problem).with_trained(self._weights(request), tr("Trained"))
        tables = {
            name: (
                [*map(plain, table.labels)],
                {key: [*map(_builtin, values)] for key, values in table.columns.items()},
            )
            for name, table in (("coefficients", summary.coefficients), ("tests", summary.tests))
        }
        figures = {name: _builtin(value) for name, value in summary.figures.items()}
        return tables | {"statistics": figures, "text": plain(as_text(summary)), "html": as_html(summary)}

    def predict(self, request: Message) -> Message:
        problem, new = self._problem, unpacked_table(request["table"])
        features, exclusions = problem.prepare({each.name: each for each in new.columns})
        values = problem.inverse_link(problem.scores(features, self._weights(request)))
        return {
            "values": np.ascontiguousarray(np.broadcast_to(values, (len(new), problem.outputs))),
            "reasons": [plain(each.reason) for each in exclusions if each.missing is None],
        }

    def points(self, request: Message) -> Message:
        """The rows that a window was left with, and which of them differ from the table that it was given."""
        experiment = unpacked_experiment(request["left"])
        data, given = experiment.data, unpacked_table(request["table"]) if request["table"] else None
        columns = [packed_column(each) for each in data.columns]
        for place, original in enumerate(given.columns if given else ()):
            column = _of_kind(original, data.columns[place])
            columns[place] = packed_column(column) | {
                "renamed": column.name != original.name,
                "unchanged": _unchanged(original, column, data),
            }
        used = [*map(plain, experiment.roles.columns)]
        return {"keys": data.keys, "columns": columns, "used": used}

    def _stop_if_interrupted(self) -> None:
        if self._interrupted():
            raise Refusal("Stopped.")

    def _weights(self, request: Message) -> np.ndarray:
        return np.frombuffer(request["weights"]).reshape(self._problem.shape)

    def _trained(self, notes: list[str]) -> Message:
        load()
        from engine.training.trainer import train

        problem, experiment = self._problem, self._problem.experiment
        frame = train(problem)
        notes += [*notes_on_figures(problem, 0.5), outcome(frame), *(each.text for each in diagnose(frame))]
        return {
            "status": frame.history.status,
            "formula": plain(formula_text(experiment)),
            "response": plain(problem.response.name),
            "features": [plain(name) for name in experiment.data.names if name in experiment.roles.features],
            "terms": [*map(plain, problem.terms.names)],
            "classes": [*map(plain, problem.class_names)],
            "weights": np.ascontiguousarray(frame.weights),
            "data_weights": np.ascontiguousarray(reported(problem, frame.weights)),
            "history": [*map(packed_column, history_columns(frame, slice(None)))],
            "notes": [*map(in_keywords, notes)],
        }


def _builtin(value: Any) -> str | float | None:
    """marshal takes neither NumPy's scalars nor a translated text."""
    return plain(value) if isinstance(value, str) else None if value is None else float(value)


def _of_kind(original: Column, column: Column) -> Column:
    """The column as numbers or as categories again, if the model has made the other of it."""
    if original.levels is not None:
        return column.as_categories()
    if original.time and column.levels is not None:
        days = np.array([*map(original.time.parse, column.levels)], float)
        return replace(original, name=column.name, values=looked_up(column.values, days))
    return column.as_numbers() or column


def _unchanged(original: Column, column: Column, data: Dataset) -> np.ndarray:
    """For each row, whether its cell is the original's."""
    before = np.append(original.values, np.nan)[np.minimum(data.keys, len(original.values))]
    if column.levels is not None:
        places = {level: place for place, level in enumerate(column.levels)}
        codes = [places.get(level, -1) for level in original.levels or ()]
        before = looked_up(before, codes) if original.levels else before + np.inf
    same = (before == column.values) | (np.isnan(before) & np.isnan(column.values))
    return same & (data.keys < len(original.values))
