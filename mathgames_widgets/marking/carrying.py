"""The first release kept no hand-ins, so the marks in its gradebook are carried into the book."""

import csv
import io
import json
import zlib
from contextlib import suppress

from ..classbook.book import CARRIED, Book, Week
from ..classbook.collecting import HOMEWORK
from ..classbook.folders import take_folder
from ..classbook.owning import find_owners
from ..homework.folder import Folder
from ..homework.sheet import Sheet
from ..homework.work import Work
from ..storage import files
from ..storage.document import fingerprint
from ..storage.shapes import MISSHAPEN

GRADES = "grades.csv"


def take_whole(book: Book, folder: Folder) -> Week:
    """`take_folder`, with the marks of a folder that no book has known."""
    unknown = not book.week_of(folder.places[0].sheet.id)
    week = take_folder(book, folder)
    marked = any(piece.sheet in week.sheets for piece in book.pieces)
    if unknown and not marked and (folder.path / GRADES).is_file():
        text = files.decoded(files.read(folder.path / GRADES, files.MOST_OURS))
        with book.changing():
            with suppress(csv.Error):
                for row in csv.DictReader(io.StringIO(text)):
                    with suppress(*MISSHAPEN):  # a row of the teacher's own
                        _carry(book, _sheet_of(folder, row["Name"]), row)
            find_owners(book)
    return next(each for each in book.weeks if each.id == week.id)


def _sheet_of(folder: Folder, label: str) -> Sheet:
    """Namesakes were numbered as their files are."""
    by_file = [place for place in folder.places if place.file == label or not place.name]
    (place,) = by_file or [place for place in folder.places if place.name == label]
    return place.sheet


def _carry(book: Book, sheet: Sheet, row: dict[str, str]) -> None:
    cells = [row[f"Puzzle {n}"] for n in range(1, len(sheet.items) + 1)]
    earned = [float(cell) if cell else None for cell in cells]
    possible = all(
        0 <= (got or 0) <= item.points for got, item in zip(earned, sheet.items, strict=True)
    )
    if row["Points"] and possible:
        work = Work.on(sheet, sheet.name or row["Name"])
        id_ = CARRIED + fingerprint([sheet.id, work.name])
        body = zlib.compress(work.written())
        book.file.add("work", id_, HOMEWORK, sheet.id, work.name, json.dumps(earned), body)
        book.file.add("files", id_, GRADES)
