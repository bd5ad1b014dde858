"""A skill: what a teacher calls it, what comes before it, and its puzzles at five levels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from math import gcd, prod
from typing import Any

from ..chance import Chance
from ..language.phrases import Words
from ..puzzles.puzzle import Puzzle
from ..questions.lines import puzzle_of

GOLDEN = 0.618
"""Steps of this share of the way round leave no two near each other."""


class Level:
    """Every puzzle of one level. `line` writes one, as a teacher would, from a pick of each part.

    A part is a list of numbers, or of tuples that go together, such as two digits that carry. So
    every pick makes a puzzle with the level's catch, and none is thrown away.
    """

    def __init__(self, year: int, line: Callable[..., str], *parts: Sequence[Any]) -> None:
        self.year, self._line, self._parts = year, line, parts
        self.size = prod(map(len, parts))

    def line(self, number: int) -> str:
        """No two of `size` numbers in a row give the same."""
        step = next(n for n in count(int(self.size * GOLDEN)) if gcd(n, self.size) == 1)
        rest, picks = (number + 1) * step % self.size, list[Any]()
        for part in self._parts:
            rest, place = divmod(rest, len(part))
            picks += part[place] if isinstance(part[place], tuple) else [part[place]]
        return self._line(*picks)


@dataclass(frozen=True, repr=False, eq=False)
class Skill:
    id: str
    title: Words
    before: tuple[str, ...]
    """The skills that it builds on, the nearest first."""
    standards: tuple[str, ...]
    """Of the Common Core."""
    slips: tuple[str, ...]
    """The typical one first."""
    ways: tuple[str, ...]
    lesson: str
    levels: tuple[Level, ...]

    @property
    def years(self) -> tuple[int, ...]:
        """England's school year for each level. A child is 5 to 6 years old in year 1."""
        return tuple(level.year for level in self.levels)

    def numbered(self, level: int, number: int) -> Puzzle:
        return puzzle_of(self.levels[level - 1].line(number))

    def make(self, level: int, chance: Chance) -> Puzzle:
        return self.numbered(level, chance.pick(range(self.levels[level - 1].size)))

    def __repr__(self) -> str:
        return f"<Skill: {self.title!s}>"


def skill(id_: str, title: Words, *levels: Level, lesson: str, **lists: str) -> Skill:
    """`before`, `standards`, `slips` and `ways` are each given as names with spaces between."""
    named = {
        key: tuple(lists.get(key, "").split()) for key in ("before", "standards", "slips", "ways")
    }
    return Skill(id_, title, lesson=lesson, levels=levels, **named)
