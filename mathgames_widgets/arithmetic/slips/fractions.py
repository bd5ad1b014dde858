"""Slips with fractions."""

from collections.abc import Callable, Iterator
from functools import wraps
from math import lcm

from ...language.phrases import _
from ..expression import Exact, calculate
from ..written import fraction, in_fractions, top_and_bottom
from .mixed_numbers import wholes_apart_too
from .slip import Sum, SumRule

Pairs = Iterator[tuple[int, int]]


def _of_parts(rule: Callable[[int, int, str, int, int], Pairs]) -> SumRule:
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
    _("The bottom is only the size of the parts, so make them one size."),
    "cut_alike",
)
@wholes_apart_too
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
@wholes_apart_too
@_of_parts
def keeps_the_tops(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    if sign in "+−" and b != d:
        yield from ((_sum(a, sign, c), bottom) for bottom in (lcm(b, d), b * d))


@Sum.told(
    _("changing both tops"),
    _("It looks as if you changed both bottoms, but only one top."),
    _("Sam changed both bottoms, but only one top."),
    _("Each top changes along with its bottom."),
    "cut_alike common_bottom",
)
@_of_parts
def changes_one_top(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    if sign in "+−" and (bottom := lcm(b, d)) not in (b, d):
        yield _sum(a * bottom // b, sign, c), bottom
        yield _sum(a, sign, c * bottom // d), bottom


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
@wholes_apart_too
@_of_parts
def scales_top_and_bottom(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    if sign == "×" and 1 in (b, d):
        yield a * c, (a * d if b == 1 else b * c)


@Sum.told(
    _("which part of a fraction to multiply"),
    _("It looks as if you multiplied the bottom, and not the top."),
    _("Sam multiplied the bottom, and not the top."),
    _("There are more parts, but their size stays the same."),
    "part_of_a_part tops_and_bottoms",
)
@_of_parts
def scales_the_bottom(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    for top, bottom, whole in _fraction_of(a, b, sign, c, d):
        yield (top if whole > 0 else -top), bottom * abs(whole)


@Sum.told(
    _("a fraction of an amount"),
    _("It looks as if you found one part, and stopped."),
    _("Sam found one part, and stopped."),
    _("The top says how many parts to take."),
    "part_of_a_part tops_and_bottoms",
)
@_of_parts
def stops_at_one_part(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    for top, bottom, whole in _fraction_of(a, b, sign, c, d):
        if 1 < top < bottom and whole % bottom == 0:
            yield whole // bottom, 1


@Sum.told(
    _("what the top and the bottom do"),
    _("It looks as if you multiplied by the bottom, and divided by the top."),
    _("Sam multiplied by the bottom, and divided by the top."),
    _("The bottom says how many parts to share it into."),
    "part_of_a_part tops_and_bottoms",
)
@_of_parts
def times_the_bottom(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    for top, bottom, whole in _fraction_of(a, b, sign, c, d):
        if min(top, whole) > 0 and whole * bottom % top == 0:
            yield whole * bottom // top, 1


@Sum.told(
    _("sharing by the bottom"),
    _("It looks as if you took the bottom away."),
    _("Sam took the bottom away."),
    _("The bottom says how many parts to share it into."),
    "part_of_a_part tops_and_bottoms",
)
@_of_parts
def takes_the_bottom_away(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    for top, bottom, whole in _fraction_of(a, b, sign, c, d):
        if top == 1 and whole > bottom:
            yield whole - bottom, 1


@Sum.told(
    _("sharing a fraction"),
    _("It looks as if you divided the bottom as well as the top."),
    _("Sam divided the bottom as well as the top."),
    _("That makes the same amount again."),
    "part_of_a_part turn_over",
)
@_of_parts
def divides_top_and_bottom(a: int, b: int, sign: str, c: int, d: int) -> Pairs:
    if sign == "÷" and d == 1 and c > 1 and a % c == b % c == 0:
        yield a // c, b // c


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


def _fraction_of(a: int, b: int, sign: str, c: int, d: int) -> Iterator[tuple[int, int, int]]:
    """The top, the bottom and the whole number, if a fraction and a whole number are multiplied."""
    if sign == "×" and 1 in (b, d):
        yield (c, d, a) if b == 1 else (a, b, c)


def _sum(a: int, sign: str, b: int) -> int:
    return int(calculate(a, sign, b))
