"""Results that are worked out once for each problem and go when it goes."""

from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import TypeVar
from weakref import WeakKeyDictionary

from engine.model.problem import Problem

Result = TypeVar("Result")


def per_problem(compute: Callable[[Problem], Result]) -> Callable[[Problem], Result]:
    """A second thread waits for the first one's result. A result must not refer to its problem."""
    slots: WeakKeyDictionary[Problem, tuple[Lock, list[Result]]] = WeakKeyDictionary()
    guard = Lock()

    @wraps(compute)
    def remembered(problem: Problem) -> Result:
        with guard:
            lock, results = slots.setdefault(problem, (Lock(), []))
        with lock:
            if not results:
                results.append(compute(problem))
        return results[0]

    return remembered
