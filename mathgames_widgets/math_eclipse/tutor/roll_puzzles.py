"""The puzzles that ask about the roll: what it must be, and how likely that is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import log2
from typing import TYPE_CHECKING, Self

from ... import arithmetic
from ...arguments import whole_number, yes_or_no
from ...arithmetic.effort import effort
from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import Expression, Gap, Number, Operation, Statement, signed
from ...arithmetic.line import Jump
from ...arithmetic.reader import ONE_NUMBER
from ...chance import Chance
from ...errors import Refusal, Unreadable
from ...language.phrases import Maths, Words, _, joined, ngettext
from ...puzzles.hints import Ladder
from ...puzzles.pieces import Pieces, question
from ...puzzles.puzzle import Printed, Puzzle, read_answer
from ...puzzles.stages import CUTS, graded
from ...puzzles.verdict import Verdict
from .. import solver
from ..checking import read_number
from ..solver.wording import bridge, hops
from .material import DIE, chances, journeys, line_for, on_the_line, stage_of_journey

if TYPE_CHECKING:
    from ...arithmetic.pictures import Picture

FROM_THE_DOT = _("Start on the dot, and hop to the right.")


@dataclass(frozen=True, repr=False)
class RollNeeded(Puzzle):
    start: int
    goal: int
    beat: bool
    """Whether the goal is told as one past the other player."""

    game, kind, title = "math_eclipse", "roll_needed", _("How far to go")
    cuts = CUTS

    def __post_init__(self) -> None:
        whole_number("goal", self.goal, on_the_line("start", self.start) + 2, 25)
        yes_or_no("beat", self.beat)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self:
        return cls(*chance.pick(journeys(level)))

    @classmethod
    def pose(cls, start: int, goal: int, beat: bool = False) -> Self:
        return cls(start, goal, beat)

    @property
    def _jump(self) -> Jump:
        return Jump(self.start, self.goal - self.start)

    @property
    def question(self) -> Expression:
        return self._jump.question

    @property
    def _gapped(self) -> Statement:
        return Statement(Operation(Number(self.start), "+", Gap()), "=", Number(self.goal))

    @property
    def difficulty(self) -> float:
        stage = stage_of_journey(self.start, self.goal, self.beat)
        return graded(stage, effort(self.question) + log2(self._jump.amount))

    @property
    def asks(self) -> Words:
        ask = _("What must you roll to land on {n}?", n=self.goal)
        if self.beat:
            ask = _("What is the smallest roll that beats {n}?", n=self.goal - 1)
        return joined(_("You are on {start}.", start=self.start), ask)

    @property
    def right(self) -> str:
        return str(self._jump.amount)

    def explain(self) -> Picture:
        return solver.move(self.start, self._jump.amount)

    @property
    def in_signs(self) -> str:
        aim = f"> {signed(self.goal - 1)}" if self.beat else f"= {signed(self.goal)}"
        return f"{signed(self.start)} + □ {aim}"

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        try:
            given = read_number(answer)
        except Refusal:
            return Verdict("unreadable", ONE_NUMBER)
        if given == self._jump.amount:
            return Verdict("correct", joined(_("Yes!"), Maths(f"{self._jump}.")))
        # One short of beating is a tie, and no slip of counting.
        tied = self.beat and given == self._jump.amount - 1
        slip = None if tied else arithmetic.likeliest(self._gapped, given)
        says = _(
            "Not yet. {jump}, and you want {goal}.", jump=Jump(self.start, given), goal=self.goal
        )
        asked = None if self.beat else self._gapped  # which would say what there is to reach
        short = given < self._jump.amount
        nudge = _("Not yet. {n} is not enough.") if short else _("Not yet. {n} is too many.")
        return Verdict("false", says, slip=slip, nudge=nudge.fill(n=given), asked=asked)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        jump, start, goal = self._jump, self.start, self.goal
        past, between = (
            _("To beat a number, you must land past it."),
            _("Count the hops between the two numbers."),
        )
        first = _(
            "Do not count {start} itself. The first hop lands on {n}.", start=start, n=start + 1
        )
        if len(jump.bridge()) > 1:
            first = _("It is {hops} to 0. How many more to {goal}?", hops=hops(start), goal=goal)
        return Ladder(
            past if self.beat else between,
            _("Fill the gap: {gapped}.", gapped=self._gapped),
            first,
            joined(bridge(jump), _("You need {n}: {jump}.", n=jump.amount, jump=jump)),
            asked=Explanation(self._gapped),
        )

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        line, kind = line_for(self.start, self.goal), self.judge(typed, steps).kind
        if kind == "correct":
            line["arcs"] = [part.arc() for part in self._jump.bridge()]
        elif kind == "false":
            line["miss"] = self.start + read_number(typed)
        return question(line=line, keypad="")

    def printed(self) -> Printed:
        return Printed(self.asks, "", FROM_THE_DOT)


@dataclass(frozen=True, repr=False)
class WhatChance(Puzzle):
    start: int
    goal: int
    dice: int

    game, kind, title = "math_eclipse", "chance", _("Chances with dice")
    cuts = CUTS
    from_level = 4

    def __post_init__(self) -> None:
        dice = whole_number("dice", self.dice, 1, 2)
        whole_number(
            _("The distance"),
            on_the_line("goal", self.goal) - on_the_line("start", self.start),
            dice + 1,
            6 * dice,
        )

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self:
        return cls(*chance.pick(chances(level)))

    @classmethod
    def pose(cls, start: int, goal: int, dice: int = 2) -> Self:
        return cls(start, goal, dice)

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
        with_one_die = 3 if self.start < 0 else 1 + (self.start >= 10)
        stage = with_one_die if self.dice == 1 else 4 + (self.start < 0)
        return graded(stage, effort(self.question) + log2(counted))

    @property
    def asks(self) -> Words:
        where = (
            _("You are on {start}, with one die.")
            if self.dice == 1
            else _("You are on {start}, with two dice.")
        )
        ask = _("What is the chance of getting to {goal} or past it?", goal=self.goal)
        return joined(where.fill(start=self.start), ask)

    @property
    def right(self) -> str:
        return f"{self._good}⁄{6**self.dice}"

    def explain(self) -> Picture:
        return solver.reaching(self._need, self.dice, self.asks, self._why)

    @property
    def _why(self) -> Words:
        rolls = 6**self.dice
        share = Fraction(self._good, rolls)
        says = _("That is {good} of {rolls} rolls: {chance}, which is {simpler}.")
        if share.denominator == rolls:
            says = _("That is {good} of {rolls} rolls: {chance}.")
        says = says.fill(good=self._good, rolls=rolls, chance=Maths(self.right), simpler=share)
        return joined(_("You need {n} or more.", n=self._need), says)

    @property
    def practises(self) -> str:
        return "dice_chances"

    @property
    def in_signs(self) -> str:
        return f"P({signed(self.start)}{' + ⚄' * self.dice} ≥ {signed(self.goal)})"

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        rolls = 6**self.dice
        try:
            given = read_answer(answer)
        except Unreadable:
            given = None
        if given == Fraction(self._good, rolls):
            return Verdict("correct", joined(_("Yes!"), self._why))
        if given is None or isinstance(given, int):
            says = _("Write it as a fraction: good rolls over all {rolls} rolls.", rolls=rolls)
            return Verdict("unreadable", says)
        says = _("Not yet. Count the rolls that get there, out of all {rolls}.", rolls=rolls)
        return Verdict("false", says)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        first = ngettext(
            "{n} roll makes exactly {need}. Count the bigger ones too.",
            "{n} rolls make exactly {need}. Count the bigger ones too.",
            self._totals.count(self._need),
            need=self._need,
        )
        few = self.dice == 1 or self._need == 6 * self.dice
        return Ladder(
            _("Count the good rolls. Put that over all {rolls} rolls.", rolls=6**self.dice),
            _("You need to roll {n} or more.", n=self._need),
            _("List the rolls that are big enough.") if few else first,
            self._why,
        )

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        return question(line=line_for(self.start, self.goal), keypad="⁄")

    def printed(self) -> Printed:
        tip, others = _("Write the chance as a fraction."), _("any fraction equal to this one.")
        return Printed(self.asks, "", tip, others, rolls=(self.dice, self._need))
