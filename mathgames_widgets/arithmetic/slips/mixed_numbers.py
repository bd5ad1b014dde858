"""Slips with numbers that have wholes and a part."""

from collections.abc import Iterator
from functools import wraps

from ...language.phrases import _
from ..expression import Exact, calculate, size
from ..written import fraction, in_fractions, is_mixed, mixed, top_and_bottom
from .slip import Sum, SumRule


def wholes_apart_too(rule: SumRule) -> SumRule:
    """A child may get the wholes right, and slip only with the fractions beside them."""

    @wraps(rule)
    def results(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
        yield from rule(a, sign, b)
        if _has_mixed(a, b):
            (whole, part), (other_whole, other_part) = _apart(a), _apart(b)
            wholes = int(calculate(whole, sign, other_whole))
            for wrong in rule(part or a, sign, other_part or b):
                if sign == "×" or (part and other_part):
                    top, bottom = top_and_bottom(wrong)
                    yield mixed(wholes * bottom + top, bottom)

    return results


def half_done(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    """× or ÷ a whole number, done to just the wholes or to just the part."""
    if sign == "×" and isinstance(a, int):
        a, b = b, a
    if sign in "×÷" and isinstance(b, int) and min(a, b) > 1:
        whole = int(a)
        yield calculate(whole, sign, b) + a - whole
        yield whole + calculate(a - whole, sign, b)


@Sum.told(
    _("both parts of a mixed number"),
    _("It looks as if you worked on only the wholes, or only the fraction."),
    _("Sam worked on only the wholes, or only the fraction."),
    _("The {sign} is for both of them."),
    "part_of_a_part tops_and_bottoms turn_over",
)
def wholes_or_fraction(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if _has_mixed(a, b):
        yield from (mixed(*top_and_bottom(result)) for result in half_done(a, sign, b))


@Sum.told(
    _("breaking up a whole"),
    _("It looks as if you took the smaller fraction from the larger."),
    _("Sam took the smaller fraction from the larger."),
    _("You need to break up a whole in {part}."),
    "cut_alike common_bottom",
)
def smaller_fraction_from_larger(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign == "−" and _has_mixed(a, b) and a > b:
        (whole, part), (other_whole, other_part) = _apart(a), _apart(b)
        between = size(calculate(part, sign, other_part))
        yield mixed(*top_and_bottom(whole - other_whole + between))


@Sum.told(
    _("the wholes in a mixed number"),
    _("It looks as if you left out the wholes."),
    _("Sam left out the wholes."),
    _("About how big should {part} be?"),
    "cut_alike common_bottom",
)
def loses_the_wholes(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign in "+−" and _has_mixed(a, b):
        result = calculate(_apart(a)[1], sign, _apart(b)[1])
        if result > 0:
            yield result


def _has_mixed(a: Exact, b: Exact) -> bool:
    return (is_mixed(a) or is_mixed(b)) and in_fractions(a, b) and min(a, b) > 0


def _apart(number: Exact) -> tuple[int, Exact]:
    """The wholes and the fraction, as they are written."""
    if isinstance(number, int):
        return number, 0
    if not is_mixed(number):
        return 0, number
    top, bottom = top_and_bottom(number)
    return top // bottom, fraction(top % bottom, bottom)
