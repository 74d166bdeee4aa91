"""The regression summary, rounded, in the formats of reports. Users' names stay text in each of them."""

import csv
import html
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from engine.analysis.summary import Summary, SummaryTable
from engine.data.atomic import replacing
from engine.text.i18n import phrase, plain
from engine.text.names import escape_formula
from engine.text.numbers import number
from engine.text.tables import aligned, printable

_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_LATEX = {letter: "\\" + letter for letter in "{}$&#%_"} | {
    "\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}",
    "<": "$<$", ">": "$>$", "|": "$|$", "−": "$-$", "-": "-{}", "·": r"$\cdot$", "×": r"$\times$",
    "χ": r"$\chi$", "π": r"$\pi$", "≤": r"$\le$", "≥": r"$\ge$", "≠": r"$\ne$", "√": r"$\surd$",
    "`": r"\textasciigrave{}", "“": "``", "”": "''",
}  # fmt: skip


def _cells(table: SummaryTable, escape: Callable[[str], str]) -> list[list[str]]:
    return [[escape(printable(plain(cell))) for cell in row] for row in (table.header, *table.rows)]


def _prose(summary: Summary, escape: Callable[[str], str]) -> list[str]:
    """The heading, and then the notes."""
    return [escape(printable(plain(text))) for text in (summary.heading, *summary.notes)]


def as_text(summary: Summary) -> str:
    tables = (aligned([table.header, *table.rows]) for table in summary.tables)
    sections = filter(None, ([summary.heading], *tables, summary.notes))
    return "\n\n".join("\n".join(map(printable, lines)) for lines in sections) + "\n"


def as_markdown(summary: Summary) -> str:
    def escape(text: str) -> str:
        return re.sub(r"[\\`*_\[\]|&~$]|<(?! )", r"\\\g<0>", text)

    heading, *notes = _prose(summary, escape)
    blocks = [heading]
    for table in summary.tables:
        header, *rows = _cells(table, escape)
        rule = [":--", *["--:"] * len(table.fields)]
        blocks.append("\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows)))
    return "\n\n".join(blocks + notes) + "\n"


def as_html(summary: Summary) -> str:
    """A fragment with its styles inline, since Word keeps no others. Small type fits a page's width."""

    def line(cells: list[str], tag: str, rules: str) -> str:
        style = f"font-size:9pt;padding:2px 4px;white-space:nowrap;{rules}text-align:"
        tagged = (
            f'<{tag} style="{style}{"right" if k else "left"}">{c}</{tag}>' for k, c in enumerate(cells)
        )
        return f"<tr>{''.join(tagged)}</tr>"

    heading, *notes = _prose(summary, html.escape)
    blocks, below = [f"<p><b>{heading}</b></p>"], "border-bottom:1px solid;"
    for table in summary.tables:
        header, *rows, last = _cells(table, html.escape)
        blocks += [
            '<table style="border-collapse:collapse">',
            line(header, "th", f"border-top:1px solid;{below}"),
        ]
        blocks += [*(line(row, "td", "") for row in rows), line(last, "td", below), "</table><br>"]
    return "\n".join(blocks + [f"<p>{note}</p>" for note in notes]) + "\n"


def as_latex(summary: Summary) -> str:
    """Plain tabulars, which need no package."""

    def escape(text: str) -> str:
        if power := re.fullmatch(r"(−?[0-9.]+)e(−?[0-9]+)", text):
            return rf"${power[1]}\times10^{{{power[2]}}}$".replace("−", "-")
        escaped = "".join(_LATEX.get(letter, letter) for letter in text)
        return re.sub(
            "[⁰¹²³⁴-⁹]+", lambda raised: rf"\textsuperscript{{{raised[0].translate(_LOWERED)}}}", escaped
        )

    heading, *notes = _prose(summary, escape)
    blocks = [heading]
    for table in summary.tables:
        # Without its braces, a name that begins with [ or * would be read as an option of the line break.
        header, *rows = (" & ".join([f"{{{name}}}", *rest]) + r" \\" for name, *rest in _cells(table, escape))
        begin = rf"\noindent{{\footnotesize\tabcolsep=3pt\begin{{tabular}}{{l{'r' * len(table.fields)}}}"
        blocks.append("\n".join([begin, r"\hline", header, r"\hline", *rows, r"\hline", r"\end{tabular}}"]))
    return "\n\n\\medskip\n".join(blocks + notes) + "\n"


def as_csv(summary: Summary) -> str:
    """Numbers are written so that a spreadsheet reads them as numbers, the smallest p-values too."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    heading, *notes = _prose(summary, escape_formula)
    writer.writerow([heading])
    for table in summary.tables:
        columns = (
            [number(value, 3) for value in field.values] if key == "p_value" else field.texts
            for key, field in table.fields.items()
        )
        writer.writerows([[], table.header])
        for label, *cells in zip(table.labels, *columns, strict=True):
            writer.writerow([escape_formula(plain(label)), *(cell.replace("−", "-") for cell in cells)])
    writer.writerows([note] for note in notes)
    return text.getvalue()


@dataclass(frozen=True)
class Format:
    label: str
    render: Callable[[Summary], str]
    preamble: str = ""  # tells a program that opens the file that it is UTF-8


FORMATS = {
    ".html": Format(phrase("HTML (for Word)"), as_html, '<!DOCTYPE html>\n<meta charset="utf-8">\n'),
    ".txt": Format(phrase("Text"), as_text),
    ".md": Format(phrase("Markdown"), as_markdown),
    ".tex": Format(phrase("LaTeX"), as_latex),
    ".csv": Format(phrase("CSV"), as_csv, "\ufeff"),
}


def write_summary(path: Path, summary: Summary) -> None:
    """The path's suffix chooses the format. Raises `Refusal`."""
    chosen = FORMATS[path.suffix.lower()]
    with replacing(path) as draft:
        draft.write_text(chosen.preamble + chosen.render(summary), "utf-8", errors="replace")
