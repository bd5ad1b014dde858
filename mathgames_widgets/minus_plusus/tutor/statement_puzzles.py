"""The puzzles in which a statement lies ready: its truth, and its relation."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import Self, TypeVar

from ... import arithmetic
from ...arithmetic.effort import effort
from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import Expression, Number, Statement, compared
from ...arithmetic.reader import read
from ...arithmetic.symbols import A_GAP, SPELLINGS
from ...chance import Chance
from ...errors import BadValue
from ...language.phrases import Maths, Words, _, joined
from ...puzzles.hints import Ladder, up_to_the_last_step
from ...puzzles.needs import skill_to_compare
from ...puzzles.puzzle import Puzzle
from ...puzzles.stages import CUTS, graded, stage_of
from ...puzzles.verdict import Verdict
from ...puzzles.wording import NOT_YET
from ...storage.shapes import Json
from .. import wording
from .hints import statement_of
from .material import runs_on, some_statement
from .scales import Scales, pans

T = TypeVar("T", bound=Expression | Statement)
_FACE = re.compile(r"\S*\d \d+⁄\S+|\S+")
COMPARE = _("Not yet. Work out each side, and then compare them.")


@dataclass(frozen=True, repr=False)
class AboutAStatement(Puzzle):
    statement: str

    game = "minus_plusus"
    cuts = CUTS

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
    def difficulty(self) -> float:
        return graded(stage_of(self.question), effort(self.question))

    @property
    def shown(self) -> list[str]:
        return faces_of(self.question)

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
        # A side's value may settle it, so the hints stop short of the last that is needed.
        last = Explanation(sides[0] if isinstance(sides[1], Number) else sides[1])
        first_step = up_to_the_last_step(last) if last.steps else look_at(sides[1])
        if not isinstance(sides[1], Number):
            first_step = joined(makes(sides[0]), _("Now work out {side}.", side=sides[1]))
        return Ladder(
            _("Work out one side at a time. Then compare them."),
            joined(look_at(sides[0]), Explanation(sides[0]).way_in()),
            first_step,
            solution,
            self.explain(),
            asked=Explanation(self.question),
        )

    def _right(self) -> Verdict:
        return Verdict("correct", joined(_("Yes!"), self.explain().shows), self.question)


class TrueOrFalse(AboutAStatement):
    kind, title = "true_or_false", _("True or false")
    guess = 1 / 2
    choices = MappingProxyType({"true": _("True"), "false": _("False")})
    asks = _("True or false?")

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        if (made := some_statement(level, chance.pick("==<>"), chance)) is None:
            return None
        if made.relation != "=" and level < 4:
            made = chance.pick([made, runs_on(made)])
        return cls(str(replace(made, relation="=")))

    @classmethod
    def pose(cls, statement: str) -> Self:
        return cls(str(as_meant(read, statement)) if isinstance(statement, str) else statement)

    @property
    def right(self) -> str:
        return "true" if self.question.value else "false"

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        said = self.chosen(answer) or {"t": "true", "f": "false"}.get(answer.strip().casefold())
        if said is None:
            return self.not_a_choice()
        if said == self.right:
            return self._right()
        slip = arithmetic.likeliest(self.question, said == "true")
        return Verdict("false", NOT_YET, self.question, slip=slip, nudge=COMPARE)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        says = _("{statement} is true.") if self.question.value else _("{statement} is false.")
        return self._comparing(says.fill(statement=self.question))


class Relation(AboutAStatement):
    kind, title = "relation", _("Less, equal or more")
    guess = 1 / 3
    choices = MappingProxyType({sign: Maths(sign) for sign in "<=>"})
    asks = _("Which sign goes in the gap?")

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        made = some_statement(level, chance.pick("<=>"), chance)
        return cls(str(made)) if made else None

    @classmethod
    def pose(cls, statement: str) -> Self:
        sides = " = ".join(around_the_gap(statement, "3 + 4 □ 8"))
        return cls._between(cls(str(as_meant(read, sides))).question)

    @classmethod
    def _between(cls, sides: Statement) -> Self:
        return cls(str(compared(sides.left, sides.right)))

    @property
    def right(self) -> str:
        return self.question.relation

    @property
    def practises(self) -> str:
        return skill_to_compare(self.question)

    @property
    def shown(self) -> list[str]:
        return [*faces_of(self.question.left), "□", *faces_of(self.question.right)]

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        relation = SPELLINGS.get(answer.strip())
        if relation not in ("<", "=", ">"):
            return self.not_a_choice()
        said = replace(self.question, relation=relation)
        if said.value:
            return self._right()
        message = wording.false(said.left.value, relation, said.right.value)
        return Verdict("false", message, said, slip=arithmetic.likeliest(said, True), nudge=COMPARE)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        return self._comparing(in_the_gap(self))


def around_the_gap(statement: object, example: str) -> list[str]:
    parts = A_GAP.split(statement) if isinstance(statement, str) else []
    if len(parts) != 2:
        says = _('This kind of puzzle takes a statement with one gap, such as "{example}".')
        raise BadValue(says.fill(example=example))
    return parts


def faces_of(tree: Expression | Statement) -> list[str]:
    """A mixed number is one face."""
    return _FACE.findall(str(tree))


def as_meant(reading: Callable[..., T], text: str) -> T:
    """12/4 is a division. But 1/2 is one number, and so is any such beside another ÷."""
    tree = reading(text)
    whole = all(isinstance(step.result, int | None) for step in Explanation(tree).steps)
    return tree if whole and not re.search("[÷:]", text) else reading(text, bars=True)


def look_at(side: Expression) -> Words:
    says = _("Look at this side: {side}.")
    return (_("One side is just {side}.") if isinstance(side, Number) else says).fill(side=side)


def makes(side: Expression | Statement) -> Words:
    return _("{side} makes {value}.", side=side, value=side.value)


def in_the_gap(puzzle: Puzzle) -> Words:
    says = _("Put {face} in the gap: {statement}.")
    return says.fill(face=Maths(puzzle.right), statement=puzzle.question)
