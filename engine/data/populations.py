"""An experiment's population: its truth, new points from it, and true functions that the user states."""

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np

from engine.data.blank_canvas import X, Y
from engine.data.generators import GENERATORS, NOISE, Generator
from engine.model.basis import Basis
from engine.model.dataset import Dataset, Floats
from engine.model.experiment import Experiment
from engine.model.families import MULTINOMIAL
from engine.model.formula.binding import bound
from engine.model.formula.expressions import Call, Expression, Level, columns_of, evaluate, to_text
from engine.model.formula.parser import parse_expression
from engine.model.limits import MAX_CLASSES
from engine.model.population import Population
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.rows import strided
from engine.model.truth import Features, Truth
from engine.text.i18n import Refusal, tr
from engine.text.numbers import rounded

_FIRST_COUNT = 30  # of the points that a typed function puts on an empty canvas
_BRACKETED = 25  # a longer sum is bracketed in parts, since formulas may only be nested so deep


def population_of(experiment: Experiment) -> Population | None:
    """The population, unless the model is now for another response, or its columns have changed kind."""
    population, data = experiment.population, experiment.data
    if not (population and population.is_in(data)):
        return None
    if _subject(experiment) != _subject(experiment, population):
        return None
    try:
        for each in (*population.scores, *population.roles.features):
            _bound(each, data)
    except Refusal:
        return None
    return population


def truth_of(experiment: Experiment) -> Truth | None:
    if not (population := population_of(experiment)):
        return None
    scores = [_bound(each, experiment.data) for each in population.scores]
    if population.generator:
        own, names = _generator(population).truth(population.noise), population.roles.features
        mean, rows = own.mean, own.rows
        assert rows

        def named_rows(random: np.random.Generator, count: int) -> tuple[Features, Floats]:
            features, targets = rows(random, count)
            return dict(zip(names, features.values(), strict=True)), targets

        def named_mean(features: Features) -> Floats:
            return mean(
                {axis: features.get(name, np.zeros(1)) for axis, name in zip((X, Y), names, strict=False)}
            )

        filled = set(experiment.roles.features) <= set(names) and not experiment.roles.counts
        return Truth(named_mean, population.noise, named_rows if filled else None)
    family = MULTINOMIAL if len(scores) > 1 else population.roles.family

    def stated_mean(features: Features) -> Floats:
        values = np.broadcast_arrays(*(evaluate(each, features) for each in scores))
        return family.inverse_link(np, np.column_stack(values))

    return Truth(stated_mean, population.noise)


def regenerated(experiment: Experiment, **changes: Any) -> Experiment:
    """The experiment with a changed population, and with its points if it has a generator.

    Points that were added, moved or deleted by hand stay so. Raises `Refusal`.
    """
    assert experiment.population
    old, data = experiment.population, experiment.data
    new = replace(old, **changes)
    if not new.generator:
        return replace(experiment, population=new)
    was, fresh = _cells(old), _cells(new)
    made = np.flatnonzero(data.keys < old.count)  # a generated row's key is its place
    by_hand = np.ones(len(data), bool)
    by_hand[made] = False
    for name, values in was.items():  # another machine's last digits may differ
        by_hand[made] |= ~(np.abs(data[name].values[made] - values[data.keys[made]]) < 1e-9)
    staying = data.keys < min(old.count, new.count)
    moving = by_hand & ~staying
    keys = np.concatenate([data.keys[staying], np.arange(old.count, new.count)])
    kept, columns = np.flatnonzero(by_hand[staying]), []
    for column in data.columns:
        values, before = np.zeros(len(keys)), column.values[staying]
        values[: len(before)] = before
        if column.name in fresh:
            values = fresh[column.name][keys]
            values[kept] = before[kept]
        columns.append(column.with_values(np.append(values, column.values[moving])))
    keys = np.append(keys, new.count + np.arange(np.count_nonzero(moving)))
    return replace(experiment, data=Dataset(tuple(columns), keys, new.count), population=new)


def function_text(experiment: Experiment) -> str:
    """The true function as it is typed; "" for a generator's that has no formula."""
    if not (population := population_of(experiment)):
        return ""
    if population.scores:
        return "; ".join(map(to_text, population.scores))
    formula = GENERATORS[population.generator].formula
    own = replace(population, scores=(parse_expression(formula, [X]),)) if formula else population
    return "".join(map(to_text, own.renamed(X, population.roles.features[0]).scores))


def parse_scores(texts: list[str], roles: Roles, data: Dataset) -> tuple[Expression, ...]:
    if len(texts) > (MAX_CLASSES if roles.family.classifies else 1):
        raise Refusal(tr("The true function is for another number of classes."))
    names = [name for name in data.names if name not in columns_of(roles.response)]
    return tuple(parse_expression(text, names) for text in texts)


def with_function(experiment: Experiment, text: str, noise: float | None = None) -> Experiment:
    """The text becomes the truth. Generated points are drawn from it, and so are those of an empty canvas.

    An empty text gives a generator its own function back. Raises `Refusal`.
    """
    population, roles, data = population_of(experiment), experiment.roles, experiment.data
    generated = population if population and population.generator else None
    if not text:
        return regenerated(experiment, scores=()) if generated else replace(experiment, population=None)
    scores = parse_scores(text.split(";"), roles, data)
    values = [evaluate(_bound(each, data), {c.name: c.values for c in data.columns}) for each in scores]
    numbers = [each.name for each in experiment.features if each.levels is None]
    plain = len(numbers) == 1 + roles.family.classifies and not (experiment.transformed or roles.counts)
    count = generated.count if generated else _FIRST_COUNT
    if plain and not len(data) and not generated:
        own = Roles(roles.model, roles.response, tuple(numbers))
        generated = Population(
            own, NOISE if noise is None else noise, (), "xor" if roles.family.classifies else "line"
        )
    if generated and len(scores) == 1 and set(columns_of(*scores)) <= set(generated.roles.features):
        return regenerated(replace(experiment, population=generated), scores=scores, count=count)
    if noise is None and population:
        noise = population.noise
    if noise is None:
        errors = experiment.response.values - values[0]
        noise = rounded(float(np.nanstd(errors)), 2) if np.isfinite(errors).any() else NOISE
    return replace(experiment, population=Population(_subject(experiment), noise, scores))


def with_fit_as_truth(problem: Problem, weights: Floats) -> Experiment:
    """The points stay as they are. The noise is the fit's residual standard error. Raises `Refusal`."""
    if not (np.abs(weights) < 1e100).all():
        raise Refusal(tr("A fit that has diverged cannot be the truth."))
    experiment, terms = problem.experiment, problem.terms
    curved = terms.degree > 1  # powers about the data's centre keep their digits
    raw = Basis.raw(terms, tuple(_near(problem.standard)) if curved else 0.0)
    exact, rows = problem.basis.conversion(raw) @ weights, problem.sample().rows
    matrix = raw.expand(problem.inputs(strided(rows, 200)))
    for digits in range(4, 18):  # as few as give the same picture
        short = np.vectorize(rounded)(exact, digits)
        if np.abs(matrix @ (short - exact)).max() <= 1e-3 * np.ptp(matrix @ exact):
            break
    factors = [_factor(problem, place, origin) for place, origin in enumerate(raw.centre)]
    products = [
        "".join(f"*{factors[place]}" + (f"^{n}" if n > 1 else "") for place, n in Counter(each).items())
        for each in terms.products
    ]
    texts = [_sum(own, products) for own in short.T]
    noise = 0.0 if problem.classes else rounded(Truth.of_fit(problem, weights).noise, 3)
    scores = parse_scores(texts, experiment.roles, experiment.data)
    return replace(experiment, population=Population(_subject(experiment), noise, scores))


def _near(standard: Basis) -> Floats:
    """Round numbers within a deviation of the centres."""
    step = 10.0 ** np.floor(np.log10(standard.scale))
    return np.array([rounded(each, 12) for each in np.round(standard.centre / step) * step])


def _factor(problem: Problem, place: int, origin: float) -> str:
    each = problem.terms.inputs[place]
    expression = each.expression
    if each.level is not None:
        expression = Call("==", (each.feature, Level(problem.experiment.data[each.feature].text(each.level))))
    if origin:
        expression = Call("-" if origin > 0 else "+", (expression, float(abs(origin))))
    return f"({to_text(expression)})" if isinstance(expression, Call) else to_text(expression)


def _sum(weights: Floats, products: list[str]) -> str:
    parts = [f"{float(weight)!r}{product}" for weight, product in zip(weights, products, strict=True)]
    sums = (" + ".join(parts[first : first + _BRACKETED]) for first in range(0, len(parts), _BRACKETED))
    return " + ".join(f"({each})" for each in sums).replace(" + -", " - ")


def _subject(experiment: Experiment, population: Population | None = None) -> Roles:
    """What a truth is about. The last of two classes is the positive one, whether or not it is named."""
    roles, levels = (population or experiment).roles, experiment.target.levels or ()
    return Roles(roles.model, roles.response, (), None if levels[1:] == (roles.positive,) else roles.positive)


def _bound(expression: Expression, data: Dataset) -> Expression:
    """A bare name is checked as a number too, where a formula's term could be a category."""
    return bound(Call("+", (expression, 0.0)), data)


def _generator(population: Population) -> Generator:
    generator, names = GENERATORS[population.generator], population.roles.features
    if not population.scores:
        return generator

    def function(*axes: Floats) -> Floats:
        return evaluate(population.scores[0], dict(zip(names, axes, strict=True))) + 0 * axes[0]

    shape: Any = generator.shape
    return replace(generator, shape=replace(shape, function=function))


def _cells(population: Population) -> dict[str, Floats]:
    random, roles = np.random.default_rng(population.seed), population.roles
    points = _generator(population).shape.draw(random, population.count, population.noise)
    cells = dict(
        zip((*roles.features, roles.target), (each for each in points if each is not None), strict=True)
    )
    if not (np.abs(cells[roles.target]) < 1e100).all():
        raise Refusal(tr("The true function or a term is undefined at some of the points."))
    return cells
