"""Slips in what a sign means, in counting, and in the times tables."""

from collections.abc import Iterator

from ...language.phrases import _
from ..expression import Exact, calculate
from .slip import Sum, WholeSum

TABLES = range(2, 13)
COUNTED = range(1, 21)
"""Amounts that a child counts out tick by tick."""
MISTAKEN_FOR = {"+": "×−", "−": "+", "×": "+", "÷": "×−"}
_AGAIN = _("Work out {part} again.")


@Sum.told(
    _("which number comes first"),
    _("It looks as if you did {b} {sign} {a}."),
    _("Sam did {b} {sign} {a}."),
    _("The order matters in {part}."),
    "through_zero how_many_fit",
    vaguely=_("It looks as if you turned the sum round."),
)
def turns_it_round(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    if sign in "−÷" and 0 < a < b:
        yield calculate(b, sign, a)
    elif sign == "÷" and not all(isinstance(each, int) and each >= 0 for each in (a, b)):
        yield calculate(b, sign, a)  # with such numbers it is less plain which fits into which


@WholeSum.told(
    _("sums with 0 and 1"),
    _("It looks as if you mixed up what 0 and 1 do."),
    _("Sam mixed up what 0 and 1 do."),
    _AGAIN,
    "equal_groups share_out",
    lapse=True,
)
def zero_and_one(a: int, sign: str, b: int) -> Iterator[Exact]:
    other = a + b - (0 if 0 in (a, b) else 1)
    if 0 in (a, b):
        yield other if sign in "×÷" else 0
    elif sign == "×" and 1 in (a, b):
        yield from (other + 1, 1)
    elif sign == "÷" and b in (1, a):
        yield 1 if b == 1 else 0


@WholeSum.told(
    _("where to start counting"),
    _("It looks as if you counted {a} itself."),
    _("Sam counted {a} itself."),
    _("Start with the next number."),
    "count_on through_zero bridge_ten",
    lapse=True,
)
def counts_the_start(a: int, sign: str, b: int) -> Iterator[Exact]:
    if sign in "+−" and b in COUNTED:
        yield calculate(a, sign, b - 1)


@WholeSum.told(
    _("times tables"),
    _("It looks as if you are one step out in the times table."),
    _("Sam is one step out in the times table."),
    _AGAIN,
    "split_array missing_factor equal_groups",
    lapse=True,
)
def table_neighbour(a: int, sign: str, b: int) -> Iterator[Exact]:
    if sign == "×" and a in TABLES and b in TABLES:
        yield from (a * b + step for step in (-a, a, -b, b))
    if sign == "÷" and b in TABLES and a % b == 0 and a // b in TABLES:
        yield from (a // b - 1, a // b + 1)


@Sum.told(
    _("reading the sign"),
    _("It looks as if you used another sign."),
    _("Sam used another sign."),
    _("Look at the {sign} in {part}."),
    "equal_groups share_out count_on jumps",
    lapse=True,
)
def other_operation(a: Exact, sign: str, b: Exact) -> Iterator[Exact]:
    for other in MISTAKEN_FOR[sign]:
        if other != "−" or a >= b:
            yield calculate(a, other, b)
