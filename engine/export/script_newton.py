"""Newton's step in a script: engine/training/newton.py in NumPy, with only the parts that the run needs."""

from engine.optimizers import HALVINGS, ROUNDS
from engine.problem import Problem


def newton_step(problem: Problem) -> list[str]:
    """Reads `x`, `y`, `rate` and `gradient`, and any penalty with `penalized` and `objective`. Moves `w`."""
    settings = problem.settings
    loss = "objective({})" if settings.l1 or settings.l2 else "mean_loss({}, x, y)"
    return [
        *_hessian(problem),
        *(_change_with_l1(problem) if settings.l1 else _change(problem)),
        f"for _ in range({HALVINGS}):  # halve the change until it leads downhill",
        f"    if {loss.format('w - change')} <= {loss.format('w')} * (1 + 1e-13):",
        "        w.assign_sub(change)",
        "        break",
        "    change /= 2",
    ]


def _hessian(problem: Problem) -> list[str]:
    lines = ["score = x @ w", f"bend = {problem.loss.bend_source}  # each row's curvature"]
    if problem.outputs > 1:
        lines += [
            'hessian = tf.einsum("ni,nab,nj->iajb", x, bend, x).numpy() / len(x)',
            "hessian = hessian.reshape(w.numpy().size, -1)",
        ]
    else:
        lines.append("hessian = np.transpose(x) @ np.array(bend[:, 0] * x) / len(x)")
    if problem.settings.l2:
        lines.append("hessian += np.diag(np.repeat(l2 * penalized, w.shape[1]))")
    return [
        *lines,
        "# A tiny ridge makes the step solvable even where the loss is flat.",
        "ridge = np.diag(1e-12 * hessian.diagonal() + 1e-20 * hessian.trace() + 1e-150)",
    ]


def _change(problem: Problem) -> list[str]:
    if problem.outputs == 1:
        return ["change = np.linalg.solve(hessian + ridge, rate * gradient)"]
    lines = ["change = np.linalg.solve(hessian + ridge, np.ravel(rate * gradient)).reshape(w.shape)"]
    if not problem.settings.l2:
        lines.append("change -= change.mean(axis=1, keepdims=True)  # softmax ignores a shift of all classes")
    elif problem.terms.intercept:
        lines.append("change[0] -= change[0].mean()  # softmax ignores a shift of all intercepts")
    return lines


def _change_with_l1(problem: Problem) -> list[str]:
    unpulled = "(free & (penalized == 0))" if problem.settings.l2 else "free"
    softmax = [
        "    # Softmax ignores a shift of all classes, so rounding alone would choose it.",
        f"    flat = {unpulled}.all(axis=1) & (side.sum(axis=1) == 0)",
        "    move[flat] -= move[flat].mean(axis=1, keepdims=True)",
    ]
    return [
        "goal, slope, pull, share = w.numpy(), (rate * gradient).numpy(), float(rate) * l1 * penalized, 1",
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
