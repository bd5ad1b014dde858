"""The marks, which follow from the attempts and from the teacher's own word."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from ..lessons.work import LessonWork
from ..practice.record import PracticeRecord
from ..pupils.names import likeness, may_be
from ..puzzles.progress import Attempt, Progress
from ..roster.pupils import Pupil
from ..storage import files
from .book import HOMEWORK, JOURNAL, LESSON, Book, Member, Piece, Week
from .collecting import Scored, scored
from .evidence import goes_in
from .owning import Doubt, doubts

EXCUSED: Literal["excused"] = "excused"
Given = float | Literal["excused"] | None


@dataclass(eq=False)
class Mark:
    """One row of one week. It has no `member` for a typed name that is nobody's yet."""

    book: Book
    week: Week
    label: str
    file: str
    """What their feedback is called."""
    member: Member | None
    pieces: list[Piece] = field(default_factory=list)
    given: Given = None
    """By the teacher, in place of what the work earns."""

    @property
    def pupil(self) -> Pupil:
        return self.member.pupil if self.member else Pupil(self.pieces[0].name)

    @cached_property
    def earned(self) -> list[float | None]:
        """Each puzzle's best in any copy, so that more work can never lower a mark."""
        puzzles = zip(
            [None] * self.week.puzzles, *(each.earned for each in self.pieces), strict=True
        )
        return [max((each for each in goes if each is not None), default=None) for goes in puzzles]

    @property
    def from_work(self) -> float:
        return round(sum(filter(None, self.earned)), 2)

    @property
    def points(self) -> float | None:
        """None if nothing was handed in, or they are excused."""
        if self.given is not None:
            return None if self.given == EXCUSED else self.given
        return self.from_work if self.pieces else None

    @property
    def attempted(self) -> list[Piece]:
        return [piece for piece in self.pieces if not piece.carried]

    @property
    def missing(self) -> bool:
        return not self.pieces and self.given is None

    @cached_property
    def scored(self) -> Scored:
        """For each puzzle, the go that counts."""
        copies = [scored(self.book, piece) for piece in self.attempted]
        return [
            max(goes, key=lambda go: (go[0].earned(go[1]), bool(go[1].attempts), go[1].presses))
            for goes in zip(*copies, strict=True)
        ]


def marks_of(book: Book, weeks: Sequence[Week]) -> dict[Week, list[Mark]]:
    """A row for each pupil that a week was set for. A leaver has one only if they have a mark."""
    work: dict[tuple[Week | None, Member | None], list[Piece]] = defaultdict(list)
    for piece in (piece for piece in book.pieces if piece.kind == HOMEWORK):
        work[book.week_of(piece.sheet), book.owner(piece)].append(piece)
    open_ = doubts(book) if book.alone else []
    marks: dict[Week, list[Mark]] = {}
    for week in weeks:
        with_sheets = set(map(book.member, week.sheets.values()))
        rows = marks[week] = []
        for member in book.members:
            theirs = [f"{week.id} {id_}" for id_ in member.ids]
            given = book.value("mark", *theirs)
            mark = Mark(book, week, member.label, member.file, member, work[week, member], given)
            asked = book.alone or member in with_sheets or book.said("owed", *theirs)
            if not mark.missing or (asked and not member.left):
                rows.append(mark)
        rows += _unlisted(book, week, open_)
    return marks


def give_marks(book: Book, week: Week, given: Mapping[Member, Given]) -> None:
    """None gives back the mark that the work earns."""
    with book.changing():
        step = book.step("marks", week.id)
        for member, mark in given.items():
            book.say(step, f"{week.id} {member.id}", "mark", mark)


def attempts_of(book: Book, member: Member) -> list[Attempt]:
    """Every one that has come back, from homework, lessons and Practice, in order of time."""
    pieces = (piece for piece in book.pieces if book.owner(piece) is member)
    every = (attempt for piece in pieces for at in _goes(book, piece) for attempt in at.attempts)
    once = {(each.at, each.source, each.answer): each for each in every}
    return [once[key] for key in sorted(once)]


def _goes(book: Book, piece: Piece) -> Iterator[Progress]:
    if piece.kind == HOMEWORK:
        yield from (at for __, at in scored(book, piece))
    elif piece.kind != JOURNAL:
        read = LessonWork.read if piece.kind == LESSON else PracticeRecord.read
        with book.file.reading():
            work = read(book.body(piece))
        yield from (at for at, __ in goes_in(work))


def _unlisted(book: Book, week: Week, open_: Sequence[Doubt]) -> list[Mark]:
    """With no class, work that has no owner has a row of its own.

    Two pieces under one name are one child's only if they tried no puzzle in common.
    """
    ours = [doubt for doubt in open_ if doubt.week == week]
    real = [piece for piece in book.pieces if piece.sheet in week.sheets and not piece.carried]
    rows: list[Mark] = []
    for doubt in sorted(ours, key=lambda doubt: doubt.pieces[0].carried):
        if (first := doubt.pieces[0]).carried and any(_is_again(first, each) for each in real):
            continue
        same = [row for row in rows if likeness(row.pieces[0].name) == likeness(doubt.typed)]
        apart = [row for row in same if _tried(row.pieces).isdisjoint(_tried(doubt.pieces))]
        if apart and not doubt.fitting and not apart[0].pieces[-1].carried:
            apart[0].pieces += doubt.pieces
        else:
            rows.append(Mark(book, week, "", "", None, [*doubt.pieces]))
    # The better of two namesakes keeps the plain name, so that no later batch lowers a row.
    for row in sorted(rows, key=lambda row: -row.from_work):
        others: list[Member | Mark] = [*book.members, *rows]
        row.label = files.unused(typed := row.pieces[0].name, (each.label for each in others))
        row.file = files.unused(files.file_name(typed), (each.file for each in others))
    return sorted(rows, key=lambda row: row.file.casefold())


def _is_again(carried: Piece, piece: Piece) -> bool:
    rounded = [points and round(points, 2) for points in piece.earned]
    return carried.earned == rounded and may_be(piece.name, carried.name)


def _tried(pieces: Sequence[Piece]) -> set[int]:
    earned = (piece.earned for piece in pieces if not piece.carried)
    return {n for each in earned for n, points in enumerate(each) if points is not None}
