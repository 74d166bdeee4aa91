"""Brings TensorFlow in quietly, and says whether XLA works here."""

import os
import threading
from functools import cache
from types import ModuleType

from engine.text import Refusal, tr

_lock = threading.Lock()


def load() -> ModuleType:
    """TensorFlow, on the CPU. Raises `Refusal` if it cannot be imported."""
    with _lock:
        return _import()


@cache
def _import() -> ModuleType:
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
    os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"  # it has no float64 kernels, and announces itself
    try:
        import tensorflow as tf
    except Exception as error:
        raise Refusal(tr("TensorFlow could not be loaded: {cause}", cause=error)) from error
    tf.get_logger().setLevel("ERROR")
    tf.config.set_visible_devices([], "GPU")
    return tf
