"""A container that makes views on demand is given a way to build them, and none of their state."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Build(Protocol):
    def __call__(self, part: Callable[..., T], **given: object) -> T: ...
