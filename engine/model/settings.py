"""Every setting, declared once. Controls, options, validation and the saved file are made from this."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from engine.model.limits import MAX_DEGREE, MAX_EPOCHS, MAX_MAGNITUDE, MAX_ROWS
from engine.model.losses import LOSSES
from engine.model.optimizers import OPTIMIZERS
from engine.model.schedules import SCHEDULES
from engine.text.i18n import Refusal, phrase, tr

Group = Literal["main", "model", "holdout", "advanced"]


@dataclass(frozen=True)
class Start:
    """Starting weights in the data's units: intercept first, one class after another for softmax.

    With an `origin`, the terms are powers of (x − origin): high powers of x itself would lose every digit.
    Weights that came from a fit are fair only while the same rows are `held_out`, or none.
    """

    weights: tuple[float, ...]
    origin: tuple[float, ...] = ()
    held_out: int | None = None  # a checksum of those rows' keys; None for weights that saw no rows


@dataclass(frozen=True)
class Choice:
    label: str


IMPUTERS = {"mean": Choice(phrase("Fill with the mean")), "median": Choice(phrase("Fill with the median"))}


@dataclass(frozen=True)
class Spec:
    label: str
    help: str
    group: Group
    kind: type  # bool, int, float, str (one of `choices`) or Start
    low: float = 0
    high: float = MAX_MAGNITUDE
    choices: Mapping[str, Any] = field(default_factory=dict)  # each has a `label`
    blank: str = ""  # what None means, where it is allowed
    slider: tuple[float, float] | None = None  # its ends; logarithmic if the low end is above 0
    shown: Callable[["Settings"], bool] = lambda settings: True

    def check(self, value: Any) -> None:
        label = tr(self.label)
        if value is None and self.blank:
            return
        if self.choices and value not in self.choices:
            raise Refusal(tr("{label} must be one of: {names}.", label=label, names=", ".join(self.choices)))
        if self.kind in (int, float) and not self.low <= value <= self.high:
            low, high = f"{self.low:,.10g}", f"{self.high:,.10g}"
            raise Refusal(tr("{label} must be from {low} to {high}.", label=label, low=low, high=high))
        if self.kind is Start and not all(map(math.isfinite, value.weights + value.origin)):
            raise Refusal(tr("{label} must be finite numbers.", label=label))


def _setting(default: Any, label: str, help: str, group: Group, kind: type, **more: Any) -> Any:
    return field(default=default, metadata={"spec": Spec(label, help, group, kind, **more)})


def _constant(
    name: str, default: float | None, label: str, help: str, low: float = 0, high: float = 0.999999
) -> Any:
    def shown(settings: "Settings") -> bool:
        return name in OPTIMIZERS[settings.optimizer].constants

    blank = phrase("auto") if default is None else ""
    return _setting(default, label, help, "advanced", float, low=low, high=high, blank=blank, shown=shown)


@dataclass(frozen=True, kw_only=True)
class Settings:
    # fmt: off
    learning_rate: float | None = _setting(
        None, phrase("Learning rate"),
        phrase("How far each step goes downhill. Too small crawls; too large overshoots and diverges."),
        "main", float, low=1e-100, blank=phrase("auto"), slider=(1e-5, 100))
    optimizer: str = _setting(
        "sgd", phrase("Optimizer"),
        phrase("The rule that turns the gradient into a step."),
        "main", str, choices=OPTIMIZERS)
    batch_size: int | None = _setting(
        None, phrase("Batch size"),
        phrase("Points used for each step. Small batches take many noisy steps. Newton's method uses all."),
        "main", int, low=1, high=MAX_ROWS, blank=phrase("all points"),
        shown=lambda settings: not OPTIMIZERS[settings.optimizer].second_order)
    shuffle: bool = _setting(
        True, phrase("Shuffle"),
        phrase("Deal the points into new batches in every epoch."),
        "main", bool,
        shown=lambda settings: bool(settings.batch_size) and SPECS["batch_size"].shown(settings))
    epochs: int | None = _setting(
        None, phrase("Epochs"),
        phrase("How many passes over the training points to make."),
        "main", int, high=MAX_EPOCHS, blank=phrase("until settled"))

    loss: str | None = _setting(
        None, phrase("Loss"),
        phrase("How a prediction error is scored. Training makes the mean of this small."),
        "model", str, choices=LOSSES, blank=phrase("default"))
    huber_delta: float = _setting(
        1.0, phrase("Huber δ"),
        phrase("Residuals up to this size, in the target's units, are squared; larger ones count linearly."),
        "model", float, low=1e-100, shown=lambda settings: settings.loss == "huber")
    degree: int = _setting(
        1, phrase("Degree"),
        phrase("Adds powers and products of the features up to this degree, so that the fit can bend."),
        "model", int, high=MAX_DEGREE, slider=(0, MAX_DEGREE))
    l2: float = _setting(
        0.0, phrase("L2 penalty"),
        phrase("Ridge: penalizes squared weights, which shrinks them all and smooths the fit."),
        "model", float, slider=(1e-6, 10))
    l1: float = _setting(
        0.0, phrase("L1 penalty"),
        phrase("Lasso: penalizes the size of each weight, which sets weak ones to exactly zero."),
        "model", float, slider=(1e-6, 10))
    standardize: bool = _setting(
        True, phrase("Standardize"),
        phrase("Train on features with mean 0 and spread 1. Weights are still shown in the data's units."),
        "model", bool)
    intercept: bool = _setting(
        True, phrase("Intercept"),
        phrase("A constant term. Without it the fit must pass through the origin."),
        "model", bool)
    impute: str | None = _setting(
        None, phrase("Missing values"),
        phrase("Fills a missing feature from the training rows. A category gets its commonest level."),
        "model", str, choices=IMPUTERS, blank=phrase("Leave the row out"))

    validation: float = _setting(
        0.0, phrase("Validation share"),
        phrase("Share of the non-test points kept out of training and scored in every epoch."),
        "holdout", float, high=0.95, slider=(0, 0.9))
    test: float = _setting(
        0.0, phrase("Test share"),
        phrase("Share of all points kept aside for a last, untouched score."),
        "holdout", float, high=0.95, slider=(0, 0.9))

    start: Start | None = _setting(
        None, phrase("Starting weights"),
        phrase("Where the descent begins, in the data's units: the intercept, then each term."),
        "advanced", Start, blank=phrase("from the seed"))
    seed: int = _setting(
        0, phrase("Seed"),
        phrase("Fixes the start, the split and the shuffles, so that a run can be repeated."),
        "advanced", int, high=2**32 - 1)
    tolerance: float | None = _setting(
        None, phrase("Tolerance"),
        phrase("Stop once the gradient is this small for the data's scale."),
        "advanced", float, high=1, blank=phrase("auto"))
    decorrelate: bool | None = _setting(
        None, phrase("Decorrelate"),
        phrase("Step as if the terms were uncorrelated, straight along a narrow valley."),
        "advanced", bool, blank=phrase("auto"), shown=lambda settings: settings.standardize)
    even_batches: bool | None = _setting(
        None, phrase("Even batches"),
        phrase("Share the points evenly among the batches, so that no tiny last batch throws the fit."),
        "advanced", bool, blank=phrase("auto"), shown=lambda settings: SPECS["shuffle"].shown(settings))
    schedule: str | None = _setting(
        None, phrase("Rate decay"),
        phrase("Lowers the learning rate as epochs pass, which calms the noise of small batches."),
        "advanced", str, choices=SCHEDULES, blank=phrase("auto"))
    half_life: float = _setting(
        100.0, phrase("Half-life"),
        phrase("Epochs after which the learning rate has halved."),
        "advanced", float, low=1, high=MAX_EPOCHS,
        shown=lambda settings: settings.schedule not in (None, "constant"))
    momentum: float = _constant(
        "momentum", 0.9, phrase("Momentum"), phrase("Share of the last step that carries into the next."))
    rho: float | None = _constant(
        "rho", None, phrase("Memory ρ"), phrase("How long squared gradients are remembered."))
    beta1: float = _constant(
        "beta1", 0.9, phrase("Memory β₁"), phrase("How long gradients are remembered."))
    beta2: float | None = _constant(
        "beta2", None, phrase("Memory β₂"), phrase("How long squared gradients are remembered."))
    initial_accumulator: float = _constant(
        "initial_accumulator", 0.1, phrase("First sum"),
        phrase("Where the sum of squared gradients starts."), high=1e6)
    epsilon: float = _constant(
        "epsilon", 1e-7, phrase("Epsilon ε"), phrase("A tiny number that prevents division by zero."),
        low=1e-100, high=1)
    # fmt: on

    def __post_init__(self) -> None:
        for name, spec in SPECS.items():
            spec.check(getattr(self, name))

    @property
    def has_penalty(self) -> bool:
        return bool(self.l1 or self.l2)


SPECS: dict[str, Spec] = {setting.name: setting.metadata["spec"] for setting in fields(Settings)}
