"""A sheet: one pupil's puzzles, with no answers. Both their notebook and the teacher hold it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from .. import registry
from ..arguments import shown, whole_number
from ..arithmetic.school import ANY_SCHOOL, School
from ..errors import BadValue
from ..language.phrases import _
from ..pupils.names import MAX_NAME
from ..puzzles.hints import RUNGS
from ..puzzles.progress import Policy, Progress
from ..puzzles.puzzle import LEVELS, Puzzle, posed
from ..storage.document import Document, Entry
from ..storage.shapes import Json

MAX_PUZZLES = 100
MAX_TITLE = 100
MAX_POINTS = 1000
MAX_ATTEMPTS = 20
MAX_HINTS = RUNGS - 1
"""The last rung is the solution."""


def checked_points(points: object) -> float:
    if (
        isinstance(points, int | float)
        and not isinstance(points, bool)
        and 0 < points <= MAX_POINTS
    ):
        return int(points) if points == int(points) else points
    says = _("points must be above 0 and at most {most:,}, not {given}.")
    raise BadValue(says.fill(most=MAX_POINTS, given=shown(points)))


def check_heading(sheet: str, assignment: str, title: str, name: str) -> None:
    """What a sheet and the work on it both begin with. All of it may go into a file's name."""
    ids_fit = all(each.isalnum() and len(each) <= 12 for each in (sheet, assignment))
    if not ids_fit or len(title) > MAX_TITLE or len(name) > MAX_NAME:
        raise ValueError


@dataclass(frozen=True)
class Item(Entry):
    """A puzzle, and the terms on which it is set."""

    kind: str
    material: Json
    points: float
    hints: int
    attempts: int
    level: int = field(default=0, kw_only=True)
    """Within its skill, if it was made for one."""

    def __post_init__(self) -> None:
        whole_number("level", self.level, 0, len(LEVELS))
        checked_points(self.points)
        whole_number("hints", self.hints, 0, MAX_HINTS)
        whole_number("attempts", self.attempts, 1, MAX_ATTEMPTS)

    @cached_property
    def puzzle(self) -> Puzzle:
        return posed(registry.kind_named(self.kind), self.material)

    def earned(self, progress: Progress) -> float:
        """A quarter less for each earlier wrong try and each hint after the first."""
        counted = progress.attempts[-1:] if progress.held else progress.attempts
        shares = (
            {"right": 1, "partly": 1 / 2}.get(attempt.outcome, 0)
            * max(1, 4 - wrong_before - max(0, attempt.hints - 1))
            / 4
            for wrong_before, attempt in enumerate(counted)
        )
        return self.points * max(shares, default=0)


@dataclass(frozen=True)
class Sheet(Document):
    id: str
    assignment: str
    title: str
    name: str
    """The pupil's; or none, if it is the one sheet for all."""
    held: bool
    """Whether feedback waits until marking."""
    school: School = field(default=ANY_SCHOOL, kw_only=True)
    """The methods that the teacher had chosen, which go home with it."""
    items: tuple[Item, ...]

    format = "mathgames homework"
    other_format = _("It does not hold homework.")

    def __post_init__(self) -> None:
        check_heading(self.id, self.assignment, self.title, self.name)
        whole_number(_("The number of puzzles"), len(self.items), 1, MAX_PUZZLES)

    @property
    def points(self) -> float:
        return round(sum(item.points for item in self.items), 2)

    def check_kinds(self) -> None:
        """Raises BadValue for one that has not been registered."""
        for item in self.items:
            registry.kind_named(item.kind)

    def begun_by(self, pupil: str) -> list[Progress]:
        return [
            Progress(
                item.puzzle,
                Policy(item.attempts, item.hints, "held" if self.held else "at_once", skip=False),
                pupil,
                f"homework {self.assignment}",
            )
            for item in self.items
        ]
