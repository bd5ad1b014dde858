"""Slips with place value, as numbers are worked in columns."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import wraps
from itertools import zip_longest

from ...language.phrases import _
from ..expression import Exact, calculate
from ..written import decimal, digits_of, in_decimals
from .slip import Sum, SumRule, WholeSum

_EXCHANGING = "blocks columns"


def _decimals_too(rule: Callable[[int, str, int], Iterator[int]]) -> SumRule:
    """With their points lined up, decimals are added and taken away just as whole numbers are."""

    @wraps(rule)
    def results(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
        if lined_up := _lined_up(a, sign, b):
            one, other, places = lined_up
            yield from (decimal(Fraction(each, 10**places)) for each in rule(one, sign, other))

    return results


@Sum.told(
    _("exchanging"),
    _("It looks as if you took the smaller digit from the larger."),
    _("Sam took the smaller digit from the larger."),
    _("You need to exchange in {part}."),
    f"{_EXCHANGING} count_up in_tens",
)
@_decimals_too
def smaller_from_larger(a: int, sign: str, b: int) -> Iterator[int]:
    if sign == "−" and a >= max(b, 10) and b > 0:
        yield _number(abs(column) for column in _columns(a, sign, b))


@Sum.told(
    _("carrying"),
    _("It looks as if you forgot to carry."),
    _("Sam forgot to carry."),
    _("Ten in one column make one in the next."),
    f"{_EXCHANGING} area_model in_tens",
)
@_decimals_too
def drops_the_carry(a: int, sign: str, b: int) -> Iterator[int]:
    if columns := _carried(a, sign, b):
        yield _number([*(column % 10 for column in columns[:-1]), columns[-1]])
        if sign == "+":
            yield _number(column % 10 for column in columns)


@Sum.told(
    _("the column that you exchange from"),
    _("It looks as if you exchanged, and left the next column as it was."),
    _("Sam exchanged, and left the next column as it was."),
    _("The column that you exchange from has one less."),
    f"{_EXCHANGING} count_up in_tens",
)
@_decimals_too
def borrows_for_free(a: int, sign: str, b: int) -> Iterator[int]:
    if sign == "−" and a > b > 0:
        yield _number(column % 10 for column in _columns(a, sign, b))
        units = (int(10**place) for place in range(1, len(str(a))))
        yield from (a - b + unit for unit in units if a % unit < b % unit)


@Sum.told(
    _("one digit to a column"),
    _("It looks as if you wrote two digits in one column."),
    _("Sam wrote two digits in one column."),
    _("Carry the ten to the next column."),
    f"{_EXCHANGING} area_model in_tens",
)
def digits_side_by_side(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if lined_up := _lined_up(a, sign, b):
        one, other, places = lined_up
        if columns := _carried(one, sign, other):
            written = [*["0"] * (places + 1), *map(str, reversed(columns))]
            written.insert(len(written) - places, ".")
            yield decimal(Fraction("".join(written)))


@WholeSum.told(
    _("lining up columns"),
    _("It looks as if you lined the numbers up from the left."),
    _("Sam lined the numbers up from the left."),
    _("Put ones under ones, and tens under tens."),
    "columns blocks",
)
def lines_up_left(a: int, sign: str, b: int) -> Iterator[Exact]:
    if sign in "+−" and min(a, b) > 0:
        width = len(str(max(a, b)))
        one, other = (int(str(number).ljust(width, "0")) for number in (a, b))
        if (result := calculate(one, sign, other)) >= 0:
            yield result


@WholeSum.told(
    _("zeros that hold a place"),
    _("It looks as if you lost a zero."),
    _("Sam lost a zero."),
    _("About how big should {part} be?"),
    "times_tens chunks area_model",
)
def loses_a_zero(a: int, sign: str, b: int) -> Iterator[Exact]:
    if sign in "×÷" and isinstance(result := calculate(a, sign, b), int) and result:
        digits = str(result)
        yield from {int(digits[:n] + digits[n + 1 :]) for n, it in enumerate(digits) if it == "0"}
    if sign == "×" and min(a, b) >= 10:  # the second row of a long multiplication
        yield from (one * sum(map(int, str(other))) for one, other in ((a, b), (b, a)))


@WholeSum.told(
    _("multiplying every part"),
    _("It looks as if you did only tens × tens and ones × ones."),
    _("Sam did only tens × tens and ones × ones."),
    _("Multiply each part by each part."),
    "area_model",
)
def tens_by_tens(a: int, sign: str, b: int) -> Iterator[Exact]:
    if sign == "×" and min(a, b) >= 10:
        yield (a - a % 10) * (b - b % 10) + (a % 10) * (b % 10)
        yield _number(_columns(a, sign, b))


def _lined_up(a: Exact, sign: str, b: Exact) -> tuple[int, int, int] | None:
    """The two as whole numbers, and how many of their columns come after the point."""
    if isinstance(a, int) and isinstance(b, int):
        return a, b, 0
    if sign not in "+−" or not in_decimals(a, b):
        return None
    places = max(len(digits_of(number)[1]) for number in (a, b))
    return int(a * 10**places), int(b * 10**places), places


def _columns(a: int, sign: str, b: int) -> list[int]:
    """Each column worked by itself, ones first."""
    digits = zip_longest(reversed(str(a)), reversed(str(b)), fillvalue="0")
    return [int(calculate(int(x), sign, int(y))) for x, y in digits]


def _carried(a: int, sign: str, b: int) -> list[int]:
    """The columns of an addition or a short multiplication, before any carrying."""
    short, long = sorted((a, b))
    if long < 10 or short <= 0:
        return []
    if sign == "×" and short < 10:
        return [int(digit) * short for digit in reversed(str(long))]
    return _columns(a, sign, b) if sign == "+" else []


def _number(columns: Iterable[int]) -> int:
    return sum(digit * int(10**place) for place, digit in enumerate(columns))
