"""Moves that suit each level, and the line that a puzzle is set on."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ...arguments import whole_number
from ...chance import Chance
from ...puzzles.pieces import TokenLine
from ...puzzles.stages import SMALL

DIE = range(1, 7)
FAR = -10
"""A start below this needs the longer line."""
_THROWS = {  # where a token may start, and with how many dice
    1: [(range(1, 15), 1), (range(1, 9), 2)],
    2: [(range(9, 14), 2), (range(3, 8), 3)],
    3: [(range(FAR, 0), 1), (range(-20, -1), 2)],
    4: [(range(FAR, 0), 2), *[(range(FAR, 0), 3)] * 4],
    5: [(range(-20, FAR), 3)],
}
_DUELS = {  # where the tokens may start, and what each may roll
    1: (range(1, 14), DIE, [0]),
    2: (range(2, 14), range(2, 13), range(2, 13)),
    3: (range(FAR, 0), range(7), [0]),
    4: (range(FAR, -1), range(2, 13), range(2, 13)),
    5: (range(-20, FAR), range(4, 13), range(4, 13)),
}
CLOSE = 4
"""How far apart a duel may end."""


def stage_of_throw(start: int, faces: Sequence[int]) -> int:
    dice = len(faces)
    if start >= 0:
        return 1 if start + 6 * dice <= SMALL else 2
    if dice == 3:
        return 5 if start < FAR else 4
    return 4 if dice == 2 and start + sum(faces) > 0 else 3


def some_throw(level: int, chance: Chance) -> tuple[int, tuple[int, ...]]:
    """A start and the faces. From level 4 it does not end on 0, as −7 + 7 needs no working."""
    starts, dice = chance.pick(_THROWS[level])
    faces = tuple(chance.pick(DIE[2:] if level == 5 else DIE) for _ in range(dice))
    suited = [n for n in starts if stage_of_throw(n, faces) == level]
    return chance.pick([n for n in suited if level < 4 or n + sum(faces)]), faces


def stage_of_duel(starts: Sequence[int], rolls: Sequence[int]) -> int:
    lowest = min(starts)
    return (1 if lowest >= 0 else 3 if lowest >= FAR else 4) + all(rolls)


def some_duel(level: int, chance: Chance) -> list[tuple[int, int]] | None:
    """Each player's start and roll. It ends close, and a tie is as likely as either win."""
    starts, rolls, other_rolls = _DUELS[level]
    start, roll = chance.pick(starts), chance.pick(rolls)
    leads = chance.pick([range(-CLOSE, 0), range(1), range(1, CLOSE + 1)])
    others = [
        (other, rolled)
        for rolled in other_rolls
        for other in (start + roll + lead - rolled for lead in leads)
        # If whoever is ahead also rolled more, there would be nothing to work out.
        if other in starts and (not rolled or (other - start) * (rolled - roll) < 0)
        if level < 4 or 0 not in (start + roll, other + rolled)
    ]
    return chance.shuffled([(start, roll), chance.pick(others)]) if others else None


def stage_of_journey(start: int, goal: int, beat: bool) -> int:
    if start >= 0:
        return 2 if beat or goal > SMALL else 1
    return 5 if beat and goal > 0 else 4 if beat or start < FAR else 3


@lru_cache
def journeys(level: int) -> list[tuple[int, int, bool]]:
    """Every start and goal of the level, and whether the goal is told as one to beat."""
    shortest, highest = [(2, 20), (2, 25), (2, 20), (5, 20), (15, 25)][level - 1]
    return [
        (start, goal, beat)
        for start in range(-20, highest)
        for goal in range(start + shortest, highest + 1)
        for beat in (False, True)
        if stage_of_journey(start, goal, beat) == level
        if level < 4 or 0 not in (goal, goal - beat)
    ]


@lru_cache
def chances(level: int) -> list[tuple[int, int, int]]:
    """Every start, goal and number of dice of the level."""
    starts = [range(10), range(10, 20), range(-20, 0), range(1, 23), range(-20, 0)][level - 1]
    dice = 1 if level < 4 else 2
    return [
        (start, goal, dice)
        for start in starts
        for goal in range(start + dice + 1, min(start + 6 * dice, 25) + 1)
        if goal or level < 4
    ]


def line_for(token: int, *others: int) -> TokenLine:
    """A line with room to be wrong on, whose ends do not give the answer away."""
    low = 0 if min(token, *others) >= 0 else -10 if min(token, *others) >= -10 else -20
    high = 15 if max(token, *others) <= 12 else 25
    return {"low": low, "high": high, "arcs": [], "token": token}


def on_the_line(name: str, number: object) -> int:
    return whole_number(name, number, -20, 25)
