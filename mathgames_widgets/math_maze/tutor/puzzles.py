"""The puzzles of Math Maze."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log2
from typing import Any, Self

from ... import arguments
from ...arguments import one_of, whole_number
from ...arithmetic.effort import effort
from ...arithmetic.expression import Exact, Expression, Number, numbers, signed
from ...chance import Chance
from ...errors import BadValue
from ...language.phrases import Maths, Series, Words, _, commas
from ...language.translated import translated
from ...puzzles.hints import Ladder
from ...puzzles.patterns import is_idle
from ...puzzles.pieces import Pieces
from ...puzzles.puzzle import Printed, Puzzle, seeded
from ...puzzles.stages import CUTS, graded, stage_of, stage_of_steps
from ...puzzles.verdict import Verdict
from ...storage.shapes import Json
from .. import building, solver, wording
from ..aim import MAX_CARDS, SIGNS, Aim, read_aim, read_signs
from ..cards import read_cards, read_number, stored
from ..checking import Ruling, StepsTaken, judge
from ..problems import Creating, Problem
from ..versions import MOST_CARDS, ORIGINAL, Numbers
from . import hints
from .bracket_puzzles import PlaceBrackets
from .material import (
    ANY_CARDS,
    DEALS,
    HIGHEST_CARD,
    MAX_TARGET,
    MOST_IN_A_PUZZLE,
    THREE_CARDS,
    some_problem,
    some_sum,
)


@dataclass(frozen=True, repr=False)
class MakeAProblem(Puzzle):
    """A negative card, or a fraction, allows an answer of its kind."""

    red: Exact
    sign: str
    hand: tuple[Exact, ...]

    game, kind, title = "math_maze", "make_a_problem", _("Making problems")
    cuts = CUTS

    def __post_init__(self) -> None:
        one_of("sign", self.sign, list(SIGNS))
        if not all((self.red, *self.hand)):
            raise BadValue(_("This kind of puzzle takes no card 0."))
        if not self._problems:
            raise BadValue(_("No problem can be made from these cards."))

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self:
        return cls(*some_problem(level, chance))

    @classmethod
    def pose(cls, red: Exact | str, sign: str, cards: Sequence[Exact | str]) -> Self:
        card = read_number("red", red, HIGHEST_CARD)
        return cls(card, read_signs(sign), read_cards("cards", cards, HIGHEST_CARD))

    @property
    def material(self) -> Json:
        return {"red": stored(self.red), "sign": self.sign, "cards": list(map(stored, self.hand))}

    @cached_property
    def _task(self) -> Creating:
        return Creating(self.red, self.sign, self.hand, numbers=Numbers.of([self.red, *self.hand]))

    @cached_property
    def _problems(self) -> list[Problem]:
        return sorted(self._task.problems, key=lambda problem: effort(problem.sum))

    @property
    def difficulty(self) -> float:
        """The easiest problem's work, and the search for a card that gives one."""
        useful = {problem.green for problem in self._problems}
        search = log2(len(set(self.hand)) / len(useful))
        return graded(stage_of(self.question), effort(self.question) + search)

    @property
    def asks(self) -> Words:
        return _(
            "Pick a card to go with {red} and {sign}. What does it make?",
            red=self.red,
            sign=Maths(self.sign),
        )

    @property
    def question(self) -> Expression:
        return self._problems[0].sum

    @property
    def right(self) -> str:
        return str(self._problems[0])

    @property
    def shown(self) -> list[str]:
        return list(map(signed, self.hand))

    def _ruling(self, answer: str) -> Ruling:
        made = self._task.judge(answer)
        if isinstance(made, Ruling):
            return made
        return Ruling(Verdict("correct", _("Yes! {problem}.", problem=made), made.sum))

    @property
    def in_signs(self) -> str:
        return f"{signed(self.red)} {self.sign} ({' '.join(self.shown)})"

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        return self._ruling(answer).verdict

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        return hints.creating(self._task, laid)

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        pieces = building.pieces(
            self.hand,
            task="create",
            problem=building.red_card(self._task),
            miss=self._ruling(typed),
            fractional=self._task.numbers.fractions,
        )
        return {"cards": pieces}

    def printed(self) -> Printed:
        made = self._task.problems
        also: list[object] = [each for each in made if each != self._problems[0]]
        also += [_("the two cards the other way round")] * (self.sign in "+×")
        return Printed(
            self.asks,
            _("Cards: {cards}", cards=commas(self.hand)),
            _("Either card can come first. Write the whole problem, with its answer."),
            _("{answers}.", answers=Series(also, "; ")) if also else "",
        )


@dataclass(frozen=True, repr=False)
class Reach(Puzzle):
    hand: tuple[Exact, ...]
    target: Exact
    operations: str
    min_cards: int = 1
    max_cards: int = MOST_CARDS

    game, kind, title = "math_maze", "reach", _("Reaching a target")
    cuts = CUTS

    def __post_init__(self) -> None:
        object.__setattr__(self, "hand", self._aim.hand)
        if len(self.hand) <= MOST_IN_A_PUZZLE and (reason := solver.too_large(self._aim)):
            raise BadValue(reason)
        if len(self.hand) > MOST_IN_A_PUZZLE or not solver.most_cards(self._aim, fractions=True):
            raise BadValue(_("This kind of puzzle takes up to ten cards that can make the target."))

    @cached_property
    def _aim(self) -> Aim:
        version = "fractions" if self.target.denominator > 1 else ORIGINAL
        limits = self.min_cards, self.max_cards, self.operations
        return read_aim(self.hand, self.target, *limits, version)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        sums = THREE_CARDS if cls.min_cards == 3 else ANY_CARDS
        if (made := some_sum(sums[level], chance)) is None:
            return None
        (signs, size, spare), cards = DEALS[level], numbers(made)
        others = (n for n in chance.shuffled(spare) if n not in (*cards, made.value))
        puzzle = cls(tuple(sorted([*cards, *others][:size])), made.value, signs)
        easiest = puzzle.question  # the spare cards may have opened a short cut
        short = len(numbers(easiest)) < len(cards) or (level == 4 and stage_of(easiest) < 4)
        return None if short or is_idle(easiest) else puzzle

    @classmethod
    def pose(
        cls,
        cards: Sequence[Exact | str],
        target: Exact | str,
        operations: str = SIGNS,
        min_cards: int | None = None,
        max_cards: int | None = None,
    ) -> Self:
        goal = read_number("target", target, MAX_TARGET)
        hand, signs = read_cards("cards", cards, HIGHEST_CARD), read_signs(operations)
        fewest = (
            cls.min_cards
            if min_cards is None
            else whole_number("min_cards", min_cards, 1, MAX_CARDS)
        )
        return cls(
            hand, goal, signs, fewest, max(fewest, MOST_CARDS) if max_cards is None else max_cards
        )

    @property
    def material(self) -> Json:
        usual = (self.min_cards, self.max_cards) == (type(self).min_cards, MOST_CARDS)
        return {
            "cards": list(map(stored, self.hand)),
            "target": stored(self.target),
            "operations": self.operations,
            **({} if usual else {"min_cards": self.min_cards, "max_cards": self.max_cards}),
        }

    @cached_property
    def difficulty(self) -> float:
        """The search, and the work of the solution that it ends in."""
        search = solver.difficulty_of(self._aim, fractions=not solver.most_cards(self._aim))
        wide = "÷" in self.operations and len(numbers(self.question)) > 2  # many sums to try
        stage = max(stage_of_steps(self.question), 4 if wide else 1)
        return graded(stage, search + effort(self.question) / 4)

    @property
    def asks(self) -> Words:
        return wording.make(self._aim)

    @cached_property
    def question(self) -> Expression:
        return hints.easiest(self._aim) or Number(self.target)

    @property
    def right(self) -> str:
        return str(self.question)

    @property
    def shown(self) -> list[str]:
        return list(map(signed, self.hand))

    def _work(self, steps: Sequence[str]) -> StepsTaken:
        return judge(", ".join(steps), self._aim).work

    @property
    def practises(self) -> str:
        return "make_a_target"

    @property
    def in_signs(self) -> str:
        return f"{', '.join(self.shown)} → {signed(self.target)}"

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        return judge(answer, self._aim, self._work(steps)).verdict

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        return hints.solving(self._aim, self._work(steps), laid)

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        work = self._work(steps)
        pieces = building.pieces(
            self.hand,
            task="solve",
            signs=self._aim.operations,
            work=work,
            miss=judge(typed, self._aim, work),
            fractional=self._aim.fractional,
        )
        return {"cards": pieces}

    def printed(self) -> Printed:
        gaps = {"target": self.target, "signs": Maths(" ".join(self.operations))}
        return Printed(
            self.asks,
            _("Cards: {cards}", cards=commas(self.hand)),
            _("Use each card once at most. You may use {signs} and brackets.", **gaps),
            _("any way to make {target} as asked, with {signs} and brackets.", **gaps),
        )


@dataclass(frozen=True, repr=False)
class ThreeCards(Reach):
    min_cards: int = 3

    kind, title = "three_cards", _("Using three cards")

    @classmethod
    def pose(  # type: ignore[override]
        cls, cards: Sequence[Exact | str], target: Exact | str, operations: str = SIGNS
    ) -> Self:
        return super().pose(cards, target, operations)


KINDS = (MakeAProblem, Reach, ThreeCards, PlaceBrackets)


def puzzle(
    kind: str = "reach",
    level: int = 2,
    seed: int | None = None,
    *,
    language: str | None = None,
    notation: str | None = None,
    **material: Any,
) -> Puzzle:
    """A puzzle of level 1 to 5: "make_a_problem", "reach", "three_cards" or "brackets"."""
    made = seeded(KINDS, kind, level, seed, material)
    return translated(made, arguments.language(language, notation))
