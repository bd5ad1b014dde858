import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathgames_widgets import Bot, MathEclipse
from mathgames_widgets.activity.protocol import worded
from mathgames_widgets.errors import Refusal
from mathgames_widgets.math_eclipse import CARD_DICE
from mathgames_widgets.math_eclipse.cards import DECKS
from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.play.game import ANYONE, CHANCE, Move, Sight
from mathgames_widgets.play.table import Table
from tests.math_eclipse.player import right_number
from tests.sitting import Sitting

PEOPLE = ["Red", "Blue"]


def dealt(cards, *rolls, players=PEOPLE, **options):
    """A sitting with both tokens on their cards."""
    sitting = Sitting(MathEclipseGame, players, deal=[cards], rolls=rolls, **options)
    for card in cards:
        sitting.press("Flip").press("Check", str(card))
    return sitting


def land(sitting, *numbers):
    for number in numbers:
        sitting.press("Roll").press("Check", str(number))
    return sitting


def whole_game(seed, **options):
    table = Table(MathEclipseGame(PEOPLE, {"guided": False, **options}), seed)
    while table.state.phase != "over":
        table.play(Move(table.state.seat, table.state.phase))
        yield table.state


@settings(max_examples=90)
@given(st.integers(0, 2**32), st.sampled_from(["all", "all", "positive", "negative"]))
def test_every_game_ends_in_time_with_every_card_accounted_for(seed, cards):
    deck = list(DECKS[cards])
    for state in whole_game(seed, cards=cards):
        for mat in state.mats:
            assert sorted([*mat.deck, *mat.wins, *mat.losses, *filter(None, [mat.card])]) == deck
        assert sum(state.scores) == len(state.played)
    assert len(deck) <= len(state.played) <= 2 * len(deck) - 1
    (winner,) = state.winners
    assert sorted(state.mats[1 - winner].losses) == deck


def test_a_short_game_goes_to_most_duels_and_can_be_drawn():
    ends = [list(whole_game(seed, duels=4))[-1] for seed in range(30)]
    assert {len(end.played) for end in ends} == {4}
    assert {(end.scores[0], end.winners) for end in ends} >= {(3, (0,)), (2, ()), (1, (1,))}


def test_the_negative_card_rolls_first_and_goes_on_from_zero():
    sitting = dealt((2, -6), (2, 4), (3, 4), (1, 4))
    assert sitting.scene["prompt"].startswith("Blue, roll step 1")
    assert "Blue got out of the negatives" in land(sitting, 0).scene["prompt"]
    assert land(sitting, 7).scene["prompt"] == "Red, roll your dice."
    assert land(sitting, 7).state.phase == "judge"


def test_a_stuck_card_loses_at_once_and_each_keeps_their_own_card():
    sitting = land(dealt((-6, 1), (2, 3)), -1)
    assert sitting.scene["tip"] == "Red is stuck in the negatives!"
    red, blue = sitting.move(ANYONE, "judge", 1).state.mats
    assert (red.wins, red.losses, blue.wins, blue.losses) == ((), (-6,), (1,), ())


def test_two_negative_cards_have_no_step_2():
    sitting = dealt((-9, -4), (1, 1), (1, 1))
    assert "no step 2" in sitting.scene["tip"]
    land(sitting, -7, -2)
    assert "only at the digits" in sitting.move(ANYONE, "judge", 0).said
    assert "−2 is closer to 0" in sitting.move(ANYONE, "judge", "tie").said
    assert (sitting.state.miss, sitting.state.scores) == ("tie", (0, 0))
    assert sitting.move(ANYONE, "judge", 1).state.scores == (0, 1)


def test_a_tie_is_played_again_from_the_cards():
    sitting = land(dealt((3, 5), (2, 4), (1, 3), (1, 1), (1, 1), duels=1), 9, 9)
    assert "A tie!" in sitting.move(ANYONE, "judge", "tie").said
    assert [mat["token"] for mat in sitting.press("Roll").scene["mats"]] == [3, 5]
    land(sitting.press("Check", "5"), 7).move(ANYONE, "judge", 1)
    assert sitting.scene["prompt"] == "Blue wins!"


def test_a_wrong_landing_is_walked_and_counted_once():
    sitting = dealt((-6, -1), (3, 5), (1, 1), duels=1).press("Roll")
    for typed in ("", "two", "−6 + 8", "1000", "2 = 2"):
        assert sitting.press("Check", typed).scene["notice"]
    assert (sitting.state.tries, sitting.scene["mats"][0]["walk"]) == (0, None)
    assert sitting.press("Check", "-14").press("Check", "3").state.miss == 3
    hops = sitting.scene["mats"][0]["walk"]["hops"]
    assert [hop["to"] for hop in hops] == list(range(-5, 3))
    assert [hop["count"] for hop in hops if hop["rest"]] == [6]
    land(sitting.press("Check", "＋２"), 1).move(ANYONE, "judge", 0)
    assert [result["text"] for result in sitting.scene["results"]] == [
        "Red got 0 of 1 landing right first time.",
        "Blue got 1 of 1 landing right first time.",
    ]


def test_each_player_reshuffles_when_their_own_deck_is_empty():
    alone = [s for s in whole_game(4, cards="positive") if len(s.shuffled) == 1]
    assert alone
    for state in alone:
        assert not state.mats[state.shuffled[0]].wins
        assert all(mat.deck for mat in state.mats)


def test_a_bot_moves_its_own_token_and_never_flips_before_a_person():
    sitting = Sitting(MathEclipseGame, [Bot(), "Blue"], deal=[(4, 2)], rolls=["1 2"])
    assert sitting.scene["wake_in"] is None
    sitting.press("Flip").press("Check", "2").wait().wait()
    assert sitting.said == "Robot rolled 1 and 2. 4 + 3 = 7."
    assert sitting.labels == ["Roll"]


@pytest.mark.parametrize(
    ("options", "ends"),
    [
        ({}, (-10, 22)),
        ({"cards": "positive"}, (0, 22)),
        ({"cards": "negative"}, (-10, 11)),
        ({"card_dice": {**CARD_DICE, -2: "d20 then 3d8"}}, (-10, 42)),
        ({"cards": "positive", "card_dice": {range(1, 11): "d4"}}, (0, 14)),
    ],
)
def test_the_line_follows_the_dice(options, ends):
    scene = Sitting(MathEclipseGame, PEOPLE, **options).scene
    assert (scene["low"], scene["high"]) == ends


def test_no_scene_tells_the_order_of_a_deck():
    sitting = land(dealt((3, 5), (6, 6), (1, 1)), 15, 7).move(ANYONE, "judge", 0)
    game, state = sitting.activity.table.game, sitting.state
    other = replace(state, mats=tuple(replace(mat, deck=mat.deck[::-1]) for mat in state.mats))
    assert other != state
    for question in (None, "odds", "game"):
        sight = Sight(frozenset({0, 1}), question)
        one, two = (worded(game.scene(game.view(each, None), sight)) for each in (state, other))
        assert one == two
        assert bool(one["odds"]) == bool(question)


def test_no_scene_holds_an_answer_before_the_child_gives_one():
    def before_answering(roll):
        scene = dealt((7, 1), roll).press("Roll").send(do="ask", about="odds").scene
        scene["mats"][0].pop("dice")
        return json.dumps(scene).replace("{} and {}".format(*roll), "")

    assert before_answering((6, 6)) == before_answering((1, 2))
    won, lost = (land(dealt((3, 5), (3, 3), (n, n)), 9, 5 + 2 * n).scene for n in (1, 6))
    for part in ("prompt", "tip", "seats", "verdicts", "actions", "odds"):
        assert won[part] == lost[part]
    assert [mat["stamp"] for mat in won["mats"]] == ["", ""]


def test_chance_from_a_file_is_checked():
    game = MathEclipseGame(PEOPLE, {"cards": "positive", "deal": [(1, 1)]})
    deck = list(range(1, 11))
    for shuffle in (deck[:-1], [*deck[:-1], 9], [True, *deck[1:]], deck[::-1]):
        with pytest.raises(Refusal):
            game.play(game.start(), Move(CHANCE, "shuffled", shuffle))
    for set_rolls, faces in [((), [7, 1]), ((), [1]), ((), [1.0, 2]), ([(2, 2)], [1, 1])]:
        sitting = dealt((1, 1), *set_rolls)
        game = sitting.activity.table.game
        with pytest.raises(Refusal):
            game.play(game.play(sitting.state, Move(0, "roll")), Move(CHANCE, "rolled", faces))


def test_a_set_roll_waits_for_dice_that_can_show_it():
    ends = list(whole_game(2, rolls=[6]))
    throws = [throw for duel in ends[-1].played for throw in duel.throws]
    assert len(throws[0].faces) == 2
    assert next(throw.faces for throw in throws if len(throw.faces) == 1) == (6,)


def test_autosave_undo_and_load(tmp_path):
    path, options = tmp_path / "game.json", {"card_dice": {**CARD_DICE, (1, 2): "d8 + [0, 5]"}}
    board = MathEclipse(PEOPLE, autosave=path, **options)
    for _ in range(6):
        scene, state = board._scene, board._activity.table.state
        what = right_number(state) if state.phase in ("place", "land") else None
        board._obey({**scene["actions"][-1]["send"], "what": what, "turn": scene["turn"]})
    again = MathEclipse(PEOPLE, autosave=path, **options)
    assert (again._scene["mats"], again._scene["notice"]) == (board._scene["mats"], "")
    again.undo()
    assert MathEclipse.load(path)._scene["phase"] == "land"


@pytest.mark.parametrize(
    ("options", "error", "says"),
    [
        ({"players": ["Red"]}, ValueError, "players, not 1"),
        ({"cards": "postive"}, ValueError, "Did you mean 'positive'"),
        ({"duels": 0}, ValueError, "from 1 to 39"),
        ({"guided": "no"}, TypeError, "True or False"),
        ({"card_dice": {range(1, 11): "2d6"}}, ValueError, "no card −10"),
        ({"card_dice": {**CARD_DICE, -4: "d1"}}, ValueError, "−4 can only ever tie"),
        ({"deal": (-6, 2)}, TypeError, "Each duel in deal must be a list"),
        ({"deal": [(1,)]}, ValueError, "a card for each player"),
        ({"deal": [(1, 2), (1, 3)]}, ValueError, "card 1 twice"),
        ({"deal": [(-1, 2)], "cards": "positive"}, ValueError, "−1 is not in this deck"),
        ({"rolls": [(3, 7)]}, ValueError, r"No card can roll \[3, 7\]"),
        ({"deal": [(-1, 2)], "rolls": [(1, 1), (2, 2)]}, ValueError, "card −1, which rolls d6"),
    ],
)
def test_a_wrong_option_says_what_would_work(options, error, says):
    with pytest.raises(error, match=says):
        MathEclipse(**options)
