from gui.live import Live


class WeightsPanel(Live):
    def refresh(self) -> None:
        pass
