"""What a game gives to the front of the class: pieces on a table, and what can be made of them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ..arithmetic.symbols import respelt
from ..chance import Chance
from ..errors import BadValue
from ..puzzles.verdict import Verdict
from . import wording
from .game import GameType, Json, Move

Kind = Literal["die", "pips", "card", "sign", "number"]
ANSWERS_TO_HUNT = range(10, 41)


def group(kind: Kind, faces: Iterable[object], label: str = "", colour: str = "green") -> Json:
    """Pieces that lie side by side."""
    return {"kind": kind, "faces": list(map(str, faces)), "label": label, "colour": colour}


def slot(kind: Kind, faces: Iterable[object], label: str, most: int, colour: str = "green") -> Json:
    """A place to tap pieces into, with the faces on offer."""
    return {**group(kind, faces, label, colour), "most": most}


def numbers_in(text: str, tapped: Json) -> list[int]:
    """The numbers that were tapped or typed into a slot, which must all be on offer there."""
    words = respelt(text).replace(",", " ").split()
    for word in words:
        if word not in tapped["faces"]:
            first, *_, last = tapped["faces"]
            raise BadValue(wording.NOT_ON_OFFER.format(word=word, first=first, last=last, **tapped))
    if len(words) > tapped["most"]:
        raise BadValue(wording.NO_ROOM.format(given=len(words), **tapped))
    return [int(word.replace("−", "-")) for word in words]


@dataclass(frozen=True)
class Answer:
    text: str
    """The bare mathematics."""
    says: str
    lines: Sequence[Json]
    """Its steps."""
    size: int = 0
    """How many dice or cards it uses."""
    laid: Sequence[Json] = ()
    """It, in groups of pieces."""
    line: Json | None = None
    """It, on a number line."""


class Answers(Sequence[Answer]):
    """A solver's solutions, each dressed only when it is read: there can be a million."""

    def __init__(self, solutions: Sequence[Any], dress: Callable[[Any], Answer]) -> None:
        self._solutions, self._dress = solutions, dress

    def __len__(self) -> int:
        return len(self._solutions)

    def __getitem__(self, index: Any) -> Any:
        return self._dress(self._solutions[index])


@dataclass(frozen=True)
class Position:
    question: str
    pieces: Sequence[Json]
    answers: Sequence[Answer] | None = None
    """The longest first. None where there is nothing to work out."""
    tip: str = ""


class Hunt(ABC):
    """A position whose answers a class tries to find, all of them."""

    position: Position

    @abstractmethod
    def check(self, text: str) -> Verdict: ...

    @abstractmethod
    def place(self, right: Verdict) -> int:
        """Which of the position's answers this is, in whatever order it was written."""

    @abstractmethod
    def set_out(self, miss: str) -> Json:
        """The pieces to build with, as the game's board draws them, after this wrong call."""


class Step(NamedTuple):
    before: Any
    move: Move
    after: Any


class Deed(NamedTuple):
    """Something that a player did."""

    seat: int
    text: str
    right: bool | None = None


class Turn(NamedTuple):
    title: str
    position: Position
    deeds: Sequence[Deed]
    after: Any
    """The state that it left."""


class Tapping(NamedTuple):
    prompt: str
    slots: Sequence[Json]
    read: Callable[[Sequence[str], str], Position]
    """Takes each slot's text, and a version."""
    versions: Mapping[str, str] = {}


class Hunting(NamedTuple):
    begin: Callable[[str, Chance], Hunt]
    versions: Mapping[str, str]
    button: str
    face_down: Json
    """The pieces before that button is pressed."""


class Front(NamedTuple):
    """All that the real table, a replay and a class challenge need of one game."""

    game: GameType
    tapping: Tapping
    turns: Callable[[Any, Iterable[Step]], Iterable[Turn]]
    score: Callable[[int], str]
    hunting: Hunting | None = None
