import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames_widgets.math_maze import check, wording
from mathgames_widgets.math_maze.aim import Aim

HAND = [7, 5, 9, 2, 4, 6, 1]


@pytest.mark.parametrize(
    ("typed", "one_line"),
    [
        ("7x2-4", "7 × 2 − 4"),
        ("7 × 2 − 4 = 10", "7 × 2 − 4"),
        ("10 = 7 × 2 − 4", "7 × 2 − 4"),
        ("7 × 2 = 14, 14 − 4 = 10", "7 × 2 − 4"),
        ("7 × 2 = 14 then 14 − 4 = 10", "7 × 2 − 4"),
        ("7*2=14; 14-4", "7 × 2 − 4"),
        ("７×２＝１４，１４－４＝１０", "7 × 2 − 4"),
        ("7 × 2 − 4 = 14 − 4 = 10", "7 × 2 − 4"),
        ("4 + 1 = 5, 5 × 2 = 10", "(4 + 1) × 2"),
        ("4 + 1 = 5, 5 + 5 = 10", "4 + 1 + 5"),
        ("5 − 6 = −1, 9 − (−1) = 10", "9 − (5 − 6)"),
        ("5 ÷ 2 = 5/2, 5/2 × 4 = 10", "5 ÷ 2 × 4"),
        ("5 × 2 = 10, 10 × 1 = 10", "5 × 2 × 1"),
        ("2[4 + 1]", "2 × (4 + 1)"),
        ("4 − 5 + 9 + 2", "4 − 5 + 9 + 2"),
    ],
)
def test_reads_one_line_or_steps(typed, one_line):
    verdict = check(typed, HAND, 10, max_cards=4)
    assert (verdict.ok, str(verdict.tree)) == (True, one_line)


@pytest.mark.parametrize(
    ("typed", "kind", "says"),
    [
        ("7 × 2 = 14 − 4 = 10", "running_on", "two steps: 7 × 2 = 14, 14 − 4 = 10"),
        ("7 + 2", "false", "makes 9, and you need 10"),
        ("7 + 2 = 10", "false", "makes 9, not 10"),
        ("7 × 2 = 15, 15 − 5 = 10", "false", "makes 14, not 15"),
        ("7 + 2 + 4 = 13", "false", "you need 10"),
        ("6 + 4 = 5 + 1", "false", "worth the same"),
        ("7 × 2 = 14", "step", "use 14 like a card"),
        ("7 × 2 = 14, 6 + 4 = 10", "many_cards", "4 cards"),
        ("7, 6 + 4", "unused_result", "did not use"),
        ("7 × 2 = 14, 14 + 14", "missing_card", "no card 14"),
        ("5 + 5", "missing_card", "only 1 card"),
        ("14 − 4", "missing_card", "no card 14"),
        ("10", "missing_card", "no card 10"),
        ("−1 + 9 + 2", "missing_card", "no card −1"),
        ("1 + 2 + 6 + 5 − 4", "many_cards", "up to 3"),
        ("1 4 − 4", "unreadable", "sign is missing"),
        ("6 + 4 > 1", "unreadable", "Use ="),
        ("6 + 4 =", "unreadable", "after ="),
        ("", "unreadable", "Tap some"),
        ("1+" * 300, "unreadable", "500"),
    ],
    ids=lambda value: value[:24],
)
def test_a_wrong_answer_is_explained(typed, kind, says):
    verdict = check(typed, HAND, 10)
    assert (verdict.ok, verdict.kind) == (False, kind)
    assert says in verdict.message


@pytest.mark.parametrize(
    ("hand", "fewest", "asked"),
    [
        ((2, 4), 1, "up to 2 cards"),
        ((2, 4), 2, "all 2 cards"),
        ((8,), 1, "1 card"),
        ((2, 4, 5, 7), 1, "up to 3 cards"),
    ],
)
def test_a_child_is_not_offered_more_cards_than_they_hold(hand, fewest, asked):
    assert str(wording.make(Aim(hand, 8, min_cards=fewest))) == f"Make 8 with {asked}."


def test_the_limits():
    assert check("7", HAND, 7).ok
    assert check("7", HAND, 7, min_cards=2).kind == "few_cards"
    assert check("5 × 2", HAND, 10, operations="+-").message == "Use only + and − here."
    assert check("4 ÷ (2 − 2)", [4, 2, 2], 0).kind == "by_zero"


@given(st.text() | st.lists(st.sampled_from([*"0124+−×÷==(),", " "]), max_size=12).map("".join))
def test_nothing_typed_makes_it_raise_and_nothing_wrong_passes(text):
    verdict = check(text, [0, 1, 2, 2, 4], 2)
    assert verdict._repr_html_()
    assert not verdict.ok or verdict.explain().value == 2
