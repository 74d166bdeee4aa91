"""`fitscope mark` on a class of 200, each student with their own data and their own runs."""

import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from engine.data import saved
from engine.data.attempt import Answer, Attempt, given
from engine.lessons.files import read_lesson
from engine.model.experiment import Project
from tests.benchmarks.timing import Table, timed

LESSON = """
title = "Benchmark"
data = { generator = "moons", count = 500 }
[[step]]
ask = "Which?"
choices = ["a", "b"]
answer = 1
[[step]]
ask = "The accuracy at the end?"
own_seed = true
number = { quantity = "accuracy" }
[[step]]
ask = "Be quick."
own_seed = true
goal = { quantity = "loss", below = 0.1, within = 50 }
[[step]]
ask = "Do well on held-out points."
settings = { validation = 0.3 }
goal = { quantity = "accuracy", split = "validation", above = 0.9, settings = "model" }
[[step]]
ask = "Why?"
written = true
"""


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "lesson.toml").write_text(LESSON)
        lesson = read_lesson(folder / "lesson.toml")
        for seed in range(200):
            optimizer = ("sgd", "momentum", "adam")[seed % 3]
            quick = given(lesson.steps[2], seed).with_settings(
                learning_rate=0.01 + seed / 400, optimizer=optimizer
            )
            tuned = given(lesson.steps[3], seed).with_settings(degree=1 + seed % 5, l2=0.001 + seed / 5000)
            answers = {"1": Answer(1), "2": Answer(text="0.9"), "5": Answer(text="Because. " * 40)}
            attempt = Attempt(lesson.students_copy(), seed, f"Student {seed}", answers)
            attempt = replace(attempt, projects={"3": Project(quick), "4": Project(tuned)})
            saved.write(folder / f"{seed}.fitscope", saved.Saved(lesson.steps[0].project, attempt=attempt))
        command = [sys.executable, "main.py", "mark", folder / "lesson.toml", folder]
        seconds, done = timed(lambda: subprocess.run(command, capture_output=True, check=True))
    assert len(done.stdout.splitlines()) == 201
    Table("Marking").within("200 hand-ins of five steps, three runs each, start to exit", seconds, 30)
