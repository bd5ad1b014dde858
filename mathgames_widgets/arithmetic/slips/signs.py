"""Slips with numbers below zero."""

from collections.abc import Iterator

from ...language.phrases import _
from ..expression import Exact, calculate, size
from .slip import Sum, WholeSum

_ALONG = "through_zero zero_pairs add_the_opposite"
_OPPOSITE = "add_the_opposite zero_pairs carry_on_a_pattern"
_SIGN_LAST = "size_then_sign carry_on_a_pattern signed_missing_factor"
_WHICH_WAY = _("Which way does {part} go?")


@Sum.told(
    _("when two minuses make a plus"),
    _("It looks as if you made two minuses into a plus."),
    _("Sam made two minuses into a plus."),
    _("Which way does {part} really go?"),
    _ALONG,
)
def two_minuses(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if a < 0 and ((sign == "−" and b != 0) or (sign == "+" and b < 0)):
        yield calculate(-a, "+", size(b))


@Sum.told(
    _("taking away a negative"),
    _("It looks as if you went down when you took away a negative."),
    _("Sam went down when taking away a negative."),
    _("Taking away a negative makes more."),
    _OPPOSITE,
)
def minus_negative_goes_down(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign == "−" and b < 0:
        yield calculate(a, "+", b)


@Sum.told(
    _("where taking away a negative ends"),
    _("It looks as if you thought that taking away a negative gives a negative."),
    _("Sam thought that taking away a negative gives a negative."),
    _WHICH_WAY,
    _OPPOSITE,
)
def minus_negative_is_negative(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign == "−" and b < 0:
        yield -size(calculate(a, sign, b))


@Sum.told(
    _("minus signs"),
    _("It looks as if you lost a minus sign."),
    _("Sam lost a minus sign."),
    _("Look at each sign in {part}."),
    f"{_ALONG} {_SIGN_LAST}",
)
def drops_the_sign(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if min(a, b) < 0:
        yield calculate(size(a), sign, size(b))


@Sum.told(
    _("which way to hop"),
    _("It looks as if you moved the wrong way along the line."),
    _("Sam moved the wrong way along the line."),
    _WHICH_WAY,
    _ALONG,
)
def wrong_way(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign in "+−" and min(a, b) < 0:
        yield calculate(a, sign, -b)


@Sum.told(
    _("the sign of a product"),
    _("It looks as if you mixed up the signs for × and ÷."),
    _("Sam mixed up the signs for × and ÷."),
    _("Are the signs in {part} alike, or different?"),
    "carry_on_a_pattern signed_missing_factor size_then_sign",
)
def sign_of_a_product(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign in "×÷" and min(a, b) < 0:
        yield -calculate(a, sign, b)


@Sum.told(
    _("which side of 0 a sum ends"),
    _("It looks as if you lost track of the signs."),
    _("Sam lost track of the signs."),
    _("Does {part} end above zero, or below?"),
    _ALONG,
)
def wrong_sign(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign in "+−" and min(a, b) < 0:
        yield -calculate(a, sign, b)


@WholeSum.told(
    _("stopping on 0"),
    _("It looks as if you hopped over 0."),
    _("Sam hopped over 0."),
    _("It is a step on the line too."),
    "through_zero",
    lapse=True,
)
def skips_zero(a: int, sign: str, b: int) -> Iterator[Exact]:
    if sign in "+−" and a and a * (end := calculate(a, sign, b)) <= 0:
        yield end + (1 if a < 0 else -1)
