"""A lesson's LaTeX can be anything."""

import pytest

from engine.text.i18n import Refusal
from gui.views.step.typeset import svg


@pytest.mark.parametrize(
    "latex",
    ["x^{" * 30 + "x" + "}" * 30, r"\left(\rule{1em}{9999999em}\right)", r"\overbrace{\hspace{99in}}", "{}"],
)
def test_latex_that_would_take_too_long_or_has_no_size_is_refused(latex):
    with pytest.raises(Refusal):
        svg(latex, 15, "black")


def test_a_lecture_s_deepest_formula_is_typeset():
    latex = r"\sqrt{\frac{1}{n}\sum_i\left(y_i-\frac{1}{1+e^{-\left(w^{T}x_{i}+b\right)}}\right)^{2}}"
    latex += r"\hspace{1cm} \quad 100"
    assert b"<path" in svg(latex, 15, "black")
