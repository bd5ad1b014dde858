import re
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from mathgames_widgets import explain


@pytest.mark.parametrize(
    ("text", "value", "steps"),
    [
        ("□ − 4 = 9", 13, ["9 + 4 = 13"]),
        ("9 = 20 - ?", 11, ["20 − 9 = 11"]),
        ("8 + 4 = _ + 5", 7, ["8 + 4 = 12", "12 − 5 = 7"]),
        ("□ × 2 + 4 = 8", 2, ["8 − 4 = 4", "4 ÷ 2 = 2"]),
        ("(1 + 2) × (□ − 1) = −6", -1, ["1 + 2 = 3", "−6 ÷ 3 = −2", "−2 + 1 = −1"]),
        ("1⁄4 + □ = 5⁄6", Fraction(7, 12), ["5⁄6 − 1⁄4 = 7⁄12"]),
        ("3 ÷ □ = 0.5", 6, ["3 ÷ 0.5 = 6"]),
        ("302 + 148 = □", 450, ["302 + 148 = 450"]),
    ],
)
def test_a_gap_is_found_by_undoing(text, value, steps):
    worked = explain(text)
    assert (worked.value, list(map(str, worked.steps))) == (value, steps)
    assert sympy.solve(sympy.sympify(worked)) == [value]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("0 × □ = 0", "Many numbers"),
        ("0 ÷ □ = 0", "Many numbers"),
        ("□ × 0 = 5", "No number"),
        ("□ ÷ 0 = 0", "No number"),
        ("0 ÷ □ = 5", "No number"),
        ("5 ÷ □ = 0", "No number"),
        ("□ = 1 ÷ 0", "divide by zero"),
    ],
)
def test_a_gap_with_no_one_answer_says_why(text, says):
    assert explain(text).value is None
    assert says in explain(text).conclusion


@pytest.mark.parametrize(
    ("text", "says"),
    [("□ + □ = 4", "one gap"), ("□ + 1", "two sides"), ("□ < 4", "two sides"), ("2□ = 4", "sign")],
)
def test_what_is_no_gap_is_refused(text, says):
    with pytest.raises(ValueError, match=says):
        explain(text)


numbers = st.integers(-3, 4).map("({})".format)
signs = st.sampled_from("+-*/")
known = numbers | st.tuples(numbers, signs, numbers).map("".join)
gapped = st.recursive(
    st.just("□"),
    lambda part: (
        (st.tuples(part, signs, known) | st.tuples(known, signs, part)).map("".join)
        | part.map("({})".format)
    ),
    max_leaves=2,
)


@given(gapped, known)
def test_the_answer_is_the_one_that_a_search_finds(side, other):
    def holds(number):
        text = re.sub(r"\d+", r"F(\g<0>)", f"{side} == {other}").replace("□", "x")
        try:
            return eval(text, {"F": Fraction, "x": Fraction(number)})  # text that this test made
        except ZeroDivisionError:
            return False

    worked, found = explain(f"{side} = {other}"), [n for n in range(-30, 31) if holds(n)]
    if worked.value is None:
        assert len(found) > 50 if "Many" in worked.conclusion else not found
    else:
        assert holds(worked.value)
        assert set(found) <= {worked.value}
