from gui.live import Live


class SurfacePanel(Live):
    def refresh(self) -> None:
        pass
