"""A lesson as a value: steps, each an experiment with a question. It is data only, and runs nothing."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self

import msgspec

from engine.model.experiment import Project

MAX_STEPS, MAX_CHOICES, MAX_GOAL_EPOCHS = 50, 6, 1000
MAX_STEP_ROWS = 50_000  # in the lesson editor: every hand-in carries the steps' data
Epoch = Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)]
Kind = Literal["reading", "choice", "number", "written", "goal"]


class Strict(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelled key is an error, not a silent default."""


class Measure(Strict, frozen=True):
    """One number about a run."""

    quantity: str = ""  # a key of `engine.lessons.quantities.QUANTITIES`
    term: str = ""  # whose weight is meant; "" for the first after the intercept
    split: Literal["train", "validation", "test"] = "train"


class Number(Measure, frozen=True):
    """The right answer is `value`, or else the quantity at `epoch` or at the run's end."""

    value: float | None = None
    tolerance: Annotated[float, msgspec.Meta(ge=0)] = 0.01
    epoch: Epoch | None = None


class Goal(Measure, frozen=True):
    """The quantity must pass its bounds at the run's end, or at some epoch up to `within`."""

    above: float | None = None
    below: float | None = None
    within: Annotated[int, msgspec.Meta(ge=1, le=MAX_GOAL_EPOCHS)] | None = None
    settings: Literal["none", "training", "model"] = "training"  # may be changed; "model" includes training
    points: Annotated[int, msgspec.Meta(ge=0)] = 0  # the most that may be moved, added or deleted


class Question(Strict, frozen=True):
    """What a step says and asks. With none of `choices`, `number`, `written` and `goal`, it is reading."""

    ask: str
    math: Annotated[str, msgspec.Meta(max_length=400)] = ""  # LaTeX
    choices: tuple[str, ...] = ()
    answer: int = 0  # the right choice, counted from 1
    replies: tuple[str, ...] = ()  # what is said to each choice
    number: Number | None = None
    written: bool = False
    goal: Goal | None = None
    do: str = ""
    change: dict[str, Any] = {}  # what `do` asks for, so that a button can do it
    reveal: dict[str, Any] = {}  # changes to the view that would give the answer away, so they come after it
    show: tuple[str, ...] = ()  # controls that only this step needs
    explain: str = ""
    line: Literal["", "drag", "race"] = ""
    own_seed: bool = False

    @property
    def kinds(self) -> list[Kind]:
        asked: dict[Kind, object] = {
            "choice": self.choices,
            "number": self.number,
            "written": self.written,
            "goal": self.goal,
        }
        return [kind for kind, given in asked.items() if given] or ["reading"]

    @property
    def kind(self) -> Kind:
        return self.kinds[0]

    @property
    def marked(self) -> bool:
        """Whether the app can tell right from wrong."""
        return self.kind in ("choice", "number", "goal")

    def without_key(self) -> "Question":
        """Only what is named here reaches the students, so a new field stays private until it is added."""
        number = self.number and Number(tolerance=self.number.tolerance)
        names = "ask", "math", "choices", "written", "goal", "do", "show", "line", "own_seed"
        return Question(number=number, **{name: getattr(self, name) for name in names})


@dataclass(frozen=True)
class Step:
    id: str  # ties an answer to its step, though the teacher reorders or corrects the lesson
    question: Question
    project: Project  # the experiment and the runs pinned beside it
    view: dict[str, Any] = field(default_factory=dict)  # plain JSON values that the window owns
    playhead: int = 0


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    steps: tuple[Step, ...]
    recap: str = ""
    hide: tuple[str, ...] = ()
    show: tuple[str, ...] | None = None  # if given, every other control is hidden
    has_key: bool = True  # False in the students' copy, whose answers are handed in

    def students_copy(self) -> Self:
        steps = tuple(replace(step, question=step.question.without_key()) for step in self.steps)
        return replace(self, steps=steps, recap="", has_key=False)
