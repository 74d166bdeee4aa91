"""Settings and column names as words on a command line, in both directions."""

import csv
from typing import Any

from engine.model.settings import Spec, Start
from engine.text.i18n import Refusal, tr

_AUTO = "auto"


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
