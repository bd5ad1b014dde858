"""The puzzles of Minus-Plusus. Their solutions all come from the solver."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log2
from typing import Any, Self

from ... import arguments
from ...arguments import whole_number, yes_or_no
from ...arithmetic.expression import Expression, Statement
from ...chance import Chance
from ...errors import BadValue
from ...language.phrases import Words, _, joined
from ...language.translated import translated
from ...puzzles.hints import Ladder
from ...puzzles.patterns import is_idle
from ...puzzles.pieces import Pieces, Rail
from ...puzzles.puzzle import Printed, Puzzle, seeded
from ...puzzles.stages import CUTS, graded, stage_of
from ...puzzles.verdict import Verdict
from ...storage.shapes import Json
from .. import solver
from ..checking import judge
from ..options import Options
from ..roll import MAX_DICE, Roll, read_roll
from ..wording import EACH_DIE_ONCE, TWO_DIGIT_TIP
from . import hints
from .missing import Missing
from .rolls import long_roll, short_roll
from .statement_puzzles import Relation, TrueOrFalse


@dataclass(frozen=True, repr=False)
class Find(Puzzle):
    roll: str
    two_digit: bool
    points: int = 0
    """The fewest dice that will do."""

    game, kind, title = "minus_plusus", "find", _("Finding equations")
    cuts = CUTS

    def __post_init__(self) -> None:
        yes_or_no("two_digit", self.two_digit)
        whole_number("points", self.points, 0, MAX_DICE)
        if self._roll.relation != "=":
            raise BadValue(_("This kind of puzzle takes a roll with =."))

    @cached_property
    def _roll(self) -> Roll:
        return read_roll(self.roll)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        roll = short_roll(level, chance)
        return cls(str(roll), level > 2)._unless_idle() if roll else None

    def _unless_idle(self) -> Self | None:
        """The dice of one equation may make an easier one too."""
        return None if is_idle(self.question) else self

    @classmethod
    def pose(cls, dice: str, two_digit: bool = True) -> Self:
        cls._most_dice(dice, two_digit)
        return cls(str(read_roll(dice)), two_digit)

    @staticmethod
    def _most_dice(dice: str, two_digit: bool) -> int:
        found = filter(None, solver.batches(read_roll(dice), yes_or_no("two_digit", two_digit)))
        if (longest := next(found, None)) is None:
            says = _("No equation can be made from the dice {dice}.")
            if two_digit:
                says = _(
                    "No equation with a two-digit number, which two_digit asks for, "
                    "can be made from the dice {dice}."
                )
            raise BadValue(says.fill(dice=read_roll(dice)))
        return longest.shape.points

    @property
    def material(self) -> Json:
        return {"dice": self.roll, "two_digit": self.two_digit}

    @cached_property
    def difficulty(self) -> float:
        """Each solution with whole steps is a chance; a short, easy one is a big chance."""
        chances = sum(
            len(batch) * 2 ** -(batch.shape.effort / 6 + batch.shape.points / 2)
            for batch in solver.batches(self._roll, self.two_digit)
            if batch.gentle and batch.shape.points >= self.points
        )
        search = len(self._roll.faces) - log2(chances or 2**-30)
        return graded(self._stage, search)

    @property
    def _stage(self) -> int:
        """Dice have no negative numbers, so longer numbers make the levels."""
        digits = max(map(len, re.findall(r"\d+", self.right)))
        stage = max(stage_of(self.question), 3 if self.two_digit else min(digits, 2))
        return stage if stage < 4 else 5 if digits > 2 else 4

    @property
    def asks(self) -> Words:
        two_digit = joined(_("Make an equation."), TWO_DIGIT_TIP)
        return two_digit if self.two_digit else _("Tap the dice to make an equation.")

    @property
    def question(self) -> Expression | Statement:
        working = self.ladder("", ()).working
        assert working
        return working.tree

    @property
    def right(self) -> str:
        return str(self.question)

    @property
    def shown(self) -> list[str]:
        return str(self._roll).split()

    @property
    def practises(self) -> str:
        return "equals_sign"

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        verdict = judge(answer, self._roll, Options(two_digit=self.two_digit))
        if verdict.ok and verdict.points < self.points:
            return Verdict(
                "short",
                _(
                    "That is true, with {points} dice. But there is a longer one!",
                    points=verdict.points,
                ),
                verdict.tree,
            )
        return verdict

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        return hints.ladder(self._roll, self.two_digit, laid, points=self.points)

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        verdict = self.judge(typed, steps)
        rail: Rail = {
            "text": typed,
            "tone": "good" if verdict.ok else "nearly",
            "at_fault": verdict.at_fault,
        }
        return {"dice": self._roll.pieces(rail if typed else None)}

    def printed(self) -> Printed:
        tapped = not (self.two_digit or self.points)
        which = (
            _("{n} of these dice, counting the =", n=self.points)
            if self.points
            else _("these dice")
        )
        others = _("any true equation from {dice}, with a sign.", dice=which)
        if self.two_digit:
            others = _(
                "any true equation from {dice}, with a sign and a number of two digits or more.",
                dice=which,
            )
        return Printed(
            _("Use the dice to make an equation.") if tapped else self.asks,
            _("Dice: {faces}", faces=self._roll),
            EACH_DIE_ONCE,
            others,
        )


class Longest(Find):
    kind, title = "longest", _("Long equations")

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        roll = long_roll(level, chance)
        # The = is a die too.
        return cls(str(roll), False, len(roll.faces) + 1)._unless_idle() if roll else None

    @classmethod
    def pose(cls, dice: str, two_digit: bool = True) -> Self:
        return cls(str(read_roll(dice)), two_digit, cls._most_dice(dice, two_digit))

    @property
    def _stage(self) -> int:
        """With × or ÷, eight dice are level 3, nine are level 4 and ten are level 5."""
        stage = stage_of(self.question)
        return stage if stage < 3 else max(3, self.points - 5)

    @property
    def asks(self) -> Words:
        return joined(
            _("Make the longest equation you can."), TWO_DIGIT_TIP if self.two_digit else ""
        )


KINDS = (Find, Longest, Missing, TrueOrFalse, Relation)


def puzzle(
    kind: str = "find",
    level: int = 2,
    seed: int | None = None,
    *,
    language: str | None = None,
    notation: str | None = None,
    **material: Any,
) -> Puzzle:
    """A puzzle of level 1 to 5: "find", "longest", "missing", "true_or_false" or "relation"."""
    made = seeded(KINDS, kind, level, seed, material)
    return translated(made, arguments.language(language, notation))
