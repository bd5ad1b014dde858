"""What a handful of cards can make, and the last steps that lead to one value."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ...arithmetic.expression import Exact, calculate

Handful = tuple[Exact, ...]
"""Cards in order of size, all of which must be used."""
TABLED = 4
"""A handful this small gets a table of its values. A larger one is worked back from the target."""


class Ways(NamedTuple):
    """What a step may be."""

    signs: str
    fractions: bool
    negatives: bool


class LastStep(NamedTuple):
    left_cards: Handful
    left: Exact
    sign: str
    right_cards: Handful
    right: Exact


@lru_cache(4096)
def splits(handful: Handful) -> list[tuple[Handful, Handful]]:
    """Each different way to part the cards in two, the smaller part first."""
    found: dict[Handful, Handful] = {}
    for size in range(1, len(handful) // 2 + 1):
        rests = reversed(list(combinations(handful, len(handful) - size)))
        for few, many in zip(combinations(handful, size), rests, strict=True):
            if many not in found:
                found[few] = many
    return list(found.items())


def _divided(top: Exact, bottom: Exact, fractions: bool) -> Exact | None:
    if not bottom:
        return None
    whole, rest = divmod(top, bottom)
    return whole if not rest else Fraction(top, bottom) if fractions else None


@lru_cache(1024)
def values(handful: Handful, ways: Ways) -> frozenset[Exact]:
    if len(handful) == 1:
        return frozenset(handful)
    made: set[Exact | None] = set()
    for few, many in splits(handful):
        pairs = [(a, b) for a in values(few, ways) for b in values(many, ways)]
        if "+" in ways.signs:
            made.update([a + b for a, b in pairs])
        if "×" in ways.signs:
            made.update([a * b for a, b in pairs])
        pairs += [(b, a) for a, b in pairs]
        if "−" in ways.signs:
            made.update([a - b for a, b in pairs if ways.negatives or a >= b])
        if "÷" in ways.signs:
            made.update([_divided(a, b, ways.fractions) for a, b in pairs])
    return frozenset(value for value in made if value is not None)


def last_steps(handful: Handful, target: Exact, ways: Ways) -> Iterator[LastStep]:
    """Every way for two parts of the handful to meet in the target. + and × come in one order."""
    signs, fractions, negatives = ways
    for few, many in splits(handful):
        table = values(many, ways) if len(many) <= TABLED else None
        for a in values(few, ways):
            # What the larger part must make: for a + b, a − b, b − a, a × b, a ÷ b and b ÷ a.
            needs = [
                ("+", False, target - a),
                ("−", False, a - target),
                ("−", True, target + a),
            ]
            if a:
                needs.append(("÷", True, target * a))
                if (b := _divided(target, a, fractions)) is not None:
                    needs.append(("×", False, b))
                if (b := _divided(a, target, fractions)) is not None:
                    needs.append(("÷", False, b))
            elif not target:  # zero times anything, and zero divided by anything else
                needs += [
                    (sign, False, b)
                    for b in values(many, ways)
                    for sign in "×÷"
                    if b or sign == "×"
                ]
            for sign, turned, b in needs:
                if sign in signs and (
                    b in table
                    if table is not None
                    else (negatives or b >= 0) and any(last_steps(many, b, ways))
                ):
                    yield (
                        LastStep(many, b, sign, few, a)
                        if turned
                        else LastStep(few, a, sign, many, b)
                    )


def all_last_steps(handful: Handful, ways: Ways) -> dict[Exact | None, list[LastStep]]:
    """What `last_steps` gives for each value other than zero, in the same order, all at once."""
    found: dict[Exact | None, list[LastStep]] = {}
    orders = [("+", False), ("−", False), ("−", True), ("÷", True), ("×", False), ("÷", False)]
    for few, many in splits(handful):
        for a, (sign, turned) in product(values(few, ways), orders):
            for b in values(many, ways) if sign in ways.signs else ():
                step = (
                    LastStep(many, b, sign, few, a) if turned else LastStep(few, a, sign, many, b)
                )
                if sign == "÷":
                    made = _divided(step.left, step.right, ways.fractions)
                else:
                    made = calculate(step.left, sign, step.right)
                found.setdefault(made, []).append(step)
    return found
