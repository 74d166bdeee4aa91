from gui.live import Live


class MetricsPanel(Live):
    def refresh(self) -> None:
        pass
