import json

import pytest

from mathgames_widgets import Bot
from mathgames_widgets.minus_plusus import solve
from mathgames_widgets.minus_plusus.game import MinusPlususGame
from tests.sitting import Sitting

ROLL = "1 2 3 1 5 4 7 + −"
SEVEN, SIX, WRONG = "12 + 3 = 15", "7 + 5 = 12", "12 + 3 = 17"


def rolled(players, **options):
    return Sitting(MinusPlususGame, players, **{"rolls": [ROLL] * 4, **options}).press("Roll")


@pytest.mark.parametrize(
    ("options", "rounds"), [({}, 4), ({"version": "simplified"}, 3), ({"goal": 6}, 1)]
)
def test_the_first_to_the_goal_wins(options, rounds):
    game = rolled(["Red"], **options).press("Check", SIX)
    for _ in range(rounds - 1):
        game.press("Roll").press("Check", SIX)
    assert game.state.scores == (6 * rounds,)
    assert game.scene["prompt"] == "Red wins!"
    assert game.labels == ["Review", "Show the best", "Play again"]
    assert len(game.scene["rounds"]) == rounds
    assert game.move("anyone", "roll").scene["over"]


def test_set_rolls_come_first_and_then_the_dice():
    game = rolled(["Red"], rolls=["12315+"])
    assert game.scene["dice"]["faces"] == list("12315+")
    assert len(game.press("Give up").press("Roll").scene["dice"]["faces"]) == 9


def test_the_table_is_told_why_it_was_rolled_again():
    tips = {
        Sitting(MinusPlususGame, ["Red"], seed).press("Roll").scene["tip"] for seed in range(40)
    }
    assert any(tip.startswith("We rolled again, because ") for tip in tips)


def test_alone_there_is_no_buzzer_no_clock_and_no_limit_on_tries():
    game = rolled(["Red", Bot()])
    for _ in range(3):
        assert "must be worth the same" in game.press("Check", WRONG).said
    assert (game.scene["buzzers"], game.scene["clock"]) == ([], None)
    assert game.press("Check", SEVEN).state.scores == (7, 0)


def test_in_a_race_only_the_first_caller_lays_out():
    game = rolled(["Red", "Blue"])
    assert game.move(0, "lay", SEVEN).state.scores == (0, 0)
    game.move(1, "call").move(0, "call").move(0, "lay", SEVEN)
    assert (game.scene["builder"], game.state.scores) == (1, (0, 0))
    assert game.press("Check", SEVEN).state.scores == (0, 7)


def test_a_wrong_caller_sits_out_and_when_nobody_is_left_nobody_scores():
    game = rolled(["Red", "Blue"]).move(0, "call").press("Check", WRONG)
    assert "Red sits out" in game.said
    assert game.move(0, "call").scene["builder"] is None
    game.move(1, "call").press("Check", WRONG)
    assert (game.state.phase, game.state.scores) == ("ready", (0, 0))
    assert game.press("Roll").move(0, "call").scene["builder"] == 0


def test_text_that_cannot_be_read_never_costs_a_turn():
    game = rolled(["Red", "Blue"]).move(0, "call").wait(10).press("Check", "12 + ? = 15")
    assert "“?”" in game.said
    assert (game.scene["builder"], game.scene["clock"]["left"]) == (0, 35)


def test_the_caller_has_45_seconds():
    game = rolled(["Red", "Blue"]).wait(500).move(0, "call")
    assert game.wait(44.9).scene["builder"] == 0
    assert game.wait(0.2, busy=True).scene["builder"] is None
    assert game.said == "Time is up. Red sits out this round."


@pytest.mark.parametrize(
    "options", [{"version": "simplified"}, {"second_chance": True, "build_seconds": None}]
)
def test_a_gentle_race(options):
    game = rolled(["Red", "Blue"], **options).move(0, "call").press("Check", WRONG)
    assert (game.scene["builder"], game.scene["clock"]) == (0, None)
    assert game.press("Pass").move(0, "call").scene["builder"] == 0


def test_one_person_can_have_the_strict_rules():
    game = rolled(["Red"], build_seconds=5, second_chance=False).move(0, "call").wait(5)
    assert game.state.phase == "ready"


def test_all_give_up():
    assert rolled(["Red", "Blue"]).press("Give up").scene["prompt"].startswith("No points")


def test_the_best_is_sent_only_after_the_round_and_only_when_asked():
    best = str(solve(ROLL)[0])
    game = rolled(["Red"]).send(do="ask", about=0)
    for _ in range(2):
        assert best not in json.dumps(game.scene, ensure_ascii=False)
        game.move(0, "give_up")
    note = game.move("anyone", "roll").press("Give up").press("Show the best").scene["notes"][0]
    assert best in note["text"]
    assert note["lines"][-1]["why"].endswith("it is true.")


def test_dive_in_entries_are_hidden_until_all_are_in():
    def after(first):
        game = rolled(["Red", "Blue", "Green"], dive_in=True)
        assert game.move(0, "lay", SEVEN).scene["builder"] is None
        assert game.wait(179).state.phase == "searching"
        return game.wait(1).press("Check", first)

    game = after(SEVEN)
    assert game.scene == after(SIX).scene
    game.press("Check", SIX).press("Check", "15 − 3 = 12")
    assert (game.state.scores, game.scene["prompt"]) == ((7, 6, 7), "Red and Green win together!")


def test_dive_in_alone_collects_and_spots_repeats():
    game = rolled(["Red"], dive_in=True, seconds=60).press("Check", SEVEN).wait(20)
    for repeat in ("3 + 12 = 15", "15 = 12 + 3"):
        assert "repeat" in game.press("Check", repeat).said
    game.press("Check", "15 − 3 = 12").press("Check", WRONG).press("Check", SIX)
    assert (len(game.scene["found"]), game.scene["clock"]["left"]) == (3, 40)
    assert game.wait(40).scene["over"]
    assert game.state.scores == (7,)


def test_dive_in_with_nothing_found_has_no_winner():
    game = rolled(["Red", "Blue"], dive_in=True, build_seconds=5).press("Ring the bell")
    assert game.wait().press("Give up").scene["prompt"] == "Nobody wins this time."


def test_dive_in_bots_wait_for_the_bell():
    game = rolled(["Red", Bot("hard")], dive_in=True).wait(179)
    assert not game.state.round.found
    assert game.wait().wait().state.scores == (0, solve(ROLL)[0].points)
