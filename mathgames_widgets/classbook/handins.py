"""Finds the work in a folder or a zip, by what each file holds and never by its name."""

from __future__ import annotations

import io
import os
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..errors import BadValue
from ..homework import notebook
from ..homework.work import Work
from ..language.phrases import Words, _
from ..lessons.work import LessonWork
from ..practice.record import PracticeRecord
from ..pupils import drafts, known
from ..pupils.names import tidy
from ..puzzles.journal import Journal
from ..storage import files
from ..storage.copied import RECORD, marks_in
from ..storage.document import Damaged, parse
from ..storage.files import read_past

MAX_BYTES = Work.most_bytes
MAX_UNPACKED = 5 * MAX_BYTES
"""For one pupil's zip. A whole class's has no such limit."""
MAX_FILES = 20_000
DEEPEST = 3
"""Zips within zips: a platform's, a pupil's, and one to spare."""
_CLUTTER = ("__macosx", ".ipynb_checkpoints", ".ds_store", "thumbs.db", "desktop.ini", ".git")
GAMES = "games to go on with"
"""In the one file that a pupil takes from the site. They are not for marking."""
_OURS = (drafts.FILE, known.FILE, GAMES, RECORD)
_TOO_BIG = _("It is larger than the limit of {limit}.", limit=files.size(MAX_BYTES))
ZIP = b"PK\x03\x04"

TROUBLES = {
    "missing": _("Missing"),
    "repeated": _("Repeated"),
    "damaged": _("Damaged"),
    "oversized": _("Oversized"),
    "wrong assignment": _("Wrong assignment"),
    "not homework": _("Not homework"),
    "doubtful": _("Doubtful"),
    "alike": _("Alike"),
}


@dataclass(frozen=True)
class Remark:
    """Something for the teacher to look into."""

    trouble: str
    """One of TROUBLES."""
    who: Words
    """A file or a pupil."""
    why: Words

    @property
    def says(self) -> Words:
        return _(
            "{trouble}: {who}. {why}", trouble=TROUBLES[self.trouble], who=self.who, why=self.why
        )


@dataclass(frozen=True)
class HandIn:
    file: str
    work: Work | LessonWork | PracticeRecord | Journal


@dataclass(frozen=True)
class Blank:
    """A notebook with no answers in it."""

    file: str
    sheet: str


Found = HandIn | Blank | Remark


def listing(path: Path) -> list[tuple[str, Path]]:
    """The files to look into, each with what to call it."""
    if not path.exists():
        raise BadValue(_("There is no folder or file {path}.", path=path))
    if not path.is_dir():
        return [(path.name, path)]
    found: list[tuple[str, Path]] = []
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(name for name in inner if not _clutter(name))
        paths = (Path(folder, name) for name in sorted(names) if not _clutter(name))
        found += [(each.relative_to(path).as_posix(), each) for each in paths]
        if len(found) > MAX_FILES:
            raise BadValue(
                _(
                    "{path} holds more than the limit of {limit:,} files.",
                    path=path,
                    limit=MAX_FILES,
                )
            )
    return found


def in_file(name: str, path: Path) -> Iterator[Found]:
    name = tidy(name)
    try:
        if not path.is_file():
            yield Remark("damaged", name, _("It is not an ordinary file."))
            return
        data = read_past(path, MAX_BYTES)
    except OSError as error:
        yield Remark("damaged", name, f"{error.strerror}.")
        return
    # A whole class's zip may be of any size, as it is read one file at a time.
    for found in _in_zip(name, path, 1) if data.startswith(ZIP) else in_bytes(name, data):
        if not (_is_stray(found) and _was_copied(path.resolve())):
            yield found


def _is_stray(found: Found) -> bool:
    return isinstance(found, Remark) and found.trouble == "not homework"


def _was_copied(path: Path) -> bool:
    """What came with the program is no pupil's mistake, so nothing is said of it."""
    record = path.parent.parent / RECORD
    return record.is_file() and f"{path.parent.name}/{path.name}" in marks_in(record)


def _clutter(name: str) -> bool:
    return name.lower() in _CLUTTER + _OURS or name.startswith("._") or name.endswith(".saving")


def _in_zip(name: str, source: Path | io.BytesIO, depth: int) -> Iterator[Found]:
    copied: set[str] = set()
    for part in parts_of(name, source, depth, lambda steps: RECORD in steps[-1:]):
        if not isinstance(part, Remark):
            copied |= {part[0].removesuffix(RECORD) + each for each in marks_in(part[1])}
    for part in parts_of(name, source, depth, lambda steps: not any(map(_clutter, steps))):
        if isinstance(part, Remark):
            yield part
        else:
            found = in_bytes(*part, depth)
            yield from (each for each in found if not (_is_stray(each) and part[0] in copied))


def parts_of(
    name: str, source: Path | io.BytesIO, depth: int, wanted: Callable[[Sequence[str]], bool]
) -> Iterator[tuple[str, bytes] | Remark]:
    """The files in a zip, by name. `wanted` is given the steps of each one's path."""
    try:
        archive = zipfile.ZipFile(source)
    except Exception:  # the zip reader raises errors of many kinds
        yield Remark("damaged", name, _("It is a zip that breaks off."))
        return
    with archive:
        if "[Content_Types].xml" in archive.namelist():
            yield Remark("not homework", name, _("It is an Office document."))
        elif depth > DEEPEST or len(archive.filelist) > MAX_FILES:
            why = _(
                "The limit is {limit:,} files, in zips at most {deepest} deep.",
                limit=MAX_FILES,
                deepest=DEEPEST,
            )
            yield Remark("oversized", name, why)
        elif depth > 1 and sum(part.file_size for part in archive.filelist) > MAX_UNPACKED:
            yield Remark(
                "oversized",
                name,
                _("It unpacks to more than {limit}.", limit=files.size(MAX_UNPACKED)),
            )
        else:
            for part in archive.filelist:
                inside = part.filename.replace("\\", "/")
                if not inside.endswith("/") and wanted(PurePosixPath(inside).parts):
                    data = _unpacked(called := f"{name}/{tidy(inside)}", archive, part)
                    yield data if isinstance(data, Remark) else (called, data)


def _unpacked(name: str, archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes | Remark:
    if part.file_size > MAX_BYTES:
        return Remark("oversized", name, _TOO_BIG)
    try:
        with archive.open(part) as file:
            return file.read(MAX_BYTES + 1)
    except Exception:
        return Remark("damaged", name, _("It cannot be unpacked. Has the zip a password?"))


def in_bytes(name: str, data: bytes, depth: int = 0) -> Iterator[Found]:
    if len(data) > MAX_BYTES:
        yield Remark("oversized", name, _TOO_BIG)
    elif data.startswith(ZIP):
        yield from _in_zip(name, io.BytesIO(data), depth + 1)
    elif not data.strip():
        yield Remark("damaged", name, _("It is empty."))
    else:
        try:
            text = files.decoded(data).strip()
            ours = text.startswith("{") or name.endswith((".json", ".ipynb"))
            yield from list(_in_json(name, parse(text) if ours else None))
        except BadValue as error:
            yield Remark("damaged", name, error.cause if isinstance(error, Damaged) else error.says)


def _in_json(name: str, stored: object) -> Iterator[Found]:
    match stored:
        case {"format": Work.format}:
            yield HandIn(name, Work.from_json(stored))
        case {"format": LessonWork.format}:
            yield HandIn(name, LessonWork.from_json(stored))
        case {"format": PracticeRecord.format} | {"game": "practice", "moves": _}:
            yield HandIn(name, PracticeRecord.from_json(stored))
        case {"format": Journal.format}:
            yield HandIn(name, Journal.from_json(stored))
        case {"metadata": {notebook.KEY: {"answers": dict(answers)}}} if answers:
            yield from (HandIn(name, Work.from_json(each)) for each in answers.values())
        case {"metadata": {notebook.KEY: {"sheet": str(sheet)}}}:
            yield Blank(name, sheet)
        case {"cells": list(cells)} if sheet := notebook.sheet_id(cells):  # Colab drops metadata
            yield Blank(name, sheet)
        case _:
            yield Remark("not homework", name, _("It is no homework notebook or answers file."))
