"""`fitscope mark`: a class's hand-ins as one table."""

import glob
from collections.abc import Sequence
from pathlib import Path

from engine.cli.command import Parser
from engine.cli.exports import check_folder
from engine.cli.terminal import progress_bar
from engine.text.i18n import Refusal, tr
from engine.text.tables import aligned, printable


def mark(argv: Sequence[str]) -> tuple[str, int]:
    """What to print, and the exit status. A file that cannot be marked is a row, not a failure."""
    parser = Parser(prog="fitscope mark", description="Mark the files that a class has handed in.")
    parser.add_argument("lesson", type=Path, metavar="LESSON", help="The teacher's file, with the answers.")
    parser.add_argument("files", nargs="+", metavar="FILES", help="The students' files, or folders of them.")
    parser.add_argument(
        "--export", type=Path, metavar="F.csv", help="Also write the table, for a spreadsheet."
    )
    options = parser.parse_args(argv)
    if options.export:
        check_folder(options.export)
        if options.export.suffix.lower() != ".csv":  # a slip must not overwrite a hand-in
            raise Refusal(tr("The name after --export must end in .csv."))

    from engine.export.csv_file import write_rows
    from engine.lessons.files import read_lesson
    from engine.lessons.marking import hand_ins, mark_class, table

    lesson, paths = read_lesson(options.lesson), hand_ins(_expanded(options.files))
    if not paths:
        raise Refusal(tr("There are no .fitscope files there."))
    with progress_bar(tr("Marking")) as progress:
        rows = table(lesson, mark_class(lesson, paths, progress))
    if options.export:
        write_rows(options.export, rows)
    cells = [[printable("" if cell is None else str(cell)) for cell in row] for row in rows]
    return "\n".join(line.rstrip() for line in aligned(cells, left=len(cells[0]))), 0


def _expanded(names: Sequence[str]) -> list[Path]:
    """Windows leaves wildcards to the program."""
    found = ([] if Path(name).exists() else sorted(glob.glob(name)) for name in names)  # noqa: PTH207
    return [Path(each) for name, matches in zip(names, found, strict=True) for each in matches or [name]]
