"""The notebook's Keras code: the model, `compile` and `fit`, and the weights that they leave."""

from engine.export import script_data, script_training
from engine.export.script_data import TermCode, listing, relative_weights, training_index
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.split import Split
from engine.run.frame import Frame
from engine.run.plan import Plan
from engine.text.i18n import tr
from engine.training import planner

_MANY_EPOCHS = 1000  # Keras spends some milliseconds on starting each
_LEAST_SCALE = 1e-7  # Keras's epsilon


def unmatched(plan: Plan) -> list[str]:
    """The parts of a run's rule that Keras lacks."""
    settings, optimizer = plan.settings, OPTIMIZERS[plan.settings.optimizer]
    lacks = {
        tr(optimizer.label): not optimizer.source,
        tr("steps in decorrelated terms"): settings.decorrelate,
        tr("an L1 step that sets weights to exactly zero"): settings.l1,
    }
    return [text for text, lacking in lacks.items() if lacking]


def nearest(frame: Frame) -> tuple[Plan, int]:
    """The plan and the epochs for `fit`: the run's own, or the nearest that Keras has."""
    plan, settings = frame.plan, frame.plan.settings
    if not unmatched(plan):
        return plan, frame.epoch
    optimizer = settings.optimizer if OPTIMIZERS[settings.optimizer].source else "sgd"
    if settings.decorrelate or optimizer != settings.optimizer:  # the run's rate would not suit
        changes = {"optimizer": optimizer, "decorrelate": False, "learning_rate": None}
        plan = planner.plan(Problem(frame.problem.experiment.with_settings(**changes)))
    return plan, min(frame.epoch, _MANY_EPOCHS)


def training_rows(problem: Problem, terms: TermCode) -> list[str]:
    rows = training_index(problem)
    lines = [f"x_train, y_train = {terms.name}{rows}, targets{rows}"]
    return [*lines, f"weights_train = {relative_weights(rows)}"] if problem.weighted else lines


def model(problem: Problem, terms: TermCode) -> list[str]:
    settings, intercept = problem.settings, problem.terms.intercept
    options = [str(problem.outputs)]
    if problem.family.activation:
        options.append(f'activation="{problem.family.activation}"')
    if not intercept:
        options.append("use_bias=False")
    if penalties := [text for size, text in ((settings.l1, "l1=l1"), (settings.l2, "l2=l2 / 2")) if size]:
        options.append(f"kernel_regularizer=keras.regularizers.L1L2({', '.join(penalties)})")
    layers = "normalization, dense" if terms.scaling else "dense"
    return [
        *_normalization(problem, terms),
        *([f"l1 = {settings.l1!r}"] if settings.l1 else []),
        *([f"l2 = {settings.l2!r}  # Fitscope's penalty is l2 / 2 * w**2"] if settings.l2 else []),
        f"dense = keras.layers.Dense({', '.join(options)})",
        f"model = keras.Sequential([keras.Input(x_train.shape[1:]), {layers}])",
        "",
        "# Start where Fitscope did. Without this, Keras picks weights at random.",
        *listing("start = np.array(", problem.start.tolist(), ")"),
        _set_weights(problem, "start"),
        "model.summary()",
    ]


def _normalization(problem: Problem, terms: TermCode) -> list[str]:
    if not terms.scaling:
        return []
    lines = []
    if problem.basis.scale.min() <= _LEAST_SCALE:
        lines.append("keras.config.set_epsilon(1e-150)  # the least spread that Keras divides by")
    if terms.usual:
        return [*lines, "normalization = keras.layers.Normalization()", "normalization.adapt(x_train)"]
    scale = f"{terms.prefix}scale"
    centre = f"{terms.prefix}centre" if problem.terms.intercept else f"0 * {scale}"
    layer = f"normalization = keras.layers.Normalization(mean={centre}, variance={scale}**2)"
    return [*lines, *terms.scaling, layer]


def _set_weights(problem: Problem, name: str) -> str:
    parts = f"{name}[1:], {name}[0]" if problem.terms.intercept else name
    return f"dense.set_weights([{parts}])"


def passes_per_epoch(plan: Plan, epochs: int) -> int:
    """How many of Fitscope's epochs make one of Keras's, so that a long run takes seconds."""
    if epochs <= _MANY_EPOCHS or plan.batch_size or plan.decays:
        return 1
    return int(10 ** (len(str(epochs)) - 3))


def fit(problem: Problem, plan: Plan, epochs: int) -> list[str]:
    passes = passes_per_epoch(plan, epochs)
    compiling = [f"optimizer={OPTIMIZERS[plan.settings.optimizer].source}", problem.loss.keras_source]
    if problem.family.classifies and set(problem.sample().targets.flat) <= {0, 1}:
        compiling.append(f'{"weighted_" if problem.weighted else ""}metrics=["accuracy"]')
    lines, last = [], []
    if passes > 1:
        arrays = "x_train, y_train, weights_train" if problem.weighted else "x_train, y_train"
        compiling.append(f"steps_per_execution={passes}")
        lines = [
            "# Keras takes longer to start an epoch than to run this one. To save minutes,",
            f"# each of its epochs goes over the rows {passes} times.",
            f"rows = tf.data.Dataset.from_tensors(({arrays}))",
        ]
        fitting = [f"rows.repeat({passes})", f"epochs=epochs // {passes}", "shuffle=False"]
        if epochs % passes:
            last = [f"_ = model.fit(rows.repeat(epochs % {passes}), shuffle=False, verbose=0)"]
    else:
        size = "batch_size" if plan.batch_size else "len(x_train)"
        shuffle = bool(plan.batch_size and plan.settings.shuffle)
        fitting = ["x_train", "y_train", "epochs=epochs", f"batch_size={size}", f"shuffle={shuffle}"]
        if problem.weighted:
            fitting.append("sample_weight=weights_train")
        if shuffle:
            lines = [f"keras.utils.set_random_seed({plan.settings.seed})"]
    if (problem.splits == Split.VALIDATION).any():
        rows = f"[split == {Split.VALIDATION.value}]"
        held_out = f"{script_data.term_code(problem).name}{rows}, targets{rows}"
        if problem.weighted:
            held_out += f", {relative_weights(rows)}"
        fitting.append(f"validation_data=({held_out})")
    if plan.decays:
        lines.append(
            f"decay = keras.callbacks.LearningRateScheduler(lambda epoch, _: {plan.schedule.source})"
        )
        fitting.append("callbacks=[decay]")
    return [
        *script_training.hyperparameters(problem, plan, epochs),
        *_call("model.compile", compiling),
        *lines,
        *_call("history = model.fit", [*fitting, "verbose=0"]),
        *last,
    ]


def _call(function: str, arguments: list[str]) -> list[str]:
    return [f"{function}(", *(f"    {argument}," for argument in arguments), ")"]


def own_loop(frame: Frame) -> list[str]:
    """The script's training, on the columns that the Dense layer sees."""
    problem, terms = frame.problem, script_data.term_code(frame.problem)
    columns = f"normalization({terms.name})" if terms.scaling else terms.name
    sections = script_data.design(problem, columns), *script_training.training(frame)
    return [*script_training.joined(sections).split("\n"), _set_weights(problem, "w")]


def weights(problem: Problem, terms: TermCode) -> list[str]:
    lines = ["kernel, bias = dense.get_weights()", "weights = np.vstack([bias, kernel])"]
    if not problem.terms.intercept:
        lines = ["(weights,) = dense.get_weights()"]
    if terms.scaling and terms.usual:
        lines += [
            f"{terms.prefix}centre = np.ravel(normalization.mean)",
            f"{terms.prefix}scale = np.sqrt(np.ravel(normalization.variance))",
        ]
    return [*lines, *script_data.in_data_units(problem), "weights"]
