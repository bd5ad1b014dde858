"""Tables of the values that each handful of digits gives in each layout."""

from functools import cache, partial
from itertools import chain, permutations
from weakref import proxy

from .joining import Joins
from .layouts import always_gentle, cut, splits

SCALE = 10**10
"""The two sides share at most ten digits, so their denominators multiply to less than this, and
unequal sides differ by more than 1 / SCALE. So floor(value × SCALE) compares them exactly."""

Filling = tuple[int, int, str]
"""A numerator, a denominator that is 1 only if every step was whole, and the digits in order."""


class Sides:
    """The tables for one roll. Each is made when first needed, and goes when the roll goes."""

    def __init__(self, digits: str) -> None:
        self.digits, self.joins = digits, Joins(digits)
        weakly = proxy(self)  # a cycle would keep the tables until Python's next full sweep
        self.bounds = cache(partial(Sides._bounds, weakly))
        self.fillings = cache(partial(Sides._fillings, weakly))
        self.keys = cache(partial(Sides._keys, weakly))
        self.pool = cache(partial(Sides._pool, weakly))

    def may_hold(self, left: str, relation: str, right: str) -> bool:
        """Whether the sides could be near enough in size to make the statement true."""
        (low, high), (least, most) = self.bounds(left), self.bounds(right)
        # With no −, a side is 0 only if it has a 0. So one 0 cannot make two sides equal that way.
        if relation == "=" and "−" not in left + right and self.digits.count("0") < 2:
            least = least if "÷" in right else max(least, SCALE)
        return not ((relation in "=<≤" and low > most) or (relation in "=>≥" and high < least))

    def _bounds(self, layout: str) -> tuple[int, int]:
        """Keys that no filling of the layout falls outside."""
        parts, digits = cut(layout), self.digits
        if parts is None:
            size = len(layout)
            lead = digits.lstrip("0")[:1] if size > 1 else ""
            smallest = (lead + digits.replace(lead, "", 1))[:size]
            return int(smallest) * SCALE, int(digits[::-1][:size]) * SCALE
        low, high = self.bounds(parts.front)
        least, most = self.bounds(parts.back)
        if parts.sign == "+":
            return low + least, high + most
        if parts.sign == "−":
            return low - most, high - least
        least, most = least // SCALE, most // SCALE
        if parts.sign == "×":
            return low * least, high * most
        return low // max(most, 1), high // max(least, 1) + 1

    def _fillings(self, layout: str, handful: str) -> list[Filling]:
        """Each different way to lay the whole handful into the layout."""
        parts = cut(layout)
        if parts is None:
            numbers = dict.fromkeys(map("".join, permutations(handful)))
            return [(int(n), 1, n) for n in numbers if n[0] != "0" or n == "0"]
        size = parts.back.count("#")
        found: list[Filling] = []
        for taken, left in splits(handful, size):
            fronts, backs = self.fillings(parts.front, left), self.fillings(parts.back, taken)
            found += _joined(fronts, parts.sign, backs)
        if parts.twins:  # 12 + 34 is 34 + 12: keep one
            return [way for way in found if way[2][-2 * size : -size] >= way[2][-size:]]
        return found

    def _keys(self, layout: str, handful: str) -> list[int]:
        """For each filling, a whole number that compares as its value does."""
        return [top * SCALE // bottom for top, bottom, _ in self.fillings(layout, handful)]

    def _pool(self, layout: str, digits: str, only_gentle: bool) -> list[int]:
        """The sorted keys of the fillings from any of these digits."""
        if only_gentle and always_gentle(layout):
            return self.pool(layout, digits, False)
        size = layout.count("#")
        if size < len(digits):
            pools = [self.pool(layout, taken, only_gentle) for taken, _ in splits(digits, size)]
            return sorted(chain.from_iterable(pools))
        if only_gentle:
            ways = self.fillings(layout, digits)
            return sorted([top * SCALE for top, bottom, _ in ways if bottom == 1 and top >= 0])
        return sorted(self.keys(layout, digits))


def filled(layout: str, digits: str) -> list[Filling]:
    """The one filling with the digits in this order, if `Sides.fillings` would hold it."""
    parts = cut(layout)
    if parts is None:
        return [(int(digits), 1, digits)]
    size = parts.back.count("#")
    if parts.twins and digits[-2 * size : -size] < digits[-size:]:
        return []
    front, back = filled(parts.front, digits[:-size]), filled(parts.back, digits[-size:])
    return _joined(front, parts.sign, back)


def key_of(filling: Filling) -> int:
    return filling[0] * SCALE // filling[1]


def gentle(filling: Filling) -> bool:
    """Whether every step is whole and none is below zero."""
    return filling[1] == 1 and filling[0] >= 0


def _joined(fronts: list[Filling], sign: str, backs: list[Filling]) -> list[Filling]:
    # Pairs of ints, because Fraction is many times slower. What follows × or ÷ is a lone number.
    if sign == "+":
        return [(a * d + c * b, b * d, x + y) for a, b, x in fronts for c, d, y in backs]
    if sign == "−":
        return [(a * d - c * b, b * d, x + y) for a, b, x in fronts for c, d, y in backs]
    if sign == "×":
        return [(a * c, b, x + y) for a, b, x in fronts for c, _, y in backs]
    return [
        (a, b * c, x + y) if a % c else (a // c, b, x + y)
        for a, b, x in fronts
        for c, _, y in backs
        if c
    ]
