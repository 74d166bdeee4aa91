import numpy as np

from engine.model.limits import HISTORY_BYTES, MAX_EPOCHS
from engine.run.history import History, Recorder
from engine.training.trainer import train
from tests.problems import drawn


def block(first, end):
    epochs = np.arange(first, end)
    return History(epochs, epochs[:, None, None] * np.ones((2, 1)), epochs[:, None] * np.ones(4), "running")


def test_ten_million_epochs_stay_within_the_budget():
    history = train(drawn("mse", 20, epochs=MAX_EPOCHS)).history
    assert (history.status, history.last) == ("finished", MAX_EPOCHS)
    assert (
        sum(array.base.nbytes for array in (history.epochs, history.weights, history.metrics))
        <= HISTORY_BYTES
    )
    assert history.epochs[100_000] == 100_000
    assert 0 < np.diff(history.epochs).min() <= np.diff(history.epochs).max() <= 16


def test_thinning_keeps_epochs_with_their_numbers_and_leaves_earlier_histories_alone():
    recorder = Recorder((2, 1), budget=5600)
    histories = [recorder.add(block(first, first + 37)) for first in range(0, 3700, 37)]
    for count, history in enumerate(histories, 1):
        assert len(history) <= 100
        assert history.last == 37 * count - 1
        assert history.epochs[:25].tolist() == list(range(25))
        assert (history.weights[:, 1, 0] == history.epochs).all()
        assert (history.metrics[:, 3] == history.epochs).all()
        assert history.epochs[history.index(30)] <= 30
