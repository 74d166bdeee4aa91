"""The experiment that a call names. Its keywords are the command line's options."""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import msgspec

from engine.api.channel import Message
from engine.api.packing import unpacked_table
from engine.cli.options import READING, Request, parse
from engine.cli.source import problem_of
from engine.cli.spelling import flag
from engine.data.blank_canvas import blank, with_model
from engine.data.saved import Saved, setting_changes
from engine.data.table.formula import with_formula
from engine.data.table.options import ReadOptions, Table
from engine.data.table.unused import why_unused
from engine.model.dataset import Dataset
from engine.model.experiment import Project
from engine.model.families import Model
from engine.model.formula.syntax import tokens
from engine.model.problem import Problem
from engine.model.settings import SPECS
from engine.text.i18n import Refusal, listed, plain

_Name = str | int  # a DataFrame's columns may be numbered
_COLUMNS: dict[str, tuple[Any, str]] = {
    "formula": (str, "a text such as 'y ~ x'"),
    "model": (Model, "'linear' or 'logistic'"),
    "positive": (str | int | float | bool, "one of the target's values"),
    **dict.fromkeys(("target", "weights", "trials"), (_Name, "a column's name")),
    **dict.fromkeys(("features", "categorical"), (_Name | list[_Name], "a list of columns' names")),
}
_OTHERS = ("threshold", "test_file", "missing", "date_order", *READING)
_KEYWORDS = (*_COLUMNS, *SPECS, *_OTHERS)
_FLAGS = {flag(name): name for name in _KEYWORDS}


def in_keywords(text: str) -> str:
    """A message of the command line's, with its options spelled as keywords."""
    return re.sub(r"--[a-z][-a-z0-9]*", lambda found: _FLAGS.get(found[0], found[0]), plain(text))


def load_problem(call: Message) -> tuple[Saved, Problem, list[str]]:
    """The call's experiment, ready to train, with notes on how it was read. Raises `Refusal`."""
    request, table = _request(call), None
    if call["table"]:
        if request.reading != ReadOptions() and not request.test_file:
            raise Refusal("The settings for reading a table apply only to a file.")
        table = Table(unpacked_table(call["table"]), request.reading)
        request = replace(request, columns=_keeping_categories(table.data, request.columns))
    return problem_of(request, table)


def blank_canvas(call: Message) -> Saved:
    """The call's model and settings, with no points. Raises `Refusal`."""
    request = _request(call)
    if needless := call["settings"].keys() - {"formula", "model", "threshold", *SPECS}:
        raise Refusal(f"With no data, these settings do not apply: {listed(sorted(needless))}.")
    model = request.columns.get("model")
    experiment = with_model(blank(), model or "linear")
    if "formula" in request.columns:
        experiment = with_formula(experiment, request.columns["formula"], model)
    view = {} if request.threshold is None else {"threshold": request.threshold}
    return Saved(Project(experiment.with_settings(**request.settings)), view=view)


def _request(call: Message) -> Request:
    given = call["settings"]
    for name in sorted(given.keys() - set(_KEYWORDS)):
        nearest = "".join(f" Did you mean {each}?" for each in get_close_matches(name, _KEYWORDS, 1))
        raise Refusal(f"There is no setting “{name}”.{nearest}")
    settings = setting_changes(given)
    given = {name: value for name, value in given.items() if value is not None}
    if "test_file" in given:
        given["test_file"] = Path(call["folder"], str(given["test_file"]))
    words = [word for name in _OTHERS if name in given for word in _words(name, given[name])]
    return replace(
        parse([*words, "--", call["file"] or "data"]),
        columns={name: _column_option(name, given[name]) for name in _COLUMNS if name in given},
        settings=settings,
    )


def _words(name: str, value: Any) -> list[str]:
    if isinstance(value, bool):
        return [flag(name)] if value else [] if name == "keep_summaries" else [flag(f"no_{name}")]
    return [f"{flag(name)}={each}" for each in (value if isinstance(value, list) else [value])]


def _column_option(name: str, value: Any) -> str | list[str]:
    kind, wanted = _COLUMNS[name]
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        raise Refusal(f"{name} must be {wanted}.") from None
    if name in ("features", "categorical"):
        return [*map(str, value if isinstance(value, list) else [value])]
    return str(value)


def _keeping_categories(data: Dataset, columns: Mapping[str, Any]) -> dict[str, Any]:
    """Strings and categories that spell numbers stay categories, though a formula names them bare."""
    named = {each.text for each in tokens(columns.get("formula", ""))}
    kept = [
        each.name
        for each in data.columns
        if each.spells_numbers and (each.name in named or not why_unused(each))
    ]
    return {**columns, "categorical": [*columns.get("categorical", ()), *kept]} if kept else {**columns}
