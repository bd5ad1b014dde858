"""The puzzles in which a statement lies ready: its missing die, its truth, its relation."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from ...arithmetic.diagnosis import GAP, diagnose, likeliest
from ...arithmetic.effort import effort
from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import Number, Statement, compared, numbers
from ...arithmetic.reader import read
from ...arithmetic.slipping import workings
from ...arithmetic.slips import SLIPS
from ...arithmetic.symbols import SPELLINGS
from ...arithmetic.wording import how_to
from ...chance import Chance
from ...errors import BadValue, Unreadable
from ...play.game import Json
from ...play.wording import ONE_NUMBER
from ...puzzles.hints import Ladder
from ...puzzles.puzzle import Puzzle, Steps, question, read_answer
from ...puzzles.verdict import Verdict
from .. import wording
from . import wording as words
from .hints import statement_of
from .material import some_equation

MAX_MISSING = 200


@dataclass(frozen=True, repr=False)
class _AboutAStatement(Puzzle):
    statement: str

    game = "minus_plusus"

    def __post_init__(self) -> None:
        tree = read(self.statement) if isinstance(self.statement, str) else None
        if not isinstance(tree, Statement) or Explanation(tree).value is None:
            raise BadValue('This kind of puzzle takes a statement, such as "8 + 4 = 7 + 5".')

    @cached_property
    def question(self) -> Statement:
        return statement_of(self.statement)

    @property
    def material(self) -> Json:
        return {"statement": " ".join(self.shown)}

    @property
    def difficulty(self) -> float:
        return round(effort(self.question), 3)

    @property
    def shown(self) -> list[str]:
        return str(self.question).split()

    def _comparing(self, solution: str) -> Ladder:
        sides = sorted(
            [self.question.left, self.question.right], key=lambda side: isinstance(side, Number)
        )
        worked = Explanation(sides[0])
        if isinstance(sides[1], Number):  # the side's value would settle it, so stop short of that
            first_step = _first_step(worked) if worked.steps else words.look_at(str(sides[1]))
        else:
            first_step = words.then_other(str(sides[0]), str(Number(sides[0].value)), str(sides[1]))
        pieces = words.look_at(str(sides[0]))
        return Ladder(words.ONE_SIDE_AT_A_TIME, pieces, first_step, solution, self.explain())

    def _right(self) -> Verdict:
        return Verdict(
            "correct", words.RIGHT.format(conclusion=self.explain().conclusion), self.question
        )


@dataclass(frozen=True, repr=False)
class Missing(_AboutAStatement):
    gap: int = 0
    """Which of the numbers is hidden, from 0."""

    kind, skill = "missing", words.SKILLS["missing"]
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
            raise BadValue("The gap stands for a whole number, so put a sign beside it.")
        for number in range(MAX_MISSING + 1):
            tree = read(f"{before} {number} {after}")
            if not isinstance(tree, Statement) or tree.relation != "=":
                raise BadValue('This kind of puzzle takes an equation, such as "8 + 4 = □ + 5".')
            if Explanation(tree).value:
                return cls(str(tree), len(re.findall(r"\d+", before)))
        raise BadValue(f"No whole number from 0 to {MAX_MISSING} makes {statement} true.")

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

    prompt = words.MISSING

    @property
    def answer(self) -> str:
        return self._hidden[0]

    @property
    def shown(self) -> list[str]:
        return self._gapped.split()

    def judge(self, answer: str, steps: Steps) -> Verdict:
        try:
            number = read_answer(answer)
            if not isinstance(number, int) or abs(number) > 10**6:
                raise Unreadable(ONE_NUMBER)
        except Unreadable as error:
            return Verdict("unreadable", str(error))
        filled = self._filled(number)
        worked = Explanation(filled)
        if worked.value:
            return Verdict("correct", words.RIGHT.format(conclusion=worked.conclusion), filled)
        if worked.value is None:
            return Verdict("by_zero", wording.BY_ZERO, filled)
        message = wording.false(filled.left.value, "=", filled.right.value)
        return Verdict("false", message, filled, slip=diagnose(self._gapped, number))

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        gapped, whole = sorted(self._gapped.split(" = "), key=lambda side: not GAP.search(side))
        worked = Explanation(read(whole))
        if self._alone:  # the side's value is the answer, so only its first step is named
            first_step = _first_step(worked) if worked.steps else words.look_at(whole)
        else:
            first_step = words.then_gap(whole, str(Number(worked.tree.value)), gapped)
        solution = words.gap_is(self.answer, str(self.question))
        return Ladder(
            words.WHOLE_SIDE_FIRST, words.look_at(whole), first_step, solution, self.explain()
        )

    def felt(self, steps: Steps, typed: str) -> Json:
        return question(rows=[self.shown], keypad="")


class TrueOrFalse(_AboutAStatement):
    kind, skill = "true_or_false", words.SKILLS["true_or_false"]
    cuts = (5.0, 7.9, 10.5, 12.2)
    guess = 1 / 2
    prompt = words.TRUE_OR_FALSE

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        equation = some_equation(level, chance)
        return cls(str(chance.pick([equation, _tempting(equation, chance)]))) if equation else None

    @classmethod
    def pose(cls, statement: str) -> Self:
        return cls(str(cls(statement).question))

    @property
    def answer(self) -> str:
        return words.TRUE if self.question.value else words.FALSE

    def judge(self, answer: str, steps: Steps) -> Verdict:
        choices = {
            word.casefold()[:size]: word for word in (words.TRUE, words.FALSE) for size in (1, 9)
        }
        said = choices.get(answer.strip().casefold())
        if said is None:
            return Verdict(
                "unreadable", words.CHOOSE.format(choices=f"{words.TRUE}, {words.FALSE}")
            )
        if said == self.answer:
            return self._right()
        slip = likeliest(self.question, said == words.TRUE)
        return Verdict("false", words.NOT_YET, self.question, slip=slip)

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        return self._comparing(words.verdict_is(str(self.question), self.question.value))

    def felt(self, steps: Steps, typed: str) -> Json:
        return question(rows=[self.shown], choices=[words.TRUE, words.FALSE])


class Relation(_AboutAStatement):
    kind, skill = "relation", words.SKILLS["relation"]
    cuts = (4.9, 7.5, 10.1, 12.1)
    guess = 1 / 3
    prompt = words.RELATION

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        if (equation := some_equation(level, chance)) is None:
            return None
        sides = chance.pick([equation, _tempting(equation, chance), _tempting(equation, chance)])
        return cls._between(sides)

    @classmethod
    def pose(cls, statement: str) -> Self:
        return cls._between(cls(" = ".join(_around_the_gap(statement, "3 + 4 □ 8"))).question)

    @classmethod
    def _between(cls, sides: Statement) -> Self:
        return cls(str(compared(sides.left, sides.right)))

    @property
    def answer(self) -> str:
        return self.question.relation

    @property
    def shown(self) -> list[str]:
        return [*str(self.question.left).split(), "□", *str(self.question.right).split()]

    def judge(self, answer: str, steps: Steps) -> Verdict:
        relation = SPELLINGS.get(answer.strip())
        if relation not in ("<", "=", ">"):
            return Verdict("unreadable", words.CHOOSE.format(choices="<, =, >"))
        said = replace(self.question, relation=relation)
        if said.value:
            return self._right()
        message = wording.false(said.left.value, relation, said.right.value)
        return Verdict("false", message, said, slip=likeliest(said, True))

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        return self._comparing(words.gap_is(self.answer, str(self.question)))

    def felt(self, steps: Steps, typed: str) -> Json:
        return question(rows=[self.shown], choices=["<", "=", ">"])


def _around_the_gap(statement: object, example: str) -> list[str]:
    parts = GAP.split(statement) if isinstance(statement, str) else []
    if len(parts) != 2:
        raise BadValue(f'This kind of puzzle takes a statement with one gap, such as "{example}".')
    return parts


def _first_step(worked: Explanation) -> str:
    step = worked.steps[0]
    return (
        f"{step.why} {how_to(step.part.left.value, step.part.sign, step.part.right.value)}".strip()
    )


def _tempting(equation: Statement, chance: Chance) -> Statement:
    """A false equation: one side beside what a slip makes of it, or beside a near miss."""
    side = max(equation.left, equation.right, key=lambda side: len(numbers(side)))
    slipped = [working.answer for slip in SLIPS for working in workings(slip, side)]
    wrong = [side.value + 1, *slipped]
    value = chance.pick([n for n in wrong if n != side.value and n >= 0 and n.denominator == 1])
    other = equation.right if side is equation.left else equation.left
    if not isinstance(other, Number) and chance.pick([True, False]):
        # 8 + 4 = 12 + 5 tempts a child who thinks that the answer comes next.
        text = re.sub(r"\d+", str(side.value), str(other), count=1)
        running_on = read(f"{side} = {text}")
        if isinstance(running_on, Statement) and Explanation(running_on).value is False:
            results = [step.result or 0 for step in Explanation(running_on).steps]
            if all(result >= 0 and result.denominator == 1 for result in results):
                return running_on
    return Statement(side, "=", Number(value))
