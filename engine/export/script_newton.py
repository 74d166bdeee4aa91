"""Newton's step in a script: engine/training/steps.py in NumPy, with only the parts that the run needs."""

from engine.export.script_data import batch
from engine.model.optimizers import HALVINGS, ROUNDS
from engine.model.problem import Problem


def newton_step(problem: Problem, decorrelated: bool) -> list[str]:
    """The lines read `x`, `y`, `rate`, `gradient` and any penalty, and move `w`."""
    settings = problem.settings
    loss = "objective({})" if settings.has_penalty else f"mean_loss({{}}, {batch(problem)})"
    with_l1 = change_with_l1(problem, "rate * gradient", "float(rate) * l1")
    return [
        *_hessian(problem, decorrelated),
        *(with_l1 if settings.l1 else _change(problem, decorrelated)),
        f"for _ in range({HALVINGS}):  # halve the change until it leads downhill",
        f"    if {loss.format('w - change')} <= {loss.format('w')} * (1 + 1e-13):",
        "        w.assign_sub(change)",
        "        break",
        "    change /= 2",
    ]


RIDGE = (
    "# A tiny ridge makes the step solvable even where the loss is flat.",
    "ridge = np.diag(1e-12 * hessian.diagonal() + 1e-20 * hessian.trace() + 1e-150)",
)


def _hessian(problem: Problem, decorrelated: bool) -> list[str]:
    lines = ["score = x @ w", f"curvature = {problem.loss.curvature_source}  # each row's curvature"]
    if problem.weighted:
        lines.append("curvature *= sample_weight[:, :, None]")
    ridge = "np.diag(np.repeat(l2 * penalized, w.shape[1]))"
    if decorrelated:
        each = f"[::{problem.outputs}, ::{problem.outputs}]" if problem.outputs > 1 else ""
        lines.append(f"z = x @ whitening{each}  # the Hessian of x itself would lose its digits")
        ridge = f"whitening.numpy() @ {ridge} @ whitening.numpy()"
    x = "z" if decorrelated else "x"
    if problem.outputs > 1:
        lines += [
            f'hessian = tf.einsum("ni,nab,nj->iajb", {x}, curvature, {x}).numpy() / len(x)',
            "hessian = hessian.reshape(w.numpy().size, -1)",
        ]
    else:
        lines.append(f"hessian = np.transpose({x}) @ np.array(curvature[:, 0] * {x}) / len(x)")
    if problem.settings.l2:
        lines.append(f"hessian += {ridge}")
    return [*lines, *RIDGE]


def _change(problem: Problem, decorrelated: bool) -> list[str]:
    gradient = "rate * whiten(gradient)" if decorrelated else "rate * gradient"
    lines = [f"change = np.linalg.solve(hessian + ridge, np.ravel({gradient})).reshape(w.shape)"]
    if decorrelated:
        lines.append("change = whiten(change).numpy()")
    if problem.outputs == 1:
        return lines
    if not problem.settings.l2:
        lines.append("change -= change.mean(axis=1, keepdims=True)  # softmax ignores a shift of all classes")
    elif problem.terms.intercept:
        lines.append("change[0] -= change[0].mean()  # softmax ignores a shift of all intercepts")
    return lines


def change_with_l1(problem: Problem, gradient: str, l1: str) -> list[str]:
    """The lines define `change`, to the minimum of L1 plus a quadratic with `hessian` and this gradient."""
    unpenalized = "(free & (penalized == 0))" if problem.settings.l2 else "free"
    softmax = [
        "    # Softmax ignores a shift of all classes, so rounding alone would choose it.",
        f"    flat = {unpenalized}.all(axis=1) & (sign.sum(axis=1) == 0)",
        "    move[flat] -= move[flat].mean(axis=1, keepdims=True)",
    ]
    return [
        f"new_w, g, threshold, fraction = w.numpy(), ({gradient}).numpy(), {l1} * penalized, 1",
        f"for _ in range({ROUNDS}):  # active set: find the weights that L1 holds at zero",
        "    if fraction == 1:",
        "        excess = np.clip(g, -threshold, threshold) - g",
        "        sign = np.sign(threshold * np.where(new_w == 0, excess, new_w))",
        "    free = (sign != 0) | (threshold == 0)",
        "    system = hessian * np.outer(free, free) + ridge",
        "    move = np.linalg.solve(system, np.ravel((g + threshold * sign) * free)).reshape(new_w.shape)",
        *(softmax if problem.outputs > 1 else []),
        "    to_zero = np.divide(new_w, move, out=np.full(new_w.shape, 2.0), where=move * sign > 0)",
        "    fraction = min(to_zero.min(), 1)  # go only until a weight reaches zero",
        "    new_w, sign = (new_w - fraction * move) * (to_zero > fraction), sign * (to_zero > fraction)",
        "    g -= fraction * (hessian @ move.ravel()).reshape(new_w.shape)",
        "    if fraction == 1 and (free | (abs(g) <= threshold)).all():",
        "        break",
        "change = w - new_w",
    ]
