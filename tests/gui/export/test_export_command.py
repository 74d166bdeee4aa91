"""`fitscope train --export`."""

import json
import os
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from engine.cli.train import train_command
from engine.data import saved
from engine.run.comparison import pinned
from gui.startup.headless import Pictures

DATA = "x,y\n0,1\n1,3.5\n2,4.5\n3,7\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "data.csv").write_text(DATA)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_every_kind_is_written_with_no_display(folder):
    options = (
        "train data.csv --epochs 5 --json --export t.py --export m.keras --export history.csv "
        "--export out.csv --export d.svg --plot data --export s.svg --plot surface "
        "--export c.gif --plot curves --export w.svg --plot weights --export l.png --plot layout "
        "--size 900x500 --export r.html"
    )
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_" not in name}
    main = Path(__file__).parents[3] / "main.py"
    run = subprocess.run([sys.executable, main, *options.split()], env=bare, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    intercept, slope = json.loads(run.stdout)["weights"]

    def text(name):
        return (folder / name).read_text("utf-8-sig")

    assert [*map(float, text("history.csv").splitlines()[-1].split(",")[-2:])] == pytest.approx(
        [intercept, slope]
    )
    assert text("out.csv").startswith("x,y,part,predicted y,residual")
    assert "epochs = 5\n" in text("t.py") and (folder / "m.keras").is_file()
    assert f"{abs(slope):#.4g} x" in text("d.svg") and "Loss surface" in text("s.svg")
    assert "estimate, 95% interval" in text("w.svg")  # the key of the forest plot
    assert "<h1>data.csv</h1>" in text("r.html")
    assert Image.open(folder / "c.gif").n_frames == 6
    assert Image.open(folder / "c.gif").size == Image.open(folder / "l.png").size == (900, 500)


def test_pictures_of_a_saved_experiment_explain_their_lines_and_pins(folder):
    (folder / "data.csv").write_text("x,z,y\n" + "".join(f"{k},{k % 4},{k + k % 3}\n" for k in range(20)))
    assert train_command(["data.csv", "--epochs", "5", "--save", "a.fitscope"], Pictures()) == 0
    work = saved.read(folder / "a.fitscope")
    view = {"options": {"explore.part": "degree"}}
    saved.write(folder / "a.fitscope", replace(work, project=pinned(work.project), view=view))
    expected = {
        "data": ["epochs 5"],
        "surface": ["epochs 5", "The other weights"],
        "explore": ["Sweep", ">training<", "5-fold ± SE"],
    }
    options = "".join(f" --export {plot}.svg --plot {plot}" for plot in expected)
    main = [sys.executable, Path(__file__).parents[3] / "main.py", "train", "a.fitscope", "--epochs", "9"]
    run = subprocess.run([*main, *options.split()], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    for plot, texts in expected.items():
        assert [text for text in texts if text not in (folder / f"{plot}.svg").read_text("utf-8")] == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--export data.csv", "the data came from"),
        ("--export link.csv", "the data came from"),
        ("--export a.jpg", "must end in"),
        ("--export nowhere/a.png", "does not exist"),
        ("--export folder.png", "is a folder"),
        ("--export a.py --export ./a.py", "same name"),
        ("--export a.png --plot pie", "must be one of: data, layout, surface"),
        ("--export a.png --size 800", "like 1280x720"),
        ("--export a.gif --size 4000x3000", "from 100 to 2000"),
        ("--export a.py --size 800x600", "needs an --export"),
        ("--export a.png --plot data --plot curves", "once for each"),
        ("--export a.py --table history", "needs an --export"),
    ],
)
def test_slips_are_refused_before_anything_is_written(folder, capsys, options, cause):
    os.link(folder / "data.csv", folder / "link.csv")
    (folder / "folder.png").mkdir()
    assert train_command(["data.csv", "--export", "first.py", *shlex.split(options)], Pictures()) == 2
    assert cause in capsys.readouterr().err
    assert not (folder / "first.py").exists() and (folder / "data.csv").read_text() == DATA
