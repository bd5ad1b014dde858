"""What a class has shown so far: each pupil's skills, the slips they share, and who has stopped."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from .. import registry
from ..classbook.book import Book, Member
from ..classbook.evidence import evidence_by_pupil
from ..classbook.marks import EXCUSED, Mark, marks_of
from ..jobs import track
from ..language.phrases import Words, _
from ..mastery import Standing
from ..puzzles.evidence import Evidence
from ..skills.map import SKILLS, STRANDS
from ..skills.planning import DAY
from ..skills.profile import HeldSlip, Profile
from ..storage.document import timestamp

TERM = 13 * 7 * DAY
LAPSE = 2
"""A pupil who has missed so many pieces of homework in a row has stopped handing in."""
_RISING: Sequence[Standing] = ("not_yet", "nearly", "secure")


class Outset(NamedTuple):
    at: int
    standing: Standing


class Followed(Profile):
    """It notes where each skill stood on the term's first day that there was enough to tell."""

    def __init__(self, evidence: Iterable[Evidence], now: int) -> None:
        self.now = now
        self.outsets: dict[str, Outset] = {}
        super().__init__(evidence)

    def add(self, each: Evidence) -> None:
        super().add(each)
        known = self.outsets.get(each.skill)
        first_day = known.at // DAY == each.at // DAY if known else each.at > self.now - TERM
        if first_day and (standing := self.standing(each.skill, each.at)) != "unknown":
            self.outsets[each.skill] = Outset(each.at, standing)


class Cell(NamedTuple):
    member: Member
    skill: str
    standing: Standing
    answers: Sequence[Evidence]
    outset: Outset | None

    @property
    def change(self) -> int:
        """Above 0 if they have risen this term, and below if they have fallen."""
        if not self.outset or self.standing == "unknown":
            return 0
        return _RISING.index(self.standing) - _RISING.index(self.outset.standing)


class SlipGroup(NamedTuple):
    slip: str
    skill: str
    """The one in which most of them made it."""
    pupils: dict[Member, HeldSlip]


class Lapsed(NamedTuple):
    member: Member
    missed: int
    last: Mark | None


class Term:
    def __init__(self, book: Book, now: int | None = None) -> None:
        self.book, self.now = book, now or timestamp()
        self.members = book.current
        shown = evidence_by_pupil(book)
        self.profiles = {
            member: Followed(shown[member], self.now) for member in track(book.members, _("Skills"))
        }

    @cached_property
    def strands(self) -> dict[Words, list[str]]:
        """The skills that somebody in the class has met."""
        met = {skill for member in self.members for skill in self.profiles[member].by_skill}
        every = {strand.title: [each.id for each in strand.skills] for strand in STRANDS.values()}
        every[_("Other puzzles")] = [kind for kind in registry.kinds() if kind not in SKILLS]
        found = {title: [id_ for id_ in ids if id_ in met] for title, ids in every.items()}
        return {title: skills for title, skills in found.items() if skills}

    def cell(self, member: Member, skill: str) -> Cell:
        own = self.profiles[member]
        answers, outset = own.by_skill.get(skill, ()), own.outsets.get(skill)
        return Cell(member, skill, own.standing(skill, self.now), answers, outset)

    def cells(self, skill: str) -> list[Cell]:
        return [self.cell(member, skill) for member in self.members]

    def cells_of(self, member: Member) -> list[Cell]:
        return [self.cell(member, skill) for skill in SKILLS]

    def groups(self) -> list[SlipGroup]:
        """The largest first."""
        holding: dict[str, dict[Member, HeldSlip]] = defaultdict(dict)
        for member in self.members:
            for held in self.profiles[member].slips():
                holding[held.name][member] = held
        groups = (
            SlipGroup(slip, Counter(h.skill for h in pupils.values()).most_common(1)[0][0], pupils)
            for slip, pupils in holding.items()
        )
        return sorted(groups, key=lambda group: -len(group.pupils))

    @cached_property
    def homework(self) -> dict[Member | None, list[Mark]]:
        """What each owed. A week counts once somebody has handed it in."""
        owed = defaultdict(list)
        for marks in marks_of(self.book, self.book.weeks).values():
            if any(mark.points is not None for mark in marks):
                for mark in (mark for mark in marks if mark.given != EXCUSED):
                    owed[mark.member].append(mark)
        return owed

    def stopped(self) -> list[Lapsed]:
        found = []
        for member in self.members:
            latest = self.homework[member][::-1]
            missed = len(list(takewhile(lambda mark: mark.missing, latest)))
            if missed >= LAPSE:
                found.append(Lapsed(member, missed, next(iter(latest[missed:]), None)))
        return sorted(found, key=lambda each: -each.missed)
