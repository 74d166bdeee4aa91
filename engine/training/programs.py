"""The compiled programs. XLA forgets nothing until its session ends, so each has a session of its own."""

import threading
from typing import Any

import numpy as np

from engine.training.layout import BaseLayout
from engine.training.loop import TrainingLoop
from engine.training.tensorflow_internals import function, session_callable, tf

KEPT_MEGABYTES = 125  # room for the likely next programs, and for the degrees 1 to 10 beside them


class Program:
    """A call gives the results of the loop's `run`."""

    def __init__(self, layout: BaseLayout, loop: Any) -> None:
        self._layout, self._loop = layout, loop
        self._building = threading.Lock()
        self._run: Any = None

    def __call__(self, *arguments: Any) -> list[np.ndarray]:
        with self._building:
            self._run = self._run or self._build()
        return self._run(*tf.nest.flatten(arguments))

    def _build(self) -> Any:
        layout, v1 = self._layout, tf.compat.v1
        with tf.Graph().as_default() as graph:
            inputs = tf.nest.map_structure(
                lambda zeros: v1.placeholder(zeros.dtype, zeros.shape), self._loop.blank(layout)
            )
            whole = function(lambda: self._loop(layout, *inputs).run(), layout.compiled and not layout.shared)
            results = whole()
        config = v1.ConfigProto()
        if layout.shared:
            config.session_inter_op_thread_pool.add(num_threads=2, global_name="halves")
        else:
            config.inter_op_parallelism_threads = -1  # runs on the caller's thread
        config.graph_options.rewrite_options.disable_meta_optimizer = True
        config.graph_options.optimizer_options.opt_level = v1.OptimizerOptions.L0
        return session_callable(v1.Session(graph=graph, config=config), tf.nest.flatten(inputs), results)


_lock = threading.Lock()
_programs: dict[BaseLayout, Program] = {}  # the one used last comes last


def program(layout: BaseLayout, loop: Any = TrainingLoop) -> Program:
    """A program lives while it is among those last asked for, or while a run holds it."""
    with _lock:
        found = _programs.pop(layout) if layout in _programs else Program(layout, loop)
        _programs[layout] = found
        while sum(each.megabytes for each in _programs) > KEPT_MEGABYTES:
            del _programs[next(iter(_programs))]
        return found


def is_kept(layout: BaseLayout) -> bool:
    return layout in _programs
