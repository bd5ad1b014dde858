import json

import pytest

from mathgames_widgets import Bot, MathMaze
from mathgames_widgets.math_maze.game import MathMazeGame
from tests.sitting import Sitting

SHEET = [7, 5, 9, 2, 4, 6, 1]


def rolled(*hands, face="+", **options):
    """Open hands, red 8 then red 3, a 10 on top of the pile, and the bar just rolled."""
    options = {"reds": [8, 3], "draws": [10], "open_hands": True, "rolls": [face], **options}
    players = ["Red", "Blue", "Green"][: len(hands)]
    return Sitting(MathMazeGame, players, hands=hands, **options).press("Roll")


def posed(*hands, **options):
    return rolled(*hands, **options).press("Check", "8 + 2 = 10")


def where(game):
    return game.state.public.phase, game.state.public.seat


def test_the_deal():
    state = Sitting(MathMazeGame, ["Red", "Blue", "Green"]).state
    assert ([len(hand) for hand in state.hands], len(state.pile), len(state.reds)) == (
        [7] * 3,
        39,
        20,
    )


def test_the_printed_turn():
    game = posed([2, 3], SHEET).press("Check", "7 × 2 = 14")
    assert (where(game), game.scene["builder"]["results"][0]["face"]) == (("solve", 1), "14")
    state = game.press("Check", "14 − 4 = 10").state
    assert state.hands == ((3,), (1, 5, 6, 9))
    assert (sorted(state.pile[-4:]), state.reds[0], state.reds[-1]) == ([2, 2, 4, 7], 3, 8)
    assert (where(game), game.labels) == (("roll", 1), ["Roll"])


def test_steps_can_be_dropped():
    game = posed([2, 3], SHEET).press("Check", "7 × 2 = 14")
    assert game.press("Start again").scene["builder"]["steps"] == []
    assert game.press("Check", "7 × 2 = 14").press("Check", "7 + 2 + 1").state.hands[1] == (
        4,
        5,
        6,
        9,
    )


@pytest.mark.parametrize(
    ("face", "typed", "says"),
    [
        ("+", "8 + 2 = 11", "does not make 11"),
        ("+", "8 + 2", "What does it make?"),
        ("+", "8 × 2 = 16", "The bar shows +"),
        ("+", "8 + 5 = 13", "no card 5"),
        ("+", "2 + 3 = 5", "Use the red 8"),
        ("−", "8 − 8 = 0", "less than 1"),
        ("−", "2 − 8 = 6", "swap the two"),
        ("÷", "8 ÷ 3 = 2", "share out exactly"),
    ],
)
def test_the_creator_must_state_a_true_positive_whole_answer(face, typed, says):
    game = rolled([2, 3, 8], SHEET, face=face)
    before = game.state
    assert says in game.press("Check", typed).said
    assert (game.state.public, game.state.hands) == (before.public, before.hands)


def test_either_card_may_come_first_unless_forbidden():
    assert where(rolled([9, 1], SHEET, face="−").press("Check", "1 = 9 − 8")) == ("solve", 1)
    assert (
        "come first" in rolled([9, 1], SHEET, face="−", red_first=True).press("Check", "9−8=1").said
    )


def test_a_creator_draws_only_when_there_is_no_problem_and_the_red_card_stays():
    assert "Look again" in rolled([3, 4], SHEET, face="÷").press("Draw a card").said
    game = rolled([3, 5], SHEET, face="÷").press("Draw a card")
    assert (where(game), game.state.hands[0], game.state.reds[0]) == (("roll", 1), (3, 5, 10), 8)


def test_giving_up_draws_and_offers_what_was_there():
    game = posed([2, 3], SHEET, [1]).press("Draw a card")
    assert (10 in game.state.hands[1], game.state.pile[-1], game.state.reds[0]) == (True, 2, 3)
    assert (game.scene["tip"], "2 + 1 + 7" in json.dumps(game.scene)) == (
        "Your new card is 10.",
        False,
    )
    assert game.press("What was there?").said == "2 + 1 + 7 makes 10, with 3 cards."
    assert "for last" in game.press("How to find it").scene["notes"][0]["lines"][0]["why"]
    assert where(game.press("Done")) == ("roll", 2)


def test_the_other_reading_of_a_failed_solve():
    game = posed([2, 3], SHEET, [1], failed_solver_creates=True).press("Draw a card")
    assert (where(game), game.labels) == (("roll", 1), ["What was there?", "Roll"])


def test_a_short_solve_offers_the_longer_one():
    assert "3 cards" in posed([2, 3], SHEET).press("Check", "6 + 4").press("What was there?").said
    assert posed([2, 3], [6, 4, 9]).press("Check", "6 + 4").labels == ["Roll"]


def test_one_card_solves_unless_forbidden():
    assert posed([2, 3], [10, 1]).press("Check", "10").state.hands[1] == (1,)
    assert "2 to 3 cards" in posed([2, 3], [10, 1, 4], min_cards=2).press("Check", "10").said
    assert "all 2 cards" in posed([2, 3], [10, 1], min_cards=2).press("Check", "10").said


def test_an_empty_pile_means_no_draw():
    game = posed([2, 3], [1], green=[1, 2, 3], draws=[]).press("Draw a card")
    assert (game.state.hands[1], game.state.pile) == ((1,), (2,))


def test_players_choice():
    game = rolled([2, 3], SHEET, face="choice")
    assert game.said.startswith("Red rolled Player's Choice")
    assert "Pick 2 cards" in game.press("Discard", "7").said
    assert "only 1 card" in game.press("Discard", "7 7").said
    state = game.press("Discard", "7, 1").state
    assert (where(game), state.pile[-2:], state.reds[0]) == (("roll", 1), (7, 1), 8)


def test_play_goes_on_for_the_other_places():
    game = rolled([2, 3], [4], [1, 9], face="choice", rolls=["choice", "+"]).press("Discard", "4")
    assert (where(game), game.state.public.out) == (("roll", 2), (1,))
    game.press("Roll").press("Check", "8 + 9 = 17").press("Draw a card").press("Done")
    assert where(game) == ("roll", 2)


def test_a_creators_last_card_puts_them_out_at_once():
    assert posed([2], SHEET).scene["prompt"] == "Red wins!"
    game = posed([2], [6, 4], [1])
    assert where(game) == ("solve", 1)
    assert [row["place"] for row in game.press("Check", "6 + 4").scene["places"]] == [
        "1st",
        "2nd",
        "3rd",
    ]


def test_after_the_last_turn_the_fewest_cards_win_and_may_tie():
    game = posed([2, 3, 3], [1], [4, 4, 4], max_turns=1).press("Draw a card").press("Done")
    assert game.activity.table.view().places == {0: 1, 1: 1, 2: 3}
    assert game.scene["prompt"] == "Red and Blue win together!"


def test_decks_and_bars_can_be_given_in_several_ways():
    options = MathMazeGame(["A", "B"], {"green": 2, "red": {12: 2}, "bar": "+-x, Choice"}).options
    assert (len(options.green), options.red, options.bar) == (20, (12, 12), "+ − × choice")
    assert MathMazeGame(["A", "B"], {"bar": "beginners"}).options.bar == "+ −"


@pytest.mark.parametrize(
    ("players", "options", "says"),
    [
        (["Red"], {}, "2 to 6 players"),
        (None, {"bar": "beginner"}, "beginners"),
        (None, {"bar": ""}, "at least one face"),
        (None, {"green": 1}, "need 14 green cards"),
        (None, {"red": []}, "1 to 40 different"),
        (None, {"green": [0] * 20}, "from 1 to 100"),
        (None, {"hands": [[1] * 7]}, "needs 7 of the green 1"),
        (None, {"hands": [[1], [2], [3]]}, "3 set hands"),
        (None, {"hands": [[]]}, "at least one card"),
        (None, {"min_cards": 4}, "from 1 to 3"),
    ],
)
def test_a_wrong_argument_says_what_would_work(players, options, says):
    with pytest.raises(ValueError, match=says):
        MathMaze(players, **options)


def test_alone_it_is_one_child_against_a_bot_and_it_saves(tmp_path):
    assert MathMaze().scores == {"Blue": 7, "Robot": 7}

    def board():
        return MathMaze(
            ["Red", Bot()], hands=[[2]], reds=[8], rolls="+", autosave=tmp_path / "g.json"
        )

    board()._obey({"do": "move", "turn": 0, "by": 0, "kind": "roll"})
    resumed = board()
    turn = resumed._scene["turn"]
    resumed._obey({"do": "move", "turn": turn, "by": 0, "kind": "create", "what": "8+2=10"})
    assert (resumed.winners, resumed.places) == (["Red"], {"Red": 1, "Robot": 2})
    resumed.undo()
    assert (resumed.places, MathMaze.load(tmp_path / "g.json").scores["Red"]) == ({}, 1)
