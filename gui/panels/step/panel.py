from gui.live import Live


class StepPanel(Live):
    def refresh(self) -> None:
        pass
