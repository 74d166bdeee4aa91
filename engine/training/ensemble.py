"""An ensemble: each of several plans trained on each of several samples, all at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.limits import HISTORY_BYTES, MAX_CELLS
from engine.model.objective import Penalty
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.stack import Stack, taken
from engine.run.plan import Plan, batches
from engine.text.i18n import Refusal, tr
from engine.training import runtime
from engine.training.ensemble_loop import EPOCHS, EnsembleCall, EnsembleLayout, EnsembleLoop, Runs
from engine.training.layout import aligned_zeros
from engine.training.programs import program
from engine.training.shuffles import Orders
from engine.training.whitening import Whitener, is_renewed, next_renewal

CORES = 2
KEPT_CHECKPOINTS = 64
_SLICE_WORK = 3e8  # multiplications, or their like, between two reports of progress
_MANY_ROWS = 4096  # past which a block has fewer runs, to save memory
_TABLE_CELLS = 2**19

_pool = ThreadPoolExecutor(CORES - 1, "ensemble")


class _Checkpoint(NamedTuple):
    """Arrays are (runs, …), with weights as the loop has them: (outputs, width)."""

    epoch: int
    state: list[Floats]
    whitening: list[Floats]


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
        for places in alike.values():
            own = [plans[place] for place in places]
            rows = np.count_nonzero(stack.shares, axis=1) if own[0].batch_size else np.array([stack.rows])
            for count in np.unique(rows).tolist():
                samples = np.flatnonzero(np.broadcast_to(rows == count, len(stack)))
                some = stack if len(samples) == len(stack) else stack.taking(samples)
                group = _Group(problem, some, taken(starts, samples), own, count)
                self._groups.append((np.ix_(np.array(places), samples), group))

    def advance(self, epoch: int) -> Iterator[float]:
        """Training goes to this epoch, forward or back, and reports the share that is done on the way."""
        for place, (_, group) in enumerate(self._groups):
            for share in group.advance(epoch, self._budget // len(self._groups)):
                yield (place + share) / len(self._groups)

    def weights(self, epoch: int) -> Floats:
        """(plans, samples, terms, outputs). Those of a run that overflowed are not finite."""
        for _ in self.advance(epoch):
            pass
        weights = np.empty(self.shape)
        for places, group in self._groups:
            weights[places] = group.weights.reshape(len(places[0]), -1, *self.shape[2:])
        return weights

    def history(self, last: int) -> tuple[Indices, Floats]:
        """Epochs up to `last`, evenly thinned to fit the budget, and the weights at each."""
        room = max(self._budget // (8 * int(np.prod(self.shape))), 2)
        epochs = np.linspace(0, last, min(last + 1, room)).round().astype(np.int64)
        weights = np.empty((len(epochs), *self.shape))
        for place, epoch in enumerate(epochs.tolist()):
            weights[place] = self.weights(epoch)
        return epochs, weights


def _what_runs_must_share(plan: Plan) -> tuple[object, ...]:
    settings = plan.settings
    order = plan.batch_size and (plan.batch_size, settings.even_batches, settings.shuffle, settings.seed)
    whitening = settings.decorrelate, settings.decorrelate and bool(settings.l1)
    return settings.optimizer, order, whitening, settings.schedule, settings.half_life


class _Group:
    """Runs that one program trains in step: each plan on each sample."""

    def __init__(self, problem: Problem, stack: Stack, starts: Floats, plans: list[Plan], rows: int) -> None:
        self._plan = plan = plans[0]
        self._count, settings = len(plans) * len(stack), plan.settings
        samples = np.tile(np.arange(len(stack)), len(plans))
        gram, tables = _tables(problem, stack, plan, rows)
        self._layout = layout = _layout(problem, plan, tables, gram)
        self._program = program(layout, EnsembleLoop)
        self._rows, self._tiles = rows, -(-tables[0].shape[2] // layout.tile)
        # Each call takes some blocks of runs: as many as there is room for, but leaving work for every core.
        blocks = -(-self._count // layout.lanes)
        room = blocks if all(layout.common) else (layout.room - 1) // (self._tiles * layout.tile)
        calls = min(blocks, CORES * -(-blocks // (CORES * min(layout.blocks, room))))
        self._calls = [  # the last run is repeated to fill its block
            np.minimum(each[:, None] * layout.lanes + np.arange(layout.lanes), self._count - 1)
            for each in np.array_split(np.arange(blocks), calls)
        ]
        self._tables = list(
            zip(*(self._pack(part, each, samples) for part, each in enumerate(tables)), strict=True)
        )

        def each_run(values: Sequence[float]) -> Floats:
            return np.repeat(np.array(values, float), len(stack))

        def setting(name: str) -> Floats:
            return each_run([getattr(each.settings, name) for each in plans])

        penalized = self._widened(problem.penalized * np.ones(problem.shape))
        penalty = Penalty(*(setting(name)[:, None, None] * penalized for name in ("l1", "l2")))
        rates, constants = (
            each_run([each.rate for each in plans]),
            {name: setting(name) for name in layout.constants},
        )
        self._runs = [
            Runs(
                self._in_lanes(rates, runs),
                {name: self._in_lanes(values, runs) for name, values in constants.items()},
                Penalty(*(self._in_lanes(each, runs) for each in penalty)),
                [],
                [],
            )
            for runs in self._calls
        ]
        self._orders = Orders(plan, rows, layout.order_room)
        self._whitener = None
        if layout.whitened:
            curvatures = each_run([each.curvature for each in plans])
            self._whitener = Whitener.of_stack(
                problem, stack, samples, setting("l1"), setting("l2"), curvatures
            )
        self._renewed = layout.whitened and is_renewed(problem, settings)
        start = self._widened(np.broadcast_to(taken(starts, samples), (self._count, *problem.shape)))
        slots = [each_run([slot.start(each.settings) for each in plans]) for slot in layout.optimizer.slots]
        state = [start, *(np.broadcast_to(each[:, None, None], start.shape) for each in slots)]
        self._at = _Checkpoint(0, state, self._whitening(None))
        self._checkpoints = [self._at]

    @property
    def weights(self) -> Floats:
        return self._at.state[0][..., : self._layout.terms].mT

    def advance(self, epoch: int, budget: int) -> Iterator[float]:
        if self._at.epoch == epoch:
            return
        self._at = max(
            (each for each in self._checkpoints if each.epoch <= epoch), key=lambda each: each.epoch
        )
        first = self._at.epoch
        while self._at.epoch < epoch:
            self._at = self._run(self._at, epoch - self._at.epoch)
            self._keep(self._at, budget)
            if self._at.epoch < epoch:
                yield (self._at.epoch - first) / (epoch - first)

    def _keep(self, new: _Checkpoint, budget: int) -> None:
        """Where there are too many checkpoints, the one that is closest to its neighbours goes."""
        kept = self._checkpoints = sorted([*self._checkpoints, new], key=lambda each: each.epoch)
        size = sum(each.nbytes for each in (*new.state, *new.whitening))
        if len(kept) > np.clip(budget // size, 2, KEPT_CHECKPOINTS):
            epochs = np.array([each.epoch for each in kept])
            del kept[1 + int((epochs[2:] - epochs[:-2]).argmin())]

    def _run(self, at: _Checkpoint, wanted: int) -> _Checkpoint:
        layout, plan, whitening = self._layout, self._plan, at.whitening
        *order, served = self._orders.serving(at.epoch)
        size = layout.outputs * layout.width
        work = self._tiles * layout.tile * (size + 8) * (size if layout.second_order else 1) + size**2
        count = min(wanted, served, EPOCHS, max(1, int(_SLICE_WORK / work / max(self._count, layout.lanes))))
        if self._renewed:
            count = min(count, next_renewal(at.epoch) - at.epoch)
            if at.epoch and next_renewal(at.epoch - 1) == at.epoch:
                whitening = self._whitening(self.weights)
        decay = aligned_zeros((EPOCHS,))
        decay[:count] = plan.decay(np.arange(at.epoch, at.epoch + count))
        spans = [*batches(self._rows, plan.batch_size, plan.settings.even_batches), self._rows]

        def train(place: int) -> list[Floats]:
            runs = self._calls[place]
            own = self._runs[place]._replace(
                whitening=[self._in_lanes(each, runs) for each in whitening],
                state=[self._in_lanes(each, runs) for each in at.state],
            )
            blocks, tiles, epochs, *cuts = map(np.int32, (len(runs), self._tiles, count, *spans))
            after = self._program(
                own, EnsembleCall(self._tables[place], blocks, tiles, epochs, decay, cuts, order)
            )
            return [
                each[: len(runs)].transpose(0, 3, 1, 2).reshape(runs.size, *each.shape[1:3]) for each in after
            ]

        places = range(len(self._calls))
        elsewhere = {place: _pool.submit(train, place) for place in places if place % CORES}
        here = {place: train(place) for place in places if place not in elsewhere}
        parts = [here[place] if place in here else elsewhere[place].result() for place in places]
        state = [np.concatenate(each)[: self._count] for each in zip(*parts, strict=True)]
        return _Checkpoint(at.epoch + count, state, whitening)

    def _whitening(self, weights: Floats | None) -> list[Floats]:
        return (
            [self._layout.widened(each) for each in self._whitener.matrices(weights)]
            if self._whitener
            else []
        )

    def _widened(self, weights: Floats) -> Floats:
        """(…, outputs, width) from (…, terms, outputs)."""
        widened = np.zeros((*weights.shape[:-2], self._layout.outputs, self._layout.width))
        widened[..., : self._layout.terms] = weights.mT
        return widened

    def _in_lanes(self, values: Floats, runs: Indices) -> Floats:
        """(blocks, …, lanes) from (runs, …)."""
        whole = aligned_zeros((self._layout.blocks, *values.shape[1:], self._layout.lanes))
        whole[: len(runs)] = np.moveaxis(values[runs], 1, -1)
        return whole

    def _pack(self, part: int, values: Floats, samples: Indices) -> list[Floats]:
        """One part of each call's table, from (samples, …, rows)."""
        layout, (_, count, rows) = self._layout, values.shape
        tables = [layout.table(part) for _ in self._calls[: 1 if layout.common[part] else None]]
        if layout.common[part]:
            tables[0][:rows, :count] = values.T
            return tables * len(self._calls)
        length = self._tiles * layout.tile
        for table, runs in zip(tables, self._calls, strict=True):
            blocks = table[: len(runs) * length].reshape(len(runs), length, -1, layout.lanes)
            blocks[:, :rows, :count] = values[samples[runs]].transpose(0, 3, 2, 1)
        return tables


def _tables(problem: Problem, stack: Stack, plan: Plan, rows: int) -> tuple[bool, list[Floats]]:
    """Whether they are the normal equations, and the terms, targets and shares, each (samples, …, rows).

    Least squares needs no more rows than terms. Decorrelation and Newton's method are for terms that may be
    nearly dependent, so they get the triangular factor, which keeps the digits.
    """
    if not problem.loss.quadratic or plan.batch_size:
        return False, [each[..., :rows] for each in (stack.columns, stack.targets, stack.shares[:, None])]
    ones = np.ones((1, 1, len(problem.terms)))
    if plan.settings.decorrelate or OPTIMIZERS[plan.settings.optimizer].second_order:
        return False, [stack.factor.root.mT, stack.factor.projected.mT, ones]
    return True, [stack.moments.gram, stack.moments.cross.mT, ones]


def _layout(problem: Problem, plan: Plan, tables: list[Floats], gram: bool) -> EnsembleLayout:
    settings, (terms, outputs), rows = plan.settings, problem.shape, tables[0].shape[2]
    optimizer, size = OPTIMIZERS[settings.optimizer], terms * outputs
    lanes, common = 8 if rows > _MANY_ROWS else 32, tuple(len(each) == 1 for each in tables)
    if (
        lanes * max(rows * (outputs if common[0] else terms), 16 * size**2 * optimizer.second_order)
        > MAX_CELLS / 2
    ):
        raise Refusal(tr("There are too many rows and terms to train many runs at once."))
    return EnsembleLayout(
        loss=problem.loss,
        optimizer=optimizer,
        terms=terms,
        outputs=outputs,
        whitened=bool(settings.decorrelate),
        whitened_lasso=bool(settings.decorrelate and settings.l1),
        compiled=runtime.xla_works(),
        lanes=lanes,
        room=1 << max(rows + 8, _TABLE_CELLS // (2 * lanes * terms), 512).bit_length(),
        common=common,
        batched=bool(plan.batch_size),
        gram=gram,
    )
