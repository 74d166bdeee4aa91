"""Seeded damage to valid formulas, sheets, lessons and saved files, and the readers that must cope."""

import io
import json
import re
import zipfile

import numpy as np
import openpyxl

from engine.cli.options import parse
from engine.cli.source import load_experiment
from engine.data import saved
from engine.data.attempt import Answer, Attempt
from engine.data.table.formula import with_formula
from engine.data.table.read import read_table
from engine.data.table.roles import choose
from engine.lessons.files import read_lesson
from engine.lessons.marking import mark_class, table
from engine.model.editing import formula_text
from engine.model.experiment import Pin, Project
from engine.model.problem import Problem
from engine.model.settings import Start

AWKWARD = (
    '"', "'", "`", "a\nb", "=1+1", "<b>", "</script>", r"$\x$", "{0}", "{name}", "%s", "שלום", "😀",
    "n" * 3000, " ", "", "\\", '"""', "]]>", "a\rb", "a\x00b", "\u2028", "\x1b[2J", "a|b", "#", "a/b",
)  # fmt: skip
NUMBERS = 0, -1, 1, 2, 15, 0.5, 1e-320, 1e-100, 1e100, 1e308, -1e308, 10**7, 2**31, 2**63, 10**30
VALUES = *NUMBERS, *AWKWARD, None, True, [], {}, [[]], [0], ["x"], "x", "y", "g", "Infinity", "logistic"
WORDS = (
    *"~+-*/^:(),.`'\"=<>[]{}\n", "**", "==", "x", "y", "g", "when", "C(", "I(", "poly(", "log(", "sqrt(",
    "ref=", "nan", "inf", "-inf", "1e999", "9" * 5000, "(" * 2000, "[" * 2000, "²", "٣", "1:30", "0000-00-00",
    *map(str, NUMBERS), *AWKWARD,
)  # fmt: skip
FORMULAS = (
    "log(y) ~ x*g + I(x^2/3) - 1",
    "y ~ poly(x, `a b`, 3)",
    "I(y > 5) ~ (x + g + when)^2 - x:g",
    "g ~ . + C(n, ref='1'):sqrt(x)",
    "y ~ I(g == 'b') + x:g + exp(-x*pi)",
)
ROWS = [["x", "a b", "g", "when", "n", "y"]] + [
    [row + 0.5, row * 7 % 5, "abc"[row % 3], f"2021-03-{row + 1:02}", row % 2, row * 5 % 11 + 1]
    for row in range(20)
]
CSV = "\n".join(",".join(map(str, row)) for row in ROWS)
LESSON = r"""
title = "Week 1"
recap = "Done"
hide = ["seed"]
data = { generator = "line", count = 30, noise = 0.3, seed = 1 }
[[step]]
ask = "Which?"
math = '\frac{1}{n} \sum_i (\hat y_i - y_i)^2'
choices = ["a", "b"]
answer = 2
replies = ["no", "yes"]
playhead = 3
pins = [{ name = "slow", settings = { learning_rate = 0.001 } }]
view = { panes = [["surface", "curve"]], threshold = 0.4, options = { "surface.view" = "map" } }
[[step]]
ask = "The slope?"
own_seed = true
data = { generator = "line", count = 20, truth = "sin(2*x)" }
change = { degree = 2, formula = "y ~ x" }
number = { quantity = "exact_weight", tolerance = 0.002 }
[[step]]
ask = "Get the loss down."
data = { points = [[0, 1], [1, 2.5], [2, 3], [3, 5]] }
settings = { learning_rate = 0.01, start = [0, 0] }
goal = { quantity = "loss", below = 0.5, within = 20 }
[[step]]
ask = "Make the slope negative."
data = { file = "data.csv", target = "y", features = ["x", "g"] }
goal = { quantity = "exact_weight", below = 0, points = 1, settings = "model" }
[[step]]
ask = "Why?"
data = { example = "engel" }
written = true
"""


def damaged_text(text, random):
    """A few words or signs are dropped, repeated or replaced."""
    words = re.findall(r"[\w.]+|\W", text)
    for _ in range(random.choice([1, 1, 2, 4])):
        at = random.randrange(len(words))
        numbers = [place for place, word in enumerate(words) if word[:1].isdigit()]
        if numbers and random.random() < 0.3:
            words[random.choice(numbers)] = str(random.choice([*NUMBERS, "nan", "inf", "9" * 5000]))
        else:
            repeated = "".join(words[at : at + 4]) * random.choice([1, 30])
            words[at] = random.choice(
                ["", repeated, random.choice(words), random.choice(WORDS), words[at] + random.choice(WORDS)]
            )
    return "".join(words)


def damaged_bytes(content, random):
    at = random.randrange(len(content))
    return content[:at] + random.randbytes(2) + random.choice([content[at + 2 :], content[at:], b""])


def damaged_json(content, random):
    """It stays JSON, so that the damage reaches past the parser."""
    root = json.loads(content)
    for _ in range(random.choice([1, 1, 2, 3])):
        parent, key = root, random.choice([*root])
        while isinstance(inner := parent[key], dict | list) and inner and random.random() < 0.93:
            parent, key = inner, random.choice([*inner] if isinstance(inner, dict) else range(len(inner)))
        if random.random() < 0.1:
            del parent[key]
        elif isinstance(inner, str) and inner and random.random() < 0.5:
            parent[key] = damaged_text(inner, random)
        else:
            is_number = isinstance(inner, int | float) and random.random() < 0.8
            parent[key] = json.loads(json.dumps(random.choice(NUMBERS if is_number else VALUES)))
    return json.dumps(root).encode()


class Readers:
    """Each `read_…` damages a valid input and reads it. It returns, or raises `Refusal`."""

    def __init__(self, folder):
        self.folder = folder
        self._file("data.csv", CSV.encode())
        self.lesson = read_lesson(self._file("valid.toml", LESSON.encode()))
        self.experiment = choose(read_table(CSV).data)
        pins = tuple(Pin("", with_formula(self.experiment, each)) for each in FORMULAS)
        started = self.experiment.with_settings(start=Start((1.0,) * 6))
        view = {"threshold": 0.3, "panes": [["summary"]], "axes": ["x"], "held": {"g": 1}, "options": {}}
        self.saved = saved.encoded(saved.Saved(Project(started, pins, "Notes"), 3, view))
        self.lesson_file = saved.encoded(
            saved.Saved(Project(self.experiment), attempt=Attempt(self.lesson, 0))
        )
        steps = self.lesson.steps
        work = {each.id: Project(each.project.experiment.with_settings(optimizer="adam")) for each in steps}
        attempt = Attempt(
            self.lesson.students_copy(), 7, "Ann", {"1": Answer(2), "2": Answer(text="1.5")}, work
        )
        self.hand_in = saved.encoded(saved.Saved(steps[0].project, attempt=attempt))
        book = openpyxl.Workbook()
        for row in ROWS:
            book.active.append(row)
        book.save(folder / "valid.xlsx")

    def read_formula(self, random):
        experiment = with_formula(self.experiment, damaged_text(random.choice(FORMULAS), random))
        problem = Problem(experiment)
        retyped = Problem(with_formula(experiment, formula_text(experiment)))
        assert np.array_equal(retyped.sample().matrix, problem.sample().matrix)
        assert saved.decoded(saved.encoded(saved.Saved(Project(experiment)))).project.experiment == experiment

    def read_csv(self, random):
        text = damaged_text(CSV.replace(",", random.choice(",;\t ")), random)
        content = text.encode(random.choice(["utf-8", "utf-16"]))
        return self._problem("a.csv", damaged_bytes(content, random) if random.random() < 0.2 else content)

    def read_workbook(self, random):
        content = io.BytesIO()
        with zipfile.ZipFile(self.folder / "valid.xlsx") as old, zipfile.ZipFile(content, "w") as new:
            part = random.choice(["xl/worksheets/sheet1.xml"] * 9 + old.namelist())
            for name in old.namelist():
                text = old.read(name).decode()
                new.writestr(name, damaged_text(text, random) if name == part else text)
        return self._problem("a.xlsx", content.getvalue())

    def read_saved(self, random):
        return self._problem("a.fitscope", self._damaged(self.saved, random))

    def read_toml(self, random):
        return self._lesson("a.toml", damaged_text(LESSON, random).encode())

    def read_lesson_file(self, random):
        return self._lesson("a.fitlesson", self._damaged(self.lesson_file, random))

    def read_hand_in(self, random):
        path = self._file("b.fitscope", self._damaged(self.hand_in, random))
        assert len(table(self.lesson, mark_class(self.lesson, [path], float))) == 2

    def _damaged(self, content, random):
        return (damaged_bytes if random.random() < 0.05 else damaged_json)(content, random)

    def _problem(self, name, content):
        found, _ = load_experiment(parse([str(self._file(name, content))]))
        return found, Problem(found.project.experiment)

    def _lesson(self, name, content):
        lesson = read_lesson(self._file(name, content))
        mark_class(lesson, [self._file("b.fitscope", self.hand_in)], float)
        return lesson

    def _file(self, name, content):
        (self.folder / name).write_bytes(content)
        return self.folder / name
