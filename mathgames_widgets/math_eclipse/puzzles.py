"""The puzzles of Math Eclipse, with ordinary dice."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import log2
from typing import Self

from ..arithmetic.diagnosis import diagnose
from ..arithmetic.effort import effort
from ..arithmetic.errors import BadValue, Unreadable
from ..arithmetic.expression import Expression, Number, Operation, Statement
from ..play.arguments import a_list, whole_number, yes_or_no
from ..play.chance import Chance
from ..play.game import Json, Refusal
from ..play.hints import Ladder
from ..play.puzzle import Puzzle, Steps, question, read_answer, seeded
from ..play.verdict import Verdict
from ..play.wording import ONE_NUMBER
from . import explanations, hints, solver_wording, wording
from . import hint_wording as words
from .duel import Throw
from .line import Jump, signed
from .pictures import Picture
from .rules import read_number

DIE = range(1, 7)
# For each level: where a token may start, and how many dice it rolls.
_MATERIAL = {
    1: (range(1, 7), 1),
    2: (range(3, 11), 2),
    3: (range(-10, 0), 1),
    4: (range(-7, 0), 2),
    5: (range(-15, -4), 3),
}


def _throw(level: int, chance: Chance) -> Throw:
    starts, dice = _MATERIAL[level]
    return Throw(0, chance.pick(starts), tuple(chance.pick(DIE) for _ in range(dice)))


def _line(token: int, *others: int) -> Json:
    """A line with room to be wrong on, whose ends do not give the answer away."""
    low = 0 if min(token, *others) >= 0 else -10 if min(token, *others) >= -10 else -20
    high = 15 if max(token, *others) <= 12 else 25
    return {"low": low, "high": high, "arcs": [], "token": token}


def _place(name: str, number: object) -> int:
    return whole_number(name, number, -20, 25)


@dataclass(frozen=True, repr=False)
class Land(Puzzle):
    start: int
    faces: tuple[int, ...]

    game, kind, skill = "math_eclipse", "land", words.SKILLS["land"]
    tip = wording.HOW_TO_MOVE
    cuts = (7.2, 9.5, 11.8, 14.4)

    def __post_init__(self) -> None:
        faces = [
            whole_number("A face", face, 1, 6) for face in a_list("faces", self.faces, "[3, 5]", 3)
        ]
        object.__setattr__(self, "faces", tuple(faces))
        _place("start", self.start)
        whole_number("The roll", sum(faces), 1, 25 - self.start)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self:
        return cls(*_throw(level, chance)[1:])

    @property
    def _throw(self) -> Throw:
        return Throw(0, self.start, self.faces)

    @property
    def question(self) -> Expression:
        return self._throw.jump.question

    @property
    def difficulty(self) -> float:
        return round(effort(self.question) + 1.5 * len(self.faces) + 2 * (self.start < 0), 3)

    @property
    def prompt(self) -> str:
        return words.land(self.start, self.faces)

    @property
    def answer(self) -> str:
        return signed(self._throw.jump.end)

    def explain(self) -> Picture:
        return explanations.move(self.start, sum(self.faces))

    def judge(self, answer: str, steps: Steps) -> Verdict:
        try:
            given = read_number(answer)
        except Refusal as refusal:
            return Verdict("unreadable", str(refusal))
        if given == self._throw.jump.end:
            return Verdict("correct", wording.right_landing(self._throw))
        return hints.missed_landing(given, self._throw)

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        return hints.landing(self.start, self.faces, laid)

    def felt(self, steps: Steps, typed: str) -> Json:
        jump, kind = self._throw.jump, self.judge(typed, steps).kind
        line = _line(self.start, self.start + 6 * len(self.faces) - 3, jump.end)
        if kind == "correct":
            line |= {"arcs": [part.arc() for part in jump.bridge()], "token": jump.end}
        elif kind == "false":
            line |= {"walk": jump.walk(), "miss": read_number(typed)}
        return question(rows=[list(map(str, self.faces))], line=line)


@dataclass(frozen=True, repr=False)
class WhoWins(Puzzle):
    starts: tuple[int, ...]
    rolls: tuple[int, ...]
    """Zeros if the tokens have landed already."""

    game, kind, skill = "math_eclipse", "who_wins", words.SKILLS["who_wins"]
    cuts = (2.4, 6.9, 11.9, 15.3)
    guess = 1 / 2

    def __post_init__(self) -> None:
        for name, low, high in (("starts", -20, 13), ("rolls", 0, 12)):
            given = a_list(name, getattr(self, name), "[3, 5]", 2)
            object.__setattr__(self, name, tuple(whole_number(name, n, low, high) for n in given))
        if len(self.starts + self.rolls) != 4:
            raise BadValue("Give a start and a roll for each of two players.")

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self:
        starts = [range(1, 13), range(1, 9), range(-10, 4), range(-10, 0), range(-10, 0)][level - 1]
        rolls = [[0], DIE, [0], DIE, range(5, 13)][level - 1]
        return cls(
            (chance.pick(starts), chance.pick(starts)), (chance.pick(rolls), chance.pick(rolls))
        )

    @property
    def _jumps(self) -> list[Jump]:
        return list(map(Jump, self.starts, self.rolls))

    @property
    def _places(self) -> list[int]:
        return [jump.end for jump in self._jumps]

    @property
    def question(self) -> Statement:
        return Statement(Number(self._places[0]), ">", Number(self._places[1]))

    @property
    def difficulty(self) -> float:
        """The two jumps, and a comparison that is harder below zero and when it is close."""
        one, other = self._places
        jumping = sum(effort(jump.question) for jump in self._jumps if jump.amount) / 2
        below = 7 * (min(*self.starts, one, other) < 0) + 2 * (max(one, other) < 0)
        return round(jumping + below + 1 / (1 + abs(one - other)), 3)

    @property
    def prompt(self) -> str:
        return words.who_wins(self._jumps)

    @property
    def answer(self) -> str:
        one, other = self._places
        return words.TIE if one == other else words.NAMES[other > one]

    def explain(self) -> Picture:
        return explanations.compare(*self._places)

    def judge(self, answer: str, steps: Steps) -> Verdict:
        said = answer.strip().capitalize()
        if said not in (*words.NAMES, words.TIE):
            return Verdict("unreadable", words.CHOOSE)
        why = words.landed(self._jumps) + solver_wording.greater(*self._places)
        if said == self.answer:
            return Verdict("correct", words.RIGHT.format(why=why))
        slip = hints.verdict_slip(
            self._places, words.NAMES.index(said) if said in words.NAMES else None
        )
        return Verdict("false", words.LOOK_AGAIN.format(why=why), slip=slip)

    def ladder(self, laid: str, steps: Steps) -> Ladder:
        if not any(self.rolls):
            return hints.judging(words.NAMES, self._places)
        solution = words.landed(self._jumps) + words.judged(words.NAMES, self._places)
        return Ladder(*words.both_landings(self._jumps), solution)

    def felt(self, steps: Steps, typed: str) -> Json:
        line = {**_line(*self.starts, *self._places), "token": None}
        return question(line=line, choices=[words.NAMES[0], words.TIE, words.NAMES[1]])


@dataclass(frozen=True, repr=False)
class RollNeeded(Puzzle):
    start: int
    goal: int
    beat: bool
    """Whether the goal is told as one past the other player."""

    game, kind, skill = "math_eclipse", "roll_needed", words.SKILLS["roll_needed"]
    cuts = (7.4, 10.1, 13.2, 15.7)

    def __post_init__(self) -> None:
        whole_number("goal", self.goal, _place("start", self.start) + 2, 25)
        yes_or_no("beat", self.beat)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        jump = _throw(level, chance).jump
        return (
            cls(jump.start, jump.end, level > 3 and chance.pick([True, level > 4]))
            if jump.amount > 1
            else None
        )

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
        return question(line={**_line(self.start, self.goal), "arcs": arcs}, keypad="")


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
            _place("goal", self.goal) - _place("start", self.start),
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
        return question(line=_line(self.start, self.goal), keypad="⁄")


KINDS: dict[str, type[Puzzle]] = {
    kind.kind: kind for kind in (Land, WhoWins, RollNeeded, WhatChance)
}


def puzzle(kind: str = "land", level: int = 2, seed: int | None = None) -> Puzzle:
    """A puzzle of level 1 to 5: "land", "who_wins", "roll_needed" or "chance"."""
    return seeded(KINDS, kind, level, seed)
