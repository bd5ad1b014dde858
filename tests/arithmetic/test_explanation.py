from fractions import Fraction

import pytest
import sympy

from mathgames_widgets import explain


def marked(text):
    return ["{}[{}]{}".format(*step.before.around(step.path)) for step in explain(text).steps]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("12 + 3 × 4", ["12 + [3 × 4]", "[12 + 12]"]),
        ("8 ÷ 2 × 4", ["[8 ÷ 2] × 4", "[4 × 4]"]),
        ("3 − 5 + 9", ["[3 − 5] + 9", "[−2 + 9]"]),
        ("1 + 2 + 3 × 4", ["1 + 2 + [3 × 4]", "[1 + 2] + 12", "[3 + 12]"]),
        ("2 × 3 + (4 − 5)", ["2 × 3 + ([4 − 5])", "[2 × 3] + (−1)", "[6 + (−1)]"]),
        ("2 × 2 + 2 × 2", ["[2 × 2] + 2 × 2", "4 + [2 × 2]", "[4 + 4]"]),
        ("1 + 2 = 6 ÷ 2", ["[1 + 2] = 6 ÷ 2", "3 = [6 ÷ 2]"]),
        ("3 ÷ (1 ÷ 2)", ["3 ÷ ([1 ÷ 2])", "[3 ÷ (1⁄2)]"]),
    ],
)
def test_works_one_operation_at_a_time_as_written(text, lines):
    assert marked(text) == lines


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("12 + 3 × 4", "× comes before +. Work out 3 × 4."),
        ("8 ÷ 2 × 4", "÷ and × go from left to right. Work out 8 ÷ 2."),
        ("9 − 3 − 2", "Go from left to right. Work out 9 − 3."),
        ("(2 + 3) × 4", "Brackets come first. Work out 2 + 3."),
        ("2(1 + 3 × 4)", "Brackets come first. × comes before +. Work out 3 × 4."),
        ("2 + 3", "Work out 2 + 3."),
    ],
)
def test_says_why_a_step_comes_first(text, why):
    assert explain(text).steps[0].why == why


@pytest.mark.parametrize(
    ("text", "value", "conclusion"),
    [
        ("7 ÷ 2 × 4", 14, "The answer is 14."),
        ("1 ÷ 3 − 1", Fraction(-2, 3), "The answer is −2⁄3."),
        ("8 + 4 = 7 + 5", True, "Both sides are 12, so it is true."),
        ("8 + 4 = 17", False, "12 is less than 17, so it is not true."),
        ("5 ≤ 4 + 1", True, "Both sides are 5, and ≤ allows that. It is true."),
        ("5 < 4 + 1", False, "Both sides are 5, so it is not true."),
        ("−2 > −8", True, "−2 is more than −8, so it is true."),
        ("4 ÷ (2 − 2) = 0", None, "4 ÷ 0 has no answer. We cannot divide by zero."),
    ],
)
def test_concludes(text, value, conclusion):
    worked = explain(text)
    assert (worked.value, type(worked.value), worked.conclusion) == (value, type(value), conclusion)


def test_draws_itself_and_has_a_stable_repr():
    worked = explain("1 < 2 * 3")
    assert repr(worked) == "<Explanation of 1 < 2 × 3>"
    assert repr(worked.steps) == "(<Step 2 × 3 = 6>,)"
    assert "1 &lt; <u" in worked._repr_html_()
    assert "Work out 2 × 3." in worked.steps[0]._repr_html_()


def test_sympy_gets_the_statement_unworked():
    statement = sympy.sympify(explain("12 + 3 = 20 − 5"))
    assert set(statement.lhs.args) == {12, 3}
    assert statement.doit() is sympy.true


def test_a_wrong_argument_shows_as_one_line():
    with pytest.raises(TypeError, match="text in quotes") as caught:
        explain(24)
    assert caught.value._render_traceback_() == [str(caught.value)]
