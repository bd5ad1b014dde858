from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames_widgets.arithmetic.reader import read
from mathgames_widgets.minus_plusus import check
from mathgames_widgets.minus_plusus.checking import sameness
from tests.minus_plusus import brute_force


@pytest.mark.parametrize(
    ("statement", "roll", "version", "points"),
    [
        ("12 + 3 = 15", "1 2 3 1 5 6 7 + ×", "original", 7),  # printed
        ("3 + 1 = 4", "3 1 4 9 9 2 +", "simplified", 5),  # printed
        ("1 + 4 < 6 + 9", "1 4 6 9 2 2 3 + + <", "inequalities", 7),  # printed
        ("6 + 9 > 1 + 4", "1 4 6 9 2 2 3 + + <", "inequalities", 7),
        ("12 < 35", "1 2 3 5 + <", "inequalities", 5),
        ("5 => 2 + 3", "2 3 5 + ≤", "inequalities", 5),
        ("1 2 + 3 = 1,5", "1 2 3 1 5 +", "original", 7),
        ("3 − 5 + 19 = 17", "3 5 1 9 1 7 − +", "original", 9),
        ("7 ÷ 2 × 4 = 14", "7 2 4 1 4 ÷ ×", "original", 8),
        ("0 × 123 = 0", "0 0 1 2 3 ×", "original", 7),
    ],
)
def test_a_correct_statement_scores_its_dice(statement, roll, version, points):
    verdict = check(statement, roll, version=version)
    assert (verdict.ok, bool(verdict), verdict.points) == (True, True, points)


@pytest.mark.parametrize(
    ("statement", "kind", "says", "at_fault"),
    [
        ("2 + 3 × 4 = 20", "false", "One side is 14 and the other is 20", (5,)),
        ("3 + 1 = 4", "two_digit", "two digits", (0, 2, 4)),
        ("20 = 20", "no_sign", "needs a sign", (2,)),
        ("1 + 2 = 03", "leading_zero", "start with 0", (4,)),
        ("12 + 9 = 30", "missing_die", "No die shows 9", (3,)),
        ("11 + 2 = 4", "missing_die", "Only 1 die shows 1", (1,)),
        ("12 < 3 + 40", "relation", "shows =", (2,)),
        ("(1 + 3) = 40", "brackets", "bracket", (0, 4)),
        ("−2 + 12 = 30", "leading_minus", "in front", (0,)),
        ("12 + 3", "unreadable", "= die is missing", ()),
        ("1 = 2 = 3", "unreadable", "too many", ()),
        ("", "unreadable", "Tap some dice", ()),
        ("1" * 10**6, "unreadable", "500", ()),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_statement_is_explained(statement, kind, says, at_fault):
    verdict = check(statement, "0 0 1 2 2 3 4 + ×")
    assert (verdict.ok, verdict.points, verdict.kind, verdict.at_fault) == (
        False,
        0,
        kind,
        at_fault,
    )
    assert says in verdict.message
    assert "✗" in verdict._repr_html_()


def test_dividing_by_zero_is_never_correct():
    assert check("12 ÷ 0 = 0", "1 2 0 0 ÷").kind == "by_zero"


def test_a_fraction_bar_is_just_the_die_that_divides():
    assert not check("12 ÷ 6⁄2 = 4", "1 2 6 2 4 ÷ ÷").ok


def test_a_six_is_not_a_nine():
    assert not check("12 − 3 = 9", "1 2 3 6 −").ok


def test_the_two_digit_rule_follows_the_relation_unless_it_is_set():
    assert not check("3 + 1 = 4", "3 1 4 +", "inequalities").ok
    assert check("3 + 1 = 4", "3 1 4 +", two_digit=False).ok
    assert not check("3 + 1 = 4", "3 1 4 +", "simplified", two_digit=True).ok
    assert not check("1 + 3 < 5", "3 1 5 + <", "inequalities", two_digit=True).ok


@given(st.text() | st.text("01234+−×÷=<()", max_size=9))
def test_nothing_typed_makes_it_raise(text):
    assert check(text, "0 1 2 3 4 + − ÷").message


@pytest.mark.parametrize("relation", "=≤")
def test_sameness_agrees_with_brute_force(relation):
    texts = sorted(brute_force.statements("1224+×", relation, two_digit=False))[:150]
    keys = [(sameness(read(text)), brute_force.identity(text)) for text in texts]
    alike = [(a[0] == b[0], a[1] == b[1]) for a, b in combinations(keys, 2)]
    assert set(alike) == {(True, True), (False, False)}


def test_an_inequality_turned_round_is_the_same():
    assert sameness(read("1 + 4 < 6 + 9")) == sameness(read("9 + 6 > 1 + 4"))
