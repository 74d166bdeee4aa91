import numpy as np
from PySide6.QtWidgets import QMenu

from engine.data.examples import EXAMPLES
from engine.data.generators import GENERATORS


def test_every_example_is_in_the_menu_with_a_picture_of_its_own(open_window):
    app = open_window(tensorflow=False)
    menu = app.workspace.toolbar.examples.menu()
    assert not menu.findChildren(QMenu)  # nothing is drawn at start-up
    for _ in range(2):
        menu.aboutToShow.emit()
        app.redraw()
    groups, pictures = menu.findChildren(QMenu), set()
    assert len(groups) == len(menu.actions())
    for group in groups:
        group.aboutToShow.emit()
        images = [item.icon().pixmap(40).toImage() for item in group.actions()]
        pictures |= {bytes(image.constBits()) for image in images}
    assert len(pictures) == len(EXAMPLES) + len(GENERATORS)


def test_a_sketch_has_the_examples_own_points():
    example = EXAMPLES["exercise-4"]
    (points, classes), experiment = example.thumbnail_points(), example.make()
    np.testing.assert_allclose(points.T, [column.values for column in experiment.features])
    assert (classes == experiment.target.values).all()
