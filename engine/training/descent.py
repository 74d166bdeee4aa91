"""One problem laid out for the compiled loop, which can then be run from any checkpoint."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.analysis.solvers.optimum import optimum
from engine.model.algebra import blocks, triangular_of_blocks
from engine.model.dataset import Floats, Indices
from engine.model.objective import Penalty, Sample
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.split import Split
from engine.run.history import History, Metric, Status
from engine.run.plan import TOLERANCE, Plan, batches
from engine.training import runtime
from engine.training.arguments import CallArguments, RunArguments
from engine.training.layout import COMPILED_HESSIAN, UNROLLED, Layout, aligned_zeros, room_for
from engine.training.programs import program
from engine.training.shuffles import Orders
from engine.training.whitening import Whitener, is_renewal, is_renewed, next_renewal

BLOWN_UP = 1000  # times the starting or the usual loss


@dataclass(frozen=True, eq=False)
class Checkpoint:
    """All that is needed to go on from the start of an epoch."""

    epoch: int
    state: Floats  # the weights, then each of the optimizer's slots, as the loop lays them out
    whitening: Sequence[Floats] = ()  # of the steps that led here: P and its inverse, as laid out
    newton_details: Sequence[np.ndarray] = ()  # of the Newton step that led here: see `NewtonDetails`


def layout_for(problem: Problem, plan: Plan, rows: int, batched: bool) -> Layout:
    """The layout for this problem if it had so many training and validation rows."""
    settings, (terms, outputs) = plan.settings, problem.shape
    optimizer = OPTIMIZERS[settings.optimizer]
    second_order = optimizer.second_order
    single = batched and settings.batch_size == 1
    # Placing a point can turn decorrelation on, so a small classifier's program always allows for it.
    ready = problem.family.classifies and terms * outputs <= UNROLLED and not (single or second_order)
    return Layout(
        family=problem.family,
        loss=problem.loss,
        optimizer=optimizer,
        weighted=problem.weighted,
        terms=terms,
        outputs=outputs,
        room=room_for(2 * (terms + 1) if problem.loss.quadratic else rows),
        batch_room=room_for(rows) if batched else 0,
        single=single,
        whitened=bool(settings.decorrelate) or ready,
        whitened_lasso=bool(settings.decorrelate and settings.l1),
        validates=settings.validation > 0,
        # Where the check is nearly free, it stays in, and one program serves with and without it.
        checks_tolerance=plan.tolerance is not None or (terms <= UNROLLED and not batched),
        compiled=runtime.xla_works() and not (second_order and terms * outputs > COMPILED_HESSIAN),
    )


def _table(sample: Sample) -> list[Floats]:
    weights = sample.row_weights
    return [sample.matrix, sample.targets, *([] if weights.given is None else [weights.relative[:, None]])]


def _scored(problem: Problem, sample: Sample) -> list[Floats]:
    """The rows to score. For least squares, the triangular factor of [X y] has the same sums of squares."""
    x, y, *weights = table = _table(sample)
    if not problem.loss.quadratic or len(sample) <= len(problem.terms) + 1:
        return table
    factor = triangular_of_blocks(
        sample.row_weights.root_times(np.hstack([x[block], y[block]]), block) for block in blocks(x)
    )
    return [factor[:, :-1], factor[:, -1:], *(np.ones((len(factor), 1)) for _ in weights)]


class Descent:
    """A descent is for one thread at a time."""

    def __init__(self, problem: Problem, plan: Plan) -> None:
        self.problem, self.plan = problem, plan
        settings, terms = plan.settings, len(problem.terms)
        train, held = problem.sample(), problem.sample(Split.VALIDATION)
        self.rows = len(train)
        self.batches, self._size, self._longer = batches(self.rows, plan.batch_size, settings.even_batches)
        self.layout = layout = layout_for(problem, plan, len(train) + len(held), bool(plan.batch_size))
        self._program = program(layout)
        self._orders = Orders(plan, self.rows, layout.order_room)

        scored = [_scored(problem, train), _scored(problem, held)]
        self.scored_rows = len(scored[0][0]) + len(scored[1][0])
        penalized, standardizer = layout.padded(problem.penalized), np.zeros((layout.width,) * 2)
        standardizer[:terms, :terms] = problem.standard.conversion(problem.basis).T
        table = batch_table = layout.pack(scored, layout.room, layout.by_column)
        # Where one table can serve for both, it is likelier to stay in the cache.
        if layout.by_column or problem.loss.quadratic or not plan.batch_size:
            batched = [_table(train)] if plan.batch_size else []
            batch_table = layout.pack(batched, layout.batch_room, by_column=False)
        # A classifier's gradient is judged against its loss: on separable classes both shrink for ever.
        tolerance, relative = plan.tolerance or 0.0, problem.family.classifies
        self._fixed = RunArguments(
            constants={name: np.float64(getattr(settings, name)) for name in layout.constants},
            penalty=Penalty(settings.l1 * penalized, settings.l2 * penalized),
            share=np.float64(1 / self.rows),
            threshold=np.float64(0 if relative else tolerance * plan.typical_gradient),
            relative_threshold=np.float64(tolerance if relative else 0),
            standardizer=standardizer,
            table=table,
            halves=layout.halves(len(scored[0][0]), len(scored[1][0])),
            batch_table=batch_table,
            batch_size=np.int32(self._size),
            longer=np.int32(self._longer),
            rows=np.int32(self.rows),
        )
        self._divisors = np.array([1, len(train), len(held) or np.nan, len(held) or np.nan])

        self._renewed = settings.decorrelate and is_renewed(problem)
        self._first_whitening = self._whitening(None) if layout.whitened else ()
        self.start = self._checkpoint(0, problem.start)

    def resumed(self, epoch: int, weights: Floats) -> Checkpoint | None:
        """The checkpoint with these weights, if they are all that a run remembers."""
        return self._checkpoint(epoch, weights) if len(self.start.state) == 1 and not self._renewed else None

    def _checkpoint(self, epoch: int, weights: Floats) -> Checkpoint:
        """A checkpoint with the optimizer's slots as they are at the start."""
        layout = self.layout
        starts = [slot.start(self.plan.settings) for slot in layout.optimizer.slots]
        state = np.zeros((1 + len(starts), layout.outputs, layout.width))
        self.unpacked(state)[0] = weights
        state[1:] = np.reshape(starts, (-1, 1, 1))
        return Checkpoint(epoch, state, self._first_whitening)

    def _whitening(self, weights: Floats | None) -> list[Floats]:
        """P and its inverse, with ones on the diagonal for the layout's spare weights."""
        layout = self.layout
        if not self.plan.settings.decorrelate:
            return [np.eye(layout.outputs * layout.width)] * 2
        whitener = Whitener.of(self.problem, self.plan.curvature)
        matrices = whitener.matrices(None if weights is None else weights[None])
        return [layout.widened(each[0]) for each in matrices]

    def batch_rows(self, epoch: int, batch: int) -> Indices:
        """The places among the training rows of one batch in the steps that follow this epoch."""
        orders, offset, *_ = self._orders.serving(epoch)
        order = orders[offset:][: self.rows] if self.plan.batch_size else np.arange(self.rows)
        first, end = self._first_rows(np.array([batch, batch + 1]))
        return order[first:end]

    def unpacked(self, state: np.ndarray) -> np.ndarray:
        """The loop's (…, outputs, width) becomes (…, terms, outputs)."""
        return state[..., : self.layout.terms].swapaxes(-1, -2)

    def unpacked_square(self, matrix: Floats) -> Floats:
        """A matrix over `weights.ravel()`, from one over the loop's flattened weights."""
        places = self.unpacked(np.arange(len(matrix)).reshape(self.layout.outputs, -1)).ravel()
        return matrix[np.ix_(places, places)]

    def run(self, at: Checkpoint, count: int, steps: int | None = None) -> tuple[History, Checkpoint]:
        """The next `count` epochs at most, and where to go on. `steps` cuts each epoch short."""
        orders, offset, stride, served = self._orders.serving(at.epoch)
        count = min(count, self.layout.epochs, served)
        if self._renewed:
            count = min(count, next_renewal(at.epoch) - at.epoch)
        matrices = self._whitening_after(at)
        epochs, rates = np.arange(at.epoch, at.epoch + count), aligned_zeros((self.layout.epochs,))
        rates[:count] = self.plan.rates(epochs)
        call = CallArguments(
            epochs=np.int32(count),
            rates=rates,
            state=list(at.state),
            batches=np.int32(self.batches if steps is None else steps),
            order=orders,
            offset=offset,
            stride=stride,
            whitening=matrices,
        )
        done, going, log, *results = self._program(self._fixed, call)
        state, newton_details = results[: len(at.state)], results[len(at.state) :]
        block = self._block(epochs[:done], log[:done], not going)
        return block, Checkpoint(at.epoch + len(block), np.array(state), matrices, newton_details)

    def updates(self, at: Checkpoint) -> tuple[Floats, Floats, Checkpoint]:
        """The weights and the objective before each update of one epoch, and where to go on.

        The loop logs only epochs, so it is given each batch as an epoch of its own.
        """
        (orders, offset, *_), matrices = self._orders.serving(at.epoch), self._whitening_after(at)
        rates = aligned_zeros((self.layout.epochs,))
        rates[:] = self.plan.rates(np.array([at.epoch]))
        sizes = np.diff(np.minimum(self._first_rows(np.arange(self.batches + 1)), self.rows)).tolist()
        endless = self._fixed._replace(threshold=np.float64(0), relative_threshold=np.float64(0))
        state, first, logs = list(at.state), int(offset), []
        while sizes:
            size, count = np.int32(sizes[0]), min(sizes.count(sizes[0]), self.layout.epochs)
            fixed = endless._replace(batch_size=size, longer=np.int32(0))
            call = CallArguments(
                epochs=np.int32(count),
                rates=rates,
                state=state,
                batches=np.int32(1),
                order=orders,
                offset=np.int32(first),
                stride=size,
                whitening=matrices,
            )
            _, _, log, *state = self._program(fixed, call)
            logs.append(log[:count])
            first, sizes = first + count * sizes[0], sizes[count:]
        log = np.concatenate(logs)
        after = Checkpoint(at.epoch + 1, np.array(state), matrices)
        return self._logged_weights(log), log[:, Metric.LOSS], after

    def _whitening_after(self, at: Checkpoint) -> Sequence[Floats]:
        if self._renewed and is_renewal(at.epoch) and np.isfinite(at.state[0]).all():
            return self._whitening(self.unpacked(at.state[0]))
        return at.whitening

    def _first_rows(self, batches: Indices) -> Indices:
        return batches * self._size + np.minimum(batches, self._longer)

    def _logged_weights(self, log: Floats) -> Floats:
        return self.unpacked(log[:, len(Metric) :].reshape(len(log), self.layout.outputs, -1))

    def _block(self, epochs: Indices, log: Floats, small_gradient: bool) -> History:
        sums = log[:, : len(Metric)].T.copy()  # NumPy is slow along short rows
        with np.errstate(all="ignore"):
            columns = sums / self._divisors[:, None]
            for metric, split in (Metric.SCORE, Split.TRAIN), (Metric.VALIDATION_SCORE, Split.VALIDATION):
                variance = self.problem.sample(split).variance
                columns[metric] = self.problem.family.metric(columns[metric], variance)
        metrics, weights = columns.T, self._logged_weights(log)
        # An overflowed weight shows in the penalty, even one of 0.
        overflowed = ~np.isfinite(sums) | np.isinf(columns)
        if overflowed.any():
            kept = int(overflowed.any(axis=0).argmax())
            if epochs[kept] == 0:  # every run has its start, even one too large to score
                metrics[0], kept = np.nan, 1
            return History(epochs[:kept], weights[:kept], metrics[:kept], "diverged")
        status: Status = "running"
        if small_gradient and self._at_optimum(metrics[-1, Metric.LOSS]):
            status = "converged"
        elif epochs[-1] == self.plan.limit:
            status = "diverged" if blown_up(self.problem, self.plan, metrics[-1, Metric.LOSS]) else "finished"
        return History(epochs, weights, metrics, status)

    def _at_optimum(self, last: float) -> bool:
        """Whether a small gradient means the optimum. If not, the run goes on until it is much smaller."""
        plan, fixed = self.plan, self._fixed
        if (plan.tolerance or 0) > TOLERANCE:
            return True
        best = optimum(self.problem)
        least = np.inf if best.loss is None else best.loss
        if best.obstacle != "rounding" and last <= least * (1 + 1e-6) + 1e-14 * plan.typical_loss:
            return True
        self._fixed = fixed._replace(
            threshold=fixed.threshold / 100, relative_threshold=fixed.relative_threshold / 100
        )
        return False


def blown_up(problem: Problem, plan: Plan, last: float) -> bool:
    """Whether a run that ends with this objective was on its way to infinity."""
    rate = plan.rates(np.array(max(plan.limit - 1, 0)))
    unstable = problem.loss.quadratic and rate > (plan.stable_below or np.inf)
    if not unstable and last <= BLOWN_UP * plan.typical_loss:
        return False
    return last > (1 + 1e-9 if unstable else BLOWN_UP) * problem.objective(problem.start)


def most_crowded(epochs: Sequence[int]) -> int:
    """The place of the checkpoint to drop: the one whose neighbours are closest together."""
    return 1 + int(np.subtract(epochs[2:], epochs[:-2]).argmin())
