"""What the axes and the caption say."""

import numpy as np

from engine.dataset import Floats, shortened
from engine.problem import Problem
from engine.text import number, tr
from gui.panels.surface.picture import Picture


def weight_name(problem: Problem, place: int) -> str:
    """Short, for lists. `place` is in `weights.ravel()`."""
    term, output = divmod(place, problem.outputs)
    name = shortened(problem.terms.labels[term])
    return f"{name} ({shortened(problem.class_names[output])})" if problem.outputs > 1 else name


def axis_titles(picture: Picture) -> tuple[str, str]:
    problem, plane = picture.problem, picture.plane
    standardized = problem.settings.standardize

    def single(place: int) -> str:
        name = weight_name(problem, place)
        if not problem.terms.products[place // problem.outputs]:
            return tr("{intercept}, after standardizing", intercept=name) if standardized else name
        return (
            tr("standardized weight of {term}", term=name)
            if standardized
            else tr("weight of {term}", term=name)
        )

    def mix(axis: Floats) -> str:
        name = weight_name(problem, int(np.abs(axis).argmax()))
        if standardized:
            return tr("standardized mix led by {term}", term=name)
        return tr("mix of weights led by {term}", term=name)

    if picture.lone:
        return single(0), tr("loss")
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
