"""Finds the digits that make two sides equal, by joining a table of each side on its values."""

from collections import Counter, defaultdict
from itertools import permutations
from operator import itemgetter

from .balancing import balanced
from .layouts import cut

PRIME = 2**61 - 1
"""Values are kept modulo this, where ÷ is × by an inverse. Ten digits make no fractions so large
that two unequal ones could agree."""
HALF = PRIME // 2

Row = tuple[int, int, str]
"""A value, a tally of the dice that it uses, and their digits in order."""


class Joins:
    """The tables for one roll. A table holds every filling of a layout from any of its digits."""

    def __init__(self, digits: str) -> None:
        self._digits = digits
        # A tally has a few bits for each digit. `_slack` fills them so far that one die too many
        # carries into a bit of `_too_many`.
        self._tally: dict[str, int] = {}
        self._slack = self._too_many = 0
        lowest = 1
        for digit, dice in Counter(digits).items():
            carry = lowest << dice.bit_length()
            self._tally[digit] = lowest
            self._slack += carry - lowest * (dice + 1)
            self._too_many += carry
            lowest = 2 * carry
        self._tables: dict[str, list[Row]] = {}
        self._indexes: dict[str, dict[int, list[Row]]] = {}

    def equal(self, left: str, right: str) -> list[str]:
        """The digits, in order, of each way. Terms that look alike come in every order.

        Dividing by zero is ruled out only where the sides were not rearranged.
        """
        one, other, places = balanced(left, right)
        ones, others, put_back = self._index(one), self._index(other), itemgetter(*places)
        slack, too_many = self._slack, self._too_many
        return [
            "".join(put_back(x + y))
            for value in ones.keys() & others.keys()
            for _, used, x in ones[value]
            for full in [slack + used]
            for _, more, y in others[value]
            if not (full + more) & too_many
        ]

    def _index(self, layout: str) -> dict[int, list[Row]]:
        if layout not in self._indexes:
            index = self._indexes[layout] = defaultdict(list)
            for row in self._table(layout):
                index[row[0]].append(row)
        return self._indexes[layout]

    def _table(self, layout: str) -> list[Row]:
        if layout not in self._tables:
            self._tables[layout] = self._rows(layout)
        return self._tables[layout]

    def _rows(self, layout: str) -> list[Row]:
        parts = cut(layout)
        if parts is None:
            numbers = dict.fromkeys(map("".join, permutations(self._digits, len(layout))))
            tally = self._tally.__getitem__
            return [(int(n), sum(map(tally, n)), n) for n in numbers if n[0] != "0" or n == "0"]
        backs = self._table(parts.back)
        if parts.sign == "−":
            backs = [(-value, used, y) for value, used, y in backs]
        elif parts.sign == "÷":
            backs = [(pow(value, -1, PRIME), used, y) for value, used, y in backs if value]
        adding, too_many = parts.sign in "+−", self._too_many
        rows = [
            (a + b if adding else a * b, used + more, x + y)
            for a, used, x in self._table(parts.front)
            for full in [self._slack + used]
            for b, more, y in backs
            if not (full + more) & too_many
        ]
        if "÷" in layout:  # so that whole values are themselves, as they are in the other tables
            return [((value + HALF) % PRIME - HALF, used, x) for value, used, x in rows]
        return rows
