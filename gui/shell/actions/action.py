"""One command, declared once. The menus, the shortcuts and the shortcut sheet are made from these."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

if TYPE_CHECKING:
    from gui.shell.window import Window


@dataclass(frozen=True)
class Action:
    text: str
    run: Callable[["Window"], object] | None = None
    keys: tuple[str, ...] = ()  # the first is shown; Ctrl is Command on macOS
    checked: Callable[["Window"], bool] | None = None
    enabled: Callable[["Window"], bool] | None = None
    detail: Callable[["Window"], str] | None = None  # what it would act on, shown after the text
    items: tuple["Action | None", ...] = ()  # makes it a submenu; None is a separator
    fill: Callable[["Window", QMenu], None] | None = None  # makes it a submenu, filled each time it opens
    listed: bool = True  # False: only a shortcut


Items = tuple[Action | None, ...]
