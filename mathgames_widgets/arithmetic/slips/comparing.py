"""Slips in saying which of two numbers is greater."""

from ...language.phrases import _
from ..expression import RELATIONS, TURNED, Exact, size
from ..written import digits_of, in_decimals, in_fractions, top_and_bottom
from .slip import Comparing


@Comparing.told(
    _("which number is greater below 0"),
    _("It looks as if you looked only at the digits."),
    _("Sam looked only at the digits."),
    _("Further right on the line is greater."),
)
def negatives_by_size(a: Exact, relation: str, b: Exact) -> bool | None:
    return RELATIONS[relation](size(a), size(b)) if min(a, b) < 0 else None


@Comparing.told(
    _("which fraction is greater"),
    _("It looks as if you took a larger bottom for a larger fraction."),
    _("Sam took a larger bottom for a larger fraction."),
    _("The more parts you cut, the smaller each one is."),
)
def larger_bottom(a: Exact, relation: str, b: Exact) -> bool | None:
    one, other = top_and_bottom(a)[1], top_and_bottom(b)[1]
    applies = in_fractions(a, b) and 1 not in (one, other) and one != other and min(a, b) > 0
    return RELATIONS[relation](one, other) if applies else None


@Comparing.told(
    _("which decimal is greater"),
    _("It looks as if you took a longer decimal for a larger one."),
    _("Sam took a longer decimal for a larger one."),
    _("Compare the tenths first, and then the hundredths."),
)
def longer_decimal(a: Exact, relation: str, b: Exact) -> bool | None:
    if not in_decimals(a, b) or min(a, b) < 0:
        return None
    (whole, part), (other_whole, other_part) = digits_of(a), digits_of(b)
    applies = whole == other_whole and len(part) != len(other_part)
    return RELATIONS[relation](len(part), len(other_part)) if applies else None


@Comparing.told(
    _("the line under ≤ and ≥"),
    _("It looks as if you forgot the line under the sign."),
    _("Sam forgot the line under the sign."),
    _("It means “or the same”."),
)
def excludes_equal(a: Exact, relation: str, b: Exact) -> bool | None:
    return False if relation in "≤≥" and a == b else None


@Comparing.told(
    _("which way < and > face"),
    _("It looks as if you read the sign backwards."),
    _("Sam read the sign backwards."),
    _("Its wide end faces the greater side."),
)
def reverses_relation(a: Exact, relation: str, b: Exact) -> bool | None:
    return RELATIONS[TURNED[relation]](a, b)
