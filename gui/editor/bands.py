from gui.editor.plot import EditorPlot
from gui.editor.scene import Scene


class Bands:
    def __init__(self, plot: EditorPlot) -> None:
        self._plot = plot

    def draw(self, scene: Scene) -> None:
        pass
