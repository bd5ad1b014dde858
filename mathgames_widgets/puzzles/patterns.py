"""Sums built backwards from their answers, so that every step is whole and has to be worked.

A pattern is a sum of the largest numbers that may stand in it: "12 × 12 − 30" gives 7 × 4 − 19.
Each number is at least a sixth of its largest, and on the same side of zero. Only a pattern with a
negative number has steps below zero. Quotients and worked-out factors stay in the tables.
"""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

from ..arithmetic.expression import (
    Brackets,
    Expression,
    Number,
    Operation,
    Statement,
    bare,
    numbers,
)
from ..arithmetic.reader import read
from ..chance import Chance
from .needs import TABLES


class Pattern:
    def __init__(self, largest: Expression, signed: bool) -> None:
        self._largest, self._signed = largest, signed
        tree = bare(largest)
        if isinstance(tree, Number):
            most, sign = abs(int(tree.value)), 1 if tree.value > 0 else -1
            self.answers = frozenset(sign * n for n in range(max(1, most // 6), most + 1))
            return
        self._sign = tree.sign
        self._left, self._right = Pattern(tree.left, signed), Pattern(tree.right, signed)
        self._lefts = self._left._factors() if tree.sign == "×" else self._left.answers
        self._rights = sorted(self._right._factors() if tree.sign in "×÷" else self._right.answers)
        self.answers = frozenset(n for n in self._made() if n > 0 or (signed and n < 0))

    def _factors(self) -> frozenset[int]:
        given = isinstance(self._largest, Number)
        return frozenset(n for n in self.answers if abs(n) > 1 and (given or abs(n) <= TABLES))

    def _made(self) -> set[int]:
        lefts, rights = self._lefts, self._rights
        if self._sign == "÷":
            quotients = (n for n in range(-TABLES, TABLES + 1) if abs(n) > 1)
            return {n for n in quotients if any(n * b in lefts for b in rights)}
        if self._sign == "×":
            return {a * b for a in lefts for b in rights}
        way = 1 if self._sign == "+" else -1
        return {a + way * b for a in lefts for b in rights}

    def _before(self, answer: int, b: int) -> int:
        """What the step with `b` starts from, or 0 if no whole number does."""
        if self._sign == "×":
            return 0 if answer % b else answer // b
        return {"+": answer - b, "−": answer + b, "÷": answer * b}[self._sign]

    def making(self, answer: int, chance: Chance, taken: Collection[int] = ()) -> Expression | None:
        """A sum for one of its `answers`, with no number of a size that is `taken`.

        No later step uses a number again, so nothing cancels. None if that leaves no way.
        """
        if isinstance(self._largest, Number):
            return Number(answer)
        taken = {*taken, abs(answer)}
        pairs = [
            (a, b)
            for b in self._rights
            if (a := self._before(answer, b)) in self._lefts
            and abs(a) not in taken
            and abs(b) not in taken
        ]
        if not pairs:
            return None
        a, b = chance.pick(pairs)
        left = self._left.making(a, chance, {*taken, abs(b)})
        right = left and self._right.making(b, chance, {*taken, abs(a), *sizes(left)})
        if not (left and right):
            return None
        made = Operation(left, self._sign, right)
        return Brackets(made) if isinstance(self._largest, Brackets) else made

    def some(self, chance: Chance) -> Expression | None:
        """A sum for any of its answers, each as likely as another."""
        return self.making(chance.pick(sorted(self.answers)), chance)


@lru_cache(512)
def pattern(text: str) -> Pattern:
    tree = read(text)
    assert not isinstance(tree, Statement)
    return Pattern(tree, signed=min(numbers(tree)) < 0)


def sizes(tree: Expression) -> set[int]:
    return {abs(int(number)) for number in numbers(tree)}


def is_idle(tree: Expression | Statement) -> bool:
    """Whether a step needs no working, as in 7 × 1, or a number may cancel, as in 8 × 3 = 3 × 8."""
    part = tree if isinstance(tree, Statement) else bare(tree)
    if isinstance(part, Number):
        return False
    a, b = abs(part.left.value), abs(part.right.value)
    if isinstance(part, Statement):
        idle = bool(sizes(part.left) & sizes(part.right))
    else:
        twice = len(numbers(part)) > 2 and bool(sizes(part.left) & sizes(part.right))
        by_one = part.sign in "×÷" and 1 in (a, b, abs(part.value))
        idle = twice or by_one or 0 in (a, b, part.value)
    return idle or is_idle(part.left) or is_idle(part.right)
