"""Training beside the ways that people run it today, its delays, and its share of the machine's limit."""

import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import numpy as np
from sklearn.linear_model import SGDClassifier

from engine.model.problem import Problem
from engine.model.settings import Start
from engine.model.split import Split
from engine.training.ops import repeat, tf
from engine.training.precompile import likely_next
from engine.training.sweep import sweep
from engine.training.trainer import train
from tests.benchmarks.epochs import our_epoch, race
from tests.benchmarks.timing import Table, best, duration, timed, times
from tests.problems import drawn, tutorial


def session_epoch(problem, expected):
    rows, graph, v1 = problem.sample(), tf.Graph(), tf.compat.v1
    with graph.as_default(), v1.Session() as session:
        w = v1.Variable(problem.start)
        loss = tf.reduce_mean(tf.nn.sigmoid_cross_entropy_with_logits(rows.targets, rows.matrix @ w))
        rate = tf.constant(problem.settings.learning_rate, tf.float64)
        step = v1.train.GradientDescentOptimizer(rate).minimize(loss)
        session.run(w.initializer)
        seconds = times(lambda: session.run([step, loss, w]), problem.settings.epochs)
        np.testing.assert_allclose(session.run(w), expected, rtol=1e-9)
    return median(seconds)


def keras_epoch(problem):
    """Keras shuffles in its own way, so the two runs agree only roughly."""
    import keras

    keras.config.set_floatx("float64")
    rows, held = problem.sample(), problem.sample(Split.VALIDATION)
    model = keras.Sequential([keras.Input((1,)), keras.layers.Dense(1, kernel_initializer="zeros")])
    model.compile(
        keras.optimizers.SGD(0.01), keras.losses.BinaryCrossentropy(from_logits=True), metrics=["acc"]
    )

    def fit(epochs):
        validation = held.matrix[:, 1:], held.targets
        model.fit(rows.matrix[:, 1:], rows.targets, 32, epochs, verbose=0, validation_data=validation)

    fit(2)
    seconds = timed(lambda: fit(28))[0] / 28
    np.testing.assert_allclose(model.get_weights()[0][0], train(problem, 30).weights[1], rtol=0.02)
    return seconds


def classics():
    table = Table("One epoch, beside the usual ways")
    for rows in (203, 20_411, 1_003_207):
        problem = drawn("cross-entropy", rows, epochs=min(20_000, 20_000_000 // rows))
        table.versus(f"Logistic, {rows:,} rows; JAX + optax", *race(problem)[:2], 2)
    squares = []
    for rows in (1_013, 100_207, 1_003_207):
        squares.append(our_epoch(drawn("mse", rows, epochs=50_000), 5)[0])
    shown = ", ".join(map(duration, squares))
    table.judge(
        "Least squares, 10³, 10⁵ and 10⁶ rows", shown, "within 1.5x", max(squares) < 1.5 * min(squares)
    )
    table.versus(
        "Least squares, 100,207 rows; JAX + optax", *race(drawn("mse", 100_207, epochs=1000), 1)[:2], 100
    )

    for rows, features in ((1_013, 2), (20_411, 9), (20_411, 95)):
        epochs = 2_000_000 // rows
        problem = drawn("cross-entropy", rows, features, batch_size=1, learning_rate=0.001, epochs=epochs)
        x, y = np.ascontiguousarray(problem.sample().matrix[:, 1:]), problem.sample().targets[:, 0]
        peer = SGDClassifier(
            "log_loss", penalty=None, learning_rate="constant", eta0=0.001, max_iter=epochs, tol=None
        )
        theirs = best(lambda peer=peer, x=x, y=y: peer.fit(x, y), 2) / epochs
        ours, history, _ = our_epoch(problem, 2)
        reached = problem.objective(np.append(peer.intercept_, peer.coef_)[:, None])
        np.testing.assert_allclose(history.metrics[-1, 0], reached, rtol=0.02)  # its shuffles differ
        table.versus(f"One row at a time, {rows:,} × {features + 1}; SGDClassifier", ours, theirs, 1)

    bands = tutorial("bands", "logistic", learning_rate=0.01, epochs=5000, start=Start((0, 0, 0)))
    ours, history, _ = our_epoch(bands)
    table.versus("Exercise 3; Session.run", ours, session_epoch(bands, history.weights[-1]), 100)
    held_out = {"batch_size": 32, "test": 0.2, "validation": 0.3, "start": Start((0, 0))}
    bells = tutorial("two_bells", "logistic", learning_rate=0.01, epochs=1000, **held_out)
    ours, _, compiling = our_epoch(bells)
    table.versus("Exercise 7; Keras fit", ours, keras_epoch(bells), 1000)
    table.note("Exercise 7: compiling, not counted above", compiling)


def first_uses(table, before, when):
    for name, value in (("optimizer", "adam"), ("loss", "huber"), ("degree", 3), ("optimizer", "newton")):
        problem = Problem(before.experiment.with_settings(**{name: value}))
        table.within(f"First use of {name} {value}{when}", timed(lambda p=problem: train(p, 0))[0], 0.3)


def delays():
    table = Table("Delays, with 200 points")
    for kind in ("mse", "cross-entropy"):
        train(drawn(kind, 200), 0)
    first_uses(table, drawn("mse", 200), "")
    idle = drawn("mse", 200, 3, degree=2)
    table.note("Compiling the likely next choices while idle", timed(lambda: list(likely_next(idle)))[0])
    first_uses(table, idle, ", after that")
    for kind in ("mse", "cross-entropy"):
        experiment = drawn(kind, 200, epochs=5000).experiment
        seconds = median(times(lambda experiment=experiment: train(Problem(experiment)), 50))
        table.within(f"A new problem and 5,000 epochs, {kind}", seconds, 0.008)
    problem, rates = drawn("cross-entropy", 200), np.geomspace(1e-4, 10, 40)
    table.within("A sweep of 40 rates × 1,000 epochs", best(lambda: sweep(problem, rates, 1000)), 0.15)


def on_two_cores(action):
    with ThreadPoolExecutor(2) as pool:
        return best(lambda: list(pool.map(action, range(2))), 5)


def limits():
    """A logistic epoch must at least read every row, and take one `exp` for it."""
    halves = np.ones((2, 50_000_000))
    bandwidth = halves.nbytes / on_two_cores(lambda half: halves[half].max())
    start, count = tf.constant(np.linspace(0, 1, 512)), tf.constant(20_000)
    spin = tf.function(
        lambda x, n: repeat(0, n, lambda _, x: [tf.exp(-x)], [x]), jit_compile=True, autograph=False
    )
    exps = 2 * 512 * 20_000 / on_two_cores(lambda _: spin(start, count))
    table = Table(
        f"Beside the machine's limit: {bandwidth / 1e9:.0f} GB/s and {exps / 1e9:.2f} G exp/s on two cores"
    )
    for features in (2, 9, 95):
        problem = drawn("cross-entropy", 1_003_207, features, epochs=20)
        rows = problem.sample()
        bounds = {"memory": (rows.matrix.nbytes + rows.targets.nbytes) / bandwidth, "exp": len(rows) / exps}
        bound, ours = max(bounds, key=bounds.get), our_epoch(problem, 2)[0]
        path = f"Logistic, {len(rows):,} rows × {features + 1} terms; bound by {bound}"
        table.row(path, duration(ours), duration(bounds[bound]), f"{bounds[bound] / ours:.0%}", "", "")


def main():
    parts = {"delays": delays, "classics": classics, "limits": limits}
    for name in sys.argv[1:] or parts:
        parts[name]()
