"""One problem laid out for the compiled loop, which can then be run from any checkpoint."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.algebra import blocks, triangular_of_blocks
from engine.dataset import Floats, Indices
from engine.history import Figure, History, Status
from engine.optimizers import OPTIMIZERS
from engine.plan import Plan
from engine.problem import Problem, Sample
from engine.schedules import SCHEDULES
from engine.split import Part
from engine.training import runtime
from engine.training.arguments import Call, Fixed, constant_names
from engine.training.layout import COMPILED_HESSIAN, UNROLLED, Layout, aligned_zeros, room_for
from engine.training.programs import program
from engine.training.shuffles import Shuffles

BLOWN_UP = 1000  # times the starting or the usual loss


@dataclass(frozen=True, eq=False)
class Checkpoint:
    """All that is needed to go on from the start of an epoch."""

    epoch: int
    state: Floats  # the weights, then each of the optimizer's slots, as the loop lays them out
    workings: Sequence[np.ndarray] = ()  # of the Newton step that led here: see `newton.Workings`


def layout_for(problem: Problem, plan: Plan, rows: int, batched: bool) -> Layout:
    """For this problem if it had so many training and validation rows."""
    settings, (terms, outputs) = problem.settings, problem.shape
    second_order = OPTIMIZERS[settings.optimizer].second_order
    return Layout(
        loss=problem.loss,
        optimizer=settings.optimizer,
        second_order=second_order,
        terms=terms,
        outputs=outputs,
        room=room_for(2 * (terms + 1) if problem.loss.quadratic else rows),
        batch_room=room_for(rows) if batched else 0,
        single=batched and settings.batch_size == 1,
        validates=settings.validation > 0,
        # Where the check is nearly free, it stays in, and one program serves with and without it.
        settles=plan.tolerance is not None or (terms <= UNROLLED and not batched),
        compiled=runtime.xla_works() and not (second_order and terms * outputs > COMPILED_HESSIAN),
    )


def _rows(problem: Problem, sample: Sample) -> tuple[Floats, Floats]:
    return sample.matrix, problem.levelled(sample.targets)


def _scored(problem: Problem, sample: Sample) -> tuple[Floats, Floats]:
    """The rows to score. For least squares, the triangular factor of [X y] has the same sums of squares."""
    x, y = _rows(problem, sample)
    if not problem.loss.quadratic or len(sample) <= len(problem.terms) + 1:
        return x, y
    factor = triangular_of_blocks(np.hstack([x[block], y[block]]) for block in blocks(x))
    return factor[:, :-1], factor[:, -1:]


class Descent:
    """Not for two threads at once. `plan` may be replaced by one with another rate or limit."""

    def __init__(self, problem: Problem, plan: Plan) -> None:
        self.problem, self.plan = problem, plan
        settings, terms = problem.settings, len(problem.terms)
        train, held = problem.sample(), problem.sample(Part.VALIDATION)
        self.rows = len(train)
        self.batches = -(-self.rows // (plan.batch_size or self.rows))
        self.layout = layout = layout_for(problem, plan, len(train) + len(held), bool(plan.batch_size))
        self._program = program(layout)
        self._shuffles = None
        if plan.batch_size and settings.shuffle:
            self._shuffles = Shuffles(settings.seed, self.rows, layout.order_room, plan.limit + 1)
        else:
            self._in_order = aligned_zeros((layout.order_room,), np.int32)
            self._in_order[:] = np.arange(layout.order_room)

        scored = [_scored(problem, train), _scored(problem, held)]
        self.scored_rows = len(scored[0][0]) + len(scored[1][0])
        penalized, standardizer = np.zeros((layout.outputs, layout.width)), np.zeros((layout.width,) * 2)
        penalized[:, :terms] = problem.penalized.T
        standardizer[:terms, :terms] = problem.standard.conversion(problem.basis).T
        table = batch_table = layout.pack(scored, layout.room, layout.by_column)
        if not plan.batch_size or layout.by_column or problem.loss.quadratic:  # or else one table serves
            drawn = [_rows(problem, train)] if plan.batch_size else []
            batch_table = layout.pack(drawn, layout.batch_room, by_column=False)
        # A classifier's gradient is judged against its loss: on separable classes both shrink for ever.
        tolerance, linear = plan.tolerance or 0.0, problem.model == "linear"
        self._fixed = Fixed(
            constants={name: np.float64(getattr(settings, name)) for name in constant_names(layout)},
            l1=settings.l1 * penalized,
            l2=settings.l2 * penalized,
            share=np.float64(1 / self.rows),
            threshold=np.float64(tolerance * plan.usual_slope if linear else 0),
            relative_threshold=np.float64(0 if linear else tolerance),
            standardizer=standardizer,
            table=table,
            halves=layout.halves(len(scored[0][0]), len(scored[1][0])),
            batch_table=batch_table,
            batch_size=np.int32(plan.batch_size or 0),
            rows=np.int32(self.rows),
        )
        self._divisors = np.array([1, self._full_marks(train), len(held) or np.nan, self._full_marks(held)])

        self.start = self._checkpoint(0, problem.start)

    def resumed(self, epoch: int, weights: Floats) -> Checkpoint | None:
        """The checkpoint with these weights, if they are all that a run remembers."""
        return self._checkpoint(epoch, weights) if len(self.start.state) == 1 else None

    def _checkpoint(self, epoch: int, weights: Floats) -> Checkpoint:
        """With the optimizer's slots as they are at the start."""
        problem, layout = self.problem, self.layout
        starts = [slot.start(problem.settings) for slot in OPTIMIZERS[layout.optimizer].state]
        state = np.zeros((1 + len(starts), layout.outputs, layout.width))
        self.unpacked(state)[0] = weights - problem.level_weights
        state[1:] = np.reshape(starts, (-1, 1, 1))
        return Checkpoint(epoch, state)

    def rates(self, epochs: Indices) -> Floats:
        """The rate of the steps that follow each of these epochs."""
        settings = self.problem.settings
        return self.plan.rate * SCHEDULES[settings.schedule].factor(np, epochs / settings.half_life)

    def order(self, epoch: int) -> Indices:
        """Of the training rows, in the steps that follow this epoch."""
        if not self._shuffles:
            return np.arange(self.rows)
        orders, place, _ = self._orders(epoch)
        return orders[place * self.rows :][: self.rows]

    def _orders(self, epoch: int) -> tuple[Indices, int, int]:
        """Orders end to end, which of them is this epoch's, and how many epochs they serve from there."""
        if not self._shuffles:
            return self._in_order, 0, self.layout.epochs
        block, place = divmod(epoch, self._shuffles.length)
        return self._shuffles.orders(block), place, self._shuffles.length - place

    def unpacked(self, state: np.ndarray) -> np.ndarray:
        """(…, terms, outputs) from the loop's (…, outputs, width)."""
        return state[..., : self.layout.terms].swapaxes(-1, -2)

    def weights(self, packed: Floats) -> Floats:
        """The problem's weights, from the loop's."""
        weights = self.unpacked(packed)
        return weights + self.problem.level_weights if self.problem.level else weights

    def run(self, at: Checkpoint, count: int, batches: int | None = None) -> tuple[History, Checkpoint]:
        """Up to `count` epochs from `at`'s own, and where to go on. `batches` cuts each epoch short."""
        orders, place, served = self._orders(at.epoch)
        count = min(count, self.layout.epochs, served)
        epochs, rates = np.arange(at.epoch, at.epoch + count), aligned_zeros((self.layout.epochs,))
        rates[:count] = self.rates(epochs)
        call = Call(
            epochs=np.int32(count),
            rates=rates,
            state=list(at.state),
            batches=np.int32(self.batches if batches is None else batches),
            order=orders,
            offset=np.int32(place * self.rows),
            stride=np.int32(self.rows if self._shuffles else 0),
        )
        done, going, log, *results = self._program(self._fixed, call)
        state, workings = results[: len(at.state)], results[len(at.state) :]
        block = self._block(epochs[:done], log[:done], not going)
        return block, Checkpoint(at.epoch + len(block), np.array(state), workings)

    def _full_marks(self, sample: Sample) -> float:
        """What a sum of marks is divided by; NaN where the score is undefined."""
        if not len(sample):
            return np.nan
        return len(sample) if self.problem.model == "logistic" else sample.variation

    def _block(self, epochs: Indices, log: Floats, settled: bool) -> History:
        sums = log[:, : len(Figure)].T.copy()  # NumPy is slow along short rows
        with np.errstate(all="ignore"):
            columns = sums / self._divisors[:, None]
        if self.problem.model == "linear":
            columns[Figure.SCORE :: 2] = 1 - columns[Figure.SCORE :: 2]
        figures = columns.T
        weights = self.weights(log[:, len(Figure) :].reshape(len(log), self.layout.outputs, -1))
        wild = ~np.isfinite(sums) | np.isinf(columns)  # a wild weight shows in the penalty, even one of 0
        if wild.any():
            kept = int(wild.any(axis=0).argmax())
            if epochs[kept] == 0:  # every run has its start, even one too wild to score
                figures[0], kept = np.nan, 1
            return History(epochs[:kept], weights[:kept], figures[:kept], "diverged")
        status: Status = "running"
        if settled:
            status = "converged"
        elif epochs[-1] == self.plan.limit:
            status = "diverged" if self._blown_up(figures[-1, Figure.LOSS]) else "finished"
        return History(epochs, weights, figures, status)

    def _blown_up(self, last: float) -> bool:
        """Whether a run that ends with this objective was on its way to infinity."""
        problem, plan = self.problem, self.plan
        rate = self.rates(np.array(max(plan.limit - 1, 0)))
        doomed = problem.loss.quadratic and rate > (plan.stable_below or np.inf)
        if not doomed and last <= BLOWN_UP * plan.usual_loss:
            return False
        return last > (1 + 1e-9 if doomed else BLOWN_UP) * problem.objective(problem.start)
