"""A pupil's work: all that they did, and no score. Any two copies merge, so none is ever lost."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..arguments import a_list, one_of, whole_number
from ..arithmetic.symbols import MAX_CHARACTERS
from ..play.game import Json
from ..puzzles.hints import HINT
from ..roster.names import MAX_NAME, tidy
from ..storage import document as formats
from .sheet import MAX_PUZZLES, MAX_TITLE, Sheet

FORMAT, VERSION = "mathgames answers", 1
KINDS = ("answer", HINT, "start_again")
MAX_MOVES = 5000
LATEST = 2**52
"""A browser can hold no later time exactly."""


class Move(NamedTuple):
    at: int
    """Milliseconds since 1970."""
    puzzle: int
    kind: str
    what: str


@dataclass(frozen=True)
class Work:
    assignment: str
    title: str
    sheet: str
    name: str
    moves: tuple[Move, ...] = ()

    @classmethod
    def on(cls, sheet: Sheet, name: str) -> Work:
        return cls(sheet.assignment, sheet.title, sheet.id, name)

    def after(self, now: float, puzzle: int, kind: str, what: str) -> Work:
        """With one more move, which comes last even if this machine's clock is behind."""
        at = max([int(now * 1000), *(move.at + 1 for move in self.moves[-1:])])
        return replace(self, moves=(*self.moves, Move(min(at, LATEST), puzzle, kind, what)))

    def merged(self, other: Work) -> Work:
        return replace(self, moves=tuple(sorted({*self.moves, *other.moves})))

    def stored(self) -> Json:
        moves = [move._asdict() for move in self.moves]
        return {"format": FORMAT, "version": VERSION, **vars(self), "moves": moves}

    def written(self) -> str:
        return json.dumps(self.stored(), ensure_ascii=False).replace('{"at"', '\n{"at"') + "\n"


def read_work(stored: object) -> Work:
    with formats.reading(stored, FORMAT, VERSION) as work:
        moves = {
            Move(
                whole_number("A time", move["at"], 0, LATEST),
                whole_number("A puzzle's place", move["puzzle"], 0, MAX_PUZZLES - 1),
                one_of("A move", move["kind"], KINDS),
                formats.text_of(move["what"], MAX_CHARACTERS),
            )
            for move in a_list("moves", work["moves"], "[…]", 2 * MAX_MOVES)  # room for a merger
        }
        if not (name := tidy(formats.text_of(work["name"], MAX_NAME))):
            raise TypeError
        return Work(
            formats.text_of(work["assignment"], 12),
            tidy(formats.text_of(work["title"], MAX_TITLE)),
            formats.text_of(work["sheet"], 12),
            name,
            tuple(sorted(moves)),
        )
