from collections import Counter

import pytest

from mathgames_widgets.chance import Chance
from mathgames_widgets.minus_plusus import solve
from mathgames_widgets.minus_plusus.game import MinusPlususGame
from mathgames_widgets.minus_plusus.options import DICE, Options
from mathgames_widgets.minus_plusus.throwing import throw


def throws(count, **options):
    return [throw(Options(**options), Chance(seed)) for seed in range(count)]


@pytest.mark.parametrize(
    ("version", "dice", "signs", "relations"),
    [
        ("original", 9, {1, 2, 3, 4}, "="),
        ("simplified", 7, {1, 2}, "="),
        ("inequalities", 9, {1, 2, 3, 4}, "=<>≤≥"),
    ],
)
def test_every_roll_can_be_played(version, dice, signs, relations):
    rolls = [roll for roll, _ in throws(200, version=version)]
    assert {len(roll.signs) for roll in rolls} == signs
    assert {roll.relation for roll in rolls} == set(relations)
    for roll in rolls:
        assert all(face in die for face, die in zip(roll.faces, DICE[:dice], strict=True))
        assert solve(str(roll), version)


def test_each_reason_to_roll_again_comes_up():
    reasons = Counter(reason for _, void in throws(200) for reason in void)
    assert reasons.keys() == {"no_sign", "many_signs", "no_statement"}


def test_simplified_turns_the_last_extra_signs_into_digits():
    dice = ["+", "1", "+ + + 9", "1", "+ + + 2", "2 − − −", "3"]
    rolls = throws(60, version="simplified", dice=dice)
    assert all("many_signs" not in void for _, void in rolls)
    assert Counter(roll.faces for roll, _ in rolls).most_common(1)[0][0] == "+1+1223"


def test_a_teachers_dice_with_their_own_relation_die():
    dice = ["<= >=", [1, 2], "3,4", "56", "x +"]
    for roll, _ in throws(20, version="inequalities", dice=dice):
        assert roll.relation in "≤≥"
        assert roll.signs in "×+"


def test_neighbouring_faces_are_not_read_as_one():
    assert Options(dice=DICE).dice == DICE
    assert Options(dice=["1+", "= < > ="]).dice[-1] == "= < > ="


def test_dice_that_seldom_work_still_get_a_roll():
    seldom = ["1" + "9" * 19, "2" + "9" * 19, "3" + "9" * 19, "+"]
    assert {roll.faces for roll, _ in throws(3, version="simplified", dice=seldom)} == {"123+"}


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"dice": ["123"] * 9}, "never show a sign"),
        ({"dice": ["123"] * 4 + ["+−"] * 5}, "always show too many"),
        ({"dice": ["1357"] * 5 + ["+"]}, "never make a legal statement"),
        ({"dice": ["123"] * 5 + ["+×"], "version": "simplified"}, "never show a sign"),
        ({"dice": ["12+"] * 10}, "at most 9"),
        ({"dice": ["12=", "3+"]}, "one die of their own"),
        ({"dice": ["12+", "==<>≤≥"]}, "spaces between"),
        ({"rolls": ["1 2 3 4 5"]}, "no sign"),
        ({"rolls": ["1 2 3 4 + + + + +"]}, "more than 4 signs"),
        ({"rolls": ["1 2 3 4 + + +"], "version": "simplified"}, "more than 2 signs"),
        ({"rolls": ["+ 5 1 − 2 0 9"], "version": "simplified"}, "no legal statement"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(options, says):
    with pytest.raises(ValueError, match=says):
        MinusPlususGame(["Red"], options)
