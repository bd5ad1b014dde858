"""Slips with fractions."""

from collections.abc import Callable, Iterator
from functools import wraps
from math import lcm

from ...language.phrases import _
from ..expression import Exact, calculate
from ..written import fraction, in_fractions, top_and_bottom
from .slip import Sum

Pairs = Iterator[tuple[int, int]]


def _of_parts(
    rule: Callable[[int, int, str, int, int], Pairs],
) -> Callable[[Exact, str, Exact], Iterator[Exact]]:
    """For a rule about a⁄b and c⁄d, which gives tops and bottoms. A whole number is over 1."""

    @wraps(rule)
    def results(one: Exact, sign: str, other: Exact) -> Iterator[Exact]:
        if in_fractions(one, other):
            pairs = rule(*top_and_bottom(one), sign, *top_and_bottom(other))
            yield from (fraction(top, bottom) for top, bottom in pairs if bottom > 0)

    return results


@Sum.told(
    _("adding and taking away fractions"),
    _("It looks as if you worked the tops, and then the bottoms too."),
    _("Sam worked the tops, and then the bottoms too."),
    _("The bottom is the size of the parts. Count parts of one size."),
    "cut_alike",
)
@_of_parts
def tops_and_bottoms(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    if sign in "+−":
        yield _sum(a, sign, c), _sum(b, sign, d)
        if sign == "−":
            yield abs(a - c), abs(b - d)


@Sum.told(
    _("making the bottoms the same"),
    _("It looks as if you changed the bottoms, but not the tops."),
    _("Sam changed the bottoms, but not the tops."),
    _("When the parts are cut smaller, there are more of them."),
    "cut_alike",
)
@_of_parts
def keeps_the_tops(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    if sign in "+−" and b != d:
        yield from ((_sum(a, sign, c), bottom) for bottom in (lcm(b, d), b * d))


@Sum.told(
    _("multiplying fractions"),
    _("It looks as if you kept the bottom, as in adding."),
    _("Sam kept the bottom, as in adding."),
    _("A part of a part is smaller still."),
    "part_of_a_part how_many_fit",
)
@_of_parts
def keeps_the_bottom(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    bottom = lcm(b, d)
    one, other = a * bottom // b, c * bottom // d
    if sign == "×" and 1 not in (b, d):
        yield one * other, bottom
    if sign == "÷" and 1 not in (b, d) and one % other == 0:
        yield one // other, bottom


@Sum.told(
    _("a whole number times a fraction"),
    _("It looks as if you multiplied the bottom as well as the top."),
    _("Sam multiplied the bottom as well as the top."),
    _("There are more parts, but each is the same size."),
    "part_of_a_part",
)
@_of_parts
def scales_top_and_bottom(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    if sign == "×" and 1 in (b, d):
        yield a * c, (a * d if b == 1 else b * c)


@Sum.told(
    _("dividing fractions"),
    _("It looks as if you multiplied, with the wrong number turned over or none."),
    _("Sam multiplied, with the wrong number turned over or none."),
    _("How much of {b} fits in {a}?"),
    "how_many_fit",
)
@_of_parts
def turns_over_wrongly(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    if sign == "÷":
        yield from ((a * c, b * d), (b * c, a * d), (b * d, a * c))


def _sum(a: int, sign: str, b: int) -> int:
    return int(calculate(a, sign, b))
