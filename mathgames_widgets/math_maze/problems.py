"""The creator's part: a red card and a green card make a problem with a positive whole answer."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..arithmetic.expression import Number, Operation, Statement, bare
from ..arithmetic.symbols import read_symbols
from ..errors import Unreadable
from ..puzzles.verdict import Verdict
from . import wording
from .checking import Attempt, Fault, check_claim, read_line


@dataclass(frozen=True)
class Problem:
    red: int
    sign: str
    green: int
    red_first: bool = True

    @property
    def sum(self) -> Operation:
        left, right = (self.red, self.green) if self.red_first else (self.green, self.red)
        return Operation(Number(left), self.sign, Number(right))

    @property
    def answer(self) -> int:
        return int(self.sum.value)

    @property
    def legal(self) -> bool:
        return self.sum.value == self.answer > 0

    def __str__(self) -> str:
        return str(Statement(self.sum, "=", Number(self.answer)))


def problems(red: int, sign: str, hand: tuple[int, ...], red_first: bool) -> Iterator[Problem]:
    """The problems that can be made, one for each card that has one."""
    for green in sorted(set(hand)):
        orders = [Problem(red, sign, green, first) for first in (True, red_first)]
        yield from [problem for problem in orders if problem.legal][:1]


def judge_problem(
    text: str, red: int, sign: str, hand: tuple[int, ...], red_first: bool
) -> Problem | Attempt:
    """The problem that the text states, or what is wrong with it."""
    try:
        return _read(text, red, sign, hand, red_first)
    except Fault as fault:
        return fault.attempt
    except Unreadable as error:
        return Attempt(Verdict("unreadable", str(error)))


def _read(text: str, red: int, sign: str, hand: tuple[int, ...], red_first: bool) -> Problem:
    symbols = read_symbols(text)
    if not symbols:
        raise Unreadable(wording.PICK_FIRST)
    sum_, claim = read_line(symbols)
    match bare(sum_):
        case Operation(Number(int(left)), typed, Number(int(right))) if red in (left, right):
            problem = Problem(red, sign, right if left == red else left, left == red)
        case _:
            raise Unreadable(wording.RED_AND_GREEN.format(red=red, sign=sign))
    if typed != sign:
        raise Fault("sign", wording.BAR_SHOWS.format(sign=sign), typed)
    if problem.green not in hand:
        raise Fault("missing_card", wording.missing_card(problem.green, 0), problem.green)
    if red_first and not problem.red_first:
        raise Fault("order", wording.RED_FIRST, red)
    if not problem.legal:
        raise Fault(
            "not_whole",
            wording.no_whole_answer(str(sum_), sign, red_first),
            sign,
            tree=sum_,
            said=claim.value if claim else None,
        )
    if claim is None:
        raise Unreadable(wording.NO_ANSWER)
    check_claim(sum_, claim)
    return problem
