"""Counts the rolls that lead to each landing, and to each end of a duel.

A player with signed dice is taken to go right with every one.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from math import prod
from typing import NamedTuple

from ..errors import BadValue
from .cards import Card, Dice

Ways = Mapping[int, int]
"""For each number, how many equally likely rolls land on it."""


class Ends(NamedTuple):
    """Rolls of all the dice that a duel could use, by what they give the first card."""

    win: int
    tie: int
    lose: int


def rolls(dice: Dice) -> int:
    return prod(map(len, dice))


def moved(ways: Ways, dice: Dice) -> Ways:
    for die in dice:
        after: Counter[int] = Counter()
        for number, count in ways.items():
            for face in die:
                after[number + face] += count
        ways = after
    return dict(sorted(ways.items()))


@lru_cache(maxsize=200)
def landed(card: Card, escaping: bool) -> Ways:
    """Where a card ends. A stuck token counts once for each roll of the step 2 it never had."""
    first = moved({card.number: 1}, card.hops(card.first))
    if not escaping:
        return first
    out = {number: count for number, count in first.items() if card.is_out(number)}
    stuck = {number: first[number] * rolls(card.second) for number in first.keys() - out}
    return dict(sorted({**stuck, **moved(out, card.hops(card.second))}.items()))


@lru_cache(maxsize=2000)
def ends(card: Card, other: Card) -> Ends:
    # A stuck token is behind the other card, so it needs no case of its own.
    mine, theirs = landed(card, card.must_escape(other)), landed(other, other.must_escape(card))
    numbers = sorted({*mine, *theirs}, reverse=card.direction.step < 0)
    below = accumulate((theirs.get(number, 0) for number in numbers), initial=0)
    win = sum(mine.get(number, 0) * lower for number, lower in zip(numbers, below, strict=False))
    tie = sum(count * theirs.get(number, 0) for number, count in mine.items())
    return Ends(win, tie, sum(mine.values()) * sum(theirs.values()) - win - tie)


def refuse_an_endless_tie(card: Card, other: Card) -> None:
    mine, theirs = landed(card, card.must_escape(other)), landed(other, other.must_escape(card))
    if len(mine) == 1 and mine.keys() == theirs.keys():
        raise BadValue(
            f"Card {card} against card {other} can only ever tie. "
            "Give one of them a die with different faces."
        )


def refuse_endless_ties(deck: Iterable[Card]) -> None:
    for card, other in combinations_with_replacement(deck, 2):
        refuse_an_endless_tie(card, other)
