"""What the axes and the caption say."""

import numpy as np

from engine.analysis.notation import Notation
from engine.analysis.surface.plane import effects
from engine.model.problem import Problem
from engine.text.i18n import tr
from engine.text.names import shortened
from gui.views.surface.picture import SurfacePicture
from gui.widgets.labels import Title


def weight_name(problem: Problem, place: int) -> str:
    """`place` is in `weights.ravel()`."""
    term, output = divmod(place, problem.outputs)
    name = shortened(problem.terms.labels[term], 100)
    if problem.outputs == 1:
        return name
    return tr("{term} ({name})", term=name, name=shortened(problem.class_names[output], 24))


def height_title(picture: SurfacePicture, notation: Notation) -> Title:
    if picture.shows_penalty:
        return (tr("loss without penalty"),)
    return notation.objective_title(picture.problem.settings)


def axis_titles(picture: SurfacePicture, notation: Notation) -> tuple[Title, ...]:
    """Each of the plane's axes has a title, and so has the height."""
    problem, plane, height = picture.problem, picture.plane, height_title(picture, notation)
    if plane.places:
        return *(_weight_title(picture, notation, place) for place in plane.places), height
    units = np.eye(len(problem.terms))[..., None] * (np.arange(problem.outputs) == 0)
    sizes = np.abs(plane.axes * np.linalg.norm(effects(problem, units), axis=1)[:, None]).reshape(2, -1)
    titles = []
    for number, size in enumerate(sizes, 1):
        name, main = tr("Direction {number}", number=number), weight_name(problem, int(size.argmax()))
        mostly = size.max() ** 2 > 0.6 * size @ size and np.ptp(sizes.argmax(axis=1))
        titles.append(
            (tr("{direction}, mostly {term}", direction=name, term=main), name) if mostly else (name,)
        )
    return *titles, height


def _weight_title(picture: SurfacePicture, notation: Notation, place: int) -> Title:
    problem, term = picture.problem, place // picture.problem.outputs
    name, symbol = weight_name(problem, place), notation.weight(problem, term)
    intercept = not problem.terms.products[term]
    if not (picture.plane.trained and problem.settings.standardize):
        words = (name,) if intercept else (tr("weight of {term}", term=name), name)
    elif intercept:
        words = tr("{intercept}, after standardizing", intercept=name), tr("{term}, scaled", term=name)
    else:
        words = tr("standardized weight of {term}", term=name), tr("{term}, scaled", term=name)
    return *(tr("{name}: {term}", name=symbol, term=each) for each in words), symbol


def notes(picture: SurfacePicture) -> list[str]:
    """What a reader needs to know, the most pressing first."""
    known, settings, plane = picture.known, picture.problem.settings, picture.plane
    said = [known.no_ellipse or known.obstacle]
    if picture.shows_penalty:
        said.append(tr("The optimum has the shaded region's least loss."))
        if plane.anchor.size > 2 + settings.intercept:
            said.append(tr("The other weights are held at the optimum."))
    elif plane.kind == "slice":
        said.append(tr("The other weights are held as they are now."))
    elif plane.kind == "tilted":
        said.append(tr("The other weights vary as they do along the path."))
    elif plane.kind == "principal":
        said += [tr("The principal plane of the path."), tr("Each step lies on the contour of its loss.")]
    if known.ellipse is not None:
        said.append(tr("The ellipse is the 95% confidence region; scroll to zoom."))
    if picture.surface.rows:
        said.append(tr("Estimated from {count} rows.", count=f"{picture.surface.rows:,}"))
    return said
