"""Decorrelation in a script: engine/training/whitening.py, with only the parts that the run needs."""

from engine.analysis.solvers.design import design
from engine.export.script_newton import RIDGE, change_with_l1
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.training.whitening import RENEWAL, is_renewed, null_space_scale

RENEWING = (
    f"if epoch and (epoch / {RENEWAL}) ** 0.5 % 1 == 0:  # at ever longer intervals",
    "    whitening.assign(decorrelating(curvature_bound(w.numpy())))",
)


def decorrelation(frame: Frame) -> list[list[str]]:
    """The sections read `x` and define the matrix `whitening`, and `whiten`, which multiplies by it."""
    problem, settings = frame.problem, frame.plan.settings
    if not settings.decorrelate:
        return []
    rank, classes = len(design(problem).reduce), problem.outputs

    def for_each_class(matrix: str) -> str:
        return f"np.kron({matrix}, np.eye({classes}))" if classes > 1 else matrix

    rows = "x * np.sqrt(sample_weight / len(x))" if problem.weighted else "x / np.sqrt(len(x))"
    lines = [
        "# Decorrelate: each step is taken in terms that are uncorrelated. The objective stays the same.",
        f"_, singular, axes = np.linalg.svd(np.linalg.qr({rows}, 'r'))",
        f"mixing = singular[:{rank}, None] * axes[:{rank}]  # x is uncorrelated columns times this",
    ]
    roots = [f"root @ {for_each_class('mixing')}"]
    if settings.l2:
        roots.append(for_each_class(f"np.diag(np.sqrt(l2 / {frame.plan.curvature!r}) * penalized[:, 0])"))
    elif rank < len(problem.terms):
        roots.append(for_each_class(f"{null_space_scale(problem)!r} * axes[{rank}:]"))
    sections = [
        [*lines, ""],
        [
            "def decorrelating(curvature):",
            '    """The inverse square root of the Hessian, from that for the uncorrelated columns."""',
            "    root = np.linalg.cholesky(curvature).T",
            f"    stacked = np.vstack([{', '.join(roots)}])",
            "    _, scales, directions = np.linalg.svd(stacked, full_matrices=False)",
            "    return directions.T / scales @ directions",
            "",
        ],
        [
            "def whiten(values):",
            "    return tf.reshape(whitening @ tf.reshape(values, [-1, 1]), w.shape)",
            "",
        ],
    ]
    if is_renewed(problem):
        sections.append(_curvature_bound(problem))
    return [*sections, [f"whitening = tf.Variable(decorrelating(np.eye({rank * classes})))", ""]]


def _curvature_bound(problem: Problem) -> list[str]:
    bound = "1 / (4 + np.where(margin > 0, margin**2, -2 * np.minimum(margin + 2, 0)))"
    lines = ["columns, own, score = np.array(x) @ np.linalg.pinv(mixing), np.array(y), np.array(x) @ w"]
    weight = "np.array(sample_weight) * " if problem.weighted else ""
    if problem.outputs == 1:
        margin = "score * (2 * own - 1)"
        if problem.experiment.grouped:  # a row with both outcomes is on the wrong side of one
            margin = f"np.where(own % 1, -abs(score), {margin})"
        lines += [
            f"margin = {margin}",
            f"bound = {bound}",
            f"return 4 * columns.T @ ({weight}bound * columns) / len(x)",
        ]
    else:
        lines += [
            "margin = (score * own).sum(axis=1, keepdims=True) - score",
            f"bound = {bound}",
            f"gaps = own[:, None] - np.eye({problem.outputs})",
            f'rows = 2 * np.einsum("nk,nka,nkb->nab", bound, gaps, gaps) + 1 / {problem.outputs}',
            f'hessian = np.einsum("ni,nab,nj->iajb", {weight}columns, rows, columns, optimize=True) / len(x)',
            "return hessian.reshape(len(mixing) * w.shape[1], -1)",
        ]
    title = '"""The loss flattens as the model grows sure of a row, so that row counts for less."""'
    return ["def curvature_bound(w):", *(f"    {line}" for line in (title, *lines)), ""]


def decorrelated_step(problem: Problem) -> list[str]:
    """The optimizer steps from zero in the decorrelated terms, and that `update` is mapped back."""
    optimizer = OPTIMIZERS[problem.settings.optimizer]
    lines = ["update.assign(tf.zeros_like(w))", "optimizer.apply_gradients([(whiten(gradient), update)])"]
    if not problem.settings.l1:
        return [*lines, "w.assign_add(whiten(update))"]
    return [
        *lines,
        "# The update minimizes a quadratic model. Go to the minimum of that plus the L1 penalty.",
        "inverse = np.linalg.inv(whitening.numpy())",
        *optimizer.step_size_source,
        "hessian = inverse / np.ravel(step_size * tf.ones_like(w)) @ inverse",
        *RIDGE,
        "model_gradient = tf.reshape(inverse @ np.ravel(-update / step_size), w.shape)",
        *change_with_l1(problem, "model_gradient", "l1"),
        "w.assign_sub(change)",
    ]
