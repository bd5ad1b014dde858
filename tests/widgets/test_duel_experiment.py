import json
from math import sqrt

import pytest

from mathgames_widgets import DuelExperiment, math_eclipse


@pytest.mark.parametrize(
    ("card", "other", "card_dice"),
    [(-1, 2, None), (3, -7, None), (-4, -6, None), (-3, 1, {-3: "d8 then [0 4]", 1: "d4"})],
)
def test_rolling_agrees_with_the_exact_odds(card, other, card_dice):
    exact = math_eclipse.odds(card, other, card_dice).win_after_ties
    experiment = DuelExperiment(card, other, card_dice=card_dice, seed=1).run(20_000)
    assert abs(experiment.wins / 20_000 - exact) < 3.5 * sqrt(exact * (1 - exact) / 20_000)
    assert len(experiment._scene["trail"]) < 250


def test_runs_add_up_and_repeat_with_a_seed():
    in_parts, whole = DuelExperiment(seed=5).run(10).run(100), DuelExperiment(seed=5).run(110)
    assert (in_parts.duels, in_parts._scene | {"turn": 0}) == (110, whole._scene | {"turn": 0})


def test_the_exact_chance_waits_for_a_run():
    experiment = DuelExperiment(-1, 2)
    assert "583" not in json.dumps(experiment._scene) + experiment._still()
    assert experiment._scene["exact"] is None
    assert "324⁄583" in experiment.run(1)._scene["lines"][1]


def test_other_cards_start_it_again_unless_they_can_only_tie():
    experiment = DuelExperiment(1, 2, card_dice={1: "[3]", 2: "d6"}).run(10)
    experiment._obey({"do": "start", "card": 1, "other": 1})
    assert "only ever tie" in experiment._scene["notice"]
    experiment._obey({"do": "start", "card": 2, "other": 1})
    assert repr(experiment) == "<2 against 1: won 0 of 0>"
    with pytest.raises(ValueError, match="from 1 to 100,000"):
        experiment.run(10**9)
