"""The puzzle in which a row lies ready, and wants its brackets."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import log2
from typing import Self

from ...arguments import whole_number
from ...arithmetic.effort import effort
from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import Expression, Number, Operation, Statement, join, numbers
from ...arithmetic.reader import read
from ...chance import Chance
from ...errors import BadValue
from ...play.game import Json
from ...puzzles.hints import Ladder
from ...puzzles.puzzle import Puzzle, Steps
from ...puzzles.verdict import Verdict
from .. import building
from ..aim import SIGNS, Aim
from ..checking import Attempt, judge
from . import wording as words
from .material import MATERIAL, MAX_TARGET, some_cards


@dataclass(frozen=True, repr=False)
class PlaceBrackets(Puzzle):
    solution: str

    game, kind, skill = "math_maze", "brackets", words.SKILLS["brackets"]
    cuts = (12.1, 14.4, 19.6, 29.5)
    from_level = 3
    tip = words.DRAG_THEM

    def __post_init__(self) -> None:
        tree = read(self.solution) if isinstance(self.solution, str) else None
        fits = isinstance(tree, Operation) and len(numbers(tree)) <= 5 and min(numbers(tree)) >= 0
        if not (tree and fits and "(" in str(tree) and Explanation(tree).value is not None):
            raise BadValue('This kind of puzzle takes a sum with brackets, such as "(2 + 3) × 4".')

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        signs = ["+−", "+−×", "+−×", SIGNS, SIGNS][level - 1]
        cards = chance.shuffled(some_cards(level, [3, 3, 3, 4, 5][level - 1], chance))
        row = " ".join(f"{card} {chance.pick(signs)}" for card in cards)[:-2]
        plain = Explanation(read(row)).value
        good = [
            t
            for t in _bracketings(row.split())
            if _whole(t) and plain != t.value <= 2 * MATERIAL[level][2]
        ]
        if not good or plain is None:
            return None
        return cls.pose(row, int(chance.pick(good).value))

    @classmethod
    def pose(cls, row: str, target: int) -> Self:
        whole_number("target", target, 0, MAX_TARGET)
        plain = read(row) if isinstance(row, str) else None
        cards = numbers(plain) if isinstance(plain, Operation) else []
        whole = all(isinstance(card, int) and card >= 0 for card in cards)
        if not (isinstance(plain, Operation) and whole and len(cards) <= 5):
            raise BadValue('row takes two to five whole numbers with signs, such as "2 + 3 × 4".')
        fitting = [t for t in _bracketings(_row(plain)) if Explanation(t).value == target]
        if not fitting or Explanation(read(" ".join(_row(plain)))).value == target:
            raise BadValue(f"Brackets are not what makes {target} from {plain}.")
        return cls(str(min(fitting, key=lambda tree: (not _whole(tree), str(tree).count("(")))))

    @property
    def material(self) -> Json:
        return {"row": " ".join(self.shown), "target": int(self.question.value)}

    @cached_property
    def question(self) -> Operation:
        tree = read(self.solution)
        assert isinstance(tree, Operation)
        return tree

    @property
    def shown(self) -> list[str]:
        return _row(self.question)

    @property
    def difficulty(self) -> float:
        """The solution's work, and the number of places to try for each that does it."""
        made = [Explanation(tree).value for tree in _bracketings(self.shown)]
        return round(
            effort(self.question) + 2 * log2(len(made) / made.count(self.question.value)), 3
        )

    @property
    def prompt(self) -> str:
        return words.BRACKETS.format(target=Number(self.question.value))

    @property
    def answer(self) -> str:
        return str(self.question)

    def _attempt(self, answer: str) -> Attempt:
        cards = tuple(map(int, numbers(self.question)))
        attempt = judge(answer, Aim(cards, self.question.value, len(cards), len(cards)))
        if attempt.verdict.kind == "unreadable" or (
            attempt.built and _row(attempt.built) == self.shown
        ):
            return attempt
        return Attempt(Verdict("unreadable", words.KEEP_THE_ROW.format(row=" ".join(self.shown))))

    def judge(self, answer: str, steps: Steps) -> Verdict:
        return self._attempt(answer).verdict

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        worked, goal = self.explain(), Number(self.question.value)
        tried = self._attempt(laid)
        so_far = (
            words.BRACKETS_WRONG.format(target=goal)
            if "(" in laid and tried.verdict.kind == "false"
            else ""
        )
        first = worked.steps[0]
        return Ladder(
            words.READY if tried.verdict.ok else words.BRACKETS_FIRST,
            words.BRACKETS_FROM.format(begun=re.findall(r"[^(]*\(+\d+", self.answer)[0]),
            words.FIRST_STEP.format(step=first, goal=goal),
            words.SOLUTION.format(statement=Statement(self.question, "=", goal)),
            worked,
            so_far,
        )

    def felt(self, steps: Steps, typed: str) -> Json:
        cards = map(int, numbers(self.question))
        signs = "".join(sign for sign in SIGNS if sign in self.shown)
        pieces = building.pieces(cards, task="solve", signs=signs, laid=" ".join(self.shown))
        return {"cards": {**pieces, "signs": pieces["signs"][:-1]}}  # no steps here, so no =


def _row(tree: Expression) -> list[str]:
    return re.sub("[()]", "", str(tree)).split()


def _bracketings(row: list[str]) -> Iterator[Expression]:
    if len(row) == 1:
        yield Number(int(row[0]))
    for place in range(1, len(row), 2):
        for left in _bracketings(row[:place]):
            for right in _bracketings(row[place + 1 :]):
                yield join(left, row[place], right)


def _whole(tree: Expression) -> bool:
    return all(isinstance(step.result, int) and step.result > 0 for step in Explanation(tree).steps)
