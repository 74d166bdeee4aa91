"""The options of `fitscope train`. Nothing heavy is imported here, so that help and mistakes are quick."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from engine.cli.command import Parser
from engine.cli.exports import ExportRequest, check_folder, exports
from engine.cli.spelling import SWEPT, flag, read_folds, read_names, read_setting, read_sweep, setting_text
from engine.data.files import SAVED_SUFFIX
from engine.data.table.options import Range, ReadOptions
from engine.export.kinds import TABLES, check_name
from engine.model.settings import SPECS, Settings, Start
from engine.text.i18n import Refusal, tr

# The options that are fields of `ReadOptions` as they stand.
READING = "range", "transpose", "keep_summaries", "sheet", "encoding", "separator", "decimal", "header_row"


@dataclass(frozen=True)
class Request:
    """`columns` and `settings` hold only what was given, so that a saved file can supply the rest."""

    file: Path
    reading: ReadOptions
    columns: dict[str, Any]
    settings: dict[str, Any]
    json: bool
    save: Path | None
    exports: list[ExportRequest]
    threshold: float | None
    predict: Path | None
    test_file: Path | None
    folds: Any  # a scheme of cross-validation, or None
    sweep: Any  # what varies and its values, or None


def parse(argv: Sequence[str]) -> Request:
    """The request that the arguments make. Raises `Refusal`, or `SystemExit` after printing the help."""
    given = vars(_parser().parse_args(_joined(argv)))

    def among(*names: str) -> dict[str, Any]:
        return {name: given[name] for name in names if name in given}

    settings = among(*SPECS)
    Settings(**settings)  # refuses a value that is out of range
    save = given.get("save")
    if save and save.suffix.lower() != SAVED_SUFFIX:  # a slip must not overwrite the data
        raise Refusal(tr("The name after --save must end in {suffix}.", suffix=SAVED_SUFFIX))
    if save:
        check_folder(save)
    for path in given.get("export", ()):
        for source in among("predict", "test_file").values():
            check_name(path, source)
    reading = among(*READING)
    if "date_order" in given:
        reading["day_first"] = given["date_order"] == "dmy"
    return Request(
        given["file"],
        ReadOptions(**reading, missing=tuple(given.get("missing", ()))),
        among("model", "target", "features", "categorical", "formula", "positive", "weights", "trials"),
        settings,
        "json" in given,
        save,
        exports(given["file"], *(given.get(name, ()) for name in ("export", "plot", "table", "size"))),
        given.get("threshold"),
        given.get("predict"),
        given.get("test_file"),
        given.get("folds"),
        given.get("sweep"),
    )


@cache
def _parser() -> Parser:
    parser = Parser(
        prog="fitscope train",
        usage="%(prog)s FILE [options]",
        description=tr("Train on a table or a saved experiment, with no display."),
        epilog=tr("Exit status: 0 if trained, 1 if training diverged, 2 if the input is refused."),
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help=tr("A CSV or text file, a workbook, or a .fitscope file."))
    add("--json", action="store_true", help=tr("Print one JSON object instead of the summary."))
    add("--save", type=Path, metavar="F.fitscope", help=tr("Save the experiment, to open it in the window."))
    add(
        "--predict",
        type=Path,
        metavar="FILE",
        help=tr("Predict the rows of this table too. A .csv export then holds them."),
    )
    add("--test-file", type=Path, metavar="FILE", help=tr("Use the rows of this table as the test set."))

    add = parser.add_argument_group(tr("cross-validation")).add_argument
    add(
        "--folds",
        type=read_folds,
        metavar="K|loo|hold-out",
        help=tr("Cross-validate over the rows that are not test rows. Default with --sweep: 5."),
    )
    add(
        "--sweep",
        type=read_sweep,
        metavar="NAME[=V1,V2,…]",
        help=tr("Cross-validate each value of one of: {names}.", names=", ".join(SWEPT)),
    )

    add = parser.add_argument_group(tr("exports; each option may be repeated")).add_argument
    add(
        "--export",
        action="append",
        type=Path,
        metavar="F",
        help=tr("A file to write: .html, .ipynb, .py, .keras, .csv, .png, .svg, .pdf or .gif."),
    )
    add(
        "--plot",
        action="append",
        metavar="NAME",
        help=tr("What a picture shows: data, layout, or a view such as surface or curve. Default: data."),
    )
    add("--size", action="append", metavar="WxH", help=tr("A picture's width and height in pixels."))
    add(
        "--table",
        action="append",
        choices=TABLES,
        help=tr("What a .csv holds. Default: the one in the file's name, or else predictions."),
    )

    add = parser.add_argument_group(tr("columns, by name or by position from 1")).add_argument
    add(
        "--model",
        choices=("linear", "logistic"),
        help=tr("Default: logistic for a text or two-valued target."),
    )
    add(
        "--target",
        metavar="COL",
        help=tr("The column to predict. Default: one called y or target, else the last."),
    )
    add("--features", type=read_names, metavar="A,B", help=tr("Default: all other usable columns."))
    add(
        "--categorical", type=read_names, metavar="A,B", help=tr("Columns of numbers to treat as categories.")
    )
    add(
        "--formula",
        metavar="TEXT",
        help=tr(
            'The target and the terms, as in "log(y) ~ a*b + I(a^2)", in place of --target and --features.'
        ),
    )
    add("--positive", metavar="LABEL", help=tr("The class whose probability is modelled. Default: the last."))
    add(
        "--threshold",
        type=_probability,
        metavar="P",
        help=tr("The probability above which a row is positive. Default: 0.5."),
    )
    add("--weights", metavar="COL", help=tr("Row weights: precisions if linear, counts of rows if logistic."))
    add("--trials", metavar="COL", help=tr("The target counts successes out of so many. Implies logistic."))

    add = parser.add_argument_group(tr("reading the table, guessed unless given")).add_argument
    add(
        "--missing",
        action="append",
        metavar="[COL=]TEXT",
        help=tr("One more spelling of a missing value, in all columns or in one."),
    )
    add("--range", type=Range.parse, metavar="A1:C20", help=tr("Where the table is, header included."))
    add("--transpose", action=argparse.BooleanOptionalAction, help=tr("The variables lie in rows."))
    add("--keep-summaries", action="store_true", help=tr("Keep rows that look like totals or means."))
    add("--date-order", choices=("dmy", "mdy"), help=tr("Whether 03/04/2021 has its day or its month first."))
    add("--sheet", metavar="NAME", help=tr("A workbook's sheet, by name or by position from 1."))
    add("--encoding", metavar="NAME", help=tr("The text encoding, such as utf-8, cp1252 or gbk."))
    add("--separator", metavar="CHAR", help=tr("One character, or the word tab or space."))
    add("--decimal", metavar="MARK", choices=(".", ","), help=tr("The decimal mark: a point or a comma."))
    add("--header-row", type=_row, metavar="N", help=tr("The row with the column names, from 1; 0 for none."))

    titles = {
        "main": tr("training"),
        "model": tr("model"),
        "holdout": tr("train/validation/test split"),
        "advanced": tr("advanced"),
    }
    groups = {group: parser.add_argument_group(title) for group, title in titles.items()}
    defaults = Settings()
    for name, spec in SPECS.items():
        default = getattr(defaults, name)
        shown = tr(spec.blank) if default is None and not spec.choices else setting_text(default)
        text = tr("{help} Default: {value}.", help=tr(spec.help), value=shown).replace("%", "%%")
        if spec.kind is bool:
            groups[spec.group].add_argument(flag(name), action=argparse.BooleanOptionalAction, help=text)
            if spec.blank:
                groups[spec.group].add_argument(
                    flag(f"auto_{name}"),
                    dest=name,
                    action="store_const",
                    const=None,
                    help=tr("Restore that default."),
                )
            continue
        if spec.choices:
            text += " " + tr("One of: {names}.", names=", ".join(spec.choices))
        metavar = {int: "N", float: "X", str: "NAME", Start: "B,W1,…"}[spec.kind]
        groups[spec.group].add_argument(
            flag(name), type=partial(read_setting, name, spec), metavar=metavar, help=text
        )
    return parser


def _joined(argv: Sequence[str]) -> list[str]:
    """argparse would take the value in `--start -1,2` for an option."""
    words: list[str] = []
    for word in argv:
        negative = word[:1] == "-" and (word[1:2].isdigit() or word[1:2] == ".")
        if negative and words and words[-1].startswith("--") and "=" not in words[-1] and words[-1] != "--":
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words


def _row(text: str) -> int:
    if not text.isdecimal():
        raise Refusal(tr("--header-row needs a row number from 1, or 0 for no header."))
    return int(text)


def _probability(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise Refusal(tr("--threshold needs a number from 0 to 1, not “{text}”.", text=text))
