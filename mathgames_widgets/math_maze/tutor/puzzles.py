"""The puzzles of Math Maze."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log2
from typing import Any, Self

from ...arguments import one_of, whole_number
from ...arithmetic.effort import effort
from ...arithmetic.expression import Expression, Number, Statement
from ...chance import Chance
from ...errors import BadValue
from ...language.phrases import Maths, Series, Words, _, commas
from ...puzzles.hints import Ladder
from ...puzzles.pieces import Pieces, RedCard
from ...puzzles.puzzle import Printed, Puzzle, seeded
from ...puzzles.verdict import Verdict
from ...storage.shapes import Json
from .. import building, wording
from ..aim import SIGNS, Aim, read_aim, read_cards, read_signs
from ..checking import NO_STEPS, Ruling, StepsTaken, judge
from ..problems import Problem, judge_problem, problems
from ..solver.hardness import difficulty_of
from ..solver.reach import Ways, values
from ..solver.search import handfuls, most_cards
from . import hints
from .bracket_puzzles import PlaceBrackets
from .material import MATERIAL, MAX_TARGET, some_cards


@dataclass(frozen=True, repr=False)
class MakeAProblem(Puzzle):
    red: int
    sign: str
    hand: tuple[int, ...]

    game, kind, title = "math_maze", "make_a_problem", _("Making problems")
    lesson = "fact-families"
    cuts = (4.0, 5.3, 6.8, 8.2)

    def __post_init__(self) -> None:
        one_of("sign", self.sign, list(SIGNS))
        object.__setattr__(self, "hand", read_cards("hand", [self.red, *self.hand], 1, 1000)[1:])
        if not self._problems:
            raise BadValue(_("No problem can be made from these cards."))

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        sign = chance.pick(["+", "+−", "−×", "×÷", "×÷"][level - 1])
        low, high = [(1, 5), (4, 10), (3, 10), (5, 12), (7, 15)][level - 1]
        red, *hand = (chance.pick(range(low, high + 1)) for _ in range(4))
        red *= chance.pick(range(2, high)) if sign == "÷" else 1
        found = any(problems(red, sign, tuple(hand), red_first=False))
        return cls(red, sign, tuple(sorted(hand))) if found else None

    @classmethod
    def pose(cls, red: int, sign: str, cards: tuple[int, ...]) -> Self:
        return cls(red, read_signs(sign), read_cards("cards", cards, 1, 1000))

    @property
    def material(self) -> Json:
        return {"red": self.red, "sign": self.sign, "cards": list(self.hand)}

    @cached_property
    def _problems(self) -> list[Problem]:
        made = problems(self.red, self.sign, self.hand, red_first=False)
        return sorted(made, key=lambda problem: effort(problem.sum))

    @property
    def difficulty(self) -> float:
        """The easiest problem's work, and the search for a card that gives one."""
        return round(effort(self.question) + log2(len(set(self.hand)) / len(self._problems)), 3)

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
        return list(map(str, self.hand))

    def _ruling(self, answer: str) -> Ruling:
        made = judge_problem(answer, self.red, self.sign, self.hand, red_first=False)
        if isinstance(made, Ruling):
            return made
        return Ruling(Verdict("correct", _("Yes! {problem}.", problem=made), made.sum))

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        return self._ruling(answer).verdict

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        return hints.creating(self.red, self.sign, self.hand, False, laid)

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        problem: RedCard = {"red": str(self.red), "sign": self.sign, "turnable": True}
        return {
            "cards": building.pieces(
                self.hand, task="create", problem=problem, miss=self._ruling(typed)
            )
        }

    def printed(self) -> Printed:
        made = problems(self.red, self.sign, self.hand, red_first=False)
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
    hand: tuple[int, ...]
    target: int
    operations: str

    game, kind, title = "math_maze", "reach", _("Reaching a target")
    lesson = "working-back"
    cuts = (5.0, 7.4, 9.8, 10.7)
    min_cards = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "hand", self._aim.hand)
        if len(self.hand) > 10 or not most_cards(self._aim):
            raise BadValue(_("This kind of puzzle takes up to ten cards that can make the target."))

    @cached_property
    def _aim(self) -> Aim:
        return read_aim(self.hand, self.target, self.min_cards, 3, self.operations)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        signs, _, highest = MATERIAL[level]
        hand = some_cards(level, [3, 4, 4, 5, 5][level - 1], chance)
        size = max(cls.min_cards, 2 if level < 3 else 3)
        ways = Ways(signs, fractions=False, negatives=False)
        made = values(tuple(sorted(chance.shuffled(hand)[:size])), ways)
        too_easy = {n for few in handfuls(hand, size - 1) for n in values(few, ways)} | set(hand)
        lowest = [1, 1, 8, 16, 30][level - 1]
        targets = sorted(int(n) for n in made - too_easy if lowest <= n <= highest)
        return cls(hand, chance.pick(targets), signs) if targets else None

    @classmethod
    def pose(cls, cards: tuple[int, ...], target: int, operations: str = SIGNS) -> Self:
        target = whole_number("target", target, 0, MAX_TARGET)
        return cls(read_cards("cards", cards, 0, 1000), target, read_signs(operations))

    @property
    def material(self) -> Json:
        return {"cards": list(self.hand), "target": self.target, "operations": self.operations}

    @cached_property
    def difficulty(self) -> float:
        """The search, and the work of the solution that it ends in."""
        return round(difficulty_of(self._aim) + effort(self.question) / 4, 3)

    @property
    def asks(self) -> Words:
        return wording.make(self._aim)

    @property
    def question(self) -> Expression | Statement:
        working = hints.solving(self._aim, NO_STEPS, "").working
        return working.tree if working else Number(self.target)

    @property
    def right(self) -> str:
        return str(self.question)

    @property
    def shown(self) -> list[str]:
        return list(map(str, self.hand))

    def _work(self, steps: Sequence[str]) -> StepsTaken:
        return judge(", ".join(steps), self._aim).work

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        return judge(answer, self._aim, self._work(steps)).verdict

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        return hints.solving(self._aim, self._work(steps), laid)

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        work = self._work(steps)
        miss = judge(typed, self._aim, work)
        return {
            "cards": building.pieces(
                self.hand, task="solve", signs=self._aim.operations, work=work, miss=miss
            )
        }

    def printed(self) -> Printed:
        gaps = {"target": self.target, "signs": Maths(" ".join(self.operations))}
        return Printed(
            self.asks,
            _("Cards: {cards}", cards=commas(self.hand)),
            _("Use each card once at most. You may use {signs} and brackets.", **gaps),
            _("any way to make {target} as asked, with {signs} and brackets.", **gaps),
        )


class ThreeCards(Reach):
    kind, title = "three_cards", _("Using three cards")
    cuts = (7.6, 8.8, 9.8, 10.7)
    min_cards = 3


KINDS = (MakeAProblem, Reach, ThreeCards, PlaceBrackets)


def puzzle(kind: str = "reach", level: int = 2, seed: int | None = None, **material: Any) -> Puzzle:
    """A puzzle of level 1 to 5: "make_a_problem", "reach", "three_cards" or "brackets"."""
    return seeded(KINDS, kind, level, seed, material)
