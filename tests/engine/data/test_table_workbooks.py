"""Sheets of xlsx, xls and ods files."""

import zipfile
from datetime import date, timedelta
from unittest import mock

import openpyxl
import pandas as pd
import pytest
import xlwt

from engine.cli.options import parse
from engine.cli.source import load_experiment
from engine.data.table import workbook
from engine.data.table.options import ReadOptions
from engine.data.table.read import read_table
from engine.data.table.roles import choose
from engine.text.i18n import Refusal

ROWS = [["x", "y"], [0.1, "no"], [1.234, "yes"], ["2,5", "Yes "], [4, "no"], [5, "no"]]


def write(path, **sheets):
    """Each sheet's rows start at B3."""
    if path.suffix == ".xls":
        book = xlwt.Workbook()
        for name, rows in sheets.items():
            sheet = book.add_sheet(name)
            for number, row in enumerate(rows, 2):
                for place, cell in enumerate(row, 1):
                    sheet.write(number, place, cell)
        book.save(path)
        return path
    with pd.ExcelWriter(path) as book:
        for name, rows in sheets.items():
            frame = pd.DataFrame([dict(enumerate(row)) for row in rows], dtype=object)
            frame.to_excel(book, sheet_name=name, header=False, index=False, startrow=2, startcol=1)
    return path


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])
def test_finds_the_table(tmp_path, suffix):
    path = write(tmp_path / f"t{suffix}", Cover=[["Read me"]], Data=[["Survey"], *ROWS, ["Total", 9]])
    table = read_table(path.rename(tmp_path / "misnamed.csv"))
    assert table.data == read_table("x,y\n0.1,no\n1.234,yes\n2.5,yes\n4,no\n5,no").data
    assert (table.sheets, table.options.sheet, table.options.header_row) == (("Cover", "Data"), "Data", 4)


def test_choosing_a_sheet(tmp_path):
    path = write(tmp_path / "t.xlsx", One=ROWS, Two=[["a", "b"], *([row, 1] for row in range(500))], Bare=[])
    assert len(read_table(path, ReadOptions(sheet="2")).data) == 500
    with pytest.raises(Refusal, match="The sheets are: One, Two, Bare"):
        read_table(path, ReadOptions(sheet="Four"))
    with pytest.raises(Refusal, match="empty"):
        read_table(path, ReadOptions(sheet="Bare"))


def test_the_command_line_reads_the_first_of_two_likely_sheets_and_names_the_other(tmp_path):
    path = write(tmp_path / "t.xlsx", One=ROWS, Small=ROWS[:3], Two=[["u", "v"], *ROWS[1:]])
    saved, notes = load_experiment(parse([str(path)]))
    assert saved.project.experiment.roles.target == "y"
    assert [each for each in notes if "--sheet" in each] == [
        'Another sheet holds a table too: Two (u, v). Read it with --sheet "Two".'
    ]


def test_an_answer_stays_on_its_sheet(tmp_path):
    output = [["Predicted y", "Residuals"], *([row / 3, (-1) ** row] for row in range(9))]
    path = write(tmp_path / "t.xlsx", Output=output, Data=[*ROWS, [], ["u", "v"], *ROWS[1:]])
    assert read_table(path).open_question().answers[0].flags == '--sheet "Data" --range B3:C8'


def test_dates_booleans_errors_and_remarks(tmp_path):
    rows = [[date(2020, 1, day), "#DIV/0!" if day == 3 else day, day > 4] for day in range(1, 9)]
    rows[5] += [None, "check this"]
    experiment = choose(read_table(write(tmp_path / "t.xlsx", S=[["when", "x", "y"], *rows])).data)
    assert experiment.target.levels == ("FALSE", "TRUE")
    assert experiment.roles.features == ("x",)
    assert "row 6 has “#DIV/0!”" in experiment.data["x"].fault


@pytest.mark.parametrize("far", ["XFD1048576", "CA1048576"])
def test_a_far_cell_is_refused(tmp_path, far):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[far] = 1
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(Refusal, match="too large"):
        read_table(tmp_path / "t.xlsx")


@pytest.mark.parametrize(("limit", "value"), [("MAX_FILE_BYTES", 10**6), ("MAX_SHEET_CELLS", 5)])
def test_limits(tmp_path, monkeypatch, limit, value):
    with zipfile.ZipFile(write(tmp_path / "t.xlsx", S=ROWS), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(10**6))
    monkeypatch.setattr(workbook, limit, value)
    with pytest.raises(Refusal, match="too large"):
        read_table(tmp_path / "t.xlsx")


@pytest.mark.parametrize("suffix", [".xlsx", ".xls"])
def test_a_cut_file_is_refused(tmp_path, suffix):
    path = write(tmp_path / f"t{suffix}", S=ROWS)
    path.write_bytes(path.read_bytes()[:1500])
    with pytest.raises(Refusal, match="damaged"):
        read_table(path)


def test_cancelling(tmp_path):
    with pytest.raises(InterruptedError):
        read_table(
            write(tmp_path / "t.xlsx", S=ROWS), progress=mock.Mock(side_effect=[None, InterruptedError])
        )


def test_merged_cells_durations_and_formulas_without_values(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["group", "took", "x", "twice"])
    for row in range(2, 6):
        book.active.append(["ab"[row // 4], timedelta(hours=9 * row), row * row, f"=C{row}*2"])
    book.active.append(["Total", None, "=SUM(C2:C5)"])
    book.active.merge_cells("A2:A3")
    book.save(tmp_path / "t.xlsx")
    data = read_table(tmp_path / "t.xlsx").data
    assert data["group"].values.tolist() == [0, 0, 1, 1]
    assert data["took"].values.tolist() == [9 * 3600 * row for row in range(2, 6)]
    assert "Row 2 of “twice” has the formula =C2*2 but no stored value" in data["twice"].fault


def test_a_regressions_output_is_passed_over(tmp_path):
    output = [["Observation", "Predicted y", "Residuals"], *([row, row / 3, (-1) ** row] for row in range(9))]
    assert read_table(write(tmp_path / "t.xlsx", Output=output, Data=ROWS)).options.sheet == "Data"


def test_lines_of_csv_in_one_column(tmp_path):
    path = write(tmp_path / "t.xlsx", S=[["x;y"], ["1,5;2"], ["3;4"]])
    assert read_table(path).data == read_table("x,y\n1.5,2\n3,4").data


def test_a_reader_that_dies_gives_its_cause(tmp_path, monkeypatch):
    path = write(tmp_path / "t.xlsx", S=ROWS)
    (tmp_path / "python_calamine.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(Refusal, match=r"stopped \(ImportError: DLL load failed\)"):
        read_table(path)
