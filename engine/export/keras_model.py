"""A fit as a Keras model of stock layers, from one row of features to the prediction."""

import json
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from engine.data.atomic import replacing
from engine.model.dataset import Column, Floats
from engine.model.problem import Problem
from engine.model.softmax_weights import reported, sum_to_zero
from engine.run.frame import Frame
from engine.training.runtime import load

_FAR = 1e6  # spreads from zero, at which weights in the data's units would start to lose digits


def write_keras(path: Path, frame: Frame) -> None:
    """The archive also holds columns.json, which says what goes in and what comes out."""
    load()
    model = _model(frame)  # this takes seconds, in which a quit would leave the draft behind
    with replacing(path) as draft:
        model.save(draft)
        with zipfile.ZipFile(draft, "a") as archive:
            archive.writestr("columns.json", json.dumps(_columns(frame.problem), indent=2))


def category_numbers(column: Column) -> dict[str, float]:
    """What the model takes for each category: the number that it spells, or else its place from 0."""
    levels = column.levels or ()
    spelled = Column("", np.arange(len(levels), dtype=float), levels).as_numbers()
    if spelled and len(np.unique(spelled.values)) == len(levels):
        return dict(zip(levels, spelled.values.tolist(), strict=True))
    return {level: place for place, level in enumerate(levels)}


def _columns(problem: Problem) -> dict[str, Any]:
    experiment = problem.experiment
    return {
        "features": experiment.roles.features,
        "categories": {each.name: category_numbers(each) for each in experiment.features if each.levels},
        "target": experiment.roles.target,
        "classes": problem.class_names[-problem.outputs :],
    }


def _model(frame: Frame) -> Any:
    import keras

    problem, terms, standard = frame.problem, frame.problem.terms, frame.problem.standard
    features = keras.Input((len(problem.experiment.features),), dtype="float64", name="features")
    values = (
        _indicators(problem, features) if any(each.level is not None for each in terms.inputs) else features
    )
    degree, own = len(terms.products[-1]), slice(terms.intercept, None)
    if degree == 1 and (np.abs(standard.centre) < _FAR * standard.scale).all():
        weights = reported(problem, frame.weights)
        kernel, bias = weights[own], weights[0] * terms.intercept
    else:
        weights = problem.basis.conversion(standard) @ sum_to_zero(problem, frame.weights)
        kernel = weights[own] / standard.term_scale[own, None]
        bias = weights[0] * terms.intercept - standard.term_centre[own] @ kernel
        values = _products(problem, values)
    activation = "softmax" if problem.outputs > 1 else "sigmoid" if problem.classes else None
    output = _dense("prediction", values, kernel, bias, activation=activation, trainable=True)
    return keras.Model(features, output, name="fitscope")


def _dense(name: str, values: Any, kernel: Floats, bias: Any = 0.0, **options: Any) -> Any:
    import keras

    layer = keras.layers.Dense(kernel.shape[1], name=name, dtype="float64", **{"trainable": False} | options)
    output = layer(values)
    layer.set_weights([kernel, bias + np.zeros(kernel.shape[1])])
    return output


def _indicators(problem: Problem, features: Any) -> Any:
    """The numbers as they are, and a 0 or 1 for each category after the first."""
    import keras

    experiment, inputs = problem.experiment, problem.terms.inputs
    numbers = {each.name: [*category_numbers(each).values()] for each in experiment.features}
    keep, compare = np.zeros((2, len(numbers), len(inputs)))
    offsets = np.ones(len(inputs))  # 1 is never a match
    for place, each in enumerate(inputs):
        feature = experiment.roles.features.index(each.feature)
        if each.level is None:
            keep[feature, place] = 1
        else:
            # Nearness and not equality, since `predict` rounds what it is given to float32.
            gap = np.diff(np.sort(numbers[each.feature])).min(initial=1)
            compare[feature, place], offsets[place] = 1 / gap, -numbers[each.feature][each.level] / gap
    distances = keras.ops.absolute(_dense("category_distance", features, compare, offsets))
    matches = keras.ops.cast(keras.ops.less(distances, 0.5), "float64")
    return keras.layers.Add(name="inputs", dtype="float64")([_dense("numbers", features, keep), matches])


def _products(problem: Problem, inputs: Any) -> Any:
    """Powers of the standardized inputs. Each factor's layer picks an input, or 1, for every term."""
    import keras

    standard, products = problem.standard, problem.terms.products[problem.terms.intercept :]
    centred = _dense("centre", inputs, np.eye(len(standard.centre)), -standard.centre)
    factors = []
    for power in range(len(products[-1])):
        picks = np.zeros((len(standard.centre), len(products)))
        for place, product in enumerate(products):
            if power < len(product):
                picks[product[power], place] = 1 / standard.scale[product[power]]
        factors.append(_dense(f"factor_{power + 1}", centred, picks, ~picks.any(axis=0)))
    return keras.layers.Multiply(name="terms", dtype="float64")(factors) if factors[1:] else factors[0]
