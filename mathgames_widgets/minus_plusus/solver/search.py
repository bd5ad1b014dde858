"""Every different statement that a roll can make: most dice first, and then easiest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

from ...arithmetic import drawing
from ...arithmetic.expression import Expression, Statement
from ...arithmetic.reader import read
from ...arithmetic.solutions import Solution, Solutions
from ...language.phrases import Words
from .. import wording
from ..options import read_options
from ..roll import Roll, read_roll
from .layouts import always_gentle
from .matching import Shape, shapes


@dataclass(frozen=True, repr=False)
class TrueRow(Solution):
    """A true statement, as a row of dice."""

    faces: str

    @property
    def points(self) -> int:
        return len(self.faces)

    @property
    def earns(self) -> Words:
        return wording.points(self.points)

    @cached_property
    def tree(self) -> Expression | Statement:  # type: ignore[override]
        return read(self.faces)


class Batch(Sequence[TrueRow]):
    """The statements of one shape that are gentle (whole steps, none below zero), or are not."""

    def __init__(self, shape: Shape, gentle: bool) -> None:
        self.shape = shape
        self.gentle = gentle

    @cached_property
    def _count(self) -> int:
        shape = self.shape
        return shape.gentle_count if self.gentle else shape.count(False) - shape.gentle_count

    @cached_property
    def digits(self) -> list[str]:
        return self.shape.find(gently=self.gentle) if self._count else []

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[TrueRow]:
        return (TrueRow(self.shape.write(digits)) for digits in self.digits)

    def __getitem__(self, index: Any) -> Any:
        return TrueRow(self.shape.write(self.digits[index]))


def batches(roll: Roll, two_digit: bool) -> list[Batch]:
    """In the solver's order. Nothing is searched until a batch is read."""
    found = [
        Batch(shape, gentle)
        for shape in shapes(roll, two_digit)
        for gentle in (True, False)
        if gentle or not always_gentle(shape.left + shape.right)
    ]
    return sorted(found, key=lambda b: (-b.shape.points, not b.gentle, b.shape.effort))


@lru_cache(256)
def playable(roll: Roll, two_digit: bool) -> bool:
    return any(reversed(batches(roll, two_digit)))


@lru_cache(256)
def best(roll: Roll, two_digit: bool) -> TrueRow | None:
    """The easiest of the longest."""
    return next((batch[0] for batch in batches(roll, two_digit) if batch), None)


def solve(roll: object, version: str = "original", **options: Any) -> Solutions[TrueRow]:
    """Every different statement for a roll such as "1 2 3 4 5 6 7 + ×", most dice first.

    The result is a lazy sequence. Each solution has `.points` and `.explain()`. The relation is =
    unless the roll holds another. `options` are the game's, such as `two_digit=False`.
    """
    rolled = read_roll(roll)
    two_digit = read_options(version, options).needs_two_digits(rolled.relation)
    picture = partial(drawing.dice, rolled.faces + rolled.relation)
    return Solutions(batches(rolled, two_digit), about=str(rolled), picture=picture)
