"""What is remembered about the user, not about an experiment."""

from PySide6.QtCore import QSettings


def store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Fitscope", "Fitscope")


def get(name: str) -> str:
    """A preference is empty until it is set."""
    return str(store().value(name, ""))


def put(name: str, value: str) -> None:
    store().setValue(name, value)
