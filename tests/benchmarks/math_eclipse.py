"""The odds of all 400 duels beside icepool, and the slowest things that a click can ask for."""

from itertools import product

import icepool

from mathgames_widgets import DuelExperiment, math_eclipse
from mathgames_widgets.activity.protocol import worded
from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.math_eclipse.solver.forecast import FEW_CARDS
from mathgames_widgets.play.game import Move, Sight
from mathgames_widgets.play.table import Table
from tests.benchmarks._timing import in_turns, report, timed

CARDS = list(math_eclipse.CARD_DICE)
LARGEST = {card: "6d16 then 6d16" if card < 0 else "6d16" for card in CARDS}


def our_odds():
    found = {pair: math_eclipse.odds(*pair) for pair in product(CARDS, CARDS)}
    return {pair: (odds.win, odds.tie, odds.lose) for pair, odds in found.items()}


def peer_odds():
    """Each card's two spreads are worked out once, as ours are."""
    d6 = icepool.Die(range(1, 7))  # a new die, as icepool.d6 remembers its sums
    two = 2 @ d6
    plain = {card: card + two for card in CARDS}

    def escaping(card):
        second = two if card < -5 else d6
        return plain[card].map(lambda place: place if place < 0 else place + second)

    escaped = {card: escaping(card) for card in CARDS if card < 0}

    def odds(card, other):
        mine = (escaped if card < 0 < other else plain)[card]
        theirs = (escaped if other < 0 < card else plain)[other]
        win, tie = (mine > theirs).probability(True), (mine == theirs).probability(True)
        return win, tie, 1 - win - tie

    return {pair: odds(*pair) for pair in product(CARDS, CARDS)}


def forecast_scene(table):
    return worded(table.game.scene(table.view(), Sight(frozenset({0, 1}), "game")))


def slowest_forecast(card_dice, seed):
    """Asked after the first duel, and whenever the answer is exact."""
    table = Table(MathEclipseGame(["Red", "Blue"], {"guided": False, "card_dice": card_dice}), seed)
    slowest = 0
    while (state := table.state).phase != "over":
        played = len(state.played)
        if state.phase == "flip" and (played == 1 or 2 * len(CARDS) - played <= FEW_CARDS):
            slowest = max(slowest, timed(forecast_scene, table)[1])
        table.play(Move(state.seat, state.phase))
    return slowest


def main():
    (ours, seconds), (theirs, baseline) = in_turns(our_odds, peer_odds, times=15)
    assert ours == theirs
    report("Math Eclipse, the odds of all 400 duels", seconds, baseline, faster=3)
    for name, dice in [("our dice", None), ("six dice a step", LARGEST)]:
        forecast = max(slowest_forecast(dice, seed) for seed in range(5))
        _, run = timed(DuelExperiment(card_dice=dice, seed=1).run, 10_000)
        times = f"slowest forecast {forecast:.2f} s, 10,000 duels {run:.2f} s"
        print(f"       Math Eclipse, {name}: {times}")


if __name__ == "__main__":
    main()
