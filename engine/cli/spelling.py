"""Settings and column names as words on a command line, in both directions."""

import csv
from dataclasses import replace
from typing import Any

from engine.model.settings import SPECS, Spec, Start
from engine.text.i18n import Refusal, tr

_AUTO = "auto"
SWEPT = ("degree", "l1", "l2", "size", "epochs", "learning-rate", "batch-size")


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def read_setting(name: str, spec: Spec, text: str) -> Any:
    if spec.blank and text == _AUTO:
        return None
    text = text.replace("−", "-")  # as the summary prints it
    try:
        return Start(tuple(map(float, text.split(",")))) if spec.kind is Start else spec.kind(text)
    except ValueError:
        mistakes = {
            int: tr("{option} needs a whole number, not “{text}”.", option=flag(name), text=text),
            float: tr("{option} needs a number, not “{text}”.", option=flag(name), text=text),
            Start: tr("{option} needs numbers between commas, not “{text}”.", option=flag(name), text=text),
        }
        raise Refusal(mistakes[spec.kind]) from None


def setting_text(value: Any) -> str:
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    return _AUTO if value is None else str(value).removesuffix(".0")


def read_names(text: str) -> list[str]:
    """A name with a comma in it goes in double quotes, as in a CSV file."""
    return next(csv.reader([" ".join(text.splitlines())], skipinitialspace=True))


def read_folds(text: str) -> int | str:
    if text in ("loo", "hold-out"):
        return text
    if not text.isdecimal() or len(text) > 9 or int(text) < 2:
        raise Refusal(tr("--folds needs a whole number from 2, loo or hold-out, not “{text}”.", text=text))
    return int(text)


def read_sweep(text: str) -> tuple[str, list[float] | None]:
    """The name of what varies, as the engine spells it, and its values if they are given."""
    name, _, values = (each.strip() for each in text.partition("="))
    if name.replace("_", "-") not in SWEPT:
        raise Refusal(tr("{label} must be one of: {names}.", label="--sweep", names=", ".join(SWEPT)))
    name = name.replace("-", "_")
    spec = replace(SPECS["epochs" if name == "size" else name], blank="")
    return name, [read_setting("sweep", spec, each) for each in values.split(",")] if values else None
