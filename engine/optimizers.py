"""The optimizers, each declared once."""

from dataclasses import dataclass

from engine.text import phrase


@dataclass(frozen=True)
class Optimizer:
    name: str
    label: str
    constants: tuple[str, ...] = ()  # the settings that it reads


OPTIMIZERS = {
    optimizer.name: optimizer
    for optimizer in (
        Optimizer("sgd", phrase("Gradient descent")),
        Optimizer("momentum", phrase("Momentum"), ("momentum",)),
        Optimizer("nesterov", phrase("Nesterov"), ("momentum",)),
        Optimizer("adagrad", phrase("Adagrad"), ("initial_accumulator", "epsilon")),
        Optimizer("rmsprop", phrase("RMSprop"), ("rho", "epsilon")),
        Optimizer("adam", phrase("Adam"), ("beta1", "beta2", "epsilon")),
        Optimizer("newton", phrase("Newton's method")),
    )
}
