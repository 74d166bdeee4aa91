import pytest

from engine.lessons.files import read_lesson
from engine.text.i18n import Refusal

OWN = """
title = "Mine"
[[step]]
data = { file = "marks.csv", target = "mark" }
settings = { epochs = 7 }
ask = "?"
choices = ["a", "b"]
answer = 1
do = "!"
explain = "."
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "class").mkdir()
    for folder in (tmp_path, tmp_path / "class"):
        (folder / "marks.csv").write_text("mark,hours\n50,1.5\n60,2\n80,5\n")
    return tmp_path / "class" / "mine.toml"


def test_a_teachers_lesson_reads_a_table_beside_it_also_as_notepad_saves_it(own):
    own.write_text(OWN, encoding="utf-8-sig", newline="\r\n")
    experiment = read_lesson(own).steps[0].project.experiment
    assert (experiment.target.values.tolist(), experiment.settings.epochs) == ([50, 60, 80], 7)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("epochs = 7", "epoch = 7", "Step 1: “epoch” is unknown. Did you mean “epochs”"),
        ("epochs = 7", "epochs = -7", "Epochs must be from"),
        ("epochs = 7", 'epochs = "many"', "epochs"),
        ("answer = 1", "answer = 3", "number of a choice"),
        ("explain", "explian", "explian"),
        ('"Mine"', "Mine", "Line 2"),
        ("marks.csv", "../marks.csv", "own folder"),
        ("marks.csv", "absent.csv", "no file"),
        ('file = "marks.csv"', 'generator = "spiral"', "moons"),
    ],
)
def test_a_fault_in_a_lesson_is_named(own, old, new, cause):
    own.write_text(OWN.replace(old, new))
    with pytest.raises(Refusal, match=cause):
        read_lesson(own)
