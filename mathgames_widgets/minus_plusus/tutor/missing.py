"""The puzzle of the missing number, which may be any number at all."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from ... import arithmetic
from ...arguments import yes_or_no
from ...arithmetic.effort import effort
from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import GAP, Exact, Gap, Number, Statement, has_gap, numbers, signed
from ...arithmetic.gaps import filled
from ...arithmetic.reader import read_gapped, read_number
from ...arithmetic.written import is_decimal, plain, top_and_bottom, written_like
from ...chance import Chance
from ...errors import BadValue, Unreadable
from ...language.phrases import Words, _, joined
from ...puzzles.hints import Ladder, up_to_the_last_step
from ...puzzles.needs import skill_for
from ...puzzles.puzzle import Printed
from ...puzzles.stages import graded, stage_of
from ...puzzles.verdict import Verdict
from ...puzzles.wording import BY_ZERO
from ...storage.shapes import Json
from .. import wording
from .material import some_statement
from .statement_puzzles import (
    AboutAStatement,
    around_the_gap,
    as_meant,
    faces_of,
    in_the_gap,
    look_at,
)

_NUMBER = re.compile(r"−?(?:\d+ \d+⁄\d+|\d+(?:[.⁄]\d+)?)")


@dataclass(frozen=True, repr=False)
class Missing(AboutAStatement):
    gap: int = 0
    """Which of the numbers is hidden, from 0."""
    simplest: bool = False

    kind, title = "missing", _("Missing numbers")

    def __post_init__(self) -> None:
        super().__post_init__()
        yes_or_no("simplest", self.simplest)
        if type(self.gap) is not int or not 0 <= self.gap < len(self._numbers):
            raise BadValue("The gap must be one of the statement's numbers.")

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        if (equation := some_statement(level, "=", chance)) is None:
            return None
        left, right = len(numbers(equation.left)), len(numbers(equation.right))
        places = range(left + right)
        # From level 4 the gap is in the longer side, and so takes two steps or more to undo.
        longer = max(places[:left], places[left:], key=len)
        return cls(str(equation), chance.pick(longer if level > 3 else places))

    @classmethod
    def pose(cls, statement: str, simplest: bool = False) -> Self:
        before, after = around_the_gap(statement, "8 + 4 = □ + 5")
        if before.rstrip()[-1:].isdigit() or after.lstrip()[:1].isdigit():
            raise BadValue(_("The gap stands for a number of its own, so put a sign beside it."))
        gapped = as_meant(read_gapped, statement)
        # Undoing stops at × 0, where every number fits or none does. A few may divide by zero.
        found = Explanation(gapped).value
        if simplest and found and not is_decimal(found):  # 6⁄8 = □ has no step that reduces it
            found = written_like(plain(found), found)
        tried = (filled(gapped, Number(each)) for each in (range(9) if found is None else [found]))
        if not (true := next((each for each in tried if Explanation(each).value), None)):
            why = "" if found is None else BY_ZERO
            raise BadValue(joined(_("No number makes {statement} true.", statement=gapped), why))
        return cls(str(true), len(_NUMBER.findall(str(gapped).partition(GAP)[0])), simplest)

    @property
    def material(self) -> Json:
        return super().material | ({"simplest": True} if self.simplest else {})

    @property
    def _numbers(self) -> list[Exact]:
        return numbers(self.question.left) + numbers(self.question.right)

    @cached_property
    def gapped(self) -> Statement:
        text = str(self.question)
        start, end = list(_NUMBER.finditer(text))[self.gap].span()
        return read_gapped(f"{text[:start]}{GAP}{text[end:]}")

    @property
    def practises(self) -> str:
        return skill_for(self.gapped) or "missing_number"

    def invites(self, slip: str) -> bool:
        return arithmetic.invites(self.gapped, slip)

    @property
    def _alone(self) -> bool:
        return Gap in (type(self.gapped.left), type(self.gapped.right))

    def flaw(self) -> Words:
        if Explanation(self.gapped).value is not None:
            return ""
        says = _("Many numbers make {statement} true, so it has no one answer.")
        return says.fill(statement=self.gapped)

    @property
    def difficulty(self) -> float:
        undoing = 1 if self._alone else 1.3
        return graded(stage_of(self.question), effort(self.question) * undoing)

    @property
    def asks(self) -> Words:
        form = _("Give it in its simplest form.") if self.simplest else ""
        return joined(_("Which number is missing?"), form)

    @property
    def right(self) -> str:
        return signed(self._numbers[self.gap])

    @property
    def shown(self) -> list[str]:
        return faces_of(self.gapped)

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        try:
            number = read_number(answer)
        except Unreadable as error:
            return Verdict("unreadable", error.says)
        tried = filled(self.gapped, Number(number))
        worked = Explanation(tried)
        if worked.value and self.simplest and not self._is_simplest(number):
            says = _("{number} is the right size. Now write it more simply.", number=number)
            return Verdict("short", says)
        if worked.value:
            return Verdict("correct", joined(_("Yes!"), worked.shows), tried)
        if worked.value is None:
            return Verdict("by_zero", BY_ZERO, tried)
        message = wording.false(tried.left.value, "=", tried.right.value)
        slip = arithmetic.likeliest(self.gapped, number)
        return Verdict(
            "false", message, tried, slip=slip, nudge=wording.not_so("="), asked=self.gapped
        )

    def _is_simplest(self, number: Exact) -> bool:
        if is_decimal(number):
            return "." in self.statement
        return top_and_bottom(number)[1] == number.denominator

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        worked = Explanation(self.gapped)
        whole = min(self.gapped.left, self.gapped.right, key=has_gap)
        return Ladder(
            self._strategy(worked),
            joined(look_at(whole), worked.way_in()),
            up_to_the_last_step(worked) if worked.steps else look_at(whole),
            in_the_gap(self),
            self.explain() if self.flaw() else worked,
            asked=None if self.flaw() else worked,
        )

    def _strategy(self, worked: Explanation) -> Words:
        """A gap that stands alone leaves just a sum: which part goes first, or else a method."""
        if not (self._alone and worked.steps):
            return _("Both sides must be the same. Start with the side that has no gap.")
        first, *later = worked.steps
        way = None if later else first.best_way()
        return _("Try this way: {way}.", way=way.title) if way else first.reason

    def printed(self) -> Printed:
        others: Words = ""
        if self.flaw():
            others = _("any number that makes it true.")
        elif not (self.simplest or isinstance(self._numbers[self.gap], int)):
            others = _("any number equal to this one.")
        return super().printed()._replace(tip=_("Write the missing number."), others=others)
