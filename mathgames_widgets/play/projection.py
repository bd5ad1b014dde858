"""What a game declares for the projector: tapping it in, replaying it, and hunting its answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from ..chance import Chance
from ..language.phrases import Words
from ..puzzles.pieces import Pieces
from ..puzzles.verdict import Verdict
from .position import Answer, Group, Slot, TablePosition

ANSWERS_TO_HUNT = range(10, 41)
Boxed = Callable[..., Any]
"""Makes a game's options, with the pieces of the teacher's own box."""


class Tapping(NamedTuple):
    prompt: Words
    slots: Callable[[str, Boxed], Sequence[Slot]]
    """Takes a version."""
    read: Callable[[Sequence[str], str, Boxed], TablePosition]
    """Takes each slot's text, and a version."""
    versions: Mapping[str, Words] = {}


class Deed(NamedTuple):
    """Something that a player did."""

    seat: int
    text: Words
    right: bool | None = None


class Turn(NamedTuple):
    title: Words
    position: TablePosition
    deeds: Sequence[Deed]
    after: Any
    """The state that it left."""


class Hunt(ABC):
    """A position whose answers a class tries to find, all of them."""

    position: TablePosition

    @cached_property
    def answers(self) -> list[Answer]:
        return list(self.position.answers or ())

    @abstractmethod
    def check(self, text: str) -> Verdict: ...

    @abstractmethod
    def place(self, right: Verdict) -> int:
        """Which of the position's answers this is, in whatever order it was written."""

    @abstractmethod
    def set_out(self, miss: str) -> Pieces:
        """The pieces to build with, after this wrong call."""


class Hunting(NamedTuple):
    begin: Callable[[str, Chance], Hunt]
    versions: Mapping[str, Words]
    button: Words
    face_down: Group
    """The pieces before that button is pressed."""


class Trial(NamedTuple):
    """Something that might have happened in a game."""

    group: int
    chance: Fraction
    happened: bool


class Pooling(NamedTuple):
    """What a whole class's games add up to, to be set beside the exact odds."""

    question: Words
    groups: Sequence[Words]
    trials: Callable[[Any], Iterable[Trial]]
    """Takes a state."""


class Projection(NamedTuple):
    tapping: Tapping
    turns: Callable[[Any, Iterable[tuple[Any, Any, Any]]], Iterable[Turn]]
    """Takes the game's Setting; and each move, between the states before and after it."""
    score: Callable[[int], Words]
    hunting: Hunting | None = None
    pooling: Pooling | None = None
