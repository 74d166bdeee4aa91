from PySide6.QtCore import QObject

from gui.session import Session


class Pins(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
