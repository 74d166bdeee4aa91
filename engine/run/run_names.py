"""Names for runs that say what differs between them, such as "rate 0.3"."""

from collections.abc import Sequence

from engine.model.formula.expressions import label
from engine.model.penalty_scales import PenaltyScale
from engine.model.settings import SPECS
from engine.run import comparison
from engine.run.comparison import Run
from engine.text.i18n import listed, phrase, tr
from engine.text.names import shortened

_MOST_PARTS = 3
_WORDINGS = {
    "learning_rate": phrase("rate {value}"),
    "batch_size": phrase("batch {value}"),
    "epochs": phrase("epochs {value}"),
    "degree": phrase("degree {value}"),
    "l2": phrase("L2 {value}"),
    "l1": phrase("L1 {value}"),
}


def run_names(runs: Sequence[Run], scale: PenaltyScale = "mean") -> list[str]:
    """A name for each run. It is empty for one that nothing but its points' values sets apart."""
    experiments = [run.experiment for run in runs]
    parts = []
    if len({each.roles.response for each in experiments}) > 1:
        parts.append([shortened(label(each.roles.response)) for each in experiments])
    if features := comparison.own_features(experiments):
        parts.append([tr("fewer features") if text == comparison.NO_FEATURES else text for text in features])
    if len({len(each.data) for each in experiments}) > 1:
        parts.append([tr("{count} points", count=f"{len(each.data):,}") for each in experiments])
    # An automatic rate follows from the other settings, so it is named only where the user's choice differs.
    chosen = comparison.differences([*map(Run, experiments)])
    for name, texts in comparison.differences(runs, scale).items():
        if name in chosen:
            parts.append([text and _worded(name, text) for text in texts])
    return [listed([part[index] for part in parts if part[index]], _MOST_PARTS) for index in range(len(runs))]


def numbered(names: Sequence[str]) -> list[str]:
    """Pins' names, with a number for each that is empty or repeated."""
    return [
        name
        if name and names.count(name) == 1
        else listed([tr("Run {number}", number=place), *filter(None, [name])])
        for place, name in enumerate(names, 1)
    ]


def _worded(setting: str, value: str) -> str:
    if setting in ("optimizer", "loss"):
        return value
    if setting in _WORDINGS:
        return tr(_WORDINGS[setting], value=value)
    return tr("{label}: {value}", label=tr(SPECS[setting].label), value=value)
