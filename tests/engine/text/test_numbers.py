import math

import pytest

from engine.text.i18n import Refusal, isolated
from engine.text.names import shortened
from engine.text.numbers import compact, number, tick_labels, typed_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("$1,234.50", 1234.5),
        ("$1,234", 1234),
        ("1.234,5 €", 1234.5),
        ("1,234,567", 1234567),
        ("1 000", 1000),
        ("10.5k", 10500),
        ("1.234", 1.234),
        ("0,125", 0.125),
        ("2,5", 2.5),
        ("−1e-3", -0.001),
        ("12.5 %", 0.125),
        ("-1 / 8", -0.125),
    ],
)
def test_typed_numbers(text, value):
    assert typed_number(text) == value


@pytest.mark.parametrize("text", ["1,234", "-12,500", "1234,567", "€1,234", "1,250k", "1/1,000"])
def test_a_comma_that_could_mean_either_is_refused(text):
    with pytest.raises(Refusal, match="thousands or decimals"):
        typed_number(text)


def test_a_comma_in_a_whole_number_marks_thousands():
    assert [typed_number(text, whole=True) for text in ("1,000", "1,25k", "2k")] == [1000, 1250, 2000]


@pytest.mark.parametrize(
    "text", ["", "5x", "5m", "nan", "inf", "1e999", "1/0", "1/", "1/2/3", "1e300/1e-300"]
)
def test_other_texts_are_refused(text):
    with pytest.raises(Refusal, match="is not a number"):
        typed_number(text)


def test_formats():
    values = -0.0, -1.5, 12345.6, 2.5e-7, 1e100, -math.inf, math.nan
    assert [*map(number, values)] == ["0", "−1.5", "12346", "2.5e−7", "1e100", "−inf", "undefined"]
    assert [number(value, zeros=True) for value in (1.5, 1234.2, 1e-5)] == ["1.500", "1234", "1.000e−5"]
    assert compact(-2_345_678) == "−2.35e6"
    assert tick_labels([0, 5e5, 1e6], 5e5) == ["0", "0.5e6", "1e6"]


def test_long_names_keep_both_ends_on_one_line():
    assert shortened("petal\nlength of the plant (cm)", 15) == "petal len… (cm)"
    assert shortened(isolated("מחיר")) == isolated("מחיר")
