"""Families, losses, penalties and optimizers are written once, against an array namespace `xp`.

That is NumPy, or in the compiled loop `engine.training.ops.xp`, whose functions have NumPy's names and
domains. The functions here hide what the loop does differently: it has faster forms on narrow domains, and it
lays the outputs along the first axis, where NumPy has them along the last.
"""

from typing import Any

Array = Any  # a NumPy array or a tensor
Namespace = Any


def exp_nonpositive(xp: Namespace, x: Array) -> Array:
    return getattr(xp, "exp_nonpositive", xp.exp)(x)


def log_positive(xp: Namespace, x: Array) -> Array:
    return getattr(xp, "log_positive", xp.log)(x)


def log1p_up_to_one(xp: Namespace, x: Array) -> Array:
    """The argument of this log(1 + x) must be from 0 to 1."""
    return getattr(xp, "log1p_up_to_one", xp.log1p)(x)


def outputs_axis(xp: Namespace) -> int:
    return getattr(xp, "outputs_axis", -1)


def sigmoid(xp: Namespace, score: Array) -> Array:
    small = exp_nonpositive(xp, -xp.abs(score))
    return xp.where(score >= 0, 1.0, small) / (1 + small)


def softmax(xp: Namespace, score: Array) -> Array:
    raised = exp_nonpositive(xp, score - xp.max(score, axis=outputs_axis(xp), keepdims=True))
    return raised / xp.sum(raised, axis=outputs_axis(xp), keepdims=True)
