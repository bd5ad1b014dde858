"""Layouts: the shapes that a side can take, with # for each digit, such as ##×#+#.

Of the layouts that differ only in the order of terms or factors, one is kept: + before −, × before
÷, and long before short. That order has whole steps that stay at or above zero if any order has.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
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


@lru_cache(CACHED)
def _sides(digits: int, signs: str) -> list[str]:
    """The layouts of just so many digits and just these signs."""
    if not signs:
        return ["#" * digits]
    found = [
        front + sign + back
        for sign, others in splits(signs, 1)
        # Only a sum has a product at its back, and only a sum has a sum at its front.
        for in_back, in_front in _shares(others, sign in "+−")
        for size in range(len(in_back) + 1, digits - len(in_front))
        for front in _sides(digits - size, in_front)
        for back in _sides(size, in_back)
        if _last_place(front, sign in "+−") <= (sign in "−÷", -len(back), back)
    ]
    return sorted(found, key=_signs_and_lengths)


def _shares(signs: str, of_a_sum: bool) -> Iterator[tuple[str, str]]:
    for size in range(len(signs) + 1 if of_a_sum else 1):
        for in_back, in_front in splits(signs, size):
            if {"+", "−"}.isdisjoint(in_back if of_a_sum else in_front):
                yield in_back, in_front


@lru_cache(CACHED)
def _last_place(layout: str, of_a_sum: bool) -> tuple[bool, int, str]:
    """Where its last term or factor comes in the order that is kept."""
    sign, part = signed_parts(layout, "+−" if of_a_sum else "×÷")[-1]
    return sign in "−÷", -len(part), part


def _signs_and_lengths(layout: str) -> tuple[str, list[int]]:
    return layout.replace("#", ""), list(map(len, re.split("[^#]", layout)))


@lru_cache(CACHED)
def splits(handful: str, size: int) -> list[tuple[str, str]]:
    """Each different way to take so many from a sorted handful, with what it leaves."""
    takes = combinations(handful, size)
    leaves = reversed(list(combinations(handful, len(handful) - size)))
    return list(dict(zip(map("".join, takes), map("".join, leaves), strict=True)).items())


@lru_cache(CACHED)
def _up_to(digits: int, signs: str) -> list[tuple[str, int, str]]:
    """Each layout that fits, with the number of digits and the signs that it leaves."""
    return [
        (layout, digits - used, left)
        for size in range(len(signs) + 1)
        for taken, left in splits(signs, size)
        for used in range(size + 1, digits + 1)
        for layout in _sides(used, taken)
    ]


def pairs(digits: int, signs: str) -> Iterator[tuple[str, str]]:
    """Every left and right layout that can lie on the table together."""
    for left, digits_left, signs_left in _up_to(digits - 1, signs):
        for right, _, _ in _up_to(digits_left + 1, signs_left):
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
