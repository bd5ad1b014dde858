"""Children's slips, each a faulty rule that can be run. A new one goes here and in slip_words.py.

They are listed likeliest first, which decides between slips that give the same wrong answer.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import zip_longest

from .expression import RANK, RELATIONS, TURNED, Exact, calculate, size

TABLES = range(2, 13)
COUNTED = range(1, 21)
"""Amounts that a child counts out tick by tick."""


@dataclass(frozen=True)
class Order:
    """Works the signs in the wrong order."""

    name: str
    ranks: Mapping[str, int]
    brackets: bool = True


@dataclass(frozen=True)
class Sum:
    """Gets one kind of operation on whole numbers wrong."""

    name: str
    results: Callable[[int, str, int], Iterable[Exact]]


@dataclass(frozen=True)
class Comparing:
    """Works both sides well, and then compares them wrongly. None if it does not apply."""

    name: str
    holds: Callable[[Exact, str, Exact], bool | None]


@dataclass(frozen=True)
class AnswerNext:
    """Reads = as "the answer comes next"."""

    name: str


Slip = Order | Sum | Comparing | AnswerNext


def _columns(a: int, b: int, column: Callable[[int, int], int]) -> list[int]:
    """Each column worked by itself, ones first."""
    digits = zip_longest(reversed(str(a)), reversed(str(b)), fillvalue="0")
    return [column(int(x), int(y)) for x, y in digits]


def _number(columns: Iterable[int]) -> int:
    return sum(digit * int(10**place) for place, digit in enumerate(columns))


def smaller_from_larger(a: int, sign: str, b: int) -> Iterable[Exact]:
    if sign == "−" and a >= max(b, 10) and b > 0:
        yield _number(_columns(a, b, lambda x, y: abs(x - y)))


def drops_the_carry(a: int, sign: str, b: int) -> Iterable[Exact]:
    short, long = sorted((a, b))
    if long >= 10 and short > 0 and (sign == "+" or (sign == "×" and short < 10)):
        *columns, last = _columns(long, short, lambda x, y: x + y if sign == "+" else x * short)
        yield _number([*(column % 10 for column in columns), last])
        if sign == "+":
            yield _number(column % 10 for column in [*columns, last])


def turns_it_round(a: int, sign: str, b: int) -> Iterable[Exact]:
    if sign in "−÷" and 0 < a < b:
        yield calculate(b, sign, a)


def table_neighbour(a: int, sign: str, b: int) -> Iterable[Exact]:
    if sign == "×" and a in TABLES and b in TABLES:
        yield from (a * b + step for step in (-a, a, -b, b))
    if sign == "÷" and b in TABLES and a % b == 0 and a // b in TABLES:
        yield from (a // b - 1, a // b + 1)


def zero_and_one(a: int, sign: str, b: int) -> Iterable[Exact]:
    other = a + b - (0 if 0 in (a, b) else 1)
    if 0 in (a, b):
        yield other if sign in "×÷" else 0
    elif sign == "×" and 1 in (a, b):
        yield from (other + 1, 1)
    elif sign == "÷" and b in (1, a):
        yield 1 if b == 1 else 0


def counts_the_start(a: int, sign: str, b: int) -> Iterable[Exact]:
    if sign in "+−" and b in COUNTED:
        yield calculate(a, sign, b - 1)


def drops_the_sign(a: int, sign: str, b: int) -> Iterable[Exact]:
    if min(a, b) < 0:
        yield calculate(abs(a), sign, abs(b))


def wrong_way(a: int, sign: str, b: int) -> Iterable[Exact]:
    if sign in "+−" and min(a, b) < 0:
        yield calculate(a, sign, -b)


def skips_zero(a: int, sign: str, b: int) -> Iterable[Exact]:
    if sign in "+−" and a and a * (end := calculate(a, sign, b)) <= 0:
        yield end + (1 if a < 0 else -1)


def negatives_by_size(a: Exact, relation: str, b: Exact) -> bool | None:
    return RELATIONS[relation](size(a), size(b)) if min(a, b) < 0 else None


def excludes_equal(a: Exact, relation: str, b: Exact) -> bool | None:
    return False if relation in "≤≥" and a == b else None


def reverses_relation(a: Exact, relation: str, b: Exact) -> bool | None:
    return RELATIONS[TURNED[relation]](a, b)


SLIPS: tuple[Slip, ...] = (
    AnswerNext("answer_comes_next"),
    Order("left_to_right", dict.fromkeys(RANK, 1)),
    Order("ignores_brackets", RANK, brackets=False),
    Order("multiplies_first", {**RANK, "×": 3}),
    Order("adds_first", {**RANK, "−": 0}),
    Comparing("negatives_by_size", negatives_by_size),
    Comparing("excludes_equal", excludes_equal),
    Comparing("reverses_relation", reverses_relation),
    Sum("drops_the_sign", drops_the_sign),
    Sum("wrong_way", wrong_way),
    Sum("turns_it_round", turns_it_round),
    Sum("smaller_from_larger", smaller_from_larger),
    Sum("drops_the_carry", drops_the_carry),
    Sum("zero_and_one", zero_and_one),
    Sum("counts_the_start", counts_the_start),
    Sum("skips_zero", skips_zero),
    Sum("table_neighbour", table_neighbour),
)
