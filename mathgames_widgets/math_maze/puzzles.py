"""The puzzles of Math Maze."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import log2
from typing import Any, Self

from ..arithmetic.effort import effort
from ..arithmetic.errors import BadValue
from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import (
    Expression,
    Number,
    Operation,
    Statement,
    join,
    numbers,
)
from ..arithmetic.reader import read
from ..play.arguments import one_of, whole_number
from ..play.chance import Chance
from ..play.game import Json
from ..play.hints import Ladder
from ..play.puzzle import Puzzle, Steps, seeded
from ..play.verdict import Verdict
from . import building, hints, wording
from . import hint_wording as words
from .aim import SIGNS, Aim, read_aim, read_cards, read_signs
from .checking import NO_WORK, Attempt, Work, judge
from .hardness import difficulty_of
from .problems import Problem, judge_problem, problems
from .reach import Ways, values
from .solver import handfuls, most_cards

MAX_TARGET = 10**6
# For each level: the signs, the highest card and the highest target.
_MATERIAL = {
    1: ("+−", 6, 10),
    2: ("+−", 10, 20),
    3: ("+−×", 10, 30),
    4: (SIGNS, 10, 60),
    5: (SIGNS, 13, 100),
}


def _cards(level: int, count: int, chance: Chance) -> tuple[int, ...]:
    return tuple(sorted(chance.pick(range(1, _MATERIAL[level][1] + 1)) for _ in range(count)))


@dataclass(frozen=True, repr=False)
class MakeAProblem(Puzzle):
    red: int
    sign: str
    hand: tuple[int, ...]

    game, kind, skill = "math_maze", "make_a_problem", words.SKILLS["make_a_problem"]
    cuts = (4.0, 5.3, 6.8, 8.2)

    def __post_init__(self) -> None:
        one_of("sign", self.sign, list(SIGNS))
        object.__setattr__(self, "hand", read_cards("hand", [self.red, *self.hand], 1, 1000)[1:])
        if not self._problems:
            raise BadValue("No problem can be made from these cards.")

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
    def prompt(self) -> str:
        return words.MAKE_A_PROBLEM.format(red=self.red, sign=self.sign)

    @property
    def question(self) -> Expression:
        return self._problems[0].sum

    @property
    def answer(self) -> str:
        return str(self._problems[0])

    @property
    def shown(self) -> list[str]:
        return list(map(str, self.hand))

    def _attempt(self, answer: str) -> Attempt:
        made = judge_problem(answer, self.red, self.sign, self.hand, red_first=False)
        if isinstance(made, Attempt):
            return made
        return Attempt(Verdict("correct", words.PROBLEM_MADE.format(problem=made), made.sum))

    def judge(self, answer: str, steps: Steps) -> Verdict:
        return self._attempt(answer).verdict

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        return hints.creating(self.red, self.sign, self.hand, False, laid)

    def felt(self, steps: Steps, typed: str) -> Json:
        problem = {"red": str(self.red), "sign": self.sign, "turnable": True}
        return {
            "cards": building.pieces(
                self.hand, task="create", problem=problem, miss=self._attempt(typed)
            )
        }


@dataclass(frozen=True, repr=False)
class Reach(Puzzle):
    hand: tuple[int, ...]
    target: int
    operations: str

    game, kind, skill = "math_maze", "reach", words.SKILLS["reach"]
    cuts = (5.0, 7.4, 9.8, 10.7)
    min_cards = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "hand", self._aim.hand)
        if len(self.hand) > 10 or not most_cards(self._aim):
            raise BadValue("This kind of puzzle takes up to ten cards that can make the target.")

    @cached_property
    def _aim(self) -> Aim:
        return read_aim(self.hand, self.target, self.min_cards, 3, self.operations)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        signs, _, highest = _MATERIAL[level]
        hand = _cards(level, [3, 4, 4, 5, 5][level - 1], chance)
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

    @property
    def difficulty(self) -> float:
        """The search, and the work of the solution that it ends in."""
        return round(difficulty_of(self._aim) + effort(self.question) / 4, 3)

    @property
    def prompt(self) -> str:
        return wording.make(self._aim)

    @property
    def question(self) -> Expression | Statement:
        working = hints.solving(self._aim, NO_WORK, "").working
        return working.tree if working else Number(self.target)

    @property
    def answer(self) -> str:
        return str(self.question)

    @property
    def shown(self) -> list[str]:
        return list(map(str, self.hand))

    def _work(self, steps: Steps) -> Work:
        return judge(", ".join(steps), self._aim).work

    def judge(self, answer: str, steps: Steps) -> Verdict:
        return judge(answer, self._aim, self._work(steps)).verdict

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        return hints.solving(self._aim, self._work(steps), laid)

    def felt(self, steps: Steps, typed: str) -> Json:
        work = self._work(steps)
        miss = judge(typed, self._aim, work)
        return {
            "cards": building.pieces(
                self.hand, task="solve", signs=self._aim.operations, work=work, miss=miss
            )
        }


class ThreeCards(Reach):
    kind, skill = "three_cards", words.SKILLS["three_cards"]
    cuts = (7.6, 8.8, 9.8, 10.7)
    min_cards = 3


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
        cards = chance.shuffled(_cards(level, [3, 3, 3, 4, 5][level - 1], chance))
        row = " ".join(f"{card} {chance.pick(signs)}" for card in cards)[:-2]
        plain = Explanation(read(row)).value
        good = [
            t
            for t in _bracketings(row.split())
            if _whole(t) and plain != t.value <= 2 * _MATERIAL[level][2]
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


KINDS: dict[str, type[Puzzle]] = {
    kind.kind: kind for kind in (MakeAProblem, Reach, ThreeCards, PlaceBrackets)
}


def puzzle(kind: str = "reach", level: int = 2, seed: int | None = None, **material: Any) -> Puzzle:
    """A puzzle of level 1 to 5: "make_a_problem", "reach", "three_cards" or "brackets"."""
    return seeded(KINDS, kind, level, seed, material)
