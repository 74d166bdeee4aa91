"""An action is one command, declared once. The menus, shortcuts and shortcut sheet are made from actions."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QMenu


@dataclass(frozen=True)
class Action:
    text: str
    run: Callable[[], object] | None = None
    keys: tuple[str, ...] = ()  # the first is shown; Ctrl is Command on macOS
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], bool] = lambda: True
    detail: Callable[[], str] | None = None  # what it would act on, shown after the text
    items: "Items" = ()  # makes it a submenu
    fill: Callable[[QMenu], None] | None = None  # makes it a submenu, filled each time it opens
    listed: bool = True  # False: only a shortcut


Items = tuple[Action | None, ...]  # None is a separator
