from gui.live import Live


class TablePanel(Live):
    def refresh(self) -> None:
        pass
