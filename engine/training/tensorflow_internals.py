"""Every use of TensorFlow's private interfaces. A new version may change them."""

import importlib
from collections.abc import Callable, Sequence
from typing import Any

from engine.training.runtime import load

tf = load()
_xla = importlib.import_module("tensorflow.compiler.tf2xla.ops.gen_xla_ops")
_config = importlib.import_module("tensorflow.core.protobuf.config_pb2")

dynamic_slice = _xla.xla_dynamic_slice
dynamic_update_slice = _xla.xla_dynamic_update_slice
optimization_barrier = _xla.xla_optimization_barrier


def function(body: Callable[..., Any], compiled: bool) -> Any:
    """A `tf.function` with no side effects, which TensorFlow need not spend time on putting in order."""
    return tf.function(
        body, jit_compile=compiled, autograph=False, experimental_attributes={"_disable_acd": True}
    )


def session_callable(session: Any, feeds: Sequence[Any], fetches: Sequence[Any]) -> Any:
    """`Session.run` would spend longer on checking its arguments than a short run takes."""
    feed, fetch = ([each.name for each in tensors] for tensors in (feeds, fetches))
    return session._make_callable_from_options(_config.CallableOptions(feed=feed, fetch=fetch))
