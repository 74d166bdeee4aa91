"""The part of an exported script that trains, put together from lines that losses and optimizers declare.

Only scripts use `GradientTape`. The app's own gradient is in engine/training/gradient_and_hessian.py.
"""

from collections.abc import Iterable

from engine.export.script_data import batch, listing, relative_weights
from engine.export.script_newton import newton_step
from engine.export.script_whitening import RENEWING, decorrelated_step, decorrelation
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.split import Split
from engine.run.frame import Frame
from engine.run.plan import Plan, batches
from engine.training.shuffles import block_length
from engine.training.whitening import is_renewed

DOUBLE_PRECISION = 'keras.config.set_floatx("float64")'
_MANY_STEPS = 10_000  # beyond this, a script is worth compiling with XLA
_MANY_EPOCHS = 1000
_MOST_REPORTS = 20


def training(frame: Frame) -> list[list[str]]:
    """The sections of lines read `x` and `y`, and leave the weights in `w`."""
    penalties = [f"{name} = {float(getattr(frame.problem.settings, name))!r}" for name in _penalties(frame)]
    return [
        [*hyperparameters(frame.problem, frame.plan, frame.epoch), *penalties],
        _variables(frame),
        _objective(frame),
        *decorrelation(frame),
        _step(frame),
        *_loop(frame),
    ]


def joined(sections: Iterable[list[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in sections).replace("\n\n\n\n", "\n\n\n")


def _penalties(frame: Frame) -> list[str]:
    return [name for name in ("l1", "l2") if getattr(frame.problem.settings, name)]


def hyperparameters(problem: Problem, plan: Plan, epochs: int) -> list[str]:
    settings = plan.settings
    lines = [f"epochs = {epochs}", f"learning_rate = {float(plan.rate)!r}"]
    if plan.batch_size:
        lines.append(f"batch_size = {plan.batch_size}")
    for name in (*(["half_life"] if plan.decays else []), *problem.loss.constants):
        lines.append(f"{name} = {float(getattr(settings, name))!r}")
    if constants := OPTIMIZERS[settings.optimizer].constants:
        lines.append("# Keras would round a plain float to 32 bits.")
        lines += [f"{name} = np.float64({float(getattr(settings, name))!r})" for name in constants]
    return lines


def _variables(frame: Frame) -> list[str]:
    problem = frame.problem
    classes = ", a column for each class" if problem.outputs > 1 else ""
    lines = [f"# The starting weights: a row for each term{classes}"]
    lines += listing("w = tf.Variable(", problem.start.tolist(), ", dtype=tf.float64)")
    if source := OPTIMIZERS[problem.settings.optimizer].source:
        moved = "w"
        if frame.plan.settings.decorrelate:
            moved = "update"
            lines.append("update = tf.Variable(tf.zeros_like(w))  # one step, in the decorrelated terms")
        lines += [f"optimizer = {source}", f"optimizer.build([{moved}])"]
    if _penalties(frame):
        lines.append(f"penalized = np.ones(({len(problem.terms)}, 1))")
        if problem.terms.intercept:
            lines.append("penalized[0] = 0  # the intercept is not penalized")
    return lines


def _objective(frame: Frame) -> list[str]:
    losses = "sample_weight * losses" if frame.problem.weighted else "losses"
    lines = [
        "",
        f"def mean_loss(w, {batch(frame.problem)}):",
        "    score = x @ w",
        f"    losses = {frame.problem.loss.source}",
        f"    return tf.reduce_sum({losses}) / x.shape[0]",
        "",
    ]
    if penalties := _penalties(frame):
        terms = " + ".join({"l1": "l1 * abs(w)", "l2": "l2 / 2 * w**2"}[name] for name in penalties)
        total = f"mean_loss(w, {batch(frame.problem)}) + tf.reduce_sum(penalized * ({terms}))"
        lines += ["", "def objective(w):", f"    return {total}", ""]
    return lines


def _step(frame: Frame) -> list[str]:
    problem, settings = frame.problem, frame.plan.settings
    optimizer = OPTIMIZERS[settings.optimizer]
    ridge = " + l2 / 2 * tf.reduce_sum(penalized * w**2)" if settings.l2 else ""
    body = [
        "with tf.GradientTape() as tape:",
        f"    loss = mean_loss(w, {batch(problem)}){ridge}",
        "gradient = tape.gradient(loss, w)",
    ]
    if optimizer.source and frame.plan.decays:
        body.append("optimizer.learning_rate = rate")
    if optimizer.second_order:
        body += newton_step(problem, bool(settings.decorrelate))
    elif settings.decorrelate:
        body += decorrelated_step(problem)
    else:
        body.append("optimizer.apply_gradients([(gradient, w)])")
        if settings.l1:
            body += [
                "# L1 is applied by soft thresholding, which Keras lacks. It sets weights to exactly zero.",
                *optimizer.step_size_source,
                "w.assign(tf.sign(w) * tf.maximum(abs(w) - step_size * l1 * penalized, 0))",
            ]
    inner = _in_numpy(frame) or frame.plan.batch_size or _in_blocks(frame)
    decorator = [] if inner else [_decorator(frame)]
    return [*decorator, f"def step({batch(problem)}, rate):", *(f"    {line}" for line in body), ""]


def _in_numpy(frame: Frame) -> bool:
    """Whether a step solves a system in NumPy, which TensorFlow cannot compile."""
    settings = frame.plan.settings
    return OPTIMIZERS[settings.optimizer].second_order or bool(settings.decorrelate and settings.l1)


def _renews(frame: Frame) -> bool:
    return bool(frame.plan.settings.decorrelate) and is_renewed(frame.problem)


def _decorator(frame: Frame) -> str:
    rows = len(frame.problem.sample())
    steps = frame.epoch * max(rows // (frame.plan.batch_size or rows), rows // 10_000)
    return "@tf.function(jit_compile=True)" if steps > _MANY_STEPS else "@tf.function"


def _shuffles(frame: Frame) -> bool:
    return bool(frame.plan.batch_size) and frame.problem.settings.shuffle


def _in_blocks(frame: Frame) -> bool:
    """Whether there are too many epochs to call TensorFlow once for each."""
    return frame.epoch > _MANY_EPOCHS and not (_shuffles(frame) or _in_numpy(frame) or _renews(frame))


def _batches(frame: Frame) -> list[str]:
    rows, step = len(frame.problem.sample()), f"step({batch(frame.problem, 'tf.gather({}, {{0}})')}, rate)"
    _, size, longer = batches(rows, frame.plan.batch_size, frame.plan.settings.even_batches)
    if frame.plan.settings.even_batches:
        cut = longer * (size + 1)
        lines = ["# Even batches, of batch_size rows at most."]
        stretches = {f":{cut}": size + 1, f"{cut}:": size} if longer else {f"{cut}:": size}
        for stretch, length in stretches.items():
            lines += [
                f"for rows in tf.reshape(order[{stretch}], [-1, {length}]):",
                "    " + step.format("rows"),
            ]
    else:
        lines = [
            "whole = len(order) // batch_size * batch_size",
            "for rows in tf.reshape(order[:whole], [-1, batch_size]):",
            "    " + step.format("rows"),
        ]
        if rows % size:
            lines.append(step.format("order[whole:]") + "  # a short batch")
    decorator = [] if _in_blocks(frame) or _in_numpy(frame) else [_decorator(frame)]
    return [*decorator, "def train_epoch(order, rate):", *(f"    {line}" for line in lines), ""]


def _shuffler(frame: Frame) -> list[str]:
    seed, length = frame.problem.settings.seed, block_length(len(frame.problem.sample()))
    return [
        "def shuffles(rows):",
        '    """The order of the rows in each epoch: a shuffle, permuted anew for each of several epochs."""',
        f"    random = np.random.default_rng([{seed}, 1])",
        f"    orders = [np.arange(rows)] + [random.permutation(rows) for _ in range({length - 1})]",
        "    for block in range(1, epochs + 1):",
        f"        yield from np.random.default_rng([{seed}, 1, block]).permutation(rows)[np.array(orders)]",
        "",
    ]


def _loop(frame: Frame) -> list[list[str]]:
    problem, sections, lines = frame.problem, [], []
    rate = frame.plan.schedule.source
    loss = "objective(w)" if _penalties(frame) else f"mean_loss(w, {batch(problem)})"
    call = f"step({batch(problem)}, rate)"
    every = 10 ** len(str(frame.epoch // _MOST_REPORTS).lstrip("0"))
    if frame.plan.batch_size:
        sections.append(_batches(frame))
        call = f"train_epoch({'next(orders)' if _shuffles(frame) else 'tf.range(len(x))'}, rate)"
    if _shuffles(frame):
        sections.append(_shuffler(frame))
        lines.append("orders = shuffles(len(x))")
    if _in_blocks(frame):
        sections.append(
            [_decorator(frame), "def train_epochs(rates):", "    for rate in rates:", f"        {call}", ""]
        )
        lines += [
            f"rates = np.array([{rate} for epoch in range(epochs)])",
            f"for done in range(0, epochs, {every}):",
            f"    train_epochs(rates[done : done + {every}])",
            f'    print("epoch", min(done + {every}, epochs), "loss", float({loss}))',
        ]
    else:
        lines += [
            "for epoch in range(epochs):",
            f"    rate = tf.constant({rate}, tf.float64)",
            *(f"    {line}" for line in (RENEWING if _renews(frame) else ())),
            f"    {call}",
            f"    if (epoch + 1) % {every} == 0:",
            f'        print("epoch", epoch + 1, "loss", float({loss}))',
        ]
    lines.append(f'print("training loss", float({loss}))')
    for split in (Split.VALIDATION, Split.TEST):
        if (problem.splits == split).any():
            own = f"[split == {split.value}]"
            rows = f"design{own}, targets{own}"
            if problem.weighted:
                rows += f", np.vstack({relative_weights(own)})"
            lines.append(f'print("{split.name.lower()} loss", float(mean_loss(w, {rows})))')
    return [*sections, lines]
