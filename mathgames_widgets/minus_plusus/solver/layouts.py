"""Layouts: the shapes that a side can take, with # for each digit, such as ##×#+#.

Of the layouts that differ only in the order of terms or factors, one is kept: + before −, × before
÷, and long before short. That order has whole steps that stay at or above zero if any order has.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

CACHED = 2048
"""Room for every layout, and for the handfuls of a few rolls."""
_EFFORT = {"+": 2, "−": 3, "×": 5, "÷": 7}


class Cut(NamedTuple):
    """A layout, cut at the sign that is worked last."""

    front: str
    sign: str
    back: str
    twins: bool
    """Whether the back could swap places with the part before it and look the same."""


def signed_parts(layout: str, signs: str) -> list[tuple[str, str]]:
    """The terms (for "+−") or the factors (for "×÷"), each with its sign."""
    return re.findall(f"([{signs}])([^{signs}]+)", signs[0] + layout)


@lru_cache(CACHED)
def cut(layout: str) -> Cut | None:
    """None for a lone number."""
    for signs in ("+−", "×÷"):
        parts = signed_parts(layout, signs)
        if len(parts) > 1:
            sign, back = parts[-1]
            return Cut(layout[: -len(back) - 1], sign, back, parts[-2] == parts[-1])
    return None


def _in_order(layout: str, signs: str) -> bool:
    places = [(signs.index(sign), -len(part), part) for sign, part in signed_parts(layout, signs)]
    return places == sorted(places)


@lru_cache(CACHED)
def _sides(digits: int, signs: str) -> list[str]:
    """The layouts of just so many digits and just these signs."""
    found = []
    for order in sorted(set(permutations(signs))):
        for gaps in combinations(range(1, digits), len(signs)):
            after = dict(zip(gaps, order, strict=True))
            layout = "".join("#" + after.get(place, "") for place in range(1, digits + 1))
            terms = [term for _, term in signed_parts(layout, "+−")]
            if _in_order(layout, "+−") and all(_in_order(term, "×÷") for term in terms):
                found.append(layout)
    return found


@lru_cache(CACHED)
def splits(handful: str, size: int) -> list[tuple[str, str]]:
    """Each different way to take so many from a sorted handful, with what it leaves."""
    takes = combinations(handful, size)
    leaves = reversed(list(combinations(handful, len(handful) - size)))
    return list(dict(zip(map("".join, takes), map("".join, leaves), strict=True)).items())


def _up_to(digits: int, signs: str) -> Iterator[tuple[str, int, str]]:
    """Each layout that fits, with the number of digits and the signs that it leaves."""
    for size in range(len(signs) + 1):
        for taken, left in splits(signs, size):
            for used in range(size + 1, digits + 1):
                for layout in _sides(used, taken):
                    yield layout, digits - used, left


def pairs(digits: int, signs: str) -> Iterator[tuple[str, str]]:
    """Every left and right layout that can lie on the table together."""
    for left, digits_left, signs_left in _up_to(digits, signs):
        for right, _, _ in _up_to(digits_left, signs_left):
            yield left, right


@lru_cache(CACHED)
def _columns(layout: str) -> int:
    """About how many digits the layout's value has."""
    parts = cut(layout)
    if parts is None:
        return len(layout)
    front, back = _columns(parts.front), _columns(parts.back)
    return {"×": front + back, "÷": max(front - back + 1, 1)}.get(parts.sign, max(front, back))


@lru_cache(CACHED)
def effort(layout: str) -> int:
    """How hard the layout is to work: harder signs and longer numbers cost more."""
    parts = cut(layout)
    if parts is None:
        return 0
    front, back = _columns(parts.front), _columns(parts.back)
    columns = front + back if parts.sign in "+−" else 2 * front * back
    return effort(parts.front) + effort(parts.back) + _EFFORT[parts.sign] * columns


def always_gentle(layout: str) -> bool:
    """Whether no digits can give it a step that is a fraction or below zero."""
    return "−" not in layout and "÷" not in layout


def fill(layout: str, digits: str) -> str:
    return layout.replace("#", "{}").format(*digits)
