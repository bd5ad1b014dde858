"""The puzzles of Math Eclipse, with ordinary dice."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Self

from ...arguments import a_list, whole_number
from ...arithmetic.effort import effort
from ...arithmetic.expression import Expression, Number, Statement
from ...arithmetic.line import Jump, signed
from ...arithmetic.pictures import Picture
from ...chance import Chance
from ...errors import BadValue
from ...play.game import Json, Refusal
from ...puzzles.hints import Ladder
from ...puzzles.puzzle import Puzzle, Steps, question, seeded
from ...puzzles.verdict import Verdict
from .. import wording
from ..checking import read_number
from ..duel import Throw
from ..solver import explanations
from ..solver import wording as solver_wording
from . import hints
from . import wording as words
from .material import DIE, line_for, on_the_line, some_throw
from .roll_puzzles import RollNeeded, WhatChance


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
        on_the_line("start", self.start)
        whole_number("The roll", sum(faces), 1, 25 - self.start)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self:
        return cls(*some_throw(level, chance)[1:])

    @classmethod
    def pose(cls, start: int, dice: tuple[int, ...]) -> Self:
        return cls(start, tuple(a_list("dice", dice, "[3, 5]", 3)))

    @property
    def material(self) -> Json:
        return {"start": self.start, "dice": list(self.faces)}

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
        line = line_for(self.start, self.start + 6 * len(self.faces) - 3, jump.end)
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

    @classmethod
    def pose(cls, starts: tuple[int, ...], rolls: tuple[int, ...] = (0, 0)) -> Self:
        return cls(starts, rolls)

    @property
    def material(self) -> Json:
        return self.data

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
        line = {**line_for(*self.starts, *self._places), "token": None}
        return question(line=line, choices=[words.NAMES[0], words.TIE, words.NAMES[1]])


KINDS: dict[str, type[Puzzle]] = {
    kind.kind: kind for kind in (Land, WhoWins, RollNeeded, WhatChance)
}


def puzzle(kind: str = "land", level: int = 2, seed: int | None = None, **material: Any) -> Puzzle:
    """A puzzle of level 1 to 5: "land", "who_wins", "roll_needed" or "chance"."""
    return seeded(KINDS, kind, level, seed, material)
