"""`fitscope.train` on a DataFrame, as in a notebook, beside statsmodels' formulas and Keras's `fit`."""

import sys
import tempfile
from functools import partial
from pathlib import Path

import pandas as pd
import statsmodels.formula.api as smf

from tests.benchmarks.timing import Table, best, timed
from tests.engine.drawn import drawn
from tests.installed import install

SIZES = (200, 2), (20_000, 6), (1_000_000, 6)
EPOCHS = 20


def frame_of(classes, rows, features):
    x, y = drawn(rows, classes, rows, features)
    frame = pd.DataFrame(x).add_prefix("x")
    return frame.assign(y=y), "y ~ " + " + ".join(frame)


def race_statsmodels(fitscope, table, classes, rows, features):
    frame, formula = frame_of(classes, rows, features)
    name, count = f"{'Logistic' if classes else 'Linear'}, {rows:,} × {features}", 9 if rows < 1e5 else 2
    ours = partial(fitscope.train, frame, formula)

    def theirs():
        return smf.logit(formula, frame).fit(disp=False) if classes else smf.ols(formula, frame).fit()

    for path, mine, peer in (
        ("weights", lambda: ours().weights, lambda: theirs().params),
        ("printed summary", lambda: str(ours().summary), lambda: str(theirs().summary())),
    ):
        table.versus(f"{name}: {path}", best(mine, count), best(peer, count), 2)


def race_keras(fitscope, table, rows, features):
    """Keras's model is built and traced beforehand."""
    import keras

    frame, formula = frame_of(2, rows, features)
    model = keras.Sequential([keras.Input([features]), keras.layers.Dense(1, "sigmoid")])
    model.compile(keras.optimizers.SGD(0.1), "binary_crossentropy")
    x, y = frame.drop(columns="y").to_numpy(), frame.y.to_numpy()
    theirs = partial(model.fit, x, y, batch_size=rows, shuffle=False, verbose=0)
    theirs(epochs=1)
    ours = best(lambda: fitscope.train(frame, formula, learning_rate=0.1, epochs=EPOCHS).weights)
    name = f"Logistic, {rows:,} × {features}: {EPOCHS} epochs"
    table.versus(name, ours, best(partial(theirs, epochs=EPOCHS), 1), 2)


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        fitscope, peers = install(Path(folder)), sys.argv[1:] or ("statsmodels", "keras")
        if "statsmodels" in peers:
            table = Table("From Python, against statsmodels")
            table.note("The first call", timed(partial(fitscope.train, *frame_of(0, 200, 1)))[0])
            for classes in (0, 2):
                for size in SIZES:
                    race_statsmodels(fitscope, table, classes, *size)
        if "keras" in peers:
            table = Table("From Python, against Keras")
            for size in SIZES:
                race_keras(fitscope, table, *size)
