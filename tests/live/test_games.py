"""Games in a live class: who plays whom, and what the teacher learns from the tables."""

from fractions import Fraction
from itertools import product

import pytest

from mathgames_widgets import math_eclipse, minus_plusus
from mathgames_widgets.live.tasks import tables
from mathgames_widgets.registry import game_named
from tests.live.classroom import NAMES


def test_pairs_are_by_level_with_a_robot_for_the_odd_one_and_the_teacher_can_change_them(
    live, monkeypatch
):
    pupils = list(map(live.join, NAMES))
    live.teacher.run("Games", game="Math Maze")
    partners = lambda: [detail[5:8] for _, detail in live.teacher.tiles.values()]  # noqa: E731
    assert partners() == ["Cle", "Eva", "Ada", "a r", "Ben"]
    monkeypatch.setattr(tables, "PATIENCE", 0)
    live.teacher.do("Ada Byron").set("Begin a game with", "Ben Ott")
    assert partners() == ["Ben", "Ada", "Eva", "a r", "Cle"]
    rolled = pupils[0].press("Roll").scene
    assert [each["name"] for each in rolled["players"]] == ["Ada", "Ben"]
    live.teacher.set("Name", "Ben Byron").do("Rename")
    assert [each["name"] for each in pupils[1].scene["players"]] == ["Ben Byron", "Ben Ott"]
    assert pupils[0].scene["builder"] == rolled["builder"]


def test_a_pupil_whose_partner_has_gone_is_told_so_and_can_play_another(live, pair, monkeypatch):
    (ada, ben), _ = pair, live.teacher.run("Games", game="Math Eclipse")
    ada.leave()
    assert live.teacher.tiles["Ben Ott"] == ("stuck", "Ada is away")
    ada.come_back()
    assert (live.teacher.tiles["Ben Ott"][0], ben.screen["actions"]) == ("working", [])
    ada.leave()
    live.settle()
    monkeypatch.setattr(tables, "PATIENCE", 0)
    ben.press("Play somebody else")
    assert live.teacher.tiles["Ben Ott"] == ("working", "with a robot")
    ada.come_back()
    assert live.teacher.tiles["Ada Byron"] == ("working", "with a robot")


def play_out(*pupils):
    while not pupils[0].scene["over"]:
        mover = next(each for each in pupils if {"Flip", "Roll"} & set(each.labels))
        mover.press("Flip" if "Flip" in mover.labels else "Roll")


def test_finishers_are_paired_with_somebody_new_and_all_duels_pool_beside_the_odds(live):
    ada, ben, cleo, dev = map(live.join, NAMES[:4])
    options = {"duels": "Short: 5 duels", "guided": "They move by themselves"}
    live.teacher.run("Games", game="Math Eclipse", **options)
    ada.send(do="again")
    for table in ((ada, cleo), (ben, dev)):
        play_out(*table)
        for pupil in table:
            pupil.press("Play again")
        live.settle()
        assert bool(ada.screen["says"]) == (ben not in table)
    assert [detail for _, detail in live.teacher.tiles.values()][:2] == [
        "with Ben Ott",
        "with Ada Byron",
    ]
    played = [each for table in live.room.task._tables for each in table._game.table.state.played]
    duels = [([card.number for card in each.cards], each.winner) for each in played]
    duels = [(cards, winner) for cards, winner in duels if cards[0] != cards[1]]
    exact = sum(math_eclipse.odds(max(cards), min(cards)).win_after_ties for cards, _ in duels)
    won = sum(cards[winner] == max(cards) for cards, winner in duels)
    percent = round(100 * Fraction(exact, len(duels)))
    assert live.projector.charts[0][-1] == (
        "All",
        f"{won} of {len(duels)} · exact {percent}%",
        False,
    )


def test_what_is_worked_out_in_a_game_reaches_the_classbook(live, pair):
    ada, ben = pair
    live.teacher.run("Games", game="Minus-Plusus")
    dice = ben.press("Roll").press("Ben").scene["dice"]
    ben.press("Check", str(minus_plusus.solve(" ".join([*dice["faces"], dice["relation"]]))[0]))
    live.teacher.do("Stop")
    shown = {
        name: [(each.source, each.right) for each in own] for name, own in live.evidence().items()
    }
    assert (shown["Ben Ott"], shown["Ada Byron"]) == ([("game", True)], [])
    assert ada.screen["says"]


@pytest.mark.parametrize("game", ["minus_plusus", "math_maze", "math_eclipse"])
def test_every_choice_of_a_game_gives_a_table(live, pair, game):
    rules = game_named(game)
    for choice, place in product(rules.choices, range(3)):
        label = str(choice["values"][place % len(choice["values"])]["label"])
        live.teacher.run("Games", game=str(rules.title), **{choice["option"]: label})
        assert (live.teacher.scene["notice"], pair[0].screen["says"]) == ("", "")
        assert pair[0].scene["notice"] == ""
