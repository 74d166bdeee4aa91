"""What the axes and the caption say."""

import numpy as np

from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.text.i18n import tr
from engine.text.names import shortened
from engine.text.numbers import number
from gui.views.surface.picture import Picture
from gui.widgets.labels import Title


def weight_name(problem: Problem, place: int) -> str:
    """`place` is in `weights.ravel()`."""
    term, output = divmod(place, problem.outputs)
    name = shortened(problem.terms.labels[term], 100)
    if problem.outputs == 1:
        return name
    return tr("{term} ({name})", term=name, name=shortened(problem.class_names[output], 24))


def axis_titles(picture: Picture) -> tuple[Title, Title]:
    problem, plane = picture.problem, picture.plane
    standardized = problem.settings.standardize

    def single(place: int) -> Title:
        name = weight_name(problem, place)
        intercept = not problem.terms.products[place // problem.outputs]
        if not standardized:
            return (name,) if intercept else (tr("weight of {term}", term=name), name)
        short = tr("{term}, scaled", term=name)
        if intercept:
            return tr("{intercept}, after standardizing", intercept=name), short
        return tr("standardized weight of {term}", term=name), short

    def mix(axis: Floats) -> Title:
        name = weight_name(problem, int(np.abs(axis).argmax()))
        return tr("a mix of weights, mostly {term}", term=name), tr("mostly {term}", term=name)

    if picture.lone:
        return single(0), (tr("loss"),)
    if plane.pair:
        return single(plane.pair[0]), single(plane.pair[1])
    return mix(plane.axes[0]), mix(plane.axes[1])


def projection(picture: Picture) -> str:
    """What is held fixed, where there are more than two weights."""
    plane = picture.plane
    count = plane.anchor.size
    if count <= 2:
        return ""
    at_optimum = picture.best is not None and np.allclose(picture.best, plane.anchor, rtol=1e-9, atol=0)
    if plane.pair is None:
        share = f"{int(picture.share * 100 + 1e-6)}%"
        if at_optimum:
            return tr(
                "The path is projected ({share} is in this plane); all else is held at the optimum.",
                share=share,
            )
        return tr(
            "The path is projected ({share} is in this plane); all else is held at a good fit.",
            share=share,
        )
    if count == 3:
        held = 3 - sum(plane.pair)
        name, value = weight_name(picture.problem, held), number(plane.anchor.flat[held], 3)
        return tr("The path is projected; {weight} is held at {value}.", weight=name, value=value)
    if at_optimum:
        return tr("The path is projected; {count} other weights are held at the optimum.", count=count - 2)
    return tr("The path is projected; {count} other weights are held at a good fit.", count=count - 2)


def caveats(picture: Picture, flat: bool) -> list[str]:
    """What else a reader needs to know, the most pressing first."""
    notes = []
    if picture.ellipse is not None:
        notes.append(tr("The ellipse is the 95% confidence region; scroll to zoom."))
    notes.append(picture.no_ellipse or picture.obstacle)
    if picture.surface.rows:
        notes.append(tr("Estimated from {count} rows.", count=f"{picture.surface.rows:,}"))
    across, up = np.divide(picture.window.half, picture.order.size)
    if flat and not picture.lone and abs(across / up - 1) > 0.02:
        notes.append(tr("The two axes have different scales."))
    return list(filter(None, notes))
