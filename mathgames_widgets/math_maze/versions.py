"""The printed game and our own two versions, which differ only in their numbers."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import NamedTuple

from ..arithmetic.expression import Exact
from ..language.notation import FRACTION_BAR

ORIGINAL = "original"
HAND = 7
MOST_CARDS = 3
"""In one solution."""
CHOICE = "choice"
"""The face of the bar that is Player's Choice."""


class Numbers(NamedTuple):
    """What a card or an answer may be, besides a positive whole number."""

    negatives: bool = False
    fractions: bool = False

    @classmethod
    def of(cls, cards: Collection[Exact]) -> "Numbers":
        return cls(any(card < 0 for card in cards), any(card.denominator > 1 for card in cards))

    def allow(self, number: Exact) -> bool:
        return (self.negatives or number > 0) and (self.fractions or number.denominator == 1)

    def pattern(self, digits: int) -> str:
        """For one such number, in the standard spellings, in which a bar is ÷."""
        bottom = rf"(?:÷[1-9]\d{{0,{digits - 1}}})?"
        return "−?" * self.negatives + rf"\d{{1,{digits}}}" + bottom * self.fractions

    @property
    def keys(self) -> str:
        """Those of the keypad, besides the digits."""
        return "−" * self.negatives + FRACTION_BAR * self.fractions


COUNTING = Numbers()


class Edition(NamedTuple):
    """A version's numbers, and how many of each card it has."""

    numbers: Numbers
    green: Mapping[Exact, int]
    red: Mapping[Exact, int]


_SIGNED = [*range(-10, 0), *range(1, 11)]
_PARTS: list[Exact] = [1, 2, 3, *map(Fraction, ["1/2", "1/3", "2/3", "1/4", "3/4", "1/6", "5/6"])]
# With even decks too few problems can be solved: tests/math_maze/test_decks.py measures it.
VERSIONS = {
    ORIGINAL: Edition(COUNTING, dict.fromkeys(range(1, 11), 6), dict.fromkeys(range(1, 11), 2)),
    "signed": Edition(
        Numbers(negatives=True),
        {card: 4 if abs(card) <= 5 else 2 for card in _SIGNED},
        {card: 2 for card in _SIGNED if abs(card) <= 5},
    ),
    "fractions": Edition(
        Numbers(fractions=True),
        dict(zip(_PARTS, [8, 8, 8, 8, 6, 6, 4, 4, 4, 4], strict=True)),
        dict(zip(_PARTS, [4, 3, 1, 4, 2, 2, 1, 1, 1, 1], strict=True)),
    ),
}
