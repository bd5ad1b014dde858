"""Finds the true statements that have one pair of layouts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import repeat

from ...arithmetic.expression import RELATIONS, TURNED
from ..roll import Roll
from . import layouts
from .sides import Sides, filled, gentle, key_of


class Shape:
    """A left and a right layout, around the roll's relation."""

    def __init__(self, left: str, right: str, relation: str, sides: Sides) -> None:
        self.left, self.right, self.relation = left, right, relation
        self.points = len(left) + 1 + len(right)
        self.effort = layouts.effort(left) + layouts.effort(right)
        self._sides = sides

    def write(self, digits: str) -> str:
        return layouts.fill(self.left + self.relation + self.right, digits)

    def count(self, only_gentle: bool) -> int:
        raise NotImplementedError

    @cached_property
    def gentle_count(self) -> int:
        return self.count(only_gentle=True)

    def find(self, *, gently: bool) -> list[str]:
        """The digits of the gentle statements, or of all the others; smallest values first."""
        return [digits for _, easy, digits in sorted(self._true()) if easy == gently]

    def _true(self) -> list[tuple[int, bool, str]]:
        """Each true statement's size, whether it is gentle, and its digits."""
        raise NotImplementedError


class Equations(Shape):
    """Few of the fillings are equal, so they are found by joining the sides on their values."""

    def count(self, only_gentle: bool) -> int:
        return sum(easy or not only_gentle for _, easy, _ in self._joined)

    def _true(self) -> list[tuple[int, bool, str]]:
        return self._joined

    @cached_property
    def _joined(self) -> list[tuple[int, bool, str]]:
        size = self.left.count("#")
        return [
            (abs(key_of(one)), gentle(one) and gentle(other), digits)
            for digits in self._sides.joins.equal(self.left, self.right)
            for one in filled(self.left, digits[:size])
            for other in filled(self.right, digits[size:])
            if self.left != self.right or one[2] >= other[2]  # a = b is b = a: keep one
        ]


class Inequalities(Shape):
    """About half of the fillings are true, so they are counted without being listed."""

    def count(self, only_gentle: bool) -> int:
        long, relation, short = self.left, self.relation, self.right
        if long.count("#") < short.count("#"):
            long, relation, short = short, TURNED[relation], long
        pool = self._sides.pool
        return sum(
            _true_pairs(pool(long, taken, only_gentle), relation, pool(short, rest, only_gentle))
            for taken, rest in layouts.splits(self._sides.digits, long.count("#"))
        )

    def _true(self) -> list[tuple[int, bool, str]]:
        holds = RELATIONS[self.relation]
        found = []
        for on_left, on_right in self._handfuls():
            rights = self._table(self.right, on_right)
            found += [
                (abs(key) + abs(other_key), easy and also_easy, one + other)
                for key, easy, one in self._table(self.left, on_left)
                for other_key, also_easy, other in rights
                if holds(key, other_key)
            ]
        return found

    def _handfuls(self) -> Iterator[tuple[str, str]]:
        """Each different way to give the two sides their digits."""
        size = self.right.count("#")
        for on_left, rest in layouts.splits(self._sides.digits, self.left.count("#")):
            for on_right, _ in layouts.splits(rest, size):
                yield on_left, on_right

    def _table(self, layout: str, handful: str) -> list[tuple[int, bool, str]]:
        keys, ways = self._sides.keys(layout, handful), self._sides.fillings(layout, handful)
        return [(key, gentle(way), way[2]) for key, way in zip(keys, ways, strict=True)]


def _true_pairs(lefts: list[int], relation: str, rights: list[int]) -> int:
    """How many pairs from two sorted lists make the inequality true."""
    if len(lefts) > len(rights):
        lefts, relation, rights = rights, TURNED[relation], lefts
    place = bisect_right if relation in "<≥" else bisect_left
    below = sum(map(place, repeat(rights), lefts))
    return below if relation in ">≥" else len(lefts) * len(rights) - below


def shapes(roll: Roll, two_digit: bool) -> list[Shape]:
    """Every legal shape whose sides could be near enough in size to make it true."""
    sides, relation = Sides(roll.digits), roll.relation
    shape = Equations if relation == "=" else Inequalities
    return [
        shape(left, right, relation, sides)
        for left, right in layouts.pairs(len(roll.digits), roll.signs)
        if not two_digit or "##" in left or "##" in right
        if relation != "=" or (layouts.cut(left) and _weight(left) >= _weight(right))
        if sides.may_hold(left, relation, right)
    ]


@lru_cache(layouts.CACHED)
def _weight(layout: str) -> tuple[int, int, str]:
    """An equation is written with its busier side on the left."""
    return len(layout.replace("#", "")), len(layout), layout
