import ipywidgets
import pytest

from mathgames_widgets import Dice, ExpressionBuilder, Steps


def tell(builder, do, **more):
    builder._obey({"do": do, "turn": builder._scene["turn"], **more})
    return " ".join(note["text"] for note in builder._scene["notes"])


def labels(builder):
    return [action["label"] for action in builder._scene["actions"]]


def test_steps_become_one_line_and_the_traits_follow():
    builder, steps, seen = ExpressionBuilder([7, 5, 9, 2, 4], 10), Steps(), []
    ipywidgets.dlink((builder, "expression"), (steps, "expression"))
    builder.observe(lambda change: seen.append(change.new), ["expression", "solved"])
    tell(builder, "check", what="9 − 4 = 5")
    assert "In one line, that is (9 − 4) × 2" in tell(builder, "check", what="5 × 2")
    assert repr(steps) == "<Steps: (9 − 4) × 2>"
    tell(builder, "start_again")
    assert seen == ["9 − 4", "(9 − 4) × 2", True, "", False]


def test_four_cards_are_the_24_game_and_six_are_countdown():
    assert "all 4 cards" in tell(ExpressionBuilder([3, 3, 8, 8], 24), "check", what="3 × 8")
    assert "Yes" in tell(ExpressionBuilder([3, 3, 8, 8], 24, min_cards=1), "check", what="3 × 8")
    countdown = ExpressionBuilder([25, 50, 75, 100, 3, 6], 952)
    tell(countdown, "check", what="100 + 6 = 106, 75 × 3 = 225, 106 × 225 = 23850")
    tell(countdown, "check", what="(23850 − 50) ÷ 25")
    assert (countdown.solved, countdown.expression) == (True, "((100 + 6) × (75 × 3) − 50) ÷ 25")


def test_free_play_shows_no_value_until_the_child_gives_one():
    builder = ExpressionBuilder([7, 2, 4])
    assert tell(builder, "check", what="7 × 2").startswith("What does it make?")
    assert (builder.expression, "14" in str(builder._scene)) == ("7 × 2", False)
    assert tell(builder, "check", what="7 × 2 = 14").startswith("Yes")


def test_dice_can_deal_the_cards():
    dice, builder = Dice(3, seed=1), ExpressionBuilder(target=6)
    ipywidgets.dlink((dice, "value"), (builder, "cards"))
    rolled = [str(face) for face in dice.roll()]
    assert [card["face"] for card in builder._scene["builder"]["cards"]] == rolled
    with pytest.raises(TypeError, match="whole number"):
        builder.target = "six"


def test_hints_can_be_turned_off_and_are_left_out_for_a_search_too_large():
    assert "8 ÷ (3 − 8 ÷ 3)" in tell(ExpressionBuilder([3, 3, 8, 8], 24), "ask", about="forwards")
    for builder in (ExpressionBuilder([6, 4], 24, hints=False), ExpressionBuilder(range(40), 24)):
        assert (labels(builder), tell(builder, "ask", about="forwards")) == (["Check"], "")
