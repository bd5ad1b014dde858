"""The puzzles of Math Eclipse, with ordinary dice."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self

from ... import arguments
from ...arguments import a_list, whole_number
from ...arithmetic.effort import effort
from ...arithmetic.expression import Expression, Number, Statement, signed
from ...arithmetic.line import Jump
from ...chance import Chance
from ...errors import BadValue, Refusal
from ...language.phrases import Maths, Words, _, joined, listed, pgettext
from ...language.translated import translated
from ...puzzles.hints import Ladder
from ...puzzles.needs import skill_to_compare
from ...puzzles.pieces import Pieces, question
from ...puzzles.puzzle import Printed, Puzzle, seeded
from ...puzzles.stages import CUTS, graded
from ...puzzles.verdict import Verdict
from ...storage.shapes import Json
from .. import solver, wording
from ..checking import read_number
from ..duel import Throw
from ..solver import wording as solver_wording
from . import hints
from .material import line_for, on_the_line, some_duel, some_throw, stage_of_duel, stage_of_throw
from .roll_puzzles import FROM_THE_DOT, RollNeeded, WhatChance

if TYPE_CHECKING:
    from ...arithmetic.pictures import Picture

_SIDES = ("blue", "red")


@dataclass(frozen=True, repr=False)
class Land(Puzzle):
    start: int
    faces: tuple[int, ...]

    game, kind, title = "math_eclipse", "land", _("Hopping along the line")
    tip = wording.HOW_TO_MOVE
    cuts = CUTS

    def __post_init__(self) -> None:
        faces = [
            whole_number(_("A face"), face, 1, 6)
            for face in a_list("faces", self.faces, "[3, 5]", 3)
        ]
        object.__setattr__(self, "faces", tuple(faces))
        on_the_line("start", self.start)
        whole_number(_("The roll"), sum(faces), 1, 25 - self.start)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self:
        return cls(*some_throw(level, chance))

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
        stage = stage_of_throw(self.start, self.faces)
        return graded(stage, effort(self.question) + 1.5 * len(self.faces))

    @property
    def asks(self) -> Words:
        says = _("You are on {start}, and roll {faces}. Where do you land?")
        return says.fill(start=self.start, faces=listed(self.faces))

    @property
    def right(self) -> str:
        return signed(self._throw.jump.end)

    def explain(self) -> Picture:
        return solver.move(self.start, sum(self.faces))

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        try:
            given = read_number(answer)
        except Refusal as refusal:
            return Verdict("unreadable", refusal.says)
        if given == self._throw.jump.end:
            return Verdict("correct", wording.right_landing(self._throw))
        return hints.missed_landing(given, self._throw)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        return hints.landing(self._throw, laid)

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        jump, kind = self._throw.jump, self.judge(typed, steps).kind
        line = line_for(self.start, self.start + 6 * len(self.faces) - 3)  # it fits any roll
        if kind == "correct":
            line["arcs"], line["token"] = [part.arc() for part in jump.bridge()], jump.end
        elif kind == "false":
            line["walk"], line["miss"] = jump.begun(), read_number(typed)
        return question(rows=[list(map(str, self.faces))], line=line)

    def printed(self) -> Printed:
        return Printed(self.asks, "", FROM_THE_DOT)


@dataclass(frozen=True, repr=False)
class WhoWins(Puzzle):
    starts: tuple[int, ...]
    rolls: tuple[int, ...]
    """Zeros if the tokens have landed already."""

    game, kind, title = "math_eclipse", "who_wins", _("Which is greater")
    choices = MappingProxyType(
        {"blue": wording.NAMES[0], "tie": wording.TIE, "red": wording.NAMES[1]}
    )
    cuts = CUTS
    guess = 1 / 3

    def __post_init__(self) -> None:
        for name, low, high in (("starts", -20, 13), ("rolls", 0, 12)):
            given = a_list(name, getattr(self, name), "[3, 5]", 2)
            object.__setattr__(self, name, tuple(whole_number(name, n, low, high) for n in given))
        if len(self.starts + self.rolls) != 4:
            raise BadValue(_("Give a start and a roll for each of two players."))

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        duel = some_duel(level, chance)
        return cls(*zip(*duel, strict=True)) if duel else None

    @classmethod
    def pose(cls, starts: tuple[int, ...], rolls: tuple[int, ...] = (0, 0)) -> Self:
        return cls(starts, rolls)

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
        stage = stage_of_duel(self.starts, self.rolls)
        return graded(stage, jumping + 2 * (max(one, other) < 0) + 1 / (1 + abs(one - other)))

    @property
    def asks(self) -> Words:
        rolling = _("{name} is on {start} and rolls {roll}.")
        told = (
            rolling.fill(name=name, start=start, roll=roll) if roll else wording.stands(name, start)
            for name, start, roll in zip(wording.NAMES, self.starts, self.rolls, strict=True)
        )
        return joined(*told, _("Who wins?"))

    @property
    def right(self) -> str:
        one, other = self._places
        return "tie" if one == other else _SIDES[other > one]

    def explain(self) -> Picture:
        return solver.compare(*self._places)

    @property
    def practises(self) -> str:
        return skill_to_compare(self.question)

    @property
    def in_signs(self) -> str:
        return f"{self.question.left} □ {self.question.right}"

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        if (said := self.chosen(answer)) is None:
            return self.not_a_choice()
        why = joined(self._landed, solver_wording.greater(*self._places))
        if said == self.right:
            return Verdict("correct", joined(_("Yes!"), why))
        return hints.misjudged(self._places, _SIDES.index(said) if said in _SIDES else None, why)

    @property
    def _landed(self) -> Words:
        return joined(*(Maths(f"{jump}.") for jump in self._jumps if jump.amount))

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        judging, (blue, red) = hints.judging(wording.NAMES, self._places), self._jumps
        if not any(self.rolls):
            return judging
        return Ladder(
            _("Find where each one lands. Further right wins."),
            _(
                "Work out {one} for Blue, and {other} for Red.",
                one=blue.question,
                other=red.question,
            ),
            _("Blue lands on {n}. Where does Red land?", n=blue.end),
            joined(self._landed, judging.solution),
        )

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        line = line_for(*self.starts, *self._places)
        return question(line={**line, "token": None}, choices=self.choices)

    def printed(self) -> Printed:
        (one, other), blue, red = self._places, pgettext("Blue", "B"), pgettext("Red", "R")
        flags = [(one, joined(blue, red))] if one == other else [(one, blue), (other, red)]
        return Printed(self.asks, "", _("The higher number wins."), flags=flags)


KINDS = (Land, WhoWins, RollNeeded, WhatChance)


def puzzle(
    kind: str = "land",
    level: int = 2,
    seed: int | None = None,
    *,
    language: str | None = None,
    notation: str | None = None,
    **material: Any,
) -> Puzzle:
    """A puzzle of level 1 to 5: "land", "who_wins", "roll_needed" or "chance"."""
    made = seeded(KINDS, kind, level, seed, material)
    return translated(made, arguments.language(language, notation))
