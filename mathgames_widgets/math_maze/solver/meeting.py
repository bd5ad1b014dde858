"""Whether a handful can make a target, by meeting in the middle.

Every solution begins by joining two cards. So it is enough to ask, of each pair, whether it makes
something that the other cards need. Both sets are shared by all the hands that hold those cards.
"""

from functools import lru_cache
from itertools import combinations, product
from math import gcd

from ...arithmetic.expression import Exact
from .reach import TABLED, Handful, Ways, last_steps, splits, values

Ratio = tuple[int, int]
"""A fraction in its lowest terms. Fraction itself is many times slower."""
ANYTHING = (0, 0)
"""What a zero needs in order to make zero."""


def reaches(handful: Handful, target: Exact, ways: Ways) -> bool:
    if len(handful) == 1:
        return handful[0] == target
    if len(handful) > TABLED:
        return any(last_steps(handful, target, ways))
    rests = [*combinations(handful, len(handful) - 2)]  # the last is what the first pair leaves
    for pair in combinations(handful, 2):
        needed = _needs(rests.pop(), target, ways)
        if ANYTHING in needed:
            return any(last_steps(handful, target, ways))
        if not needed.isdisjoint(_makes(pair, ways)):
            return True
    return False


@lru_cache(4096)
def _makes(handful: Handful, ways: Ways) -> set[Ratio]:
    return {value.as_integer_ratio() for value in values(handful, ways)}


@lru_cache(4096)
def _needs(cards: Handful, target: Exact, ways: Ways) -> set[Ratio]:
    """The numbers that would make the target, if they were one more card."""
    if not cards:
        return {target.as_integer_ratio()}
    partings = [(cards, ()), *splits(cards), *((many, few) for few, many in splits(cards))]
    found = []
    for partner, later in partings:
        pairs = list(product(_needs(later, target, ways), _makes(partner, ways)))
        if "+" in ways.signs:
            found += [(n * b - a * d, d * b) for (n, d), (a, b) in pairs]
        if "−" in ways.signs:
            found += [(n * b + a * d, d * b) for (n, d), (a, b) in pairs]
            found += [(a * d - n * b, d * b) for (n, d), (a, b) in pairs]
        if "×" in ways.signs:
            found += [(n * b, d * a) for (n, d), (a, b) in pairs if a or not n]
        if "÷" in ways.signs:
            found += [(n * a, d * b) for (n, d), (a, b) in pairs if a]
            found += [(a * d, b * n) for (n, d), (a, b) in pairs if bool(a) == bool(n)]
    if not ways.negatives:
        found = [(top, bottom) for top, bottom in found if top >= 0]
    if not ways.fractions:
        found = [(top, bottom) for top, bottom in found if not (bottom and top % bottom)]
    return {
        (top // common, bottom // common)
        for top, bottom in found
        for common in [(-1 if bottom < 0 else 1) * gcd(top, bottom) or 1]
    }
