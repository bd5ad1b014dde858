"""Takes a folder of homework, or another copy of the book, into a classbook."""

from __future__ import annotations

import json
import os
from dataclasses import replace
from pathlib import Path

from ..errors import BadValue
from ..homework.folder import COPY, POINTER, SOURCE, Folder, open_folder
from ..homework.sheet import Sheet
from ..homework.work import Work
from ..jobs import track
from ..language.language import Language
from ..language.phrases import _
from ..lessons.work import LessonWork
from ..practice.record import PracticeRecord
from ..puzzles.journal import Journal
from ..roster.pupils import OUR_ID, Pupil, found_again
from ..storage import files
from ..storage.document import Document
from .book import HOMEWORK, JOURNAL, LESSON, OF_ONE_WEEK, PRACTICE, Book, Week, way_to
from .carrying import carry
from .enrolling import admit, correct, pooled
from .evidence import unpacked
from .owning import find_owners

_DOCUMENTS: dict[str, type[Document]] = {
    HOMEWORK: Work,
    LESSON: LessonWork,
    PRACTICE: PracticeRecord,
    JOURNAL: Journal,
}


def book_of(folder: Folder) -> Book:
    """That of the class which it was set for or taken into, or else its own."""
    if (path := _pointed_at(folder.path)) is None:
        return Book(folder.path / OF_ONE_WEEK)
    if not path.is_file():
        says = _(
            "{folder} belongs to the classbook {name}, which is no longer at {path}. Take the "
            "folder into that class again, or delete {pointer} to mark it by itself."
        )
        raise BadValue(says.fill(folder=folder.path, name=path.stem, path=path, pointer=POINTER))
    return Book(path)


def is_free(book: Book, folder: Path) -> bool:
    """Unless it is another class's."""
    path = _pointed_at(folder)
    return not (path and path.exists()) or (book.path.exists() and path.samefile(book.path))


def check_free(book: Book, folder: Path) -> None:
    if not is_free(book, folder):
        says = _("{folder} holds homework of another class. Name another folder.")
        raise BadValue(says.fill(folder=folder))


def follow(folder: Path) -> None:
    """Tell a folder's class, if it has one, of whoever has been added to the folder alone."""
    if (path := _pointed_at(folder)) and path.is_file():
        take_folder(Book(path), open_folder(folder))


def class_language(folder: Path) -> Language | None:
    path = _pointed_at(folder)
    return Book(path).language if path and path.is_file() else None


def _pointed_at(folder: Path) -> Path | None:
    if not (folder / POINTER).is_file():
        return None
    way = files.decoded(files.read(folder / POINTER, 10_000)).strip().replace("\0", "")
    return Path(os.path.normpath(folder / way))


def take_folder(book: Book, folder: Folder) -> Week:
    """Its puzzles, its pupils, and any marking of its own. Done again, it adds what is new."""
    week = folder.id + "*" * folder.for_all
    own = folder.path / OF_ONE_WEEK
    check_free(book, folder.path)
    with book.changing():
        # Whoever is in an old week, but not on the class's own list, has left since.
        listed = any(did == "list" for did, __ in book.every("did").values())
        unknown = not any(book.week_of(place.sheets[0].id) for place in folder.places)
        had_a_class = listed and unknown and not book.alone
        pooling = own.exists() and not (book.alone or _pointed_at(folder.path))
        if pooling:
            _pool(book, Book(own), as_leavers=had_a_class)
        step, sheet, for_all = book.step(), folder.places[0].sheet, folder.for_all
        folder = replace(folder, places=[p for p in folder.places if not book.erased(p.sheet.id)])
        if not book.said("week", week):
            source = next(path for name in (SOURCE, COPY) if (path := folder.path / name).exists())
            set_ = {"title": folder.title, "out_of": sheet.points, "puzzles": len(sheet.items)}
            at = int(source.stat().st_mtime * 1000)
            book.say(step, week, "week", {**set_, "at": at, "for_all": for_all})
        place = way_to(folder.path, book.path.parent)
        if book.value("folder", week) != place or all(each.id != week for each in book.weeks):
            book.say(step, week, "folder", place)
        if for_all and not book.alone and not book.week_of(sheet.id):
            for member in book.current:
                book.say(step, f"{week} {member.id}", "owed", True)
        owners = [""] if for_all else _owners(book, folder, step, had_a_class)
        for each, owner in zip(folder.places, owners, strict=True):
            for sheet in (sheet for sheet in each.sheets if not book.week_of(sheet.id)):
                book.file.add("sheets", sheet.id, week, owner, json.dumps(sheet.stored()))
        if unknown and not pooling:
            carry(book, folder)
        book.file.purge()
        find_owners(book)
    if not book.alone:
        files.write(folder.path / POINTER, f"{way_to(book.path, folder.path)}\n".encode())
    return next(each for each in book.weeks if each.id == week)


def merge(book: Book, other: Path) -> None:
    """All that another copy holds, such as a sync program's conflicted one. It is only read."""
    if not other.is_file():
        raise BadValue(_("There is no file {path}.", path=other))
    if book.path.exists() and other.samefile(book.path):
        raise BadValue(_("{path} is this classbook itself.", path=other))
    theirs = Book(other)
    with book.changing():
        ours = {id_ for member in book.members for id_ in member.ids}
        if ours and theirs.members and all(ours.isdisjoint(each.ids) for each in theirs.members):
            raise BadValue(_("{path} is not a copy of {name}.", path=other, name=book.name))
        _pool(book, theirs, as_leavers=False)
        find_owners(book)


def _pool(book: Book, other: Book, as_leavers: bool) -> None:
    """A child who joined in each copy apart has two ids, and is made one."""
    new = [each for each in other.members if not any(map(book.member, each.ids))]
    known = [each for each in book.members if not any(map(other.member, each.ids))]
    folders = book.every("folder")
    _read_through(other)
    book.file.pool(other.file)
    book.load()
    step = book.step()
    for week, folder in folders.items():  # theirs are from where that copy lies
        book.say(step, week, "folder", folder)
    found = found_again([_unnumbered(each.pupil) for each in new], [each.pupil for each in known])
    for number, member in enumerate(new):
        if number in found.unsure:
            book.say(step, f"{member.id} {known[found.places[number]].id}", "same", None)
        elif number in found.places:
            ours = known[found.places[number]]
            book.say(step, f"{member.id} {ours.id}", "same", True)
            for what in ("name", "details", "level", "left"):
                book.say(step, ours.id, what, getattr(ours, what))
        elif as_leavers:
            book.say(step, member.id, "left", True)
    for one, another in found.maybe:
        book.say(step, f"{new[one].id} {known[another].id}", "same", None)
    book.file.purge()
    book.load()


def _read_through(copy: Book) -> None:
    """A book only grows, so damage that came in from a copy could never be taken out."""
    copy.file.check_pages()
    with copy.file.opened(), copy.file.reading():
        for (sheet,) in track(copy.file.rows("SELECT body FROM sheets"), _("Reading")):
            Sheet.from_json(json.loads(sheet))
        for (evidence,) in copy.file.rows("SELECT evidence FROM work"):
            list(unpacked(evidence))
        for piece in track(copy.pieces, _("Reading")):
            _DOCUMENTS[piece.kind].from_json(json.loads(copy.body(piece)))


def _owners(book: Book, folder: Folder, step: str, as_leavers: bool) -> list[str]:
    """Whose each place is. A sheet that is in the book never changes hands."""
    owners: dict[int, str] = {}
    for number, place in enumerate(folder.places):
        first = place.sheets[0].id
        week, ours = book.week_of(first), place.details.get(OUR_ID, "")
        if member := book.member(week.sheets[first] if week else ours):
            owners[number] = member.id
            if book.alone:  # which has no other way to hear of a corrected name
                details = pooled(place.details, member.details)
                name = member.name if place.name in member.names else place.name
                correct(book, step, member, name=name, details=details)
    new = [number for number in range(len(folder.places)) if number not in owners]
    pupils = [_unnumbered(folder.places[number].pupil) for number in new]
    known = [member for member in book.members if member.id not in owners.values()]
    found = found_again(pupils, [member.pupil for member in known])
    for at, (number, pupil) in enumerate(zip(new, pupils, strict=True)):
        if at in found.places and at not in found.unsure:
            owners[number] = known[found.places[at]].id
        else:
            owners[number] = admit(book, pupil, step, left=as_leavers)
    for one, other in (*found.maybe, *((at, found.places[at]) for at in found.unsure)):
        book.say(step, f"{known[other].id} {owners[new[one]]}", "same", None)
    return [owners[number] for number in range(len(folder.places))]


def _unnumbered(pupil: Pupil) -> Pupil:
    return Pupil(pupil.name, pooled({}, pupil.details), pupil.level)
