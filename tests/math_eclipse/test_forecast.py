from dataclasses import replace
from fractions import Fraction

import pytest

from mathgames_widgets.activity.protocol import worded
from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.math_eclipse.solver import forecast
from mathgames_widgets.math_eclipse.state import Duel, Mat, State
from mathgames_widgets.play.game import Sight
from tests.math_eclipse import brute_force

ENDINGS = [
    (((-1,), ()), ((2,), ())),
    (((3, -2), (5,)), ((4,), (1, 6))),
    (((7,), ()), ((-3, 2, 1), (4, -1))),
    (((1, 2), (-4, 6)), ((5, 3), (2,))),
]


def between_duels(one, other):
    """A whole game with these (deck, wins) left. Only the number of lost cards matters."""
    mats = tuple(
        Mat(deck, None, wins, (0,) * (20 - len(deck + wins))) for deck, wins in (one, other)
    )
    return State("flip", 0, mats, played=(Duel((), (), 0),) * sum(len(m.losses) for m in mats))


def game(**options):
    return MathEclipseGame(["Red", "Blue"], options)


def shown_odds(view, **options):
    return worded(game(**options).scene(view, Sight(frozenset({0, 1}), "game")))["odds"]


@pytest.mark.parametrize(("one", "other"), ENDINGS)
def test_few_cards_are_exact_and_simulation_agrees(one, other, monkeypatch):
    truth, view = brute_force.game(one, other), between_duels(one, other)
    assert forecast.forecast(game().options, view) == ((truth, 1 - truth), True)
    assert "This is exact" in shown_odds(playable(view))["text"]
    monkeypatch.setattr(forecast, "FEW_CARDS", 0)
    view = replace(view, played=view.played[:30])
    wins, exact = forecast.forecast(game().options, view)
    assert not exact
    assert sum(wins) == 1
    assert abs(wins[0] - truth) < forecast.MARGIN


def playable(view):
    cards = tuple(game().options.table[number] for number in (1, 2))
    return replace(view, played=(*view.played[1:], Duel(cards, (), 1)))


def test_many_cards_are_simulated_and_labelled_so():
    deck = tuple(range(1, 11))
    odds = shown_odds(playable(between_duels((deck, ()), (deck, ()))))
    assert "simulated" in odds["text"]
    assert "2,500 games from here. Give or take 2 in 100" in odds["text"]
    assert [branch["share"] for branch in odds["branches"]] == pytest.approx([0.5] * 2, abs=0.02)


def test_the_last_duel_of_a_short_game_is_exact():
    mine, theirs = (-2, 1, 3, 5, 8), (-7, 2, 4, 9)
    view = between_duels((mine, ()), (theirs, ()))
    win = sum(brute_force.beats(a, b) for a in mine for b in theirs) / 20
    options = game(duels=len(view.played) + 1).options
    assert forecast.forecast(options, view) == ((win, Fraction(0)), True)
    level = playable(view)
    odds = shown_odds(level, duels=len(level.played) + 1)
    assert [branch["label"] for branch in odds["branches"]] == ["Red wins", "A draw", "Blue wins"]
    assert odds["branches"][1]["share"] == float(1 - win)
