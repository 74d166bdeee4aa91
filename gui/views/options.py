"""Reading a panel's own choices. They may come from a file, so they can hold anything."""

from collections.abc import Collection
from typing import TypeVar

from gui.state.session import Session

T = TypeVar("T")


def chosen(session: Session, option: str, choices: Collection[T]) -> T:
    """One of the choices; the first by default."""
    return session.view.chosen(option, choices)


def chosen_index(session: Session, option: str, count: int, default: int = 0) -> int:
    """From 0 to below `count`."""
    return session.view.chosen_index(option, count, default)
