"""The numbers that puzzles are built from."""

from collections.abc import Callable, Sequence
from itertools import product
from math import gcd


def span(low: int, high: int) -> range:
    return range(low, high + 1)


def pairs(
    first: Sequence[int], second: Sequence[int], suit: Callable[[int, int], bool]
) -> list[tuple[int, int]]:
    return [(a, b) for a, b in product(first, second) if suit(a, b)]


def unequal(low: int, high: int) -> list[tuple[int, int]]:
    return pairs(span(low, high), span(low, high), lambda a, b: a != b)


def falling(low: int, high: int, gap: int = 1) -> list[tuple[int, int]]:
    """The first is the greater, by at least the gap."""
    return pairs(span(low, high), span(low, high), lambda a, b: a - b >= gap)


def fractions(*bottoms: int, least_top: int = 1) -> list[tuple[int, int]]:
    """Tops and bottoms of those below 1, in their lowest terms."""
    return [(t, b) for b in bottoms for t in range(least_top, b) if gcd(t, b) == 1]


def two_fractions(
    these: Sequence[tuple[int, int]], suit: Callable[[int, int, int, int], bool]
) -> list[tuple[int, int, int, int]]:
    return [(*one, *other) for one, other in product(these, repeat=2) if suit(*one, *other)]


def sides(one: object, other: object, turned: bool) -> str:
    """With the gap for a sign between them."""
    return f"{other} □ {one}" if turned else f"{one} □ {other}"


EITHER = (False, True)
DIGITS = span(2, 9)
CARRIES = pairs(DIGITS, DIGITS, lambda a, b: a + b > 10)
NO_CARRY = pairs(span(1, 7), span(1, 7), lambda a, b: a + b <= 8)
"""Not even with one carried in."""
BORROWS = pairs(span(0, 8), DIGITS, lambda a, b: a < b and b - a != 5)
"""With a difference of 5, taking the smaller from the larger would give the right digit."""
NO_BORROW = falling(1, 9, gap=2)
"""Not even after lending one."""
