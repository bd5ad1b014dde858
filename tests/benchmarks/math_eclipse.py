"""The odds of all 400 duels beside a brute force, and the slowest things that a click can ask for.

Run it with: python run.py benchmark
"""

from itertools import product

from mathgames_widgets import DuelExperiment, math_eclipse
from mathgames_widgets.math_eclipse.forecast import FEW_CARDS
from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.play.game import Move
from mathgames_widgets.play.table import Table
from tests.benchmarks._timing import report, timed
from tests.math_eclipse import brute_force

CARDS = list(math_eclipse.CARD_DICE)
LARGEST = {card: "6d16 then 6d16" if card < 0 else "6d16" for card in CARDS}


def slowest_forecast(card_dice, seed):
    """Asked after the first duel, and whenever the answer is exact."""
    table = Table(MathEclipseGame(["Red", "Blue"], {"guided": False, "card_dice": card_dice}), seed)
    slowest = 0
    while (state := table.state).phase != "over":
        played = len(state.played)
        if state.phase == "flip" and (played == 1 or 2 * len(CARDS) - played <= FEW_CARDS):
            slowest = max(slowest, timed(table.game.scene, table.view(), "game")[1])
        table.play(Move(state.seat, state.phase))
    return slowest


def main():
    ours, seconds = timed(lambda: math_eclipse.odds_map().value)
    theirs, baseline = timed(
        lambda: {pair: brute_force.beats(*pair) for pair in product(CARDS, CARDS)}
    )
    assert ours == theirs
    report("Math Eclipse, all 400 duels", seconds, baseline)
    for name, dice in [("our dice", None), ("six dice a step", LARGEST)]:
        forecast = max(slowest_forecast(dice, seed) for seed in range(5))
        _, run = timed(DuelExperiment(card_dice=dice, seed=1).run, 10_000)
        print(f"Math Eclipse, {name}: slowest forecast {forecast:.2f} s, 10,000 duels {run:.2f} s")


if __name__ == "__main__":
    main()
