"""Takes hand-ins into a classbook. It only adds, so batches can come in any order, or twice."""

from __future__ import annotations

import hashlib
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, starmap

from ..homework.sheet import Item, Sheet
from ..homework.work import Work
from ..jobs import track
from ..language.phrases import Words, _
from ..lessons.work import LessonWork
from ..pupils.names import likeness, tidy
from ..puzzles.evidence import Evidence, evidence_of
from ..puzzles.journal import Journal
from ..puzzles.progress import Progress
from .book import HOMEWORK, JOURNAL, LESSON, PRACTICE, Book, Piece, Week
from .evidence import goes_in, packed
from .handins import Blank, Found, HandIn, Remark
from .owning import find_owners, presses

Scored = list[tuple[Item, Progress]]


@dataclass
class Collected:
    weeks: list[Week] = field(default_factory=list)
    """Those that it had work for."""
    taken: int = 0
    others: int = 0
    """How many of those files were lessons, Practice and journals."""
    blanks: list[Blank] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)


def collect(book: Book, found: Iterable[Found]) -> Collected:
    book.refresh()
    batch, handins = Collected(), []
    for each in found:
        if isinstance(each, Remark):
            batch.remarks.append(each)
        elif why := _elsewhere(book, each):
            batch.remarks.append(Remark("wrong assignment", each.file, why))
        elif isinstance(each, Blank):
            batch.blanks.append(each)
        elif each.work.begun:
            handins.append(each)
        elif isinstance(each.work, Work):
            batch.blanks.append(Blank(each.file, each.work.sheet))
    # Marked before the book is locked, so that another window is not kept waiting.
    known = {piece.id for piece in book.pieces}
    new = [_piece(book, each, known) for each in track(handins, _("Marking"))]
    with book.changing():
        for handin, (piece, evidence, body) in zip(handins, new, strict=True):
            book.file.add("work", *piece[:-1], json.dumps(piece.earned), evidence, body)
            book.file.add("files", piece.id, handin.file)
        book.file.purge()
        find_owners(book)
        sheets = {piece.sheet for piece, *__ in new if piece.kind == HOMEWORK}
        for week in (week for week in book.weeks if not sheets.isdisjoint(week.sheets)):
            _note_alike(book, week)
        _drop_outgrown(book, [piece for piece, *__ in new if piece.kind != HOMEWORK])
    batch.weeks = [week for week in book.weeks if not sheets.isdisjoint(week.sheets)]
    batch.taken = len(new)
    batch.others = sum(piece.kind != HOMEWORK for piece, *__ in new)
    return batch


def scored(book: Book, piece: Piece) -> Scored:
    return _scored_in(book, book.body(piece), piece.sheet)


def alike(book: Book) -> dict[str, tuple[Piece, Piece]]:
    """Pairs under two names with the same answers at the same times, which nobody has looked at."""
    pieces = {piece.id: piece for piece in book.pieces}
    pairs: dict[object, tuple[str, tuple[Piece, Piece]]] = {}
    seen = set()
    for subject, shown in book.every("alike").items():
        one, other = map(pieces.get, subject.split())
        if one and other:
            who = frozenset(book.owner(each) or likeness(each.name) for each in (one, other))
            key = book.week_of(one.sheet), who
            if not shown:
                seen.add(key)
            elif len(who) == 2:
                pairs.setdefault(key, (subject, (one, other)))
    return dict(pair for key, pair in pairs.items() if key not in seen)


def seen_alike(book: Book, subject: str) -> None:
    with book.changing():
        book.say(book.step("doubt"), subject, "alike", False)


def _scored_in(book: Book, work: bytes, sheet: str) -> Scored:
    with book.file.reading():
        set_ = _sheet(book.sheet(sheet))
    set_.check_kinds()  # one of the teacher's own that is not loaded is no damage
    with book.file.reading():
        return _scored(work, book.sheet(sheet))


@lru_cache(512)
def _sheet(stored: str) -> Sheet:
    return Sheet.from_json(json.loads(stored))


@lru_cache(512)
def _scored(work: bytes, sheet: str) -> Scored:
    """Remembered from collecting until the feedback has been written."""
    set_ = _sheet(sheet)
    return list(zip(set_.items, Work.from_json(json.loads(work)).progress(set_), strict=True))


def _piece(book: Book, handin: HandIn, known: set[str]) -> tuple[Piece, bytes, bytes]:
    """With its evidence and its body, as they are stored. What is known is not marked again."""
    work, body = handin.work, handin.work.written()
    id_, name = hashlib.sha256(body).hexdigest()[:16], tidy(work.name)[:100] or "?"
    evidence: Iterable[Evidence | None]
    if isinstance(work, Work):
        goes = [] if id_ in known else _scored_in(book, body, work.sheet)
        earned = [item.earned(at) if at.attempts else None for item, at in goes]
        piece = Piece(id_, HOMEWORK, work.sheet, name, earned)
        evidence = (evidence_of(at, item.level) for item, at in goes)
    elif isinstance(work, Journal):
        piece, evidence = Piece(id_, JOURNAL, "", name, []), work.evidence
    else:
        kind, sheet = (LESSON, work.lesson) if isinstance(work, LessonWork) else (PRACTICE, "")
        piece, evidence = Piece(id_, kind, sheet, name, []), starmap(evidence_of, goes_in(work))
    return piece, packed(() if id_ in known else evidence), zlib.compress(body)


def _elsewhere(book: Book, found: HandIn | Blank) -> Words:
    if isinstance(found, Blank):
        elsewhere = _("It is a notebook from another assignment or class.")
        return "" if book.week_of(found.sheet) else elsewhere
    work = found.work
    if not isinstance(work, Work):
        says = _("It is {name}'s Practice, lesson or journal, which only a class can take.")
        return says.fill(name=work.name) if book.alone else ""
    if book.week_of(work.sheet):
        return ""
    if book.erased(work.sheet):
        return _("It is the work of a pupil who has been erased.")
    says = _("It is {name}'s work on another assignment, “{title}”.")
    if any(week.id.startswith(work.assignment) for week in book.weeks):
        says = _("It is {name}'s work on another class's assignment, “{title}”.")
    return says.fill(name=work.name, title=work.title)


def _note_alike(book: Book, week: Week) -> None:
    answers = {
        piece.id: {each for each in presses(book, piece) if each[2] == "answer"}
        for piece in book.pieces
        if piece.sheet in week.sheets
    }
    given = defaultdict(list)
    for id_, own in answers.items():
        for answer in own:
            given[answer].append(id_)
    shared = Counter(pair for ids in given.values() for pair in combinations(ids[:50], 2))
    step = book.step()
    for pair, many in shared.items():
        subject = " ".join(pair)
        if 2 * many >= min(len(answers[id_]) for id_ in pair) and not book.said("alike", subject):
            book.say(step, subject, "alike", True)


def _drop_outgrown(book: Book, new: Sequence[Piece]) -> None:
    """Each week's copy of Practice or a journal holds all of the last, which need not be kept."""
    copies = defaultdict(list)
    for piece in (piece for piece in book.pieces if new and piece.kind != HOMEWORK):
        copies[book.owner(piece), piece.kind, piece.sheet].append(piece)
    for key in {(book.owner(piece), piece.kind, piece.sheet) for piece in new}:
        if not key[0] or len(copies[key]) < 2:
            continue
        done = {each.id: presses(book, each) for each in copies[key]}
        for id_, own in done.items():
            if any(own < other for other in done.values()):
                book.file.rows("DELETE FROM work WHERE id = ?", id_)
