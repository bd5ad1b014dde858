"""A sheet: one pupil's puzzles, with no answers. Both their notebook and the teacher hold it."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache

from ..arguments import a_list, one_of, shown, whole_number, yes_or_no
from ..errors import BadValue
from ..play.game import Json
from ..puzzles.hints import RUNGS
from ..puzzles.puzzle import Puzzle
from ..registry import KINDS
from ..roster.names import MAX_NAME
from ..storage import document as formats

FORMAT, VERSION = "mathgames homework", 1
MAX_PUZZLES = 100
MAX_TITLE = 100
MAX_POINTS = 1000
MAX_ATTEMPTS = 20
MAX_HINTS = RUNGS - 1
"""The last rung is the solution."""


def checked_points(points: object) -> float:
    if (
        isinstance(points, bool)
        or not isinstance(points, int | float)
        or not 0 < points <= MAX_POINTS
    ):
        raise BadValue(f"points must be above 0 and at most {MAX_POINTS:,}, not {shown(points)}.")
    return int(points) if points == int(points) else points


@dataclass(frozen=True)
class Item:
    """A puzzle, and the terms on which it is set."""

    kind: str
    material: Json
    points: float
    hints: int
    attempts: int

    def __post_init__(self) -> None:
        one_of("kind", self.kind, list(KINDS))
        checked_points(self.points)
        whole_number("hints", self.hints, 0, MAX_HINTS)
        whole_number("attempts", self.attempts, 1, MAX_ATTEMPTS)

    @property
    def key(self) -> tuple[str, str]:
        """The same for the same puzzle."""
        return self.kind, json.dumps(self.material, sort_keys=True)

    @cached_property
    def puzzle(self) -> Puzzle:
        return _posed(*self.key)


@lru_cache(4096)
def _posed(kind: str, material: str) -> Puzzle:
    return KINDS[kind].made_of(dict(json.loads(material)))


@dataclass(frozen=True)
class Sheet:
    id: str
    assignment: str
    title: str
    name: str
    """The pupil's; or none, if it is the one sheet for all."""
    held: bool
    """Whether feedback waits until marking."""
    items: tuple[Item, ...]

    @property
    def points(self) -> float:
        return round(sum(item.points for item in self.items), 2)

    def stored(self) -> Json:
        return {"format": FORMAT, "version": VERSION, **asdict(self)}


def read_sheet(stored: object) -> Sheet:
    with formats.reading(stored, FORMAT, VERSION) as sheet:
        items = a_list("items", sheet["items"], "[…]", MAX_PUZZLES)
        if not (items and sheet["id"].isalnum()):  # the id goes into file names
            raise TypeError
        return Sheet(
            formats.text_of(sheet["id"], 12),
            formats.text_of(sheet["assignment"], 12),
            formats.text_of(sheet["title"], MAX_TITLE),
            formats.text_of(sheet["name"], MAX_NAME),
            yes_or_no("held", sheet["held"]),
            tuple(Item(**item) for item in items),
        )
