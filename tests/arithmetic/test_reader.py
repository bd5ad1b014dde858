import copy
import pickle
import re
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from mathgames_widgets import explain
from mathgames_widgets.arithmetic.reader import read
from mathgames_widgets.errors import Unreadable


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((f"6{sign}2", "6 × 2") for sign in "×xX*·ｘ＊"),
        *((f"6{sign}2", "6 ÷ 2") for sign in "÷/:／："),
        *((f"6{sign}2", "6 − 2") for sign in "−-–—－"),
        *((f"2{sign}6", "2 ≤ 6") for sign in ("≤", "<=", "=<", "< =", "＜＝")),
        *((f"6{sign}2", "6 ≥ 2") for sign in ("≥", ">=", "=>", "＝＞")),
        *((f"2*{a}3+4{b}", "2 × (3 + 4)") for a, b in ("()", "[]", "{}", "（）", "［］")),
        ("2(3 + 4)", "2 × (3 + 4)"),
        ("(1+2)(3+4)5", "(1 + 2) × (3 + 4) × 5"),
        (" 12\u00a0+\u202f3\t=\u300015\n", "12 + 3 = 15"),
        ("１２＋３＝１５", "12 + 3 = 15"),
        ("١٢+٣=۱۵", "12 + 3 = 15"),
        ("\ufeff1\u200b2\u200d+\u20603<\u200e=15", "12 + 3 ≤ 15"),
        ("3 ✖\ufe0f 4", "3 × 4"),
        ("-6+4", "−6 + 4"),
        ("3 - (-2)", "3 − (−2)"),
        ("1⁄2 ÷ 1⁄4", "1⁄2 ÷ (1⁄4)"),
        ("3 + 4 =", "3 + 4"),
        ("3--2", "3 − (−2)"),
        ("-8>-2", "−8 > −2"),
        *((f"1{gap}200 + 5", "1200 + 5") for gap in ", \u00a0\u202f"),
        ("12,345,678 - 1 000 000", "12345678 − 1000000"),
        ("0.50 + .5 - -1,200.25", "0.50 + 0.5 − (−1200.25)"),
        ("2.0 × 1٫5", "2 × 1.5"),
        ("6 / 1 1/2 + -2 3⁄4", "6 ÷ (1 1⁄2) + (−2 3⁄4)"),
        ("2⁄4 + 4⁄2", "2⁄4 + 4⁄2"),
        ("3 ÷ 1/2", "3 ÷ 1 ÷ 2"),
    ],
)
def test_reads_what_people_type(typed, meant):
    assert str(read(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("", "nothing"),
        ("2 + a", "“a”"),
        ("2² + 1", "“²”"),
        ("½", "“½”"),
        ("1.", "needs a digit"),
        ("1.2.3", "“.”"),
        ("1, 5", "“,”"),
        ("1,5", "two things.*1.5.*15"),
        ("0,250", "two things"),
        ("1234,567", "two things"),
        ("1,200,5", "two things"),
        ("1 3/2", "sign is missing after 1"),
        ("1 20", "sign is missing after 1"),
        ("1 1/0", "divide by zero"),
        ("2\x00", "U\\+0000"),
        ("__import__('os')", "“_”"),
        ("[2 + 3", "bracket \\[ is never closed"),
        ("2 + 3}", "bracket } is never opened"),
        ("(2 = 3)", "never closed"),
        ("()", "between \\( and \\)"),
        ("-(3 + 4)", "Write 0 −"),
        ("1⁄0", "divide by zero"),
        ("2 +", "after \\+"),
        ("× 2", "before ×"),
        ("2 ** 3", "between × and ×"),
        ("1 2 + 3", "sign is missing after 1"),
        ("1 = 1 = 1", "one = too many"),
        ("1" * 501, "500"),
        ("(" * 31 + "1" + ")" * 31, "30"),
    ],
)
def test_names_the_fault(typed, named):
    with pytest.raises(Unreadable, match=named):
        read(typed)


@pytest.mark.parametrize(
    ("text", "value"),
    [("+".join("1" * 250), 250), ("(" * 30 + "1" + "+1)" * 30, 31), ("9" * 500, 10**500 - 1)],
    ids=["long", "deep", "big"],
)
def test_the_limits_themselves_work(text, value):
    worked = explain(text)
    assert worked.value == value
    assert sympy.sympify(worked).doit() == value
    assert str(value) in worked._repr_html_()


@given(st.text("0123456789+-×÷()=<>,./⁄ x", max_size=12) | st.text(max_size=6))
def test_any_text_is_refused_or_reads_back(text):
    try:
        tree = read(text)
    except Unreadable:
        return
    assert read(str(tree)) == tree


@pytest.mark.parametrize(
    ("text", "value", "written"),
    [
        ("0.1 + 0.2", Fraction(3, 10), "0.3"),
        ("1 ÷ 0.3", Fraction(10, 3), "10⁄3"),
        ("0.5 + 1⁄4", Fraction(3, 4), "3⁄4"),
        ("1 125⁄250 × 3", Fraction(9, 2), "4 1⁄2"),
        ("1 1/2 × 3", Fraction(9, 2), "4 1⁄2"),
        ("-1 1/2 - 1", Fraction(-5, 2), "−2 1⁄2"),
        ("1⁄2 × 3", Fraction(3, 2), "3⁄2"),
        ("0.5 × 3", Fraction(3, 2), "1.5"),
    ],
)
def test_a_result_is_exact_and_is_written_like_its_question(text, value, written):
    worked = explain(text)
    assert (worked.value, worked.conclusion) == (value, f"The answer is {written}.")
    assert sympy.sympify(worked).doit() == value
    assert str(copy.deepcopy(worked.tree)) == str(pickle.loads(pickle.dumps(worked.tree)))


def test_a_teachers_slash_is_a_fraction_bar():
    assert str(read("3 ÷ 1/2 + 2/4 + 8 / 2", bars=True)) == "3 ÷ (1⁄2) + 2⁄4 + 8 ÷ 2"


sums = st.recursive(
    st.integers(-9, 30).map(lambda n: f"({n})"),
    lambda part: (
        st.tuples(part, st.sampled_from("+-*/"), part).map("".join) | part.map("({})".format)
    ),
    max_leaves=8,
)


@given(sums)
def test_values_agree_with_python_and_sympy(text):
    worked = explain(text)
    as_python = re.sub(r"\d+", r"Fraction(\g<0>)", text)
    try:
        expected = eval(as_python, {"Fraction": Fraction})  # text that this test made
    except ZeroDivisionError:
        assert worked.value is None
        return
    assert worked.value == worked.tree.value == expected == sympy.sympify(worked).doit()
    assert len(worked.steps) == len(re.findall(r"\)[-+*/]", text))
