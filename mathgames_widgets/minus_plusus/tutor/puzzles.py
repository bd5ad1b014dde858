"""The puzzles of Minus-Plusus. Their statements all come from the solver."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from math import log2
from typing import Any, Self

from ...arguments import whole_number, yes_or_no
from ...arithmetic.expression import Expression, Statement
from ...chance import Chance
from ...errors import BadValue
from ...play.game import Json
from ...puzzles.hints import Ladder
from ...puzzles.puzzle import Puzzle, Steps, seeded
from ...puzzles.verdict import Verdict
from .. import laying
from ..checking import judge
from ..options import Options
from ..roll import MAX_DICE, Roll, read_roll
from ..solver.search import batches
from . import hints
from . import wording as words
from .material import some_roll
from .statement_puzzles import Missing, Relation, TrueOrFalse


@dataclass(frozen=True, repr=False)
class Find(Puzzle):
    roll: str
    two_digit: bool
    points: int = 0
    """The fewest dice that will do."""

    game, kind, skill = "minus_plusus", "find", words.SKILLS["find"]
    cuts = (8.3, 9.3, 10.3, 11.2)

    def __post_init__(self) -> None:
        yes_or_no("two_digit", self.two_digit)
        whole_number("points", self.points, 0, MAX_DICE)
        if self._roll.relation != "=":
            raise BadValue("This kind of puzzle takes a roll with =.")

    @cached_property
    def _roll(self) -> Roll:
        return read_roll(self.roll)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        roll, two_digit = some_roll(level, chance), level > 2
        gentle = any(batch for batch in reversed(batches(roll, two_digit)) if batch.gentle)
        return cls(str(roll), two_digit) if gentle else None

    @classmethod
    def pose(cls, dice: str, two_digit: bool = True) -> Self:
        cls._most_dice(dice, two_digit)
        return cls(str(read_roll(dice)), two_digit)

    @staticmethod
    def _most_dice(dice: str, two_digit: bool) -> int:
        found = filter(None, batches(read_roll(dice), yes_or_no("two_digit", two_digit)))
        if (longest := next(found, None)) is None:
            rule = " with a two-digit number, which two_digit asks for," * two_digit
            raise BadValue(f"No equation{rule} can be made from the dice {read_roll(dice)}.")
        return longest.shape.points

    @property
    def material(self) -> Json:
        return {"dice": self.roll, "two_digit": self.two_digit}

    @cached_property
    def difficulty(self) -> float:
        """Each solution with whole steps is a chance; a short, easy one is a big chance."""
        chances = sum(
            len(batch) * 2 ** -(batch.shape.effort / 6 + batch.shape.points / 2)
            for batch in batches(self._roll, self.two_digit)
            if batch.gentle and batch.shape.points >= self.points
        )
        return round(len(self._roll.faces) - log2(chances or 2**-30), 3)

    @property
    def prompt(self) -> str:
        return words.FIND_TWO_DIGIT if self.two_digit else words.FIND

    @property
    def question(self) -> Expression | Statement:
        working = self.ladder("", ()).working
        assert working
        return working.tree

    @property
    def answer(self) -> str:
        return str(self.question)

    @property
    def shown(self) -> list[str]:
        return str(self._roll).split()

    def judge(self, answer: str, steps: Steps) -> Verdict:
        verdict = judge(answer, self._roll, Options(two_digit=self.two_digit))
        if verdict.ok and verdict.points < self.points:
            return Verdict("short", words.LONGER.format(points=verdict.points), verdict.tree)
        return verdict

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        return hints.ladder(self._roll, self.two_digit, laid, points=self.points)

    def felt(self, steps: Steps, typed: str) -> Json:
        verdict = self.judge(typed, steps)
        rail = laying.rail(typed, "good" if verdict.ok else "nearly", verdict.at_fault)
        return {"dice": laying.pieces(self._roll, rail if typed else None)}


class Longest(Find):
    kind, skill = "longest", words.SKILLS["longest"]
    cuts = (9.7, 11.4, 14.2, 16.4)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        roll = some_roll(level, chance)
        found = [batch for batch in batches(roll, False) if batch]
        # The longest must have whole steps, and be longer than something.
        if found and found[0].gentle and found[0].shape.points > found[-1].shape.points:
            return cls(str(roll), False, found[0].shape.points)
        return None

    @classmethod
    def pose(cls, dice: str, two_digit: bool = True) -> Self:
        return cls(str(read_roll(dice)), two_digit, cls._most_dice(dice, two_digit))

    @property
    def prompt(self) -> str:
        return words.LONGEST_TWO_DIGIT if self.two_digit else words.LONGEST


KINDS: dict[str, type[Puzzle]] = {
    kind.kind: kind for kind in (Find, Longest, Missing, TrueOrFalse, Relation)
}


def puzzle(kind: str = "find", level: int = 2, seed: int | None = None, **material: Any) -> Puzzle:
    """A puzzle of level 1 to 5: "find", "longest", "missing", "true_or_false" or "relation"."""
    return seeded(KINDS, kind, level, seed, material)
