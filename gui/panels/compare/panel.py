from gui.live import Live


class ComparePanel(Live):
    def refresh(self) -> None:
        pass
