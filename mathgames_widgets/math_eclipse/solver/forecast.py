"""The chance of winning the whole game, from between two duels.

It knows which cards are in each deck, as anyone who has watched does, but not their order.
"""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from math import isqrt
from typing import NamedTuple

from ...chance import Chance
from ..options import MAX_DUELS, Options
from ..state import State
from .chances import Odds

FEW_CARDS = 7
GAMES = 2500
MARGIN = Fraction(1, isqrt(GAMES))
"""Two standard errors at their widest: the truth is this close at least 19 times in 20."""

Piles = tuple[frozenset[int], frozenset[int]]
"""A player's deck and wins."""
Beats = Mapping[tuple[int, int], Fraction]


class Forecast(NamedTuple):
    wins: tuple[Fraction, Fraction]
    """Each seat's chance. What is left over is the chance of a draw."""
    exact: bool


def forecast(options: Options, view: State) -> Forecast:
    one, other = ((frozenset(mat.deck), frozenset(mat.wins)) for mat in view.mats)
    mine, theirs = one[0] | one[1], other[0] | other[1]
    left = (options.duels or MAX_DUELS) - len(view.played)
    lead = view.scores[0] - view.scores[1]
    table = options.table
    beats = {(a, b): Odds(table[a], table[b]).win_after_ties for a in mine for b in theirs}
    if len(mine) + len(theirs) <= FEW_CARDS or left == 1 or abs(lead) > left:
        return Forecast(exactly(beats, one, other, left, lead), exact=True)
    return Forecast(simulated(beats, one, other, left, lead), exact=False)


def exactly(
    beats: Beats, one: Piles, other: Piles, left: int, lead: int
) -> tuple[Fraction, Fraction]:
    @cache
    def chances(one: Piles, other: Piles, left: int, lead: int) -> tuple[Fraction, Fraction]:
        # Whoever is out of cards has also lost more duels, so the lead settles every ending.
        if not (one[0] and other[0] and left) or abs(lead) > left:
            return Fraction(lead > 0), Fraction(lead < 0)
        first = second = Fraction(0)
        for a in one[0]:
            for b in other[0]:
                won = chances(_after(one, a, True), _after(other, b, False), left - 1, lead + 1)
                lost = chances(_after(one, a, False), _after(other, b, True), left - 1, lead - 1)
                first += lost[0] + beats[a, b] * (won[0] - lost[0])
                second += lost[1] + beats[a, b] * (won[1] - lost[1])
        pairs = len(one[0]) * len(other[0])
        return first / pairs, second / pairs

    return chances(one, other, left, lead)


def _after(piles: Piles, card: int, won: bool) -> Piles:
    deck, wins = piles[0] - {card}, piles[1] | {card} if won else piles[1]
    return (deck, wins) if deck else (wins, frozenset())


def simulated(
    beats: Beats, one: Piles, other: Piles, left: int, lead: int
) -> tuple[Fraction, Fraction]:
    # A stream of its own: the game's seed would tell the order of the decks.
    luck = Chance("forecast").between
    rough = {pair: float(share) for pair, share in beats.items()}
    piles = [sorted(pile) for pile in (*one, *other)]
    ends: Counter[int] = Counter()
    for _ in range(GAMES):
        deck, wins, other_deck, other_wins = map(list, piles)
        ahead = lead
        for _ in range(left):
            if not deck:
                deck, wins = wins, []
            if not other_deck:
                other_deck, other_wins = other_wins, []
            if not (deck and other_deck):
                break
            a = deck.pop(int(luck(0, len(deck))))
            b = other_deck.pop(int(luck(0, len(other_deck))))
            if luck(0, 1) < rough[a, b]:
                wins.append(a)
                ahead += 1
            else:
                other_wins.append(b)
                ahead -= 1
        ends[(ahead > 0) - (ahead < 0)] += 1
    return Fraction(ends[1], GAMES), Fraction(ends[-1], GAMES)
