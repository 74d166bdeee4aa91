from gui.live import Live


class ExplorePanel(Live):
    def refresh(self) -> None:
        pass
