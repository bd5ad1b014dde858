"""What each piece of work showed. It is worked out when it comes, so no report poses a puzzle."""

import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter

from ..jobs import track
from ..language.phrases import _
from ..lessons.work import LessonWork
from ..practice.record import PracticeRecord
from ..puzzles.evidence import Evidence
from ..puzzles.progress import Policy, Progress
from .book import JOURNAL, Book, Member

_ROW = attrgetter(
    "at", "source", "skill", "right", "hints", "guess", "level", "asked", "answer", "slips"
)
"""As it is stored: a year's are read at once, and rows are quicker than names.

One that is set aside has its reason after these."""
_SHAPES = {(int, str, str, bool, int, guess, int, str, str) for guess in (int, float)}


def goes_in(work: LessonWork | PracticeRecord) -> Iterator[tuple[Progress, int]]:
    """Each with its level within its skill, or 0."""
    if isinstance(work, LessonWork):
        yield from ((at, each.level) for each in work.answers if (at := each.progress(work.name)))
        return
    for dealt in work.puzzles:
        if puzzle := dealt.puzzle:
            begun = Progress(puzzle, Policy(), work.name, "practice")
            yield begun.replayed(dealt.presses), dealt.skill_level


def packed(evidence: Iterable[Evidence | None] = ()) -> bytes:
    rows = [(*_ROW(each), each.aside) if each.aside else _ROW(each) for each in evidence if each]
    return zlib.compress(json.dumps(rows).encode())


def evidence_by_pupil(book: Book) -> dict[Member, list[Evidence]]:
    """Journals come last: they repeat hand-ins, which were marked here and have their levels."""
    kept = dict(book.file.rows("SELECT id, evidence FROM work")) if book.pieces else {}
    found: dict[Member, list[Evidence]] = {member: [] for member in book.members}
    pieces = sorted(book.pieces, key=lambda piece: piece.kind == JOURNAL)
    for piece in track(pieces, _("Reading")):
        if piece.id in kept and (owner := book.owner(piece)):
            with book.file.reading():
                found[owner] += unpacked(kept[piece.id])
    return found


def unpacked(data: bytes) -> Iterator[Evidence]:
    """Raises one of MISSHAPEN, or zlib's error."""
    for *row, last in json.loads(zlib.decompress(data)):
        aside, slips = (last, row.pop()) if isinstance(last, str) else ("", last)
        if tuple(map(type, row)) not in _SHAPES:
            raise ValueError
        "".join([row[1], row[2], *row[-2:], aside, *slips]).encode()  # all are whole text
        yield replace(Evidence(*row), slips=tuple(slips), aside=aside) if last else Evidence(*row)
