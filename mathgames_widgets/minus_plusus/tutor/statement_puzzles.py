"""The puzzles in which a statement lies ready: its missing die, its truth, its relation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import Self

from ...arithmetic.diagnosis import diagnose, likeliest
from ...arithmetic.effort import effort
from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import Expression, Number, Statement, compared, numbers
from ...arithmetic.reader import read
from ...arithmetic.slipping import workings
from ...arithmetic.slips import SLIPS
from ...arithmetic.steps import how_to
from ...arithmetic.symbols import A_GAP, SPELLINGS
from ...chance import Chance
from ...errors import BadValue, Unreadable
from ...language.phrases import Maths, Words, _, joined
from ...puzzles.hints import Ladder
from ...puzzles.pieces import Pieces, question
from ...puzzles.puzzle import Printed, Puzzle, read_answer
from ...puzzles.verdict import Verdict
from ...puzzles.wording import BY_ZERO, NOT_YET, ONE_NUMBER
from ...storage.shapes import Json
from .. import wording
from .hints import statement_of
from .material import some_equation
from .scales import Scales, pans

MAX_MISSING = 200
COMPARE = _("Not yet. Work out each side, and then compare them.")


@dataclass(frozen=True, repr=False)
class _AboutAStatement(Puzzle):
    statement: str

    game, lesson = "minus_plusus", "what-equals-means"

    def __post_init__(self) -> None:
        tree = read(self.statement) if isinstance(self.statement, str) else None
        if not isinstance(tree, Statement) or Explanation(tree).value is None:
            raise BadValue(_('This kind of puzzle takes a statement, such as "8 + 4 = 7 + 5".'))

    @cached_property
    def question(self) -> Statement:
        return statement_of(self.statement)

    @property
    def material(self) -> Json:
        return {"statement": " ".join(self.shown)}

    @property
    def shown(self) -> list[str]:
        return str(self.question).split()

    def scales(self, verdict: Verdict | None) -> str:
        shown = self.shown
        if verdict is None or verdict.kind == "by_zero" or not isinstance(verdict.tree, Statement):
            return pans(shown)
        if self.choices and not verdict.ok:  # the way that they tip is the answer
            return pans(shown)
        tried = shown.index("□") if "□" in shown else None
        return Scales(verdict.tree).drawn(tried, totals=verdict.ok)

    def _comparing(self, solution: Words) -> Ladder:
        sides = sorted(
            [self.question.left, self.question.right], key=lambda side: isinstance(side, Number)
        )
        worked = Explanation(sides[0])
        if isinstance(sides[1], Number):  # the side's value would settle it, so stop short of that
            first_step = _first_step(worked) if worked.steps else _look_at(str(sides[1]))
        else:
            first_step = joined(_makes(sides[0]), _("Now work out {side}.", side=sides[1]))
        pieces = _look_at(str(sides[0]))
        return Ladder(
            _("Work out one side at a time. Then compare them."),
            pieces,
            first_step,
            solution,
            self.explain(),
        )

    def _right(self) -> Verdict:
        return Verdict("correct", joined(_("Yes!"), self.explain().shows), self.question)


@dataclass(frozen=True, repr=False)
class Missing(_AboutAStatement):
    gap: int = 0
    """Which of the numbers is hidden, from 0."""

    kind, title = "missing", _("Missing numbers")
    cuts = (5.8, 8.9, 12.5, 15.3)

    def __post_init__(self) -> None:
        super().__post_init__()
        if type(self.gap) is not int or not 0 <= self.gap < len(re.findall(r"\d+", self.statement)):
            raise BadValue("The gap must be one of the statement's numbers.")

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        if (equation := some_equation(level, chance)) is None:
            return None
        faces = numbers(equation.left) + numbers(equation.right)
        puzzle = cls(str(equation), chance.pick(range(len(faces))))
        fits = [digit for digit in range(10) if Explanation(puzzle._filled(digit)).value]
        return puzzle if fits == [faces[puzzle.gap]] else None

    @classmethod
    def pose(cls, statement: str) -> Self:
        before, after = _around_the_gap(statement, "8 + 4 = □ + 5")
        if before.rstrip()[-1:].isdigit() or after.lstrip()[:1].isdigit():
            raise BadValue(_("The gap stands for a whole number, so put a sign beside it."))
        for number in range(MAX_MISSING + 1):
            tree = read(f"{before} {number} {after}")
            if not isinstance(tree, Statement) or tree.relation != "=":
                says = _('This kind of puzzle takes an equation, such as "8 + 4 = □ + 5".')
                raise BadValue(says)
            if Explanation(tree).value:
                return cls(str(tree), len(re.findall(r"\d+", before)))
        says = _("No whole number from 0 to {most} makes {statement} true.")
        raise BadValue(says.fill(most=MAX_MISSING, statement=statement))

    @cached_property
    def _hidden(self) -> re.Match[str]:
        return list(re.finditer(r"\d+", str(self.question)))[self.gap]

    @property
    def _gapped(self) -> str:
        text = self._hidden.string
        return f"{text[: self._hidden.start()]}□{text[self._hidden.end() :]}"

    def _filled(self, number: int) -> Statement:
        return statement_of(self._gapped.replace("□", f"({number})"))

    @property
    def _alone(self) -> bool:
        return "□" in self._gapped.split(" = ")

    @property
    def difficulty(self) -> float:
        return round(effort(self.question) * (1 if self._alone else 1.3), 3)  # undoing is harder

    asks = _("Which number is missing?")

    @property
    def right(self) -> str:
        return self._hidden[0]

    @property
    def shown(self) -> list[str]:
        return self._gapped.split()

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        try:
            number = read_answer(answer)
            if not isinstance(number, int) or abs(number) > 10**6:
                raise Unreadable(ONE_NUMBER)
        except Unreadable as error:
            return Verdict("unreadable", error.says)
        filled = self._filled(number)
        worked = Explanation(filled)
        if worked.value:
            return Verdict("correct", joined(_("Yes!"), worked.shows), filled)
        if worked.value is None:
            return Verdict("by_zero", BY_ZERO, filled)
        message = wording.false(filled.left.value, "=", filled.right.value)
        slip = diagnose(self._gapped, number)
        return Verdict("false", message, filled, slip=slip, nudge=wording.not_so("="))

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        gapped, whole = sorted(self._gapped.split(" = "), key=lambda side: not A_GAP.search(side))
        worked = Explanation(read(whole))
        if self._alone:  # the side's value is the answer, so only its first step is named
            first_step = _first_step(worked) if worked.steps else _look_at(whole)
        else:
            too = _("So {side} must make {value} too.", side=Maths(gapped), value=worked.tree.value)
            first_step = joined(_makes(worked.tree) if worked.steps else "", too)
        solution = _in_the_gap(self)
        return Ladder(
            _("Both sides must be the same. Start with the side that has no gap."),
            _look_at(whole),
            first_step,
            solution,
            self.explain(),
        )

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        return question(rows=[self.shown], keypad="")

    def printed(self) -> Printed:
        # A gap takes one number or nearly all, as in 0 × □ = 0. One of these may divide by zero.
        many = any(self.check(int(self.right) + more).ok for more in (1, 2))
        others = _("any number that makes it true.") if many else ""
        return super().printed()._replace(tip=_("Write the missing number."), others=others)


class TrueOrFalse(_AboutAStatement):
    kind, title = "true_or_false", _("True or false")
    cuts = (5.0, 7.9, 10.5, 12.2)
    guess = 1 / 2
    choices = MappingProxyType({"true": _("True"), "false": _("False")})
    asks = _("True or false?")

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        equation = some_equation(level, chance)
        untrue = equation and _tempting(equation, chance)
        return cls(str(chance.pick([equation, untrue]))) if untrue else None

    @classmethod
    def pose(cls, statement: str) -> Self:
        return cls(str(cls(statement).question))

    @property
    def right(self) -> str:
        return "true" if self.question.value else "false"

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        said = self.chosen(answer) or {"t": "true", "f": "false"}.get(answer.strip().casefold())
        if said is None:
            return self.not_a_choice()
        if said == self.right:
            return self._right()
        slip = likeliest(self.question, said == "true")
        return Verdict("false", NOT_YET, self.question, slip=slip, nudge=COMPARE)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        says = _("{statement} is true.") if self.question.value else _("{statement} is false.")
        return self._comparing(says.fill(statement=self.question))


class Relation(_AboutAStatement):
    kind, title, lesson = "relation", _("Less, equal or more"), "greater-and-less"
    cuts = (4.9, 7.5, 10.1, 12.1)
    guess = 1 / 3
    choices = MappingProxyType({sign: Maths(sign) for sign in "<=>"})
    asks = _("Which sign goes in the gap?")

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        if (equation := some_equation(level, chance)) is None:
            return None
        one, other = _tempting(equation, chance), _tempting(equation, chance)
        return cls._between(chance.pick([equation, one, other])) if one and other else None

    @classmethod
    def pose(cls, statement: str) -> Self:
        return cls._between(cls(" = ".join(_around_the_gap(statement, "3 + 4 □ 8"))).question)

    @classmethod
    def _between(cls, sides: Statement) -> Self:
        return cls(str(compared(sides.left, sides.right)))

    @property
    def right(self) -> str:
        return self.question.relation

    @property
    def shown(self) -> list[str]:
        return [*str(self.question.left).split(), "□", *str(self.question.right).split()]

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        relation = SPELLINGS.get(answer.strip())
        if relation not in ("<", "=", ">"):
            return self.not_a_choice()
        said = replace(self.question, relation=relation)
        if said.value:
            return self._right()
        message = wording.false(said.left.value, relation, said.right.value)
        return Verdict("false", message, said, slip=likeliest(said, True), nudge=COMPARE)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        return self._comparing(_in_the_gap(self))


def _around_the_gap(statement: object, example: str) -> list[str]:
    parts = A_GAP.split(statement) if isinstance(statement, str) else []
    if len(parts) != 2:
        says = _('This kind of puzzle takes a statement with one gap, such as "{example}".')
        raise BadValue(says.fill(example=example))
    return parts


def _first_step(worked: Explanation) -> Words:
    return joined(worked.steps[0].reason, how_to(worked.steps[0].part))


def _look_at(side: str) -> Words:
    says = _("One side is just {side}.") if side.isdigit() else _("Look at this side: {side}.")
    return says.fill(side=Maths(side))


def _makes(side: Expression | Statement) -> Words:
    return _("{side} makes {value}.", side=side, value=side.value)


def _in_the_gap(puzzle: Puzzle) -> Words:
    says = _("Put {face} in the gap: {statement}.")
    return says.fill(face=Maths(puzzle.right), statement=puzzle.question)


def _tempting(equation: Statement, chance: Chance) -> Statement | None:
    """A false equation with one number changed, so that its shape does not give it away."""
    side = max(equation.left, equation.right, key=lambda side: len(numbers(side)))
    slipped = [working.answer for slip in SLIPS for working in workings(slip, side)]
    wrong = [side.value + 1, *slipped]
    value = chance.pick([n for n in wrong if n != side.value and n >= 0 and n.denominator == 1])
    other = equation.right if side is equation.left else equation.left
    if not isinstance(other, Number):
        # 8 + 4 = 12 + 5 tempts a child who thinks that the answer comes next.
        value = chance.pick([side.value, numbers(other)[0] + 1])
    changed = re.sub(r"\d+", str(value), str(other), count=1)
    sides = (side, changed) if side is equation.left else (changed, side)
    untrue = statement_of(" = ".join(map(str, sides)))
    worked = Explanation(untrue)
    results = [step.result or 0 for step in worked.steps]
    gentle = all(result >= 0 and result.denominator == 1 for result in results)
    return untrue if worked.value is False and gentle else None
