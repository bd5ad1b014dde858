"""Other numbers for a sum, which keep its catch: its signs, its exchanges, its kind of bottoms."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from math import gcd, lcm

from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import (
    Brackets,
    Exact,
    Expression,
    Gap,
    Number,
    Operation,
    Statement,
    has_gap,
    numbers,
    size,
)
from ..arithmetic.gaps import filled
from ..arithmetic.slips import SLIPS
from ..arithmetic.slips.running import workings
from ..arithmetic.slips.slip import AnySlip, Asked
from ..arithmetic.ways.way import Calculation
from ..arithmetic.written import decimal, fraction, is_decimal, is_mixed, mixed, top_and_bottom
from ..chance import Chance

BOTTOMS = (2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 9, 10, 10, 12, 12)
"""Those that a textbook uses most come twice."""
EASY_BOTTOM = 36


def another(number: Exact, chance: Chance) -> Exact:
    """Of the same sign and length, written the same way, with zeros in the same places."""
    if number < 0:
        return -another(-number, chance)
    if isinstance(number, int):
        return number if str(number).rstrip("0") == "1" else int(_digits(str(number), chance))
    if is_decimal(number):
        text = _digits(str(number), chance)
        return decimal(Fraction(text), len(text.partition(".")[2]))
    top, bottom = top_and_bottom(number)
    wholes, over = divmod(top, bottom)
    bottom = chance.pick(BOTTOMS if bottom <= max(BOTTOMS) else range(bottom // 2, 2 * bottom))
    top = chance.pick(range(1, bottom)) * bool(over)
    top += bottom * (wholes and chance.pick(range(max(1, wholes - 2), wholes + 3)))
    return mixed(top, bottom) if is_mixed(number) else fraction(top, bottom)


def _digits(text: str, chance: Chance) -> str:
    """A teen stays a teen, and a lone digit does not become 1."""
    teen = len(text) == 2 and text[0] == "1"
    digits = "23456789" if len(text) == 1 else "123456789"
    return text[:teen] + "".join(c if c in "0." else chance.pick(digits) for c in text[teen:])


class Renumbering:
    """One throw of new numbers. What was the same number twice still is."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._new: dict[str, Exact] = {}

    def of(self, tree: Asked) -> Asked:
        """It may divide by zero, and so raise ZeroDivisionError."""
        if not isinstance(tree, Statement):
            return self._side(tree)
        left, right = tree.left, tree.right
        if isinstance(left, Number) and not isinstance(right, Number):
            turned = self.of(Statement(right, tree.relation, left))
            assert isinstance(turned, Statement)
            return Statement(turned.right, tree.relation, turned.left)
        found = Explanation(tree).value if has_gap(left) and type(right) is Number else None
        if found and (isinstance(found, int) or is_decimal(found)):
            # Forwards from a new answer, so that what came out exactly still does.
            side = self._side(left)
            true = filled(Statement(side, "=", right), Number(another(found, self._chance)))
            return Statement(side, "=", Number(true.left.value))
        side = self._side(left)
        if type(right) is Number and not (has_gap(left) or isinstance(left, Number)):
            return Statement(side, tree.relation, Number(_claim(right.value, left, side)))
        if not (has_gap(left) or isinstance(left, Number)):
            self._new[str(size(left.value))] = size(side.value)  # as in 8 + 4 = 12 + 5
        return Statement(side, tree.relation, self._side(right))

    def number(self, old: Exact) -> Exact:
        new = self._new.setdefault(str(size(old)), size(another(old, self._chance)))
        return -new if old < 0 else new

    def _side(self, tree: Expression) -> Expression:
        if isinstance(tree, Number):
            return tree if isinstance(tree, Gap) else Number(self.number(tree.value))
        if isinstance(tree, Brackets):
            return Brackets(self._operation(tree.inside))
        return self._operation(tree)

    def _operation(self, tree: Operation) -> Operation:
        left, right = self._side(tree.left), self._side(tree.right)
        if tree.sign == "÷" and isinstance(left, Number) and not has_gap(tree):
            old = tree.left.value
            if all(isinstance(each, int) for each in (old, right.value, tree.value)):
                left = Number(another(tree.value, self._chance) * right.value)
                self._new[str(size(old))] = size(left.value)
        return Operation(left, tree.sign, right)


def _claim(claimed: Exact, old: Expression, new: Expression) -> Exact:
    """What the new sum is said to make: as wrong as before, and by the same slip if one fits."""
    if claimed == old.value:
        return new.value
    for slip, place in _slips_that_give(claimed, old):
        for now in islice(workings(slip, new), place, place + 1):
            if now.answer is not None:
                return now.answer
    return Operation(new, "+", Operation(Number(claimed), "−", old)).value


@lru_cache(16)
def _slips_that_give(claimed: Exact, tree: Expression) -> list[tuple[AnySlip, int]]:
    """Each with the place of that working among its own. Every throw asks for the same."""
    every = ((slip, each) for slip in SLIPS for each in enumerate(workings(slip, tree)))
    return [(slip, place) for slip, (place, working) in every if working.answer == claimed]


def catch(tree: Asked) -> list[object]:
    """All that two sums must share for one to be as good as the other."""
    worked, given = Explanation(tree), numbers_in(tree)
    found: list[object] = [worked.value is True, worked.value is None]
    found += [(_form(number), _length(number)) for number in given]
    found.append(len({*given, *(top_and_bottom(number)[1] for number in given)}))  # no new twins
    for step in (step for step in worked.steps if step.result is not None):
        found += _step_catch(step.calculation)
    if isinstance(tree, Statement) and type(tree.left) is type(tree.right) is Number:
        a, b = given
        parts = zip(_parts(a), _parts(b), strict=True)
        found += [a < b, _bottoms(a, b), *((one < other, one == other) for one, other in parts)]
    return found


def _step_catch(step: Calculation) -> Iterator[object]:
    a, sign, b, result = step.a, step.sign, step.b, step.result
    below_zero = min(a, b, result) < 0
    yield _form(result), _bottoms(a, b), size(a) == size(b)
    if sign in "−÷" or (sign == "+" and below_zero):
        yield size(a) > size(b)
    if not all(isinstance(number, int) or is_decimal(number) for number in (a, b)):
        bottom, (other_top, other) = top_and_bottom(a)[1], top_and_bottom(b)
        unreduced = {"×": bottom * other, "÷": bottom * size(other_top)}.get(
            sign, lcm(bottom, other)
        )
        yield result.denominator < unreduced, unreduced > EASY_BOTTOM, size(result) < 1
        yield sign == "−" and a % 1 < b % 1, sign == "÷" and other_top == 1
    elif sign in "×÷":
        yield _length(result), sign == "÷" and isinstance(result, int) and "0" in str(result)
    elif not (below_zero and max(size(a), size(b)) < 10):  # there the signs are the catch
        yield list(_exchanges(size(a), size(b), (sign == "+") == ((a < 0) == (b < 0))))


def numbers_in(tree: Asked) -> list[Exact]:
    sides = (tree.left, tree.right) if isinstance(tree, Statement) else (tree,)
    return [number for side in sides for number in numbers(side)]


def _form(number: Exact) -> tuple[object, ...]:
    """Its sign, and how it is written."""
    bottom = top_and_bottom(number)[1]
    written = is_decimal(number) or (bottom == number.denominator, bottom > EASY_BOTTOM)
    return (number > 0) - (number < 0), number.denominator == 1, is_mixed(number), written


def _length(number: Exact) -> int:
    return len(str(int(size(number))).lstrip("0"))


def _parts(number: Exact) -> tuple[Exact, ...]:
    """What a child might compare in place of the numbers: tops, bottoms, or decimal parts."""
    if is_decimal(number):
        whole, __, after = str(size(number)).partition(".")
        return int(whole), int(after), len(after)
    return *top_and_bottom(size(number)), 0


def _bottoms(a: Exact, b: Exact) -> tuple[bool, ...]:
    if is_decimal(a) or is_decimal(b):
        return ()
    one, other = top_and_bottom(a)[1], top_and_bottom(b)[1]
    return one % other == 0, other % one == 0, gcd(one, other) == 1


def _exchanges(a: Exact, b: Exact, adding: bool) -> Iterator[bool]:
    """For each column from the right, whether it carries or borrows."""
    unit = Fraction(1)
    while (a / unit).denominator > 1 or (b / unit).denominator > 1:
        unit /= 10
    small, large = sorted((a, b))
    while unit <= large:
        unit *= 10
        yield a % unit + b % unit >= unit if adding else large % unit < small % unit
