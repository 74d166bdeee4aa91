"""A report as one HTML file, with its pictures inside. It runs no script and loads nothing."""

import base64
import html
from collections.abc import Sequence
from dataclasses import dataclass

from engine.analysis.summary import Summary
from engine.export.summary import as_html

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2330; background: #fff;
  max-width: 900px; margin: 2em auto; padding: 0 1em; }
h1, p, td, th { overflow-wrap: anywhere; }
h2 { margin-top: 1.8em; border-bottom: 1px solid #d3d6df; break-after: avoid; }
section { overflow-x: auto; }
p { white-space: pre-wrap; }
table { font-size: 13px; font-variant-numeric: tabular-nums; }
table.plain { border-collapse: collapse; border-block: 1px solid; margin: 1em 0; }
.plain td, .plain th { padding: 2px 8px; text-align: left; vertical-align: top; white-space: pre-wrap; }
.plain th { border-bottom: 1px solid; }
.numbers :is(td, th) + :is(td, th) { text-align: right; }
img { display: block; max-width: 100%; height: auto; margin: 1em 0; break-inside: avoid; }
"""


@dataclass(frozen=True)
class ReportTable:
    rows: Sequence[Sequence[str]]  # the first is the header
    numbers: bool = False  # whether the columns after the first are aligned right


@dataclass(frozen=True)
class Image:
    description: str
    content: bytes
    suffix: str  # .png or .gif
    width: int  # on the page


Block = str | ReportTable | Image | Summary  # a str is a paragraph of plain text


@dataclass(frozen=True)
class ReportSection:
    """Every text in a section is plain, and is escaped here. An empty section is left out."""

    title: str
    blocks: Sequence[Block]


def report_html(title: str, sections: Sequence[ReportSection], language: str) -> str:
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="{html.escape(language)}">',
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta name="generator" content="Fitscope">',
        f"<title>{html.escape(title)}</title>",
        f"<style>{_STYLE}</style>",
        f"<h1>{html.escape(title)}</h1>",
    ]
    for section in sections:
        if blocks := [_block(block) for block in section.blocks if block]:
            lines += [f"<section><h2>{html.escape(section.title)}</h2>", *blocks, "</section>"]
    return "\n".join([*lines, "</html>\n"])


def _block(block: Block) -> str:
    match block:
        case ReportTable(rows, numbers):
            lines = [_row(cells, "td" if place else "th") for place, cells in enumerate(rows)]
            return "\n".join([f'<table class="plain{" numbers" if numbers else ""}">', *lines, "</table>"])
        case Image(description, content, suffix, width):
            source = f"data:image/{suffix[1:]};base64,{base64.b64encode(content).decode()}"
            return f'<img alt="{html.escape(description)}" width="{width}" src="{source}">'
        case Summary():
            return as_html(block)
    return f'<p dir="auto">{html.escape(block)}</p>'


def _row(cells: Sequence[str], tag: str) -> str:
    return f"<tr>{''.join(f'<{tag}>{html.escape(cell)}</{tag}>' for cell in cells)}</tr>"
