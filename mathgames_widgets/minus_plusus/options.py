"""The ways to play, and what each option means when it is left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal

from .. import arguments
from ..arithmetic.expression import RELATIONS
from ..errors import BadValue
from .roll import MAX_DICE, read_faces, read_roll

VERSIONS = ("original", "simplified", "inequalities")
RELATION_DIE = "= = < > ≤ ≥"
DICE = (
    "1 2 3 4 + −",
    "5 6 7 8 + −",
    "0 1 2 9 + −",
    "3 4 5 6 + −",
    "1 2 7 8 9 +",
    "0 1 3 5 7 −",
    "2 4 6 8 9 +",
    "2 3 4 5 × ÷",
    "1 2 6 8 × ÷",
    RELATION_DIE,
)
MAX_FACES = 20
MAX_GOAL = 10_000
MAX_SET_ROLLS = 100
RACE_SECONDS = 45
PACES = {"usual": 1, "slow": 3, "untimed": None}
"""How many times as long the clocks run, and the bots think."""


@dataclass(frozen=True)
class Options:
    version: str = "original"
    dive_in: bool = False
    goal: int | None = None
    two_digit: bool | None = None
    seconds: float | None = 180
    build_seconds: float | Literal["auto"] | None = "auto"
    pace: str = "usual"
    second_chance: bool | None = None
    hints: bool = True
    dice: Sequence[str] = DICE
    rolls: Sequence[str] = ()

    def __post_init__(self) -> None:
        arguments.one_of("version", self.version, VERSIONS)
        arguments.yes_or_no("dive_in", self.dive_in)
        arguments.yes_or_no("hints", self.hints)
        arguments.one_of("pace", self.pace, tuple(PACES))
        arguments.clock_seconds("seconds", self.seconds)
        if self.build_seconds != "auto":
            arguments.clock_seconds("build_seconds", self.build_seconds)
        if self.goal is not None:
            arguments.whole_number("goal", self.goal, 1, MAX_GOAL)
        for name in ("two_digit", "second_chance"):
            if getattr(self, name) is not None:
                arguments.yes_or_no(name, getattr(self, name))
        rolls = () if self.rolls is None else self.rolls
        rolls = arguments.a_list("rolls", rolls, '["1 2 3 4 5 6 7 + ×"]', MAX_SET_ROLLS)
        object.__setattr__(self, "rolls", tuple(str(read_roll(roll)) for roll in rolls))
        object.__setattr__(
            self, "dice", DICE if self.dice is None or self.dice is DICE else _read_dice(self.dice)
        )

    @property
    def points_to_win(self) -> int:
        return self.goal or (15 if self.version == "simplified" else 20)

    @property
    def most_signs(self) -> int:
        return 2 if self.version == "simplified" else 4

    def needs_two_digits(self, relation: str) -> bool:
        if self.two_digit is None:
            return relation == "=" and self.version != "simplified"
        return self.two_digit

    def paced(self, seconds: float | None) -> float | None:
        times = PACES[self.pace]
        return seconds and times and seconds * times

    def seconds_to_build(self, people: int) -> float | None:
        if self.build_seconds == "auto":
            return self.paced(RACE_SECONDS if self._strict_race(people) else None)
        return self.paced(self.build_seconds)

    def may_try_again(self, people: int) -> bool:
        return not self._strict_race(people) if self.second_chance is None else self.second_chance

    def _strict_race(self, people: int) -> bool:
        return people > 1 and self.version != "simplified" and not self.dive_in


def read_options(version: str, options: Mapping[str, Any]) -> Options:
    arguments.known_names(options, [field.name for field in fields(Options)])
    return Options(version, **options)


def _read_dice(given: object) -> tuple[str, ...]:
    """A teacher's dice, with the relation die last. Ours is added if they give none."""
    example = '["1 2 3 4 + −", "5 6 7 8 + −", …]'
    dice = [read_faces(die) for die in arguments.a_list("dice", given, example, MAX_DICE)]
    relation_dice = [die for die in dice if set(die) & RELATIONS.keys()]
    others = [die for die in dice if die not in relation_dice]
    if any(len(die) > MAX_FACES for die in dice):
        raise BadValue(f"A die has at most {MAX_FACES} faces.")
    if len(relation_dice) > 1 or any(set(die) - RELATIONS.keys() for die in relation_dice):
        raise BadValue("Put = < > ≤ ≥ on one die of their own, or leave that die out.")
    if len(others) >= MAX_DICE:
        raise BadValue(f"Give at most {MAX_DICE - 1} dice besides the one that carries =.")
    return (*map(" ".join, others), " ".join(relation_dice[0]) if relation_dice else RELATION_DIE)
