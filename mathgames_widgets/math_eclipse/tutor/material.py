"""Throws that suit each level, and the line that a puzzle is set on."""

from __future__ import annotations

from ...arguments import whole_number
from ...chance import Chance
from ...puzzles.pieces import TokenLine
from ..duel import Throw

DIE = range(1, 7)
# For each level: where a token may start, and how many dice it rolls.
_MATERIAL = {
    1: (range(1, 7), 1),
    2: (range(3, 11), 2),
    3: (range(-10, 0), 1),
    4: (range(-7, 0), 2),
    5: (range(-15, -4), 3),
}


def some_throw(level: int, chance: Chance) -> Throw:
    starts, dice = _MATERIAL[level]
    return Throw(0, chance.pick(starts), tuple(chance.pick(DIE) for _ in range(dice)))


def line_for(token: int, *others: int) -> TokenLine:
    """A line with room to be wrong on, whose ends do not give the answer away."""
    low = 0 if min(token, *others) >= 0 else -10 if min(token, *others) >= -10 else -20
    high = 15 if max(token, *others) <= 12 else 25
    return {"low": low, "high": high, "arcs": [], "token": token}


def on_the_line(name: str, number: object) -> int:
    return whole_number(name, number, -20, 25)
