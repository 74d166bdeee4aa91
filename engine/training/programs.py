"""The compiled programs. XLA forgets nothing until its session ends, so each has a session of its own."""

import threading
from typing import Any

import numpy as np

from engine.training.arguments import Call, Fixed, blank
from engine.training.layout import Layout
from engine.training.loop import TrainingLoop
from engine.training.tensorflow_internals import function, session_callable, tf

KEPT_MEGABYTES = 72


class Program:
    """A call gives the results of `TrainingLoop.run`."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._building = threading.Lock()
        self._run: Any = None

    def __call__(self, fixed: Fixed, call: Call) -> list[np.ndarray]:
        with self._building:
            self._run = self._run or self._build()
        return self._run(*tf.nest.flatten((fixed, call)))

    def _build(self) -> Any:
        layout, v1 = self._layout, tf.compat.v1
        with tf.Graph().as_default() as graph:
            inputs = tf.nest.map_structure(
                lambda zeros: v1.placeholder(zeros.dtype, zeros.shape), blank(layout)
            )
            whole = function(
                lambda: TrainingLoop(layout, *inputs).run(), layout.compiled and not layout.shared
            )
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
_programs: dict[Layout, Program] = {}  # the one used last comes last


def program(layout: Layout) -> Program:
    """It lives while it is among those last asked for, or while a run holds it."""
    with _lock:
        found = _programs.pop(layout) if layout in _programs else Program(layout)
        _programs[layout] = found
        while sum(each.megabytes for each in _programs) > KEPT_MEGABYTES:
            del _programs[next(iter(_programs))]
        return found


def is_kept(layout: Layout) -> bool:
    return layout in _programs
