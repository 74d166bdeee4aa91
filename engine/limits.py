"""The largest job that Fitscope takes on. Anything past these is refused before work starts."""

MAX_ROWS = 5_000_000
MAX_TERMS = 300
MAX_CLASSES = 10
MAX_CELLS = 250_000_000  # rows × terms × outputs: 2 GB of float64
MAX_DEGREE = 10
MAX_EPOCHS = 10_000_000
MAX_MAGNITUDE = 1e100  # squares and their sums stay finite
HISTORY_BYTES = 128 * 2**20
