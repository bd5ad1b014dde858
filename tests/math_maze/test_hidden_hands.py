import random
from dataclasses import replace

import pytest

from mathgames_widgets import Bot, MathMaze
from mathgames_widgets.math_maze.game import MathMazeGame
from tests.math_maze import player
from tests.play.playing import played
from tests.sitting import Sitting


def with_other_hidden_cards(state, known, chance):
    def other(cards):
        return tuple(chance.randint(1, 10) for _ in cards)

    hands = tuple(hand if seat == known else other(hand) for seat, hand in enumerate(state.hands))
    reds = state.reds[:1] + other(state.reds[1:])
    desk = state.desk if known == state.public.seat else type(state.desk)()
    return replace(state, hands=hands, pile=other(state.pile), reds=reds, desk=desk)


@pytest.mark.parametrize("players", [["Red", Bot()], ["Red", "Blue"], [Bot(), "Red", "Blue"]])
@pytest.mark.parametrize("seed", range(4))
def test_the_hidden_cards_make_no_difference_to_any_view(players, seed):
    chance = random.Random(seed)
    people = [seat for seat, name in enumerate(players) if isinstance(name, str)]

    def same_whatever_is_hidden(sitting):
        table, state, scene = sitting.activity.table, sitting.state, sitting.scene
        for seat in range(len(players)):
            changed = with_other_hidden_cards(state, seat, chance)
            assert table.game.view(changed, seat) == table.game.view(state, seat)
        lifted = state.public.seat in people and not scene["curtain"] and not scene["over"]
        known = people[0] if len(people) == 1 else state.public.seat if lifted else None
        table._states[-1] = with_other_hidden_cards(state, known, chance)
        assert sitting.activity.scene(sitting.viewer) == scene
        table._states[-1] = state

    played(player, players, {}, seed, same_whatever_is_hidden)


def test_nothing_synced_or_drawn_depends_on_hidden_cards():
    def sent(seed):
        board = MathMaze(["Red", Bot()], hands=[[1, 2, 3]], reds=[8], seed=seed)
        return {**board.get_state(), "layout": None, "_id": None}, board._still(), repr(board)

    assert sent(1) == sent(2)


def test_the_curtain_falls_between_turns_and_after_undo():
    game = Sitting(MathMazeGame, ["Red", "Blue"], hands=[[2, 3], [6, 4, 1]], reds=[8], rolls="+")
    assert (game.scene["builder"], game.labels) == (None, ["I am Red"])
    game.press("I am Red").press("Roll").press("Check", "8 + 2 = 10")
    assert (game.scene["prompt"], game.scene["builder"]) == ("Pass to Blue. No peeking!", None)
    assert game.press("I am Blue").send(do="undo").labels == ["I am Red"]


def test_what_was_there_is_for_that_player_only():
    game = Sitting(MathMazeGame, ["Red", "Blue"], hands=[[2, 3], [6, 4, 1]], reds=[8], rolls="+")
    game.press("I am Red").press("Roll").press("Check", "8 + 2 = 10").press("I am Blue")
    assert "makes 10" in game.press("Draw a card").press("What was there?").said
    assert "makes 10" not in game.press("Done").send(do="ask", about="forwards").said
    assert "makes 10" not in game.press("I am Red").send(do="ask", about="forwards").said
