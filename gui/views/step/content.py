"""What one page of the worked step is made from, and what it shows. A job fills it in, with no Qt."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from engine.analysis.notation import Notation, indexed
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.text.i18n import isolated
from engine.text.names import shortened
from engine.text.numbers import number
from gui.views.step.formulas import DIGITS, SYMBOLS, factor

if TYPE_CHECKING:
    from engine.training.replay import ReplayedStep
    from gui.views.step.typeset import Group
    from gui.widgets.grid import Cell

WEIGHTS_ACROSS = 3  # columns for weights in one table
Rows = list[tuple[str, Floats]]  # a caption, and a number for each term and class
_LARGEST_MATRIX = 10


@dataclass(frozen=True)
class StepTable:
    header: Sequence[str] = ()
    rows: "Sequence[Sequence[Cell]]" = ()
    tips: Sequence[str] = ()
    optional: Sequence[int] = ()  # the columns that a narrow pane gives up, in that order


@dataclass(frozen=True)
class PageContent:
    formulas: "Sequence[Group]"
    table: StepTable
    lines: Sequence[str] = ()  # the formulas with numbers in them
    note: str = ""
    summary: StepTable = field(default_factory=StepTable)  # above the lines


def sum_of_products(*columns: Floats, digits: int = DIGITS) -> str:
    """Each row of the columns is multiplied out, as on a calculator."""
    return added(
        ["\xa0×\xa0".join(factor(each, digits) for each in row) for row in zip(*columns, strict=True)]
    )


def added(parts: list[str]) -> str:
    """The middle of a long sum is left out."""
    return " + ".join(parts if len(parts) < 7 else [*parts[:3], "…", parts[-1]])


def term_name(problem: Problem, term: int) -> str:
    return shortened(problem.terms.labels[term], 60)


@dataclass(frozen=True, eq=False)
class WorkedStep:
    """One step, and the part of it that the user is looking at."""

    frame: Frame
    step: "ReplayedStep"
    weight: int  # counted through the terms of one class after another
    first: int  # of the batch's points that are listed
    count: int
    picked: int | None  # a point's place in the batch
    notation: Notation = field(default_factory=Notation)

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

    def neighbours(self, first: int) -> list[int]:
        """The columns of the other terms, last first, in a table whose terms begin at column `first`."""
        return [column for column, term in enumerate(self.terms, first) if term != self.term][::-1]

    def row_number(self, point: int) -> str:
        return str(self.step.rows[point] + 1)

    def built_on_scaled(self, term: int) -> bool:
        """Whether a term is a product of other terms, after their scaling."""
        terms = self.problem.terms
        plain = terms.first_rescaled - terms.intercept
        return len(terms.products[term]) > 1 and max(terms.products[term]) < plain

    def meaning(self, term: int) -> str:
        """What a term is before its own scaling. A product's factors may be scaled or centred already."""
        terms, basis = self.problem.terms, self.problem.basis
        if len(terms.products[term]) < 2 or not self.problem.settings.standardize:
            return term_name(self.problem, term)
        if self.built_on_scaled(term):
            return "·".join(self.x(each + terms.intercept) for each in terms.products[term])
        names = (
            f"({isolated(each.name)} − {factor(centre)})" if centre else isolated(each.name)
            for each, centre in zip(terms.inputs, basis.centre, strict=True)
        )
        return shortened(terms.spelled(list(names))[term], 60)

    @property
    def letter(self) -> str:
        return self.notation.symbols.weight

    def w(self, term: int) -> str:
        return self.notation.weight(self.problem, term)

    def x(self, term: int) -> str:
        return indexed(self.problem, "x′" if self.problem.settings.standardize else "x", term)

    def matrix_rows(self, name: str, matrix: Floats) -> Rows:
        """The rows of a matrix over the weights are listed if they are few."""
        problem, classes = self.problem, [""]
        if len(matrix) > _LARGEST_MATRIX:
            return []
        if problem.outputs > 1:
            classes = [f" {isolated(shortened(each, 8))}" for each in problem.class_names]
        names = [f"{name} {self.w(term)}{each}" for term in range(problem.shape[0]) for each in classes]
        return [(name, row.reshape(problem.shape)) for name, row in zip(names, matrix, strict=True)]

    def weights_table(self, rows: Rows, digits: int) -> StepTable:
        """The table has a column for the chosen weight and for its neighbours."""
        return StepTable(
            ("", *map(self.w, self.terms)),
            [
                (caption, *(number(each[j, self.output], digits) for j in self.terms))
                for caption, each in rows
            ],
            ("", *(term_name(self.problem, j) for j in self.terms)),
            self.neighbours(1),
        )
