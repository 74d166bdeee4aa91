"""A diagnosis's fix as options to paste into a command line."""

import shlex

from engine.analysis.diagnoses import Diagnosis
from engine.cli.spelling import flag, setting_text
from engine.model.editing import formula_text
from engine.model.experiment import Experiment
from engine.model.settings import SPECS


def fix_options(before: Experiment, diagnosis: Diagnosis) -> str | None:
    """What to add to a command line to apply the fix, if there is one."""
    if not diagnosis.fix:
        return None
    after, words = diagnosis.fix(before), []
    if after.roles.terms != before.roles.terms:
        text = formula_text(after)
        # Every shell takes double quotes, but these signs are special inside them.
        words += ["--formula", shlex.quote(text) if set(text) & set('"$`\\!') else f'"{text}"']
    for name, spec in SPECS.items():
        value = getattr(after.settings, name)
        if value == getattr(before.settings, name):
            continue
        if spec.kind is bool:
            words.append(flag(name if value else f"auto_{name}" if value is None else f"no_{name}"))
        else:
            words += [flag(name), setting_text(value)]
    return " ".join(words)
