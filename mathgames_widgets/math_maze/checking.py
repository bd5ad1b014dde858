"""Checks a solver's answer, written in one line or step by step as on the rule sheet."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from .. import arithmetic
from ..arguments import shown
from ..arithmetic.expression import (
    RANK,
    RELATIONS,
    Exact,
    Expression,
    Number,
    Operation,
    Statement,
    bare,
    join,
    numbers,
)
from ..arithmetic.reader import build
from ..arithmetic.solutions import Solution
from ..arithmetic.symbols import MAX_CHARACTERS, Symbol, parted, read_symbols
from ..arithmetic.written import plain
from ..errors import BadType, Unreadable
from ..language.phrases import Maths, Words, _
from ..puzzles.verdict import Verdict
from ..puzzles.wording import BY_ZERO
from . import wording
from .aim import SIGNS, Aim, read_aim
from .cards import spelt, with_bars
from .versions import ORIGINAL

_THEN = r"(?i),?\s*\bthen\b|[;\n]"
"""What may stand between two steps, besides a comma."""
_SIDE_BY_SIDE = re.compile(r"\((−[\d⁄]+)\) [\d(]|(−?[\d⁄]+) \(−[\d⁄]+\)|(\d+) \d+⁄")


@dataclass(frozen=True)
class StepsTaken:
    """True steps, and the results that are waiting to be used, each in its one-line form."""

    steps: tuple[str, ...] = ()
    results: tuple[Expression, ...] = ()

    @property
    def cards(self) -> list[Exact]:
        return [card for result in self.results for card in numbers(result)]

    def held(self, hand: Sequence[Exact]) -> list[Exact]:
        """What there is to build with: the results, and the cards that are not in them."""
        left = Counter(hand) - Counter(self.cards)
        return [*(result.value for result in self.results), *left.elements()]


NO_STEPS = StepsTaken()


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    """Its kind is "step" for true steps that have not reached the target."""
    work: StepsTaken = NO_STEPS
    at_fault: tuple[str, ...] = ()
    """The faces of the pieces to point at."""

    @property
    def built(self) -> Expression | None:
        """What the child made of the cards, in one line."""
        tree = self.verdict.tree
        return None if isinstance(tree, Statement) else tree


class Breach(Exception):
    """`said` is what the child took the tree to be, from which a slip may be found."""

    def __init__(
        self,
        kind: str,
        says: Words,
        *faces: object,
        tree: Expression | Statement | None = None,
        said: Exact | bool | None = None,
        nudge: Words = "",
    ) -> None:
        slip = arithmetic.likeliest(tree, said) if tree and said is not None else None
        verdict = Verdict(kind, says, tree, slip=slip, nudge=nudge)
        self.ruling = Ruling(verdict, at_fault=tuple(map(str, faces)))


def check(
    answer: object,
    hand: Sequence[Exact | str],
    target: Exact | str,
    min_cards: int = 1,
    max_cards: int = 3,
    operations: str = SIGNS,
    version: str = ORIGINAL,
) -> Verdict:
    """Whether an answer such as "7 × 2 − 4" or "7 × 2 = 14, 14 − 4 = 10" makes the target.

    The result has `.ok` and `.message`. Nothing that a pupil types makes it raise.
    """
    if not isinstance(answer, str | Solution | Expression):
        raise BadType(f'Give an answer in quotes, like "7 × 2 − 4", not {shown(answer)}.')
    aim = read_aim(hand, target, min_cards, max_cards, operations, version)
    return judge(str(answer), aim).verdict


def judge(text: str, aim: Aim, work: StepsTaken = NO_STEPS) -> Ruling:
    """Judge what comes after the work so far. A whole new answer is welcome too."""
    try:
        ruling = _go_on(text, aim, work)
    except Breach as fault:
        ruling = replace(fault.ruling, work=work)
    except Unreadable as error:
        ruling = Ruling(Verdict("unreadable", error.says), work)
    if work.steps and not ruling.verdict.ok and (afresh := judge(text, aim)).verdict.ok:
        return afresh
    return ruling


def _go_on(text: str, aim: Aim, work: StepsTaken) -> Ruling:
    if len(text) <= MAX_CHARACTERS:
        text = re.sub(_THEN, ",", text)
    lines = [line for line in parted(read_symbols(text), ",") if line]
    if not lines:
        raise Unreadable(wording.NO_CARDS)
    for line in lines:
        sum_, claim = read_line(_as_cards(line, aim, work))
        results = list(work.results)
        sum_, tree = _use_results(sum_, results)
        work = replace(work, results=(*results, tree))
        _check_pieces(work, aim)
        check_claim(sum_, claim)
        work = replace(work, steps=(*work.steps, str(Statement(sum_, "=", Number(tree.value)))))
    used, target = len(work.cards), aim.target
    if tree.value == target and not results and used >= aim.min_cards:
        says = _("Yes! {expression} makes {target}, with {cards}.", cards=wording.cards(used))
        says = _("Yes! The card {expression} is the answer.") if used == 1 else says
        return Ruling(
            Verdict("correct", says.fill(expression=tree, target=target), tree, used), work
        )
    if tree.value == target and results and (not claim or used == aim.max_cards):
        spare = Number(results[0].value)
        raise Breach(
            "unused_result",
            _("You made {result} but did not use it. Use it, or start again.", result=spare),
            spare,
        )
    if (
        claim
        and isinstance(sum_, Operation)
        and (used < aim.max_cards or results or target is None)
    ):
        return Ruling(Verdict("step", wording.step(work.steps[-1], tree.value), tree), work)
    if target is None:
        raise Breach("no_answer", _("What does it make? Tap = and give your answer."), tree=tree)
    if tree.value == target:
        limit = wording.so_many(aim.min_cards, aim.max_cards, len(aim.hand))
        says = _("That makes {target}, but you must use {cards}.", target=target, cards=limit)
        raise Breach("few_cards", says, tree=tree)
    signs = [face for face in str(sum_).split() if face in RANK] or [str(sum_)]
    raise Breach(
        "false",
        _("Not yet. That makes {value}, and you need {target}.", value=tree.value, target=target),
        *signs,
        tree=tree,
        said=None if claim else target,
    )


def _as_cards(line: list[Symbol], aim: Aim, work: StepsTaken) -> list[Symbol]:
    """Elsewhere 2 (−3) is a product and 2 1⁄2 is one number. Here they are cards with no sign."""
    if aim.fractional:
        line = read_symbols(with_bars(spelt(line, as_typed=True), work.held(aim.hand)))
    if aim.fractional or any(card < 0 for card in aim.hand):
        for side in parted(line, "=")[:1]:
            if pair := _SIDE_BY_SIDE.search(spelt(side)):
                first = Maths(next(filter(None, pair.groups())))
                raise Unreadable(_("A sign is missing after {number}.", number=first))
    return line


def read_line(line: Sequence[Symbol]) -> tuple[Expression, Number | None]:
    """A sum, and what the child says that it makes, on either side of =."""
    if any(symbol.face in RELATIONS and symbol.face != "=" for symbol in line):
        raise Unreadable(_("Use = here, not < or >."))
    parts = parted(line, "=")
    if not all(parts):
        raise Unreadable(wording.NO_ANSWER if parts[0] else wording.NO_CARDS)
    sides = [tree for tree in map(build, parts) if not isinstance(tree, Statement)]
    if len(sides) == 1:
        return sides[0], None
    if len(sides) == 2:
        for sum_, claim in (sides, sides[::-1]):
            lone = isinstance(sum_, Number) and sum_.value.denominator > 1  # as in 1⁄2 = 1 ÷ 2
            if isinstance(claim, Number) or (sum_ is sides[0] and _is_fraction(claim) and not lone):
                return sum_, Number(claim.value)
    return _running_on(sides)


def _running_on(sides: list[Expression]) -> tuple[Expression, Number]:
    """7 × 2 = 14 − 4 = 10 uses = for "and then". But 7 × 2 − 4 = 14 − 4 = 10 is true."""
    values = [_value(side) for side in sides]
    for place, (one, other) in enumerate(pairwise(sides)):
        if values[place] != values[place + 1]:
            untrue = Statement(one, "=", other)
            if isinstance(bare(other), Operation) and numbers(other)[0] == values[place]:
                first = Statement(one, "=", Number(values[place]))
                second = Statement(other, "=", Number(values[place + 1]))
                message = _(
                    "It looks as if you used = to mean “and then”. But {untrue} is not true. "
                    "Write it as two steps: {first}, {second}.",
                    untrue=untrue,
                    first=first,
                    second=second,
                )
                nudge = _("It looks as if you used = to mean “and then”. Write it as two steps.")
                raise Breach("running_on", message, "=", tree=untrue, said=True, nudge=nudge)
            raise Breach(
                "false",
                _("The two sides of = must be worth the same."),
                "=",
                tree=untrue,
                said=True,
            )
    return max(sides, key=lambda side: len(numbers(side))), Number(values[0])


def check_claim(sum_: Expression, claim: Number | None) -> None:
    value = _value(sum_)
    if claim and claim.value != value:
        message = _(
            "Not yet. {sum} makes {value}, not {claim}.", sum=sum_, value=Number(value), claim=claim
        )
        nudge = _("Not yet. {sum} does not make {claim}.", sum=sum_, claim=claim)
        untrue = Statement(sum_, "=", claim)
        raise Breach("false", message, "=", tree=untrue, said=True, nudge=nudge)


def _value(tree: Expression) -> Exact:
    try:
        return tree.value
    except ZeroDivisionError:
        raise Breach("by_zero", BY_ZERO, "÷", tree=tree) from None


def _is_fraction(tree: Expression) -> bool:
    match bare(tree):
        case Operation(Number(int(top)), "÷", Number(int(bottom))):
            return bool(bottom and top % bottom)
    return False


def _use_results(tree: Expression, results: list[Expression]) -> tuple[Expression, Expression]:
    """The step with its earlier results as numbers, and with them written out in full.

    Those that it uses are taken off the list.
    """
    part = bare(tree)
    if isinstance(part, Number) or _is_fraction(part):
        for place, result in enumerate(results):
            if result.value == part.value:
                return Number(part.value), results.pop(place)
    if isinstance(part, Number):
        card = Number(plain(part.value))  # 2⁄4 and 0.5 are the card 1⁄2
        return card, card
    left, whole_left = _use_results(part.left, results)
    right, whole_right = _use_results(part.right, results)
    return join(left, part.sign, right), join(whole_left, part.sign, whole_right)


def _check_pieces(work: StepsTaken, aim: Aim) -> None:
    for card in Counter(work.cards) - Counter(aim.hand):
        raise Breach("missing_card", wording.missing_card(card, aim.hand.count(card)), Number(card))
    for sign in str(work.results[-1]).split():
        if sign in RANK and sign not in aim.operations:
            raise Breach("sign", wording.only_signs(aim.operations), sign)
    if len(work.cards) > aim.max_cards:
        message = _(
            "That is {used} cards. You may use up to {most}.",
            used=len(work.cards),
            most=aim.max_cards,
        )
        raise Breach("many_cards", message, *map(Number, work.cards))
