"""Numbers, dates, durations and missing values in cells, and the files of statistics programs."""

import numpy as np
import pandas as pd
import pyreadstat
import pytest

from engine.data import saved
from engine.data.table.options import ReadOptions
from engine.data.table.read import read_table
from engine.data.table.roles import choose
from engine.model.experiment import Project
from engine.model.times import TimeScale
from engine.text.i18n import Refusal
from engine.text.numbers import parse_number


def table(cells, **options):
    rows = (f"{cell}\t{row * row + 7}" for row, cell in enumerate(cells.split("|")))
    return read_table("\n".join(["a\tb", *rows]), ReadOptions(**options))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("$1,234.50", 1234.5),
        ("10.2k", 10200),
        ("2,5", 2.5),
        ("25%", 0.25),
        ("−3", -3),
        ("5m", None),
        ("1e999", None),
    ],
)
def test_one_number(text, value):
    assert parse_number(text) == value


def test_one_date():
    dates = TimeScale("date", 1)
    assert dates.parse("3 Jan 1970") == 1
    assert dates.parse("03/02/1970") is None and dates.parse("2021-02-30") is None
    assert TimeScale("date", 0, first_reading=True).parse("03/02/1970") == 33
    assert TimeScale("duration", first_reading=False).parse("7:30") == 450


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("900|10.5k|1.2M", [900, 10500, 1200000]),
        ("$5m|$1.5bn|$2m", [5e6, 1.5e9, 2e6]),
        ("300 K|310 K|290 K", [300, 310, 290]),
        ("1.035|2.5|765", [1.035, 2.5, 765]),
        ("1.035|2.125|3", [1.035, 2.125, 3]),
        ("2020-03-01|2020-02-28|2020-03-02 12:00", [2, 0, 3.5]),
        ("13/01/2020|01/02/2020|02/02/2020", [0, 19, 20]),
        ("1/13/20|2/1/20|2/2/20", [0, 19, 20]),
        ("01.02.2020|02.02.2020|01.03.2020", [0, 1, 29]),
        ("Jan 2021|February 2021|Mar-21", [0, 31, 59]),
        ("2021-01|2021-02|2021Q2", [0, 31, 90]),
        ("2021年1月2日|2021年1月3日|2021年2月", [0, 1, 30]),
        ("March 1, 2021|2-Mar-21|Wed, 3 March 2021", [0, 1, 2]),
        ("2021-01-01T00:00:00Z|2021-01-01T14:00:00+02:00|2021-01-02", [0, 0.5, 1]),
        ("0:29:03|1:00:00|26:00:01.5", [1743, 3600, 93601.5]),
        ("29:03|19:00|1:02:10", [1743, 1140, 3730]),
        ("8:30|12:15 AM|1:00 pm", [30600, 900, 46800]),
        ("1h 30min|2m 5s|0h 1m", [5400, 125, 60]),
    ],
)
def test_values(cells, values):
    column = table(cells).data["a"]
    assert (column.values.tolist(), column.fault) == (values, "")
    if column.time:
        assert [column.time.parse(column.text(value)) for value in values] == values


@pytest.mark.parametrize(
    ("cells", "readings"),
    [
        ("765 €|1.035 €|990 €", [1.035, 1035]),
        ("765|1.035|990", [1.035, 1035]),
        ("01/01/2020|01/02/2020|01/03/2020", [31, 1]),
    ],
)
def test_two_readings_are_a_question(cells, readings):
    read = table(cells)
    assert read.open_question() is None and read.data["a"].fault
    answers = read.open_question(["a"]).answers
    assert [table(cells, **vars(each.options)).data["a"].values[1] for each in answers] == readings


def test_a_date_is_a_feature_only_if_there_is_no_other():
    rows = [f"2020-01-{day:02},{day % 3},{day * day}" for day in range(1, 9)]
    data = read_table("\n".join(["when,x,sales", *rows])).data
    assert choose(data).roles.features == ("x",)
    assert choose(data, categorical=["when"]).data["when"].levels[0] == "2020-01-01"
    data = read_table("sales,when\n1,2020-01-01\n4,2020-01-09\n2,2020-02-01").data
    assert (choose(data).roles.features, choose(data).roles.target) == (("when",), "sales")


@pytest.mark.parametrize("cells", [(44255, 44256), (20210228, 20210301)])
def test_numbers_called_date(cells):
    column = read_table("Date,y\n{},1\n{},5".format(*cells)).data["Date"]
    assert ([*column.values], column.text(1)) == ([0, 1], "2021-03-01")


def test_dates_are_saved_as_dates(tmp_path):
    experiment = choose(table("2020-03-01|2020-02-28|2020-03-09").data)
    saved.write(tmp_path / "t.fitscope", saved.Saved(Project(experiment)))
    column = saved.read(tmp_path / "t.fitscope").project.experiment.data["a"]
    assert column.text(column.values[0]) == "2020-03-01"


def test_what_is_no_date_among_dates_is_named():
    assert "row 3 has “2020-02-30”" in table("2020-01-01|2020-02-30|2020-03-01").data["a"].fault


@pytest.mark.parametrize(
    ("cells", "levels"),
    [("EU|NA|AS", ("AS", "EU", "NA")), ("M|NA|F", ("F", "M")), ("NO|NA|YES", ("NO", "YES"))],
)
def test_na_among_codes_is_a_category(cells, levels):
    assert table(cells).data["a"].levels == levels


def test_a_missing_code_of_one_column():
    data = table("1|7|3", missing=("A=7",)).data
    assert np.isnan(data["a"].values[1]) and data["b"].values[0] == 7
    assert np.isnan(table("1|n=0|3", missing=("n=0",)).data["a"].values[1])
    with pytest.raises(Refusal, match="no column “c”"):
        table("1|7|3", missing=("c=7",))


@pytest.mark.parametrize("write", [pyreadstat.write_dta, pyreadstat.write_sav])
def test_stata_and_spss(tmp_path, write):
    frame = pd.DataFrame({"age": [30.5, np.nan, 41], "agree": [1, 3, 5], "died": [0, 1, 0]})
    labels = {"died": {0: "lived", 1: "died"}, "agree": {1: "not at all", 5: "fully"}}
    write(frame, path := tmp_path / "misnamed.csv", variable_value_labels=labels)
    data = read_table(path).data
    np.testing.assert_array_equal([each.values for each in data.columns], frame.T)
    assert [each.levels for each in data.columns] == [None, None, ("lived", "died")]
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(Refusal, match="file cannot be read"):
        read_table(path)


def test_a_stata_variable_with_no_name(tmp_path):
    pd.DataFrame({"age": [30.5, 35, 41], "y": [1, 3, 5]}).to_stata(
        path := tmp_path / "t.dta", write_index=False
    )
    path.write_bytes(path.read_bytes().replace(b"age", bytes(3)))
    assert read_table(path).data["column 1"].values.tolist() == [30.5, 35, 41]


def test_arff(tmp_path):
    (path := tmp_path / "t.arff").write_text(
        "% weather\n@RELATION w\n@attribute 'wind speed' numeric\n"
        "@attribute play {yes,no}\n@data\n1.5,no\n?,yes\n3,?\n"
    )
    data = read_table(path).data
    np.testing.assert_array_equal([each.values for each in data.columns], [[1.5, np.nan, 3], [1, 0, np.nan]])
    assert (data.names, data["play"].levels) == (("wind speed", "play"), ("yes", "no"))
