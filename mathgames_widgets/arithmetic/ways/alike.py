"""A like example: other numbers, for which the same method goes in the same way."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import product, zip_longest

from ...language.language import ENGLISH, speaking
from ..expression import Exact, Gap, Number, Operation, has_gap, signed, size
from ..written import decimal, fraction, is_decimal, is_mixed, mixed, places, top_and_bottom
from .choosing import every_method, way
from .way import Calculation, Way

_NUMBER = re.compile(r"\d+(?:[.⁄]\d+)?")
MOST_TRIED = 120


def near(number: Exact) -> list[Exact]:
    """Itself, and then others of its sign and kind, written as it is."""
    if number < 0:
        return [-each for each in near(-number)]
    if isinstance(number, int):
        return [*_near_whole(number)]
    if is_decimal(number):
        unit = 10 ** (places(number) or 0)
        others = [decimal(Fraction(each, unit)) for each in near(int(number * unit))[1:]]
    else:
        top, bottom = top_and_bottom(number)
        write = mixed if is_mixed(number) else fraction
        pairs = product(_near_whole(bottom)[:5], _near_whole(top)[:3])
        others = [write(a, b) for b, a in pairs if (a < b) == (top < bottom)]
    return [number, *(each for each in others if each.denominator > 1 and each != number)]


def _near_whole(number: int) -> list[int]:
    units = [10**power for power in range(min(len(str(number)), 4))]
    moved = (number + by * unit for by in (1, -1, 2, -2, 3, -3) for unit in reversed(units))
    return [number, *(each for each in moved if each > 0)] if number else [0]


def like(worked: Way, secrets: Collection[Exact] = ()) -> Way | None:
    """It never ends on the same result, and shows no secret if it can help it."""
    step, method = worked.step, every_method()[worked.name]
    kept = {signed(size(each)) for each in (step.result, *secrets)}
    fits = {other: method.fit(other) for other in _others(step) if other.result != step.result}
    closest = sorted(filter(fits.get, fits), key=lambda one: abs(fits[one] - method.fit(step)))

    kinds, digits = _kinds_of_step(worked), _digits(step)

    def unlikeness(other: Way) -> tuple[int, ...]:
        tells = kept & set(_NUMBER.findall(" ".join([str(other.step), *other.lines])))
        unlike = sum(a != b for a, b in zip_longest(kinds, _kinds_of_step(other)))
        shared = len({other.step.a, other.step.b} & {step.a, step.b})
        longer = len(other.lines) != len(worked.lines)
        return bool(tells), longer, unlike, _digits(other.step) != digits, shared

    tried: dict[Way, tuple[int, ...]] = {}
    for other in (way(worked.name, each) for each in closest[:MOST_TRIED]):
        tried[other] = unlikeness(other)
        if not any(tried[other]):  # none could be better
            break
    return min(tried, key=tried.__getitem__, default=None)


def _kinds_of_step(worked: Way) -> list[str]:
    """What each small step says and asks, less its numbers: "Exchange # ten for # ones"."""
    with speaking(ENGLISH):  # so that every reader gets the same example
        return [_NUMBER.sub("#", str(each.question)) for each in worked.small_steps]


def _digits(step: Calculation) -> str:
    return re.sub(r"\d", "#", str(step))


def _others(step: Calculation) -> Iterator[Calculation]:
    exact = step.sign == "÷" and isinstance(step.result, int) and isinstance(step.a, int)
    ones, others = near(step.result if exact else step.a), near(step.b)
    places_ = sorted(
        product(range(len(ones)), range(len(others))), key=lambda at: (0 in at, sum(at))
    )
    for one, other in places_:
        a, b = ones[one] * others[other] if exact else ones[one], others[other]
        yield Calculation(a, step.sign, b, step.undoes and _undoing(step.undoes, a, b))


def _undoing(side: Operation, a: Exact, b: Exact) -> Operation:
    if has_gap(side.left):
        return replace(side, left=Gap(), right=Number(b))
    return replace(side, left=Number(a if side.sign in "−÷" else b), right=Gap())
