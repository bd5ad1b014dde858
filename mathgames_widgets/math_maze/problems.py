"""The creator's part: a red card and a green card make a problem with an answer that is allowed."""

from dataclasses import dataclass

from ..arithmetic.expression import Exact, Number, Operation, Statement, bare
from ..arithmetic.symbols import MAX_CHARACTERS, read_symbols
from ..arithmetic.written import plain
from ..errors import Unreadable
from ..language.phrases import Maths, Sentence, _, joined
from ..puzzles.verdict import Verdict
from . import wording
from .cards import with_bars
from .checking import Breach, Ruling, check_claim, read_line
from .versions import COUNTING, Numbers


@dataclass(frozen=True)
class Problem:
    red: Exact
    sign: str
    green: Exact
    red_first: bool = True

    @property
    def sum(self) -> Operation:
        left, right = (self.red, self.green) if self.red_first else (self.green, self.red)
        return Operation(Number(left), self.sign, Number(right))

    @property
    def answer(self) -> Exact:
        return self.sum.value

    def __str__(self) -> str:
        return str(Statement(self.sum, "=", Number(self.answer)))


@dataclass(frozen=True)
class Creating:
    """What a creator has to work with."""

    red: Exact
    sign: str
    hand: tuple[Exact, ...]
    red_first: bool = False
    numbers: Numbers = COUNTING

    @property
    def problems(self) -> list[Problem]:
        """Those that can be made. A card is turned round only to give another answer."""
        found: dict[tuple[Exact, Exact], Problem] = {}
        for green in sorted(set(self.hand)):
            for first in (True, self.red_first):
                problem = Problem(self.red, self.sign, green, first)
                if self.numbers.allow(problem.answer):
                    found.setdefault((green, problem.answer), problem)
        return list(found.values())

    def judge(self, text: str) -> Problem | Ruling:
        """The problem that the text states, or what is wrong with it."""
        try:
            return self._read(text)
        except Breach as fault:
            return fault.ruling
        except Unreadable as error:
            return Ruling(Verdict("unreadable", error.says))

    def _read(self, text: str) -> Problem:
        red, sign = self.red, self.sign
        if self.numbers.fractions and len(text) <= MAX_CHARACTERS:
            text = with_bars(text, [red, *self.hand])
        if not (symbols := read_symbols(text)):
            raise Unreadable(_("Pick a green card first."))
        sum_, claim = read_line(symbols)
        match bare(sum_):
            case Operation(Number(left), typed, Number(right)) if red in (left, right):
                problem = Problem(red, sign, plain(right if left == red else left), left == red)
            case _:
                says = _("Use the red {red}, the sign {sign} and one of your cards.")
                raise Unreadable(says.fill(red=red, sign=Maths(sign)))
        if typed != sign:
            raise Breach("sign", _("The bar shows {sign}. Use that sign.", sign=Maths(sign)), typed)
        if (green := problem.green) not in self.hand:
            raise Breach("missing_card", wording.missing_card(green, 0), Number(green))
        if self.red_first and not problem.red_first:
            raise Breach("order", _("The red card must come first."), Number(red))
        if not self.numbers.allow(problem.answer):
            swap = _("Try another card, or swap the two round.")
            advice = _("Try another card.") if self.red_first else swap
            fault, said = self._fault.fill(sum=sum_), claim.value if claim else None
            raise Breach("not_whole", joined(fault, advice), sign, tree=sum_, said=said)
        if claim is None:
            raise Unreadable(wording.NO_ANSWER)
        check_claim(sum_, claim)
        return problem

    @property
    def _fault(self) -> Sentence:
        if self.sign == "÷":
            return _("{sum} does not share out exactly.")
        if self.numbers.fractions:
            return _("{sum} is not more than 0.")
        return _("{sum} leaves less than 1.")
