"""Slips with decimals."""

from collections.abc import Iterator
from fractions import Fraction

from ...language.phrases import _
from ..expression import Exact, calculate
from ..written import decimal, digits_of, in_decimals, places
from .mixed_numbers import half_done
from .slip import Sum


@Sum.told(
    _("the digits after the point"),
    _("It looks as if you took the digits after the point for a whole number."),
    _("Sam took the digits after the point for a whole number."),
    _("They are tenths and hundredths, and ten tenths make a whole."),
    "in_tens columns in_tenths",
)
def decimal_part_as_whole(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if not in_decimals(a, b) or min(a, b) <= 0:
        return
    (whole, part), (other_whole, other_part) = digits_of(a), digits_of(b)
    if sign in "×÷":  # a whole number acts on both sides of the point
        part, other_part = part or str(whole), other_part or str(other_whole)
    before = calculate(whole, sign, other_whole)
    after = calculate(int(part or 0), sign, int(other_part or 0))
    if isinstance(before, int) and isinstance(after, int) and min(before, after) >= 0:
        yield decimal(Fraction(f"{before}.{after}"))


@Sum.told(
    _("lining up the points"),
    _("It looks as if you lined up the last digits."),
    _("Sam lined up the last digits."),
    _("Put point under point, and tenths under tenths."),
    "columns in_tens",
)
def lines_up_right(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign in "+−" and in_decimals(a, b) and min(a, b) > 0:
        one, other = (10 ** len(digits_of(number)[1]) for number in (a, b))
        if (result := calculate(int(a * one), sign, int(b * other))) >= 0:
            yield decimal(Fraction(result, max(one, other)))


@Sum.told(
    _("adding tenths to tenths"),
    _("It looks as if you wrote the digits one after another."),
    _("Sam wrote the digits one after another."),
    _("Add tenths to tenths, and hundredths to hundredths."),
    "in_tens columns",
)
def joins_the_digits(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign == "+" and in_decimals(a, b) and min(a, b) > 0:
        (whole, part), (other_whole, other_part) = digits_of(a), digits_of(b)
        yield decimal(Fraction(f"{whole + other_whole}.{part}{other_part}"))


@Sum.told(
    _("both sides of the point"),
    _("It looks as if you worked on only one side of the point."),
    _("Sam worked on only one side of the point."),
    _("The {sign} is for the whole of the number."),
    "in_tenths times_tens",
)
def one_side_of_the_point(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if in_decimals(a, b):
        results = half_done(a, sign, b)
        yield from (decimal(result) for result in results if places(result) is not None)


@Sum.told(
    _("where the point goes"),
    _("It looks as if you put the point in the wrong place."),
    _("Sam put the point in the wrong place."),
    _("About how big should {part} be?"),
    "in_tenths times_tens",
    lapse=True,
)
def misplaces_the_point(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign in "×÷" and in_decimals(a, b):
        result = calculate(a, sign, b)
        yield from (decimal(result * Fraction(10) ** by) for by in (1, -1, 2, -2))
