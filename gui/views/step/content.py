"""What one page of the worked step is made from, and what it shows. A job fills it in, with no Qt."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.text.names import shortened
from gui.views.step.formulas import SYMBOLS

if TYPE_CHECKING:
    from engine.training.replay import Step
    from gui.views.step.typeset import Group
    from gui.widgets.grid import Cell

WEIGHTS_ACROSS = 3  # columns for weights in one table
Rows = list[tuple[str, Floats]]  # a caption, and a number for each term and class
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class StepTable:
    header: Sequence[str] = ()
    rows: "Sequence[Sequence[Cell]]" = ()
    tips: Sequence[str] = ()


@dataclass(frozen=True)
class PageContent:
    formulas: "Sequence[Group]"
    table: StepTable
    lines: Sequence[str] = ()  # the formulas with numbers in them
    note: str = ""
    summary: StepTable = field(default_factory=StepTable)  # above the lines


def symbol(problem: Problem, letter: str, term: int) -> str:
    """A symbol looks like w₁. Only the intercept is number 0."""
    return letter + str(term + (not problem.terms.intercept)).translate(_LOWERED)


def term_name(problem: Problem, term: int) -> str:
    return shortened(problem.terms.labels[term], 60)


@dataclass(frozen=True, eq=False)
class WorkedStep:
    """One step, and the part of it that the user is looking at."""

    frame: Frame
    step: "Step"
    weight: int  # counted through the terms of one class after another
    first: int  # of the batch's points that are listed
    count: int
    picked: int | None  # a point's place in the batch

    @property
    def problem(self) -> Problem:
        return self.frame.problem

    @property
    def term(self) -> int:
        return self.weight % len(self.problem.terms)

    @property
    def output(self) -> int:
        return self.weight // len(self.problem.terms)

    @property
    def terms(self) -> range:
        """The terms that have columns are the chosen one and its neighbours."""
        start = self.term - self.term % WEIGHTS_ACROSS
        return range(start, min(start + WEIGHTS_ACROSS, len(self.problem.terms)))

    @property
    def features(self) -> list[int]:
        return [term for term in self.terms if self.problem.terms.products[term]]

    @property
    def points(self) -> range:
        first = min(self.first, len(self.step.rows) - 1) // self.count * self.count
        return range(first, min(first + self.count, len(self.step.rows)))

    @property
    def point(self) -> int:
        """This point is worked out in full."""
        return self.picked if self.picked is not None and self.picked in self.points else self.points[0]

    @cached_property
    def constants(self) -> dict[str, float]:
        return {latex: getattr(self.frame.plan.settings, name) for name, (latex, _) in SYMBOLS.items()}

    def row_number(self, point: int) -> str:
        return str(self.step.rows[point] + 1)

    def meaning(self, term: int) -> str:
        """What a term is before its scaling. A product is made from inputs that are scaled already."""
        terms = self.problem.terms
        if len(terms.products[term]) > 1 and self.problem.settings.standardize:
            return "·".join(self.x(each + terms.intercept) for each in terms.products[term])
        return term_name(self.problem, term)

    def w(self, term: int) -> str:
        return symbol(self.problem, "w", term)

    def x(self, term: int) -> str:
        return symbol(self.problem, "x′" if self.problem.settings.standardize else "x", term)
