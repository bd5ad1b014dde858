"""The first release kept no hand-ins, so its marks are carried over from its pages of feedback."""

import html
import json
import re
import zlib
from contextlib import suppress
from pathlib import Path

from ..homework.folder import FEEDBACK, Folder
from ..homework.sheet import Sheet
from ..homework.work import Work
from ..storage import files
from ..storage.document import fingerprint
from ..storage.shapes import MISSHAPEN
from .book import CARRIED, HOMEWORK, Book
from .evidence import packed

_PUZZLE = re.compile(r"<h2><small>([\d.]+) of [\d.]+</small>(.*?)</section>", re.DOTALL)
_NAME = re.compile("<h1>(.*?)</h1>")


def carry(book: Book, folder: Folder) -> None:
    for place in folder.places:
        pages = folder.path / FEEDBACK
        for path in [pages / f"{place.file}.html"] if place.name else sorted(pages.glob("*.html")):
            with suppress(*MISSHAPEN):  # there is none, or it is not a page of ours
                _carry(book, place.sheet, path)


def _carry(book: Book, sheet: Sheet, path: Path) -> None:
    page = files.read(path, files.MOST_OURS).decode()
    earned = [
        None if "You gave no answer." in rest else min(float(points), item.points)
        for (points, rest), item in zip(_PUZZLE.findall(page), sheet.items, strict=True)
    ]
    work = Work.on(sheet, sheet.name or html.unescape(_NAME.findall(page)[0]))
    id_, body = CARRIED + fingerprint([sheet.id, path.stem]), zlib.compress(work.written())
    book.file.add("work", id_, HOMEWORK, sheet.id, work.name, json.dumps(earned), packed(), body)
    book.file.add("files", id_, f"{FEEDBACK}/{path.name}")
