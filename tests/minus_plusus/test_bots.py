from statistics import mean

from mathgames_widgets import Bot
from mathgames_widgets.minus_plusus.game import MinusPlususGame
from tests.minus_plusus.brute_force import is_gentle
from tests.sitting import Sitting

ROLL = "1 2 3 1 5 4 7 + −"


def test_older_bots_are_quicker_miss_less_and_find_longer_statements():
    figures = []
    for level in ("easy", "medium", "hard"):
        games = [Sitting(MinusPlususGame, ["Red", Bot(level)], seed) for seed in range(40)]
        seconds = [game.press("Roll").scene["wake_in"] for game in games]
        calls = [
            call
            for game in games
            if game.wait().state.played
            for call in game.state.played[0].found
        ]
        assert min(seconds) >= 15
        assert all(is_gentle(call.typed) for call in calls)
        figures.append((-mean(seconds), len(calls), mean(call.verdict.points for call in calls)))
    for easy, medium, hard in zip(*figures, strict=True):
        assert easy < medium <= hard


def test_a_bot_never_cuts_in_on_a_caller():
    game = Sitting(MinusPlususGame, ["Red", "Blue", Bot("hard")], rolls=[ROLL], build_seconds=None)
    game.press("Roll").move(0, "call").wait(1000)
    assert (game.scene["builder"], game.scene["wake_in"]) == (0, None)
    assert game.press("Pass").scene["wake_in"] >= 15


def test_a_bot_waits_while_a_lone_child_is_laying_out_and_not_for_ever():
    game = Sitting(MinusPlususGame, ["Red", Bot("hard")], rolls=[ROLL]).press("Roll")
    game.wait(1000, busy=True).wait(4)
    assert game.state.scores == (0, 0)
    assert game.wait(2).state.scores == (0, 10)


def test_an_old_refusal_does_not_come_back_when_a_bot_scores():
    game = Sitting(MinusPlususGame, ["Red", Bot("hard")], rolls=[ROLL]).press("Roll")
    assert game.press("Check", "12+3=17").press("Give up").wait().said.startswith("Robot found")


def test_a_bot_does_not_keep_people_waiting_once_they_have_given_up():
    game = Sitting(MinusPlususGame, ["Red", Bot("easy")], rolls=[ROLL]).press("Roll")
    assert game.press("Give up").scene["wake_in"] < 3
