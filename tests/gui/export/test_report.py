"""The HTML report, read back with Python's parser."""

import base64
import io
from html.parser import HTMLParser

import numpy as np
from PIL import Image

from engine.export.report import ReportSection, ReportTable, report_html
from engine.model.experiment import Project
from tests.gui.export.test_export import MARKUP, export, line

SCRIPT = '</p><script src="x.js">alert(1)</script>'


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts, self.sources = set(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, text):
        self.texts.append(text)


def test_a_report_holds_the_whole_experiment_and_loads_nothing(app, tmp_path):
    experiment = line(learning_rate=0.125)
    app.load(Project(experiment, notes=SCRIPT))
    app.train()
    page = Parsed(export(app, tmp_path / "r.html", "Export", "HTML report…").read_text("utf-8"))
    slope = np.polyfit(*(column.values for column in experiment.data.columns), 1)[0]
    assert {SCRIPT, MARKUP, f"{slope:.4g}", "Std. error", "0.125"} <= set(page.texts)
    assert "script" not in page.tags and all(each.startswith("data:image/") for each in page.sources)
    images = [Image.open(io.BytesIO(base64.b64decode(each.partition(",")[2]))) for each in page.sources]
    assert [each.format for each in images] == ["PNG", "PNG", "PNG", "GIF"]  # the data, and two panes
    assert images[-1].n_frames == 13


def test_an_experiment_that_cannot_run_gets_a_report_that_says_why(app, tmp_path):
    app.load(line(rows=1))
    page = Parsed(export(app, tmp_path / "r.html", "Export", "HTML report…").read_text("utf-8"))
    assert any("One point is not enough" in text for text in page.texts) and len(page.sources) == 1


def test_added_sections_stay_text():
    page = Parsed(
        report_html(
            SCRIPT, [ReportSection(SCRIPT, [ReportTable([[SCRIPT]])]), ReportSection("Empty", [""])], "en"
        )
    )
    assert page.texts.count(SCRIPT) == 4 and "Empty" not in page.texts and not page.sources
