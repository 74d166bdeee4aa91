"""A fit as a Keras model of stock layers, from one row of features to the prediction."""

import json
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from engine.data.atomic import replacing
from engine.model.dataset import Column, Floats
from engine.model.editing import formula_text
from engine.model.formula.expressions import (
    COMPARISONS,
    OPERATIONS,
    Call,
    Expression,
    Level,
    columns_of,
    evaluate,
)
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
        "response": problem.response.name,
        "formula": formula_text(experiment),
        "classes": problem.class_names[-problem.outputs :],
    }


def _model(frame: Frame) -> Any:
    import keras

    problem, terms, standard = frame.problem, frame.problem.terms, frame.problem.standard
    features = keras.Input((len(problem.experiment.features),), dtype="float64", name="features")
    values, own = _inputs(problem, _filled(problem, features)), slice(terms.intercept, None)
    if terms.degree <= 1 and (np.abs(standard.centre) < _FAR * standard.scale).all():
        weights = reported(problem, frame.weights)
        kernel, bias = weights[own], weights[0] * terms.intercept
    else:
        weights = problem.basis.conversion(standard) @ sum_to_zero(problem, frame.weights)
        kernel = weights[own] / standard.term_scale[own, None]
        bias = weights[0] * terms.intercept - standard.term_centre[own] @ kernel
        values = _products(problem, values)
    output = _dense("prediction", values, kernel, bias, activation=problem.family.activation, trainable=True)
    return keras.Model(features, output, name="fitscope")


def _dense(name: str, values: Any, kernel: Floats, bias: Any, **options: Any) -> Any:
    import keras

    layer = keras.layers.Dense(kernel.shape[1], name=name, dtype="float64", **{"trainable": False} | options)
    output = layer(values)
    layer.set_weights([kernel, bias.astype(float)])
    return output


def _filled(problem: Problem, features: Any) -> Any:
    import keras

    if not problem.fills:
        return features
    fills = [
        category_numbers(each)[each.text(fill)] if each.levels else fill
        for each, fill in zip(problem.features, problem.fills.values(), strict=True)
    ]
    return keras.ops.where(keras.ops.isnan(features), np.array(fills, float), features)


def _inputs(problem: Problem, features: Any) -> Any:
    """The features as they are, or else a column for each number, expression and level of a category."""
    import keras

    names, inputs = problem.experiment.roles.features, problem.terms.inputs
    if [(each.expression, each.level) for each in inputs] == [(name, None) for name in names]:
        return features
    if not inputs:
        return features[:, :0]
    columns = {name: features[:, place : place + 1] for place, name in enumerate(names)}

    def operation(expression: Expression) -> Any:
        match expression:
            case str(name):
                return columns[name]
            case Call(sign, (str(name), Level(_, index))):
                # Nearness and not equality, since `predict` rounds what it is given to float32.
                numbers = [*category_numbers(problem.experiment.data[name]).values()]
                distance = Call("abs", (Call("-", (name, float(numbers[index]))),))
                gap = float(np.diff(np.sort(numbers)).min(initial=1))
                return operation(Call("<" if sign == "==" else ">=", (distance, gap / 2)))
            case Call(function, arguments) if columns_of(expression):
                result = getattr(keras.ops, OPERATIONS[function])(*map(operation, arguments))
                return keras.ops.cast(result, "float64") if function in COMPARISONS else result
        return evaluate(expression, {}).reshape(1)  # Keras would round a plain float to 32 bits

    expressions = (
        each.expression if each.level is None else Call("==", (each.expression, Level("", each.level)))
        for each in inputs
    )
    return keras.ops.concatenate([*map(operation, expressions)], axis=1)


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
