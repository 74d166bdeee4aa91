"""An ensemble: each of several plans trained on each of several samples, all at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.limits import HISTORY_BYTES, MAX_STACKED_NEWTON
from engine.model.objective import Penalty
from engine.model.optimizers import OPTIMIZERS
from engine.model.parallel import CORES, parallel_map
from engine.model.problem import Problem
from engine.model.stack import Stack, taken
from engine.run.plan import Plan, batches
from engine.text.i18n import Refusal, tr
from engine.training import runtime
from engine.training.descent import most_crowded
from engine.training.ensemble_loop import EPOCHS, EnsembleCall, EnsembleLayout, EnsembleLoop, Runs
from engine.training.layout import aligned_zeros
from engine.training.programs import program
from engine.training.shuffles import Orders
from engine.training.whitening import Whitener, is_renewal, is_renewed, next_renewal

KEPT_CHECKPOINTS = 64
_SLICE_WORK = 3e8  # multiplications, or their like, between two reports of progress
_MANY_ROWS = 4096  # past which a block has fewer runs, to save memory
_TABLE_CELLS = 2**19
_COPIED_CELLS = 2**24  # at most, in the tables that hold each run's own rows


class _Checkpoint(NamedTuple):
    epoch: int
    runs: list[Runs]  # for each call, with their state and whitening then


class Ensemble:
    """Every run takes the steps that it would take alone, but never stops early. For one thread at a time.

    The problem gives the loss and the terms. Plans may differ in anything else. `starts` are (samples, terms,
    outputs), or one for all. With batches, a sample's rows of weight 0 must come last.
    """

    def __init__(
        self,
        problem: Problem,
        stack: Stack,
        starts: Floats,
        plans: Sequence[Plan],
        budget: int = HISTORY_BYTES,
    ) -> None:
        self.shape = (len(plans), len(stack), *problem.shape)
        self._budget = budget
        alike = defaultdict(list)
        for place, plan in enumerate(plans):
            alike[_what_runs_must_share(plan)].append(place)
        self._groups = []
        shared: dict[int, dict[object, Any]] = defaultdict(dict)
        for places in alike.values():
            own = [plans[place] for place in places]
            for samples, rows in _samples_in_step(problem, stack, own[0], len(plans)):
                some = stack if len(samples) == len(stack) else stack.taking(samples)
                laid_out = shared[samples[0]] if len(samples) == 1 else {}
                group = _Group(problem, some, taken(starts, samples), own, rows, laid_out)
                self._groups.append((np.ix_(np.array(places), samples), group))

    def advance(self, epoch: int) -> Iterator[float]:
        """Training goes to this epoch, forward or back, and reports the share that is done on the way."""
        for place, (_, group) in enumerate(self._groups):
            for share in group.advance(epoch, self._budget // len(self._groups)):
                yield (place + share) / len(self._groups)

    def weights(self, epoch: int) -> Floats:
        """The weights are (plans, samples, terms, outputs), and not finite for a run that overflowed."""
        for _ in self.advance(epoch):
            pass
        weights = np.empty(self.shape)
        for places, group in self._groups:
            weights[places] = group.weights.reshape(len(places[0]), -1, *self.shape[2:])
        return weights


def _what_runs_must_share(plan: Plan) -> tuple[object, ...]:
    settings = plan.settings
    order = plan.batch_size and (plan.batch_size, settings.even_batches, settings.shuffle, settings.seed)
    whitening = settings.decorrelate, settings.decorrelate and bool(settings.l1)
    return settings.optimizer, order, whitening, settings.schedule, settings.half_life


def _samples_in_step(problem: Problem, stack: Stack, plan: Plan, plans: int) -> list[tuple[Indices, int]]:
    """Sets of samples that can be trained in one call, each with its number of rows.

    Batches need equal numbers. A large sample goes alone, so that all its runs read one copy of it.
    """
    rows = np.count_nonzero(stack.shares, axis=1) if plan.batch_size else np.array([stack.rows])
    rows = np.broadcast_to(rows, len(stack))
    copied = max(len(stack) * plans, 8) * sum(each[0].size for each in stack.arrays if len(each) > 1)
    if copied > _COPIED_CELLS and (plan.batch_size or not problem.loss.quadratic):
        return [(np.array([sample]), count) for sample, count in enumerate(rows.tolist())]
    return [(np.flatnonzero(rows == count), count) for count in np.unique(rows).tolist()]


class _Group:
    """Runs that one program trains in step: each plan on each sample."""

    def __init__(
        self,
        problem: Problem,
        stack: Stack,
        starts: Floats,
        plans: list[Plan],
        rows: int,
        shared: dict[object, Any],
    ) -> None:
        """`shared` holds what other groups of the same sample have laid out."""
        self._plan, self._rows, self._count = plans[0], rows, len(plans) * len(stack)
        gram, tables = _tables(problem, stack, self._plan, rows)
        self._layout = layout = _layout(problem, self._plan, self._count, tables, gram)
        self._program, settings = program(layout, EnsembleLoop), self._plan.settings
        orders = Orders(self._plan, rows, layout.order_room)
        self._orders = shared.setdefault((settings.seed, settings.shuffle, layout.order_room), orders)
        self._tiles = -(-tables[0].shape[2] // layout.tile)
        calls = [np.divmod(runs, len(stack)) for runs in self._runs_of_calls()]  # their plans and samples
        self._blocks, self._tables = [len(own) for own, _ in calls], []
        for part, values in enumerate(tables):
            key = part, values.shape, gram, problem.loss.quadratic and layout.batched
            if key not in shared:
                shared[key] = self._pack(part, values, [samples for _, samples in calls])
            self._tables.append(shared[key])

        names = ("l1", "l2", *layout.constants)
        given = {name: np.array([getattr(each.settings, name) for each in plans], float) for name in names}
        rates, curvatures = np.array([(each.rate, each.curvature) for each in plans]).T
        penalized = layout.padded(problem.penalized)
        penalty = [np.multiply.outer(given[name], penalized) for name in ("l1", "l2")]
        slots = [
            np.multiply.outer([slot.start(each.settings) for each in plans], np.ones_like(penalized))
            for slot in layout.optimizer.slots
        ]
        self._whiteners = []
        if layout.whitened:
            whitener = Whitener.of_stack(problem, stack, given["l1"], given["l2"], curvatures)
            self._whiteners = [whitener.taking(own.ravel(), samples.ravel()) for own, samples in calls]
        self._renewed = layout.whitened and is_renewed(problem, settings)

        def first(call: int) -> Runs:
            own, samples = (each.ravel() for each in calls[call])
            state = [taken(layout.padded(starts), samples), *(each[own] for each in slots)]
            return Runs(
                self._in_lanes(rates[own], call),
                {name: self._in_lanes(given[name][own], call) for name in layout.constants},
                Penalty(*(self._in_lanes(each[own], call) for each in penalty)),
                self._whitening(call, None) if layout.whitened else [],
                [self._in_lanes(each, call) for each in state],
            )

        self._at = _Checkpoint(0, parallel_map(first, range(len(calls))))
        self._checkpoints = [self._at]

    @property
    def weights(self) -> Floats:
        parts = [self._weights(runs, call) for call, runs in enumerate(self._at.runs)]
        return np.concatenate(parts)[: self._count]

    def advance(self, epoch: int, budget: int) -> Iterator[float]:
        earlier = (each for each in (self._at, *self._checkpoints) if each.epoch <= epoch)
        self._at = max(earlier, key=lambda each: each.epoch)
        first = self._at.epoch
        while self._at.epoch < epoch:
            self._at = self._run(self._at, epoch - self._at.epoch)
            self._keep(self._at, budget)
            if self._at.epoch < epoch:
                yield (self._at.epoch - first) / (epoch - first)

    def _keep(self, new: _Checkpoint, budget: int) -> None:
        kept = self._checkpoints = sorted([*self._checkpoints, new], key=lambda each: each.epoch)
        size = sum(each.nbytes for runs in new.runs for each in (*runs.state, *runs.whitening))
        if len(kept) > min(max(budget // size, 2), KEPT_CHECKPOINTS):
            del kept[most_crowded([each.epoch for each in kept])]

    def _run(self, at: _Checkpoint, wanted: int) -> _Checkpoint:
        plan = self._plan
        *order, served = self._orders.serving(at.epoch)
        spans = [*batches(self._rows, plan.batch_size, plan.settings.even_batches), self._rows]
        count = min(wanted, served, EPOCHS, max(1, int(_SLICE_WORK / self._epoch_work(spans[0]))))
        if self._renewed:
            count = min(count, next_renewal(at.epoch) - at.epoch)
        decay = aligned_zeros((EPOCHS,))
        decay[:count] = plan.decay(np.arange(at.epoch, at.epoch + count))

        def train(call: int) -> Runs:
            runs = at.runs[call]
            if self._renewed and is_renewal(at.epoch):
                runs = runs._replace(whitening=self._whitening(call, self._weights(runs, call)))
            blocks, tiles, epochs, *cuts = map(np.int32, (self._blocks[call], self._tiles, count, *spans))
            table = [part[call % len(part)] for part in self._tables]
            arguments = EnsembleCall(table, blocks, tiles, epochs, decay, cuts, order)
            return runs._replace(state=self._program(runs, arguments))

        return _Checkpoint(at.epoch + count, parallel_map(train, range(len(at.runs))))

    def _epoch_work(self, updates: int) -> int:
        """Each update fills up its last tile, and may multiply by a matrix or solve a system."""
        layout, size = self._layout, self._layout.outputs * self._layout.width
        rows = (self._tiles + updates - 1) * layout.tile * (size + 8) * (size if layout.second_order else 1)
        power = 3 if layout.second_order or layout.whitened_lasso else 2 if layout.whitened else 1
        return (rows + 2 * updates * size**power) * max(self._count, layout.lanes)

    def _runs_of_calls(self) -> list[Indices]:
        """Each call's (blocks, lanes): as many as there is room for, but leaving work for every core."""
        layout = self._layout
        blocks = -(-self._count // layout.lanes)
        room = blocks if all(layout.common) else (layout.room - 1) // (self._tiles * layout.tile)
        calls = min(blocks, CORES * -(-blocks // (CORES * min(layout.blocks, room))))
        runs = np.minimum(np.arange(blocks * layout.lanes), self._count - 1)  # the last one fills its block
        return np.array_split(runs.reshape(blocks, -1), calls)

    def _whitening(self, call: int, weights: Floats | None) -> list[Floats]:
        return [
            self._in_lanes(self._layout.widened(each), call)
            for each in self._whiteners[call].matrices(weights)
        ]

    def _weights(self, runs: Runs, call: int) -> Floats:
        """The weights of one call are (runs, terms, outputs)."""
        weights = runs.state[0][: self._blocks[call], :, : self._layout.terms].transpose(0, 3, 2, 1)
        return weights.reshape(-1, *weights.shape[2:])

    def _in_lanes(self, values: Floats, call: int) -> Floats:
        """One call's values of (runs, …), or one for all its runs, become (blocks, …, lanes)."""
        layout, shape = self._layout, values.shape[1:]
        whole = aligned_zeros((layout.blocks, *shape, layout.lanes))
        by_run = whole[: self._blocks[call]].transpose(0, -1, *range(1, len(shape) + 1))
        by_run[:] = values if len(values) == 1 else values.reshape(by_run.shape)
        return whole

    def _pack(self, part: int, values: Floats, samples: list[Indices]) -> list[Floats]:
        """One part of each call's table, or one for them all, from (samples, …, rows)."""
        layout, (_, count, rows), length = self._layout, values.shape, self._tiles * self._layout.tile
        if layout.common[part]:
            table = layout.table(part)
            table[:rows, :count] = values.T
            return [table]
        tables = [layout.table(part) for _ in samples]
        for table, own in zip(tables, samples, strict=True):
            blocks = table[: len(own) * length].reshape(len(own), length, -1, layout.lanes)
            blocks[:, :rows, :count] = values[own].transpose(0, 3, 2, 1)
        return tables


def _tables(problem: Problem, stack: Stack, plan: Plan, rows: int) -> tuple[bool, list[Floats]]:
    """Whether the tables are the normal equations; then the terms, targets and shares, (samples, …, rows).

    Least squares needs no more rows than terms. Decorrelation and Newton's method are for terms that may be
    nearly dependent, so they get the triangular factor, which keeps the digits.
    """
    if not problem.loss.quadratic or plan.batch_size:
        return False, [each[..., :rows] for each in (stack.columns, stack.targets, stack.shares[:, None])]
    ones = np.ones((1, 1, len(problem.terms)))
    if plan.settings.decorrelate or OPTIMIZERS[plan.settings.optimizer].second_order:
        return False, [stack.factor.root.mT, stack.factor.projected.mT, ones]
    return True, [stack.moments.gram, stack.moments.cross.mT, ones]


def _layout(problem: Problem, plan: Plan, runs: int, tables: list[Floats], gram: bool) -> EnsembleLayout:
    settings, (terms, outputs), rows = plan.settings, problem.shape, tables[0].shape[2]
    optimizer, size = OPTIMIZERS[settings.optimizer], terms * outputs
    # Large samples come a few at a time, and an empty lane costs as much as a full one.
    lanes = 32 if rows <= _MANY_ROWS else 8 if runs >= 8 else 1
    if optimizer.second_order and size > MAX_STACKED_NEWTON:
        raise Refusal(tr("There are too many weights to take Newton steps in many runs at once."))
    return EnsembleLayout(
        loss=problem.loss,
        optimizer=optimizer,
        terms=terms,
        outputs=outputs,
        whitened=bool(settings.decorrelate),
        whitened_lasso=bool(settings.decorrelate and settings.l1),
        compiled=runtime.xla_works(),
        lanes=lanes,
        room=1 << max(rows + 16, _TABLE_CELLS // (2 * lanes * terms), 512).bit_length(),
        common=tuple(len(each) == 1 for each in tables),
        batched=bool(plan.batch_size),
        gram=gram,
    )
