"""Every different solution: most cards first, and then easiest first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...arguments import yes_or_no
from ...arithmetic import drawing
from ...arithmetic.expression import Exact, Expression, numbers
from ...arithmetic.solutions import Solution, Solutions
from ...errors import BadType, BadValue
from ...language.phrases import Words
from .. import wording
from ..aim import SIGNS, Aim, read_aim
from ..versions import ORIGINAL
from .backwards import WorkingBack
from .meeting import reaches
from .reach import TABLED, Handful, Ways
from .writing import BRACKETS, PlainSearch, Search

MAX_HANDFULS = {1: 200, 2: 20_000, 3: 40_000, 4: 2_000, 5: 260, 6: 30}
"""How many different handfuls of each size one search may look through."""
SMALL_HAND = 7
"""No hand of this size comes near those limits."""


@dataclass(frozen=True, repr=False)
class Making(Solution):
    """One way to the target."""

    tree: Expression

    @property
    def cards(self) -> tuple[Exact, ...]:
        """The cards that it uses, as written."""
        return tuple(numbers(self.tree))

    @property
    def earns(self) -> Words:
        return wording.cards(len(self.cards))

    def work_back(self) -> WorkingBack:
        """How one might find it, by starting from the target."""
        return WorkingBack(self.tree)


class Batch(Sequence[Making]):
    """The solutions with one number of cards. They are searched for when first read."""

    def __init__(self, aim: Aim, size: int, search: Search, least_cost: int = 0) -> None:
        self._aim, self._size, self._search, self._least_cost = aim, size, search, least_cost

    @cached_property
    def _ways(self) -> list[Making]:
        found = [
            writing
            for handful in handfuls(self._aim.hand, self._size)
            for writing in self._search.writings(handful, self._aim.target).values()
            if writing[0] >= self._least_cost
        ]
        found.sort(key=lambda writing: (writing[0], str(writing[1])))
        return [Making(tree) for _, tree in found]

    def __len__(self) -> int:
        return len(self._ways)

    def __getitem__(self, index: Any) -> Any:
        return self._ways[index]


def handfuls(hand: Sequence[Exact], size: int) -> Iterable[Handful]:
    """Each different choice of so many cards. Equal cards are not told apart."""
    cards = sorted(hand)
    if size == len(cards):
        return [tuple(cards)]

    def grown(handful: Handful, start: int) -> Iterator[Handful]:
        for place in range(start, len(cards)):
            if place == start or cards[place] != cards[place - 1]:
                more = (*handful, cards[place])
                yield from [more] if len(more) == size else grown(more, place + 1)

    return grown((), 0)


def ways_for(aim: Aim, fractions: bool) -> Ways:
    # Turning differences round keeps every step of a positive answer at or above zero, given +.
    turnable = "+" in aim.operations and min((0, *aim.hand)) == 0
    negatives = not (turnable and (aim.target or 0) > 0)
    return Ways(aim.operations, fractions or aim.fractional, negatives)


def sizes(aim: Aim, fractions: bool) -> range:
    """How many cards a solution may have, most first."""
    if aim.target is None or (aim.target.denominator > 1 and not (fractions or aim.fractional)):
        return range(0)
    return range(min(aim.max_cards, len(aim.hand)), aim.min_cards - 1, -1)


def solutions(aim: Aim, fractions: bool = False) -> Solutions[Making]:
    search = Search(ways_for(aim, fractions))
    batches = []
    for size in sizes(aim, fractions):
        # Zero times anything is zero, so it has thousands of ways. The plain ones need not wait.
        if size > TABLED and not aim.target:
            plain = PlainSearch(search.ways._replace(fractions=aim.fractional))
            batches += [Batch(aim, size, plain), Batch(aim, size, search, least_cost=BRACKETS)]
        else:
            batches.append(Batch(aim, size, search))
    about = wording.about(aim)
    slow = aim.target == 0 and 0 in aim.hand and 6 in sizes(aim, fractions)
    return Solutions(batches, about=about, picture=lambda: drawing.line(about), slow_to_count=slow)


def most_cards(aim: Aim, fractions: bool = False) -> int:
    """The most cards that a solution can use, or 0 if there is none."""
    ways, target = ways_for(aim, fractions), aim.target or 0
    for size in sizes(aim, fractions):
        for handful in handfuls(aim.hand, size):
            if reaches(handful, target, ways):
                return size
    return 0


def too_large(aim: Aim) -> str | None:
    """Why the search would take too long, if it would."""
    if len(aim.hand) <= SMALL_HAND:
        return None
    choices = [1] + [0] * aim.max_cards  # of each size, counted without listing them
    for copies in Counter(aim.hand).values():
        choices = [sum(choices[max(size - copies, 0) : size + 1]) for size in range(len(choices))]
    for size in range(aim.min_cards, aim.max_cards + 1):
        if choices[size] > MAX_HANDFULS[size]:
            return (
                f"That search is too large: there are {choices[size]:,} ways to choose {size} of "
                f"these cards, and the limit is {MAX_HANDFULS[size]:,}. "
                "Give fewer cards, or a lower max_cards."
            )
    return None


def asked(hand: object, target: object, *limits: object) -> Aim:
    if target is None:
        raise BadType("target must be a whole number or a Fraction, not None.")
    aim = read_aim(hand, target, *limits)
    if reason := too_large(aim):
        raise BadValue(reason)
    return aim


def solve(
    hand: Sequence[Exact | str],
    target: Exact | str,
    min_cards: int = 1,
    max_cards: int = 3,
    fractions: bool = False,
    operations: str = SIGNS,
    version: str = ORIGINAL,
) -> Solutions[Making]:
    """Every different way to make the target from the hand, most cards first, then easiest first.

    With `fractions=False`, only those that can be worked in whole numbers, unless a card is a
    fraction or the version is "fractions". Each solution has `.cards`, `.explain()` and
    `.work_back()`.
    """
    aim = asked(hand, target, min_cards, max_cards, operations, version)
    return solutions(aim, yes_or_no("fractions", fractions))


def solvable(
    hand: Sequence[Exact | str],
    target: Exact | str,
    min_cards: int = 1,
    max_cards: int = 3,
    fractions: bool = False,
    operations: str = SIGNS,
    version: str = ORIGINAL,
) -> bool:
    """Whether `solve` would find anything. It is much quicker."""
    aim = asked(hand, target, min_cards, max_cards, operations, version)
    return most_cards(aim, yes_or_no("fractions", fractions)) > 0
