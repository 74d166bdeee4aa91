"""Brings TensorFlow in quietly, and finds out whether XLA works here."""

import ctypes
import importlib.util
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType

from engine.text.i18n import Refusal, tr

# XLA runs a loop's operations one by one, unless the loop is "small" and becomes a single native function.
# The threshold makes every loop small, and the older emitters compile sooner. The three passes would cut up
# work that is already cut to fit the cache.
# LLVM would write out a loop over 32 rows in full, one number at a time, before it thought of vectors.
# Processors that have 512-bit vectors use them.
# A flag that XLA does not know, or an option that LLVM does not, ends the process with no exception to catch.
# So these go only to the TensorFlow that is known to have them, and the user's own flags go to none.
TUNED_FOR = "2.22."
XLA_FLAGS = (
    "--xla_backend_extra_options=xla_cpu_small_while_loop_byte_threshold=1000000000000000,"
    "xla_cpu_disable_new_fusion_emitters,-unroll-full-max-count=16 "
    "--xla_cpu_prefer_vector_width=512 "
    "--xla_disable_hlo_passes=tree_reduction_rewriter,cpu-parallel-task-assigner,dot-library-rewriter"
)

_lock = threading.Lock()


def load() -> ModuleType:
    """TensorFlow, on the CPU. Raises `Refusal` if it cannot be imported."""
    with _lock:
        return _start()[0]


def xla_works() -> bool:
    with _lock:
        return _start()[1]


@cache
def _start() -> tuple[ModuleType, bool]:
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
    os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"  # it has no float64 kernels, and announces itself
    for flags in ("XLA_FLAGS", "TF_XLA_FLAGS"):
        os.environ.pop(flags, None)
    try:
        _open_libraries()
        with _keras_put_off():
            import tensorflow as tf
    except Exception as error:
        raise Refusal(tr("TensorFlow could not be loaded: {cause}", cause=error)) from error
    tf.get_logger().setLevel("ERROR")
    if tf.config.get_visible_devices("GPU"):
        tf.config.set_visible_devices([], "GPU")
    return tf, _try_xla(tf)


def _open_libraries() -> None:
    """An import holds Python's lock while it links a library; a foreign call to do the same does not."""
    spec = importlib.util.find_spec("tensorflow")
    if sys.platform == "win32" or not spec or not spec.origin:
        return
    importlib.import_module("ssl")  # TensorFlow needs the system's to be linked before its own
    dlopen = ctypes.CDLL(None).dlopen
    for library in Path(spec.origin).parent.glob("libtensorflow_cc.*"):
        dlopen(bytes(library), sys.getdlopenflags() | os.RTLD_LOCAL)  # macOS's default is global


@contextmanager
def _keras_put_off() -> Iterator[None]:
    """TensorFlow imports Keras if it can, which doubles the wait. It can still be imported afterwards."""
    absent = "keras" not in sys.modules
    if absent:
        sys.modules["keras"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        if absent:
            del sys.modules["keras"]


def _try_xla(tf: ModuleType) -> bool:
    """XLA reads its flags once, at the first compilation; other programs must not inherit them."""
    os.environ["XLA_FLAGS"] = XLA_FLAGS if tf.__version__.startswith(TUNED_FOR) else ""
    try:
        tf.function(lambda x: x, jit_compile=True, autograph=False)(tf.constant(0.0))
    except tf.errors.OpError:
        return False
    finally:
        del os.environ["XLA_FLAGS"]
    return True
