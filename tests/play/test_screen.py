from mathgames_widgets import Bot
from mathgames_widgets.chance import Chance
from mathgames_widgets.minus_plusus.game import MinusPlususGame
from tests.sitting import Sitting

ROLL = "1 2 3 1 5 4 7 + −"


def test_a_seed_gives_the_same_luck_on_every_python():
    chance = Chance(7).stream("throw 0")
    assert [chance.pick(range(100)) for _ in range(5)] == [67, 50, 90, 69, 56]
    assert (
        "".join(Sitting(MinusPlususGame, ["Red"], seed=7).press("Roll").scene["dice"]["faces"])
        == "161−73221"
    )


def test_a_late_or_double_click_is_dropped_even_after_undo():
    game = Sitting(MinusPlususGame, ["Red"], rolls=[ROLL] * 2).press("Roll")
    late = {"turn": game.scene["turn"], "do": "move", "by": 0, "kind": "lay", "what": "12+3=15"}
    game.send(**late).press("Roll").send(**late)
    assert (game.state.scores, game.said) == ((7,), "")
    assert game.send(do="undo").send(do="undo").send(**late).state.scores == (0,)


def test_a_browser_cannot_move_for_a_bot_chance_or_the_clock():
    game = Sitting(MinusPlususGame, ["Red", Bot()], rolls=[ROLL], dive_in=True).press("Roll")
    assert game.move("clock", "bell").state.phase == "searching"
    assert game.press("Ring the bell").move(1, "give_up").state.phase == "entering"


def test_undo_takes_back_what_followed_and_the_same_dice_come_again():
    game = Sitting(MinusPlususGame, ["Red", Bot("hard")]).press("Roll")
    dice = game.scene["dice"]["faces"]
    assert game.wait().state.scores[1] > 0
    assert game.send(do="undo").state.scores == (0, 0)
    assert not game.scene["can_undo"]
    assert game.press("Roll").scene["dice"]["faces"] == dice


def test_bots_do_not_disturb_the_dice():
    def rolls(players):
        game = Sitting(MinusPlususGame, players, goal=1000)
        while len(game.state.played) < 3:
            game.wait() if "Roll" not in game.labels else game.press("Roll").press("Give up")
        return [played.roll for played in game.state.played]

    assert rolls(["Red"]) == rolls(["Red", Bot("easy"), Bot("hard")])


def test_the_form_starts_a_new_game_and_undo_brings_the_old_one_back():
    game = Sitting(MinusPlususGame, ["Red"], rolls=[ROLL]).press("Roll").press("Check", "12+3=15")
    seats = [{"name": "Ann", "bot": None}, {"name": "", "bot": "hard"}]
    game.send(do="start", players=seats, options={"version": "simplified", "goal": 1})
    assert [player["name"] for player in game.scene["players"]] == ["Ann", "Robot"]
    assert game.scene["badge"] == "Simplified · first to 15"
    assert game.send(do="undo").state.scores == (7,)


def test_the_form_refuses_two_of_one_name_and_loses_nothing():
    game = Sitting(MinusPlususGame, ["Red"]).press("Roll")
    game.send(do="start", players=[{"name": "Ann", "bot": None}] * 2, options={})
    assert "Two players are called Ann" in game.said
    assert game.state.phase == "searching"


def test_playing_again_brings_other_dice():
    game = Sitting(MinusPlususGame, ["Red"], dive_in=True).press("Roll")
    dice = game.scene["dice"]["faces"]
    assert (
        game.press("Ring the bell").press("Play again").press("Roll").scene["dice"]["faces"] != dice
    )
