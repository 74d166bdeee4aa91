"""Tables as people save and paste them."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from engine.data.table.options import NO_HEADER, ReadOptions
from engine.data.table.read import read_table
from engine.data.table.roles import choose, left_out
from engine.model.problem import Problem
from engine.model.settings import Settings
from engine.text.i18n import Refusal

ROOT = Path(__file__).parents[3]
CLEAN = {"size": [1.5, -2.25, 1234.5], "kind": ["a", "b", "a"], "y": [10, 20, 30]}
BODY = "1.5,a,10\n-2.25,b,20\n1234.5,a,30\n"
TEXT = "size,kind,y\n" + BODY


def cells(source, **options):
    data = read_table(source, ReadOptions(**options)).data
    return {
        each.name: [
            each.text(value) or None if each.levels or np.isnan(value) else value for value in each.values
        ]
        for each in data.columns
    }


SAME_TABLE = {
    "clean": TEXT,
    "tabs": TEXT.replace(",", "\t"),
    "bars": TEXT.replace(",", "|"),
    "full-width commas": TEXT.replace(",", "，"),
    "aligned": "  size kind   y\n   1.5  a\t10 \n -2.25  b  20\n1234.5  a  30",
    "NumPy header": "# " + TEXT.replace(",", " "),
    "decimal commas": "size;kind;y\n1,5;a;10\n-2,25;b;20\n1.234,5;a;30\n",
    "spaces and decimal commas": "size kind y\n1,5 a 10\n-2,25 b 20\n1234,5 a 30\n",
    "quoted decimal commas": 'size,kind,y\n"1,5",a,10\n"-2,25",b,20\n"1 234,5",a,30\n',
    "currency": 'size,kind,y\n$1.50,a,10 €\n($2.25),b,20 €\n"$1,234.50",a,30 €\n',
    "percent": "size,kind,y\n150%,a,10\n-225 %,b,20\n123450%,a,30\n",
    "units": "size,kind,y\n1.5 kg,a,10m²\n−2.25 kg,b,20m²\n1'234.5 kg,a,30m²\n",
    "padding": " size , kind , y \n 1.5 , a , 10\n -2.25 ,b  , 20\n1234.5, A.,３０\n",
    "Windows": "\ufeff" + TEXT.replace("\n", "\r\n"),
    "old Mac": TEXT.replace("\n", "\r"),
    "doubled line ends": TEXT.replace("\n", "\r\r\n"),
    "titles": "Survey, spring 2020\nBy the class\n\n" + TEXT,
    "title with a comma": "Lab 3, spring\n\nsize;kind;y\n1,5;a;10\n-2,25;b;20\n1234,5;a;30\n",
    "padded titles": "Survey,,\n,,\n" + TEXT + ",,\nSource: the class,,\n",
    "metadata": "Year,2020\nRows,3\n\n" + TEXT,
    "group names": "Measured,,Result\n" + TEXT,
    "units row": "size,kind,y\n(cm),,(s)\n" + BODY,
    "total": TEXT + "Total,,60\n",
    "sigma": TEXT + "Σ,,60\n",
    "footer with commas": TEXT + "\nAsked in May, June, July, and August\n",
    "comments": "# made by hand\n" + TEXT.replace("-2.25", "# checked\n-2.25"),
    "header again": TEXT.replace("1234.5", "size,kind,y\n1234.5"),
    "margins": "".join(f",{line},,\n" for line in TEXT.split()),
    "separator ends rows": "size,kind,y\n" + BODY.replace("\n", ",\n"),
    "Excel's hint": "sep=;\n" + TEXT.replace(",", ";"),
    "Markdown": "|size|kind|y|\n|---|:---:|---|\n|1.5|a|10|\n|-2.25|b|20|\n|1234.5|a|30|\n",
}


@pytest.mark.parametrize("name", SAME_TABLE)
def test_gives_the_clean_table(name):
    assert cells(SAME_TABLE[name]) == CLEAN
    table = read_table(SAME_TABLE[name])
    assert read_table(SAME_TABLE[name], table.options).data == table.data


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,2\n3,4", {"x": [1, 3], "y": [2, 4]}),
        ("0,1\n1,2.5\n2,3.5", {"x": [0, 1, 2], "y": [1, 2.5, 3.5]}),
        ("Title\n1,2,a\n3,4,b", {"x1": [1, 3], "x2": [2, 4], "y": ["a", "b"]}),
        ("1,5;2,5\n3,5;4", {"x": [1.5, 3.5], "y": [2.5, 4]}),
        ("a,a,,a (2)\n1,2,3,4", {"a": [1], "a (3)": [2], "column 3": [3], "a (2)": [4]}),
        ('"a" "b"\n"1" 5 6\n"2" 7 8', {"row": [1, 2], "a": [5, 7], "b": [6, 8]}),
        ("land,2019,2020\nx,1,2\nz,3,4", {"land": ["x", "z"], "2019": [1, 3], "2020": [2, 4]}),
        ("a,b\nNA,?\n1,None\n2,3\n-,n/a", {"a": [None, 1, 2, None], "b": [None, None, 3, None]}),
        ("a,b\n1,None\n2,some\n3", {"a": [1, 2, 3], "b": ["None", "some", None]}),
        ("a,b\nx,u\nz,v\nx,v", {"a": ["x", "z", "x"], "b": ["u", "v", "v"]}),
        ("a,b\n1st,AA\n2nd,Aa\n3rd,aa", {"a": ["1st", "2nd", "3rd"], "b": ["AA", "Aa", "aa"]}),
        ('a,b\n1,"two\nlines, ""quoted"""\n2,5\'11"', {"a": [1, 2], "b": ['two lines, "quoted"', "5'11\""]}),
        ("a,b\n1,x\n2,z\n,New York", {"a": [1, 2, None], "b": ["x", "z", "New York"]}),
        ("a,b,c\n1,,\n2,3,4\n5,6,7", {"a": [1, 2, 5], "b": [None, 3, 6], "c": [None, 4, 7]}),
        ("a,b\nTotal,1\npart,2\nTotal,3", {"a": ["Total", "part", "Total"], "b": [1, 2, 3]}),
        ("a,b\nmin,1\nmean,2\nmax,3", {"a": ["min", "mean", "max"], "b": [1, 2, 3]}),
        ("a,b\nND,1\nOH,2\nSD,3", {"a": ["ND", "OH", "SD"], "b": [1, 2, 3]}),
        ("a,b\nx,NA\nz,NA\nw,1\nv,2", {"a": ["x", "z", "w", "v"], "b": [None, None, 1, 2]}),
        ('a,b\n"1,234",1\n"5,678",2', {"a": [1234, 5678], "b": [1, 2]}),
        ("a;b\n1.234;1,5\n950;2", {"a": [1234, 950], "b": [1.5, 2]}),
        ("age,y\n1,y\n2,n\n3,y", {"age": [1, 2, 3], "y": ["y", "n", "y"]}),
        ("a,b\n", {"a": [], "b": []}),
    ],
)
def test_layouts(text, expected):
    assert cells(text) == expected


@pytest.mark.parametrize("footer", [",10,21", ",10,21.01", "\n,10,21\n,2.5,5.3", "Σ,10,21"])
def test_sums_under_a_table_are_not_data(footer):
    text = "who,x,y\nAl,1,2\nBo,2,5\nCy,3,6\nDi,4,8\n"
    table = read_table(text + footer)
    assert table.data == read_table(text).data and ",21" in table.notes[0] and "skipped" in table.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1,2\n2,5\n3,6\n4,8\n10,22",
        "x,y\n1,2\n2,4\n3,6\n4,8\n10,20",
        "x,y\n-1,2\n1,-5\n-1,6\n1,-3\n0,0",
        "x,y\n1,2\n2,5\n3,7",
        "x,y,who\n1,2,a\n2,5,b\n3,6,a\n4,8,b\n10,21,a",
        "x,y\n" + "\n".join(f"{2**k},{3 * 2**k + 1}" for k in range(16)),
    ],
)
def test_a_last_row_that_only_looks_like_sums_is_kept(text):
    assert len(read_table(text).data) == text.count("\n")


def test_a_column_of_remarks_is_not_chosen():
    roles = choose(read_table("x,y,Comments\n1,2,\n2,5,late\n3,6,\n4,9,late").data).roles
    assert (roles.features, roles.target) == (("x",), "y")


def test_options_overrule_guesses():
    assert cells("7,9\n1,2", header_row=1) == {"7": [1], "9": [2]}
    assert cells("a,u\nb,v", header_row=NO_HEADER) == {"x": ["a", "b"], "y": ["u", "v"]}
    assert cells("a:b\n1.234:2", separator=":", decimal=",") == {"a": [1234], "b": [2]}


@pytest.mark.parametrize("missing", ["-200", "-200,0", "-200.0"])
def test_a_missing_number_in_any_spelling(missing):
    assert cells("a;b\n-200,0;1,5\n-200;2\n3;-2000", missing=(missing,))["a"] == [None, None, 3]


def test_skipped_rows_are_noted_and_previewed():
    table = read_table("Survey\n" + TEXT + "Total,,60")
    assert table.notes == (
        "Row 1 is skipped: “Survey”.",
        "Row 6 is skipped as a summary of other rows: “Total,60”.",
    )
    assert table.preview[:2] == (("Survey", "", ""), ("size", "kind", "y"))
    assert table.options.header_row == 2


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8", "Größe"),
        ("utf-8-sig", "密度"),
        ("utf-16", "Größe"),
        ("utf-16-le", "size"),
        ("cp1252", "durée"),
        ("gbk", "含糖率"),
        *(("utf-8", name) for name in ("sää", "çà", "ÉTÉ", "żółć", "µg/m³", "σ")),
        *(("cp1252", name) for name in ("Fläche", "año", "Temp °C", "coût €", "élève")),
    ],
)
def test_encodings(tmp_path, encoding, name):
    (path := tmp_path / "t.csv").write_bytes(TEXT.replace("size", name).encode(encoding))
    assert cells(path)[name] == CLEAN["size"]


@pytest.mark.parametrize(
    ("encoding", "header", "labels"),
    [("cp1252", "Größe", "ab"), ("cp1252", "população", "ab"), ("gbk", "x", "男女"), ("gbk", "x", "是否")],
)
def test_many_rows_do_not_sway_the_encoding(tmp_path, encoding, header, labels):
    rows = "".join(f"{k * 1.7:.1f},{labels[k % 2]}\n" for k in range(300))
    (path := tmp_path / "t.csv").write_bytes(f"{header},kind\n{rows}".encode(encoding))
    data = read_table(path).data
    assert (data.names[0], set(data["kind"].levels)) == (header, set(labels))


def test_a_named_encoding(tmp_path):
    (path := tmp_path / "t.csv").write_bytes(TEXT.replace("size", "размер").encode("cp1251"))
    assert "размер" in cells(path, encoding="windows-1251")
    with pytest.raises(Refusal, match="not text in the encoding utf-8"):
        cells(path, encoding="utf-8")
    for name in ("klingon", "hex", "undefined"):
        with pytest.raises(Refusal, match=f"no encoding “{name}”"):
            cells(path, encoding=name)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("rows", [2, 40_000])
def test_an_accent_at_the_very_end(tmp_path, encoding, rows):
    (path := tmp_path / "t.csv").write_bytes(("x,drink\n" + "1,tea\n" * rows + "2,café").encode(encoding))
    assert read_table(path).data["drink"].levels == ("café", "tea")


@pytest.mark.parametrize("word", ["oops", "inf", "1e999", "#DIV/0!", "5%", "1,2,3", "10²"])
@pytest.mark.parametrize("row", [2, 3, 5])
def test_a_stray_word_is_named_and_can_be_passed(word, row):
    lines = ["x;y", "1;2", "2;5", "3;7"]
    lines.insert(row - 1, f"{word};4")
    text = "\n".join(lines)
    data = read_table(text).data
    with pytest.raises(Refusal, match=f"row {row} has “{word}”"):
        Problem(choose(data))
    assert len(Problem(choose(read_table(text, ReadOptions(missing=(word,))).data)).sample()) == 3
    assert choose(data, categorical=["x"]).data["x"].levels == ("1", "2", "3", word)
    assert len(Problem(choose(data.changed([row - 2], {"x": 9}))).sample()) == 4
    assert len(Problem(choose(data.without([row - 2]))).sample()) == 3


def test_a_stray_word_is_no_class():
    with pytest.raises(Refusal, match="row 4 has “O”"):
        Problem(choose(read_table("x,y\n1,0\n2,1\n3,O\n4,1").data, model="logistic"))


@pytest.mark.parametrize("text", ["a;b\n1.234;1\n5.678;2", "a\tb\n1,234\t1\n5,678\t2"])
def test_an_ambiguous_mark_is_not_guessed(text):
    table = read_table(text)
    assert "in row 2 of “a” could be" in table.data["a"].fault
    assert table.options.decimal is None
    assert {cells(text, decimal=mark)["a"][0] for mark in ".,"} == {1.234, 1234}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"a,b\n1,2\n3,4,5\n6,7\n", "Row 3 has 3 cells"),
        (b"a,b\n1,5,2,5\n3,5,4,5\n", "Row 2 has 4 cells"),
        (b"a b c\n1 2 3\n4 5\n6 7 8\n", "Row 3 has 2 cells"),
        (b'a,b\n1,2\n3,"x\n4,5\n', "Row 3 has a quotation mark"),
        (np.random.default_rng(0).bytes(5000), "not a table"),
        (b"\0" * 5000, "not a table"),
        (b"1" * 2**21, "not a table"),
        (b"1," * 3000, "columns"),
        (b"PK\x03\x04 and no more", "damaged"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_refusals(tmp_path, content, cause):
    (path := tmp_path / "t.csv").write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        read_table(path)


def test_paths_that_are_no_file(tmp_path):
    with pytest.raises(Refusal, match="no file"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(Refusal, match="folder"):
        read_table(tmp_path)


def test_default_roles():
    rows = (
        f"{row + 1},{row + 1},2020-01-{row + 1:02},Name {row},,{'ab'[row % 2]},{row % 2}" for row in range(20)
    )
    data = read_table("Id,day,when,who,empty,kind,passed\n" + "\n".join(rows)).data
    roles = choose(data).roles
    assert (roles.model, roles.target, roles.features) == ("logistic", "passed", ("day", "kind"))
    assert choose(data, target="2").roles.model == "linear"
    assert choose(data, settings=Settings(loss="mae")).roles.model == "linear"
    assert choose(data, features=["1", "PASSED"]).roles.target == "kind"
    with pytest.raises(Refusal, match=r"no column “8”\. The columns are: Id, day"):
        choose(data, target="8")
    with pytest.raises(Refusal, match="both"):
        choose(data, target="day", features=["2"])


def test_classes_sort_whatever_their_case():
    assert read_table("x,y\n1,Yes\n2,no\n3, yes\n4,Yes").data["y"].levels == ("no", "Yes")


def test_only_chosen_columns_leave_rows_out():
    data = read_table("a,b,y\n1,,1\n2,,2\n3,1,\n4,1,4\n5,2,6").data
    assert left_out(choose(data)) == "3 of 5 rows are left out for a missing value in “b” (2), “y” (1)."
    assert left_out(choose(data, features=["a"])) == "1 of 5 rows is left out for a missing value in “y”."
    assert left_out(choose(data.without([2]), features=["a"])) == ""


def test_small_tables_need_no_pandas():
    code = (
        "import sys; from engine.data.table import roles, read; roles.choose(read.read_table('1,2').data);"
        "sys.exit('pandas' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("../shared/reference/public/*")), ids=lambda path: path.name
)
def test_public_files_agree_with_pandas(path):
    table = read_table(path)
    if path.suffix == ".xlsx":
        frame = pd.read_excel(path, engine="calamine").reset_index().iloc[:, -len(table.data.columns) :]
    else:
        air = path.name.startswith("Air")
        frame = pd.read_csv(
            path,
            sep=";" if air or path.name.startswith("wine") else ",",
            decimal="," if air else ".",
            header=None if path.suffix == ".txt" else 0,
            encoding="utf-8" if path.name.isascii() else "gbk",
            na_values="?",
        )
    for column, (_, expected) in zip(table.data.columns, frame.items(), strict=True):
        assert not column.fault
        if expected.dtype.kind in "if":
            np.testing.assert_array_equal(column.values, expected)
        else:
            assert [*map(column.text, column.values)] == [
                " ".join(each.split()) for each in expected.fillna("")
            ]
