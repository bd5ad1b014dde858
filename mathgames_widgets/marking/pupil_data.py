"""All that a classbook has on one pupil: to hand over, or to erase for good."""

import io
import json
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from ..classbook import handins
from ..classbook.book import OF_ONE_WEEK, Book, Member, Piece, Week
from ..classbook.collecting import Collected
from ..classbook.marks import attempts_of, marks_of
from ..errors import BadValue
from ..homework.folder import (
    ANSWER_KEY,
    CODES,
    COPY,
    FEEDBACK,
    PRINT,
    PUPILS,
    WORKSHEETS,
    open_folder,
)
from ..homework.work import Work
from ..jobs import watched_by
from ..language.phrases import Words, _, listed
from ..storage import files
from ..storage.shapes import plain
from . import gradebook, grading, report, term_pages
from .templating import is_a_page
from .term import Term

EXPORT = b"mathgames pupil 1"


def exported(book: Book, member: Member) -> bytes:
    """A zip: who they are, with their marks and every attempt; their pages; and their files."""
    marks = [m for rows in marks_of(book, book.weeks).values() for m in rows if m.member is member]
    term = Term(book)
    shown = sorted([*term.profiles[member].evidence, *term.profiles[member].aside])
    about = {
        "name": member.name,
        "names": sorted(member.names),
        "details": member.details,
        "level": member.level,
        "left": member.left,
        "marks": [
            {"week": m.week.label, "points": m.points, "out_of": m.week.out_of, "given": m.given}
            for m in marks
        ],
        "attempts": [
            {
                "at": _when(each.at),
                "source": each.source,
                "puzzle": " ".join([each.puzzle.prompt, *each.puzzle.shown]),
                "answer": each.answer,
                "outcome": each.outcome,
            }
            for each in attempts_of(book, member)
        ],
        "evidence": [plain(e) | {"at": _when(e.at)} for e in shown],
    }
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = EXPORT
        archive.writestr("pupil.json", json.dumps(about, ensure_ascii=False, indent=1))
        archive.writestr("skills.html", term_pages.pupils_page(term, [member]))
        for mark in (mark for mark in marks if mark.attempted):
            archive.writestr(
                f"feedback/{files.file_name(mark.week.label)}.html",
                report.feedback(mark, book.language),
            )
        for piece in _theirs(book, member):
            archive.writestr(f"work/{piece.kind} {piece.id}.json", book.body(piece))
    return packed.getvalue()


def export(book: Book, member: Member, folder: Path) -> Path:
    path = files.own_place(folder / f"{member.file}.zip", _is_an_export)
    files.write(path, exported(book, member))
    return path


@watched_by(None)  # half an erasure would be worse than a wait
def erase(book: Book, member: Member) -> list[Words]:
    """From the book, and from all that was written for its weeks. It cannot be undone."""
    pieces, weeks = _theirs(book, member), book.weeks
    sheets = {id_ for week in weeks for id_, owner in week.sheets.items() if owner in member.ids}
    theirs = {book.body(piece) for piece in pieces}
    with book.changing():
        for id_ in (*member.ids, *sheets, *(piece.id for piece in pieces)):
            book.file.add("erased", id_)
        book.file.purge()
    left: list[Path] = []
    ours = files.own_place(book.path.with_name(f"{member.file}.zip"), _is_an_export)
    doomed, reported = [ours], term_pages.homes_of(book)
    for home in reported:
        doomed += _pages_in(term_pages.places(book, home).each, member)
    for week in book.weeks:
        left += [] if week.folder.exists() else [week.folder]
        for home in week.folders:
            doomed += _files_in(home, member, sheets)
            for path, only_theirs in _handed_in(home, sheets, theirs):
                (doomed if only_theirs else left).append(path)
    for path in doomed:
        try:
            files.remove(path)
        except OSError:
            left.append(path)
    for week in book.weeks:
        for home in filter(Path.exists, week.folders):
            left += _write_again(book, replace(week, folder=home))
    left += _gradebooks_again(book, book.weeks, term=True)
    for home in reported:
        try:
            term_pages.write_pages(Term(book), home)
        except BadValue:
            left += term_pages.places(book, home)
    said: list[Words] = [
        _(
            "{name} is erased from {book} and from its weeks' folders.",
            name=member.label,
            book=book.name,
        ),
        _(
            "Delete any copies that you keep elsewhere, such as class lists, zips of hand-ins, "
            "downloads, backups, and the pupil's own files."
        ),
    ]
    stuck = _("These were not found, or could not be changed, so see to them yourself: {files}.")
    return [*said, stuck.fill(files=listed(list(map(str, left))))] if left else said


def _is_an_export(data: bytes) -> bool:
    return data.endswith(EXPORT)


def _theirs(book: Book, member: Member) -> list[Piece]:
    return [piece for piece in book.pieces if book.owner(piece) is member]


def _files_in(home: Path, member: Member, sheets: set[str]) -> Iterator[Path]:
    """It also takes their place out of the teacher's copy of the puzzles."""
    yield home / OF_ONE_WEEK  # all that it held was taken into the class
    with suppress(BadValue):
        folder = open_folder(home)
        places = [place for place in folder.places if place.sheets[0].id in sheets]
        for place in places:
            yield from (folder.notebook(place), home / PRINT / PUPILS / f"{place.file}.pdf")
            yield from (home / PRINT / name for name in (WORKSHEETS, ANSWER_KEY))
            yield home / CODES
        folder.places = [place for place in folder.places if place not in places]
        if not folder.places:
            yield home / COPY
        elif places:
            folder.save()
    yield from _pages_in(home / FEEDBACK, member)


def _pages_in(folder: Path, member: Member) -> Iterator[Path]:
    """A namesake's page may go too, but is written again."""
    names = "|".join(re.escape(files.file_name(name)) for name in member.names)
    for path in folder.glob("*.html"):
        named = re.fullmatch(rf"({names})( \(\d+\))?( - mathgames.*)?", path.stem)
        yield from [path] if named and files.own_place(path, is_a_page) == path else ()


def _handed_in(home: Path, sheets: set[str], bodies: set[bytes]) -> Iterator[tuple[Path, bool]]:
    """The files with their work in, each with whether it has nobody else's."""
    for path in (*(home / grading.HANDINS).glob("*"), *(home / PUPILS).glob("*.json")):
        found = handins.in_file(path.name, path)
        works = [each.work for each in found if isinstance(each, handins.HandIn)]
        own = [w.written() in bodies or (isinstance(w, Work) and w.sheet in sheets) for w in works]
        if any(own):
            yield path, all(own)


def _write_again(book: Book, week: Week) -> list[Path]:
    try:
        if (week.folder / grading.REPORT).exists():
            grading.write_up(book, [week], Collected())
    except BadValue:
        return [week.folder / grading.REPORT]
    return _gradebooks_again(book, [week], term=False)


def _gradebooks_again(book: Book, weeks: list[Week], term: bool) -> list[Path]:
    stuck = []
    for format_ in gradebook.FORMATS:
        out, __ = grading.gradebook_at(book, weeks, None, format_, term)
        try:
            if out.exists():
                grading.write_gradebook(book, weeks, out, format_, term)
        except BadValue:
            stuck.append(out)
    return stuck


def _when(at: int) -> str | None:
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(at / 1000, UTC).isoformat(timespec="seconds")
    return None
