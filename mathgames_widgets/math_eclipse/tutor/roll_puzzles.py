"""The puzzles that ask about the roll: what it must be, and how likely that is."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import log2
from typing import Self

from ...arguments import whole_number, yes_or_no
from ...arithmetic.diagnosis import diagnose
from ...arithmetic.effort import effort
from ...arithmetic.expression import Expression, Number, Operation
from ...arithmetic.line import Jump
from ...arithmetic.pictures import Picture
from ...chance import Chance
from ...errors import Unreadable
from ...play.game import Json, Refusal
from ...play.wording import ONE_NUMBER
from ...puzzles.hints import Ladder
from ...puzzles.puzzle import Puzzle, Steps, question, read_answer
from ...puzzles.verdict import Verdict
from ..checking import read_number
from ..solver import explanations
from . import wording as words
from .material import DIE, line_for, on_the_line, some_throw


@dataclass(frozen=True, repr=False)
class RollNeeded(Puzzle):
    start: int
    goal: int
    beat: bool
    """Whether the goal is told as one past the other player."""

    game, kind, skill = "math_eclipse", "roll_needed", words.SKILLS["roll_needed"]
    cuts = (7.4, 10.1, 13.2, 15.7)

    def __post_init__(self) -> None:
        whole_number("goal", self.goal, on_the_line("start", self.start) + 2, 25)
        yes_or_no("beat", self.beat)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        jump = some_throw(level, chance).jump
        return (
            cls(jump.start, jump.end, level > 3 and chance.pick([True, level > 4]))
            if jump.amount > 1
            else None
        )

    @classmethod
    def pose(cls, start: int, goal: int, beat: bool = False) -> Self:
        return cls(start, goal, beat)

    @property
    def material(self) -> Json:
        return self.data

    @property
    def _jump(self) -> Jump:
        return Jump(self.start, self.goal - self.start)

    @property
    def question(self) -> Expression:
        return self._jump.question

    @property
    def difficulty(self) -> float:
        return round(
            effort(self.question) + log2(self._jump.amount) + 3 * (self.start < 0) + 2 * self.beat,
            3,
        )

    @property
    def prompt(self) -> str:
        return words.roll_needed(self.start, self.goal, self.beat)

    @property
    def answer(self) -> str:
        return str(self._jump.amount)

    def explain(self) -> Picture:
        return explanations.move(self.start, self._jump.amount)

    def judge(self, answer: str, steps: Steps) -> Verdict:
        try:
            given = read_number(answer)
        except Refusal:
            return Verdict("unreadable", ONE_NUMBER)
        if given == self._jump.amount:
            return Verdict("correct", words.RIGHT.format(why=f"{self._jump}."))
        # One short of beating is a tie, and no slip of counting.
        tied = self.beat and given == self._jump.amount - 1
        slip = None if tied else diagnose(f"{self.start} + □ = {self.goal}", given)
        return Verdict("false", words.overshot(Jump(self.start, given), self.goal), slip=slip)

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        return Ladder(*words.needing(self._jump, self.beat), words.roll_is(self._jump))

    def felt(self, steps: Steps, typed: str) -> Json:
        arcs = [part.arc() for part in self._jump.bridge()] if self.judge(typed, steps).ok else []
        return question(line={**line_for(self.start, self.goal), "arcs": arcs}, keypad="")


@dataclass(frozen=True, repr=False)
class WhatChance(Puzzle):
    start: int
    goal: int
    dice: int

    game, kind, skill = "math_eclipse", "chance", words.SKILLS["chance"]
    cuts = (12.9, 16.3, 23.5, 29.1)
    from_level = 4

    def __post_init__(self) -> None:
        dice = whole_number("dice", self.dice, 1, 2)
        whole_number(
            "The distance",
            on_the_line("goal", self.goal) - on_the_line("start", self.start),
            dice + 1,
            6 * dice,
        )

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self:
        dice = 1 if level < 4 else 2
        start = chance.pick(
            [range(3), range(4, 11), range(-6, 0), range(-10, 5), range(-10, 0)][level - 1]
        )
        return cls(start, start + chance.pick(range(dice + 1, 6 * dice + 1)), dice)

    @classmethod
    def pose(cls, start: int, goal: int, dice: int = 2) -> Self:
        return cls(start, goal, dice)

    @property
    def material(self) -> Json:
        return self.data

    @property
    def _need(self) -> int:
        return self.goal - self.start

    @property
    def _totals(self) -> list[int]:
        return list(map(sum, product(DIE, repeat=self.dice)))

    @property
    def _good(self) -> int:
        return sum(total >= self._need for total in self._totals)

    @property
    def question(self) -> Expression:
        return Operation(Number(self.start), "+", Number(self._need))

    @property
    def difficulty(self) -> float:
        """Finding the distance, and counting the good rolls or the bad, whichever are fewer."""
        counted = min(self._good, 6**self.dice - self._good)
        return round(
            effort(self.question) + 8 * self.dice + log2(counted) + 3 * (self.start < 0), 3
        )

    @property
    def prompt(self) -> str:
        return words.chance(self.start, self.goal, self.dice)

    @property
    def answer(self) -> str:
        return f"{self._good}⁄{6**self.dice}"

    def explain(self) -> Picture:
        return explanations.reaching(self._need, self.dice, self.prompt, self._why)

    @property
    def _why(self) -> str:
        return words.chance_is(self._need, self._good, 6**self.dice)

    def judge(self, answer: str, steps: Steps) -> Verdict:
        rolls = 6**self.dice
        try:
            given = read_answer(answer)
        except Unreadable:
            given = None
        if given == Fraction(self._good, rolls):
            return Verdict("correct", words.RIGHT.format(why=self._why))
        if given is None or isinstance(given, int):
            return Verdict("unreadable", words.AS_A_FRACTION.format(rolls=rolls))
        return Verdict("false", words.NOT_THAT_CHANCE.format(rolls=rolls))

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        return Ladder(
            *words.chance_rungs(self._need, self.dice, self._totals.count(self._need)), self._why
        )

    def felt(self, steps: Steps, typed: str) -> Json:
        return question(line=line_for(self.start, self.goal), keypad="⁄")
