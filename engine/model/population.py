"""What a data set is a sample of, as a plain value that undo and files can keep."""

from dataclasses import dataclass, replace
from typing import Self

from engine.model.dataset import Dataset
from engine.model.formula.expressions import Expression, columns_of
from engine.model.limits import MAX_NOISE, MAX_ROWS
from engine.model.roles import Roles
from engine.text.i18n import Refusal, tr


@dataclass(frozen=True)
class Population:
    """The true function is `scores`, or else the generator's own. Raises `Refusal`."""

    roles: Roles  # the response that it is the truth of; its terms are the columns that a generator fills
    noise: float  # a standard deviation: of a linear model's errors, or of generated classes' places
    scores: tuple[Expression, ...] = ()  # the mean, the log-odds, or a score for each of several classes
    generator: str = ""  # the name of the one that made the points, with this count and seed
    count: int = 0
    seed: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.noise <= MAX_NOISE:
            raise Refusal(tr("The noise must be from 0 to {limit}.", limit=f"{MAX_NOISE:g}"))
        if not 0 <= self.count <= MAX_ROWS:
            raise Refusal(tr("The number of points must be from 0 to {limit}.", limit=f"{MAX_ROWS:,}"))
        if not 0 <= self.seed < 2**63:
            raise Refusal(tr("The seed must be a whole number from 0 up."))

    @property
    def features(self) -> tuple[str, ...]:
        """The columns that the true function reads."""
        return columns_of(*self.scores) if self.scores else self.roles.features

    def is_in(self, data: Dataset) -> bool:
        return {*self.roles.columns, *self.features} <= set(data.names)

    def renamed(self, old: str, new: str) -> Self:
        scores = replace(self.roles, terms=self.scores).renamed(old, new).terms
        return replace(self, roles=self.roles.renamed(old, new), scores=scores)

    def with_level_renamed(self, name: str, old: str, new: str) -> Self:
        scores = replace(self.roles, terms=self.scores).with_level_renamed(name, old, new).terms
        return replace(self, roles=self.roles.with_level_renamed(name, old, new), scores=scores)
