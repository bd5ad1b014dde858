"""The creator's part: a red card and a green card make a problem with a positive whole answer."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..arithmetic.expression import Number, Operation, Statement, bare
from ..arithmetic.symbols import read_symbols
from ..errors import Unreadable
from ..language.phrases import Maths, _, joined
from ..puzzles.verdict import Verdict
from . import wording
from .checking import Breach, Ruling, check_claim, read_line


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
) -> Problem | Ruling:
    """The problem that the text states, or what is wrong with it."""
    try:
        return _read(text, red, sign, hand, red_first)
    except Breach as fault:
        return fault.ruling
    except Unreadable as error:
        return Ruling(Verdict("unreadable", error.says))


def _read(text: str, red: int, sign: str, hand: tuple[int, ...], red_first: bool) -> Problem:
    symbols = read_symbols(text)
    if not symbols:
        raise Unreadable(_("Pick a green card first."))
    sum_, claim = read_line(symbols)
    match bare(sum_):
        case Operation(Number(int(left)), typed, Number(int(right))) if red in (left, right):
            problem = Problem(red, sign, right if left == red else left, left == red)
        case _:
            raise Unreadable(
                _(
                    "Use the red {red}, the sign {sign} and one of your cards.",
                    red=red,
                    sign=Maths(sign),
                )
            )
    if typed != sign:
        raise Breach("sign", _("The bar shows {sign}. Use that sign.", sign=Maths(sign)), typed)
    if problem.green not in hand:
        raise Breach("missing_card", wording.missing_card(problem.green, 0), problem.green)
    if red_first and not problem.red_first:
        raise Breach("order", _("The red card must come first."), red)
    if not problem.legal:
        fault = (
            _("{sum} does not share out exactly.")
            if sign == "÷"
            else _("{sum} leaves less than 1.")
        )
        swap = (
            _("Try another card.") if red_first else _("Try another card, or swap the two round.")
        )
        said = claim.value if claim else None
        raise Breach("not_whole", joined(fault.fill(sum=sum_), swap), sign, tree=sum_, said=said)
    if claim is None:
        raise Unreadable(wording.NO_ANSWER)
    check_claim(sum_, claim)
    return problem
