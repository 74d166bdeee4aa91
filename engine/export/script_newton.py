"""Newton's step in a script: engine/training/newton.py in NumPy, with only the parts that the run needs."""

from engine.model.optimizers import HALVINGS, ROUNDS
from engine.model.problem import Problem


def newton_step(problem: Problem, decorrelated: bool) -> list[str]:
    """Reads `x`, `y`, `rate` and `gradient`, and any penalty with `penalized` and `objective`. Moves `w`."""
    settings = problem.settings
    loss = "objective({})" if settings.l1 or settings.l2 else "mean_loss({}, x, y)"
    return [
        *_hessian(problem, decorrelated),
        *(
            change_with_l1(problem, "rate * gradient", "float(rate) * l1")
            if settings.l1
            else _change(problem, decorrelated)
        ),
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
    lines = ["score = x @ w", f"bend = {problem.loss.curvature_source}  # each row's curvature"]
    ridge = "np.diag(np.repeat(l2 * penalized, w.shape[1]))"
    if decorrelated:
        each = f"[::{problem.outputs}, ::{problem.outputs}]" if problem.outputs > 1 else ""
        lines.append(f"z = x @ whitening{each}  # the Hessian of x itself would lose its digits")
        ridge = f"whitening.numpy() @ {ridge} @ whitening.numpy()"
    x = "z" if decorrelated else "x"
    if problem.outputs > 1:
        lines += [
            f'hessian = tf.einsum("ni,nab,nj->iajb", {x}, bend, {x}).numpy() / len(x)',
            "hessian = hessian.reshape(w.numpy().size, -1)",
        ]
    else:
        lines.append(f"hessian = np.transpose({x}) @ np.array(bend[:, 0] * {x}) / len(x)")
    if problem.settings.l2:
        lines.append(f"hessian += {ridge}")
    return [*lines, *RIDGE]


def _change(problem: Problem, decorrelated: bool) -> list[str]:
    slope = "rate * whiten(gradient)" if decorrelated else "rate * gradient"
    lines = [f"change = np.linalg.solve(hessian + ridge, np.ravel({slope})).reshape(w.shape)"]
    if decorrelated:
        lines.append("change = whiten(change).numpy()")
    if problem.outputs == 1:
        return lines
    if not problem.settings.l2:
        lines.append("change -= change.mean(axis=1, keepdims=True)  # softmax ignores a shift of all classes")
    elif problem.terms.intercept:
        lines.append("change[0] -= change[0].mean()  # softmax ignores a shift of all intercepts")
    return lines


def change_with_l1(problem: Problem, slope: str, l1: str) -> list[str]:
    """Defines `change`, which leads to the minimum of a parabola, with `hessian` and this slope, plus L1."""
    unpulled = "(free & (penalized == 0))" if problem.settings.l2 else "free"
    softmax = [
        "    # Softmax ignores a shift of all classes, so rounding alone would choose it.",
        f"    flat = {unpulled}.all(axis=1) & (side.sum(axis=1) == 0)",
        "    move[flat] -= move[flat].mean(axis=1, keepdims=True)",
    ]
    return [
        f"goal, slope, pull, share = w.numpy(), ({slope}).numpy(), {l1} * penalized, 1",
        f"for _ in range({ROUNDS}):  # L1 holds a weight at zero against a weak slope, so it takes rounds",
        "    if share == 1:",
        "        side = np.sign(pull * np.where(goal == 0, np.clip(slope, -pull, pull) - slope, goal))",
        "    free = (side != 0) | (pull == 0)",
        "    system = hessian * np.outer(free, free) + ridge",
        "    move = np.linalg.solve(system, np.ravel((slope + pull * side) * free)).reshape(goal.shape)",
        *(softmax if problem.outputs > 1 else []),
        "    reach = np.divide(goal, move, out=np.full(goal.shape, 2.0), where=move * side > 0)",
        "    share = min(reach.min(), 1)  # go only until a weight reaches zero",
        "    goal, side = (goal - share * move) * (reach > share), side * (reach > share)",
        "    slope -= share * (hessian @ move.ravel()).reshape(goal.shape)",
        "    if share == 1 and (free | (abs(slope) <= pull)).all():",
        "        break",
        "change = w - goal",
    ]
