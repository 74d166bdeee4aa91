"""The sentences under the Sweep view's plot."""

import numpy as np

from engine.text.i18n import listed, phrase, sentences, tr
from engine.text.numbers import compact
from gui.views.sweep.figures import exits, weight_paths
from gui.views.sweep.scale import Scale
from gui.views.sweep.work import FRESH_SAMPLES, Result

_SIMPLEST = phrase("{value} is the simplest within one standard error of the least.")
_RECOMMENDED = {
    "epochs": phrase("{value} is the earliest within one standard error of the least."),
    "learning_rate": phrase("{value} is the smallest within one standard error of the least."),
    "batch_size": phrase("{value} is the largest within one standard error of the least."),
}


def overview(result: Result, scale: Scale) -> str:
    if result.recommended is None:
        return tr("Once the two curves meet, more rows help little.") if scale.axis == "size" else ""
    if result.curves:
        same_x = result.request.kind == "targets"
        text = phrase("{count} samples with fresh noise.") if same_x else phrase("{count} fresh samples.")
        return tr(text, count=FRESH_SAMPLES)
    return _capital(tr(_RECOMMENDED.get(scale.axis, _SIMPLEST), value=scale.text(result.recommended)))


def reading(result: Result, scale: Scale, place: int, fold: int | None, plot: str) -> str:
    sweep, value = result.sweep, _capital(scale.text(place))
    if result.diverged[place]:
        return tr("{value} diverges.", value=value)
    if result.curves and fold is None:
        parts = dict(
            zip(("bias", "variance", "noise"), map(compact, result.curves.parts[place]), strict=True)
        )
        return tr("{value}: bias² {bias}, variance {variance}, noise {noise}.", value=value, **parts)
    if np.isnan(sweep.validation[place]):
        return tr("{value} has no single optimum.", value=value) if sweep.done[place] else value
    if fold is not None:
        return tr(
            "Fold {number} of {count}, {value}: loss {loss} on the lit points.",
            number=fold + 1,
            count=len(sweep.folds),
            value=scale.text(place),
            loss=compact(sweep.fold_validation[place, fold]),
        )
    if plot == "paths" and scale.axis == "l1":
        names, weights = weight_paths(result)
        kept = np.count_nonzero(weights[:, place])
        text = tr("{value} keeps {kept} of {count} weights.", value=value, kept=kept, count=len(names))
        gone = [names[path] for path, at in exits(result, weights).items() if at == place]
        return sentences(text, tr("Leaving here: {names}.", names=listed(gone, 3))) if gone else text
    return tr(
        "{value}: training {training}, validation {validation} ± {error}.",
        value=value,
        training=compact(sweep.training[place]),
        validation=compact(sweep.validation[place]),
        error=compact(sweep.standard_error[place], 2),
    )


def _capital(text: str) -> str:
    """λ and η keep their case."""
    return text[0].upper() + text[1:] if text[0].isascii() else text
