"""The same training in JAX and optax: float64, `jit` over `scan`, and the same history kept."""

import jax
import jax.numpy as jnp
import numpy as np
import optax

from engine.model.split import Split
from engine.training.shuffles import block_length, permutations

jax.config.update("jax_enable_x64", True)

LOSSES = {
    "mse": optax.squared_error,
    "half-mse": optax.l2_loss,
    "mae": lambda score, y: jnp.abs(score - y),
    "huber": optax.huber_loss,
    "cross-entropy": optax.sigmoid_binary_cross_entropy,
    "squared": lambda score, y: optax.squared_error(jax.nn.sigmoid(score), y),
}
# optax puts Adam's epsilon elsewhere than Keras does; the benchmark makes it too small to matter.
OPTIMIZERS = {
    "sgd": lambda rate, settings: optax.sgd(rate),
    "momentum": lambda rate, settings: optax.sgd(rate, settings.momentum),
    "nesterov": lambda rate, settings: optax.sgd(rate, settings.momentum, nesterov=True),
    "adagrad": lambda rate, settings: optax.adagrad(rate, eps=settings.epsilon),
    "rmsprop": lambda rate, settings: optax.rmsprop(rate, eps=settings.epsilon),
    "adam": lambda rate, settings: optax.adam(rate, eps=settings.epsilon),
    "newton": lambda rate, settings: optax.sgd(rate),
}


def jax_run(problem, plan):
    """A function that gives the weights and figures of epochs 0 to `plan.limit`. Its first call compiles."""
    settings, many = problem.settings, problem.outputs > 1
    loss = optax.softmax_cross_entropy if many else LOSSES[problem.loss.name]
    optimizer = OPTIMIZERS[settings.optimizer](plan.rate, settings)
    train, held = (
        (jnp.asarray(sample.matrix), jnp.asarray(sample.targets if many else sample.targets[:, 0]))
        for sample in (problem.sample(), problem.sample(Split.VALIDATION))
    )
    start = jnp.asarray(problem.start if many else problem.start[:, 0])
    rows, size, count = len(train[0]), plan.batch_size, plan.limit + 1

    def figures(w, x, y, spread=1.0):
        score = x @ w
        if not problem.family.classifies:
            merit = 1 - jnp.mean((score - y) ** 2) / spread
        else:
            right = score.argmax(axis=1) == y.argmax(axis=1) if many else (score > 0) == (y > 0.5)
            merit = right.mean(dtype=float)
        return loss(score, y).mean(), merit

    def step(carry, gradient):
        updates, state = optimizer.update(gradient, carry[1])
        return optax.apply_updates(carry[0], updates), state

    @jax.jit
    def run(train, held, orders):
        x, y = train
        spreads = y.var(), held[1].var()

        def batch(carry, chosen):
            return step(carry, jax.grad(lambda w: figures(w, x[chosen], y[chosen])[0])(carry[0])), None

        def epoch(carry, order):
            w = carry[0]
            if size:
                own, whole = figures(w, x, y, spreads[0]), rows - rows % size
                carry = jax.lax.scan(batch, carry, order[:whole].reshape(-1, size))[0]
                if whole < rows:
                    carry = batch(carry, order[whole:])[0]
            else:
                own, gradient = jax.value_and_grad(figures, has_aux=True)(w, x, y, spreads[0])
                if settings.optimizer == "newton":  # for cross-entropy, with no line search
                    chance = jax.nn.sigmoid(x @ w)
                    gradient = jnp.linalg.solve((x.T * (chance * (1 - chance))) @ x / rows, gradient)
                carry = step(carry, gradient)
            others = figures(w, *held, spreads[1]) if len(held[0]) else (jnp.nan, jnp.nan)
            return carry, (w, jnp.array([*own, *others]))

        return jax.lax.scan(epoch, (start, optimizer.init(start)), orders, length=count)[1]

    def shuffled_run():
        orders = None
        if size:  # the engine's own shuffles, which are many times as fast as JAX's on a CPU
            length = block_length(rows)
            blocks = [
                permutations(settings.seed, rows, each, length * rows) for each in range(-(-count // length))
            ]
            orders = np.concatenate(blocks).reshape(-1, rows)[:count]
        weights, history = run(train, held, orders)
        return np.asarray(weights).reshape(count, *problem.shape), np.asarray(history)

    return shuffled_run
