"""The largest job that Fitscope takes on. Anything past these is refused before work starts."""

from engine.text.i18n import Refusal, tr

MAX_ROWS = 5_000_000
MAX_TERMS = 300
MAX_CLASSES = 10
MAX_CELLS = 250_000_000  # rows × terms × outputs: 2 GB of float64
MAX_DEGREE = 15
MAX_FORMULA_LENGTH = 10_000  # characters
MAX_NESTING = 50  # brackets, functions and operators around any part of a formula
MAX_EPOCHS = 10_000_000
MAX_FOLDS = 20_000
MAX_SWEPT_VALUES = 1_000
MAX_STACKED_NEWTON = 320  # weights, for Newton's method as the optimizer of many runs
MAX_SAMPLES = 10_000
MAX_MAGNITUDE = 1e100  # squares and their sums stay finite
MAX_NOISE = 1e50
MIN_RELATIVE_RANGE = 1e-8  # of the target: residuals keep half of their digits
HISTORY_BYTES = 128 * 2**20

MAX_COLUMNS = 2_000
MAX_TABLE_CELLS = 100_000_000  # rows × columns of a table: 800 MB of float64
MAX_TEXTS = 10_000_000  # different texts in a table's cells
MAX_FILE_BYTES = 2**30  # also of a workbook once unpacked
MAX_SAVED_BYTES = 2**32  # room for the largest table at 25 characters a cell
MAX_SHEET_CELLS = 20_000_000  # in the rectangle that a sheet uses
MAX_SHEET_BYTES = 2**31  # memory for opening a workbook
MAX_SHEET_SECONDS = 60
MAX_MARKING_SECONDS = 8  # for one run, so that no hand-in holds up a class


def check_table(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise Refusal(tr("There are more than {limit} columns.", limit=f"{MAX_COLUMNS:,}"))
    if rows > MAX_ROWS:
        raise Refusal(tr("There are more than {limit} rows.", limit=f"{MAX_ROWS:,}"))
    if rows * columns > MAX_TABLE_CELLS:
        raise Refusal(tr("The table has more than {limit} cells.", limit=f"{MAX_TABLE_CELLS:,}"))
