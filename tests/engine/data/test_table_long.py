"""The quick way through long texts, limits, cancelling and fuzzing."""

import contextlib
from unittest import mock

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from engine.data.table import delimited
from engine.data.table.chunks import ChunkReader
from engine.data.table.options import ReadOptions
from engine.data.table.read import read_table
from engine.data.table.roles import choose, left_out
from engine.model import limits
from engine.text.i18n import Refusal

seeded = settings(derandomize=True, database=None, deadline=None, phases=[Phase.generate])
ODD_CELLS = [
    *(
        "",
        " ",
        "NA",
        "nan",
        "?",
        "-",
        "oops",
        "inf",
        "-Infinity",
        "True",
        "1e999",
        "1" * 30,
        "1_0",
        "0x1",
        "+5",
    ),
    *(
        " 7 ",
        "1.5",
        '"1,5"',
        '"1,234"',
        "$5",
        "5%",
        "−3",
        '"a\nb"',
        '"',
        "5'11\"",
        "é",
        "\0",
        "# c",
        "---",
        "a",
    ),
]


def outcome(text, **options):
    try:
        table = read_table(text, ReadOptions(**options))
    except Refusal as refusal:
        return str(refusal)
    cells = [
        (each.name, each.fault, each.levels, [*map(each.text, each.values)]) for each in table.data.columns
    ]
    return cells, table.notes


def test_long_files_are_read_exactly():
    random = np.random.default_rng(0)
    values = random.normal(size=(30_000, 2)) * 10.0 ** random.integers(-300, 300, (30_000, 2))
    lines = "".join(f"{a!r},{b!r},id{row}\n" for row, (a, b) in enumerate(values.tolist()))
    with mock.patch.object(ChunkReader, "add", autospec=True, side_effect=ChunkReader.add) as add:
        data = read_table(f"a,b,code\n{lines}Total,1,\n").data
    assert add.called
    assert np.array_equal(np.transpose([data["a"].values, data["b"].values]), values)
    assert data["code"].text(data["code"].values[-1]) == "id29999"
    assert choose(data).roles.features == ("a",)


@pytest.mark.parametrize("spell", ["${:,.2f}", "{:.2f} kg", "{:,.2f}"])
def test_many_spelled_numbers(spell):
    values = np.random.default_rng(0).integers(0, 10**8, 12_000) / 100
    texts = [spell.format(value) for value in values]
    texts[9_000], values[9_000] = spell.format(123.0).replace("123.00", "0,123"), np.nan
    column = read_table("a\tb\n" + "".join(f"{text}\t1\n" for text in texts)).data["a"]
    assert np.array_equal(column.values, values, equal_nan=True)
    assert "row 9002" in column.fault


@settings(seeded, max_examples=30)
@given(
    st.sampled_from([",", ";", "\t", " "]),
    st.lists(st.tuples(st.integers(210, 400), st.integers(0, 4), st.sampled_from(ODD_CELLS)), max_size=4),
)
def test_chunks_give_what_rows_give(separator, oddities):
    rows = [[f"{row}.25", "xyz"[row % 3], str(row % 7)] for row in range(500)]
    for row, place, cell in oddities:
        if place == 4:
            rows[row] = [cell]
        else:
            rows[row][place : place + 1] = [cell]
    text = "\n".join(map(separator.join, [["a", "b", "c"], *rows]))
    with mock.patch.multiple(delimited, _SMALL=0, _TAIL=100, _CHUNK=1000):
        quick = outcome(text)
    same = quick == outcome(text)  # pytest would take minutes to explain a difference
    assert same


@settings(seeded, max_examples=200)
@given(
    st.lists(
        st.sampled_from([*ODD_CELLS, *",,,;\t|\n\n\n\r12", "Total", "sep="]) | st.text(max_size=2),
        max_size=40,
    ),
    st.sampled_from([None, None, 0, 1, 2, -1]),
)
def test_any_text_is_read_or_refused(pieces, header_row):
    with contextlib.suppress(Refusal):
        data = read_table("".join(pieces), ReadOptions(header_row=header_row)).data
        assert len(set(data.names)) == len(data.names)
        for column in data.columns:
            assert len(column.values) == len(data)
            assert not np.isinf(column.values).any()
            assert bool(column.fault) == bool(len(column.invalid_rows))
        left_out(choose(data))


@settings(seeded, max_examples=100)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"a,b\n1,2\n"]), st.binary(max_size=60))
def test_any_bytes_are_read_or_refused(tmp_path_factory, start, content):
    (path := tmp_path_factory.getbasetemp() / "bytes.csv").write_bytes(start + content)
    with contextlib.suppress(Refusal):
        assert read_table(path).data.columns


@pytest.mark.parametrize(("limit", "cause"), [("MAX_ROWS", "500 rows"), ("MAX_TABLE_CELLS", "500 cells")])
def test_limits(monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 500)
    assert cause in outcome("1,2\n" * 501)


def test_progress_rises_and_cancels():
    text, seen = "1.5,2\n" * 100_000, []
    read_table(text, progress=seen.append)
    assert seen == sorted(seen)
    assert (seen[0], seen[-1]) == (0, 1)
    assert len(set(seen)) > 5
    with pytest.raises(InterruptedError):
        read_table(text, progress=mock.Mock(side_effect=[None, None, InterruptedError]))
