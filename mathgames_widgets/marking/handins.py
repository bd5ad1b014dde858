"""Finds the work in a folder or a zip, by what each file holds and never by its name."""

from __future__ import annotations

import io
import os
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal

from ..errors import BadValue
from ..homework import notebook
from ..homework.shelf import MAX_BYTES
from ..homework.work import FORMAT, Work, read_work
from ..roster.names import tidy
from ..storage import document as formats
from ..storage import files
from ..storage.disk import read_past

MAX_FILES = 20_000
DEEPEST = 3
"""Zips within zips: a platform's, a pupil's, and one to spare."""
_CLUTTER = ("__macosx", ".ipynb_checkpoints", ".ds_store", "thumbs.db", "desktop.ini", ".git")
_TOO_BIG = f"It is larger than the limit of {files.size(MAX_BYTES)}."
_ZIP = b"PK\x03\x04"

Trouble = Literal[
    "missing", "repeated", "damaged", "oversized", "wrong assignment", "not homework", "doubtful"
]


@dataclass(frozen=True)
class Problem:
    trouble: Trouble
    who: str
    """A file or a pupil."""
    why: str

    def __str__(self) -> str:
        return f"{self.trouble.capitalize()}: {self.who}. {self.why}"


@dataclass(frozen=True)
class HandIn:
    file: str
    work: Work


@dataclass(frozen=True)
class Blank:
    """A notebook with no answers in it."""

    file: str
    sheet: str


Found = HandIn | Blank | Problem


def listing(path: Path) -> list[tuple[str, Path]]:
    """The files to look into, each with what to call it."""
    if not path.exists():
        raise BadValue(f"There is no folder or file {path}.")
    if not path.is_dir():
        return [(path.name, path)]
    found: list[tuple[str, Path]] = []
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(name for name in inner if not _clutter(name))
        paths = (Path(folder, name) for name in sorted(names) if not _clutter(name))
        found += [(each.relative_to(path).as_posix(), each) for each in paths]
        if len(found) > MAX_FILES:
            raise BadValue(f"{path} holds more than the limit of {MAX_FILES:,} files.")
    return found


def in_file(name: str, path: Path) -> Iterator[Found]:
    name = tidy(name)
    try:
        if not path.is_file():
            raise OSError(0, "It is not an ordinary file")
        data = read_past(path, MAX_BYTES)
    except OSError as error:
        yield Problem("damaged", name, f"{error.strerror}.")
        return
    # A whole class's zip may be of any size, as it is read one file at a time.
    yield from _in_zip(name, path, 1) if data.startswith(_ZIP) else in_bytes(name, data)


def _clutter(name: str) -> bool:
    return name.lower() in _CLUTTER or name.startswith("._") or name.endswith(".saving")


def _in_zip(name: str, source: Path | io.BytesIO, depth: int) -> Iterator[Found]:
    try:
        archive = zipfile.ZipFile(source)
    except Exception:  # the zip reader raises errors of many kinds
        yield Problem("damaged", name, "It is a zip that breaks off.")
        return
    with archive:
        if "[Content_Types].xml" in archive.namelist():
            yield Problem("not homework", name, "It is an Office document.")
        elif depth > DEEPEST or len(archive.filelist) > MAX_FILES:
            why = f"The limit is {MAX_FILES:,} files, in zips at most {DEEPEST} deep."
            yield Problem("oversized", name, why)
        elif depth > 1 and sum(part.file_size for part in archive.filelist) > 5 * MAX_BYTES:
            yield Problem(
                "oversized", name, f"It unpacks to more than {files.size(5 * MAX_BYTES)}."
            )
        else:
            for part in archive.filelist:
                inside = part.filename.replace("\\", "/")
                if not (inside.endswith("/") or any(map(_clutter, PurePosixPath(inside).parts))):
                    yield from _in_part(f"{name}/{tidy(inside)}", archive, part, depth)


def _in_part(
    name: str, archive: zipfile.ZipFile, part: zipfile.ZipInfo, depth: int
) -> Iterator[Found]:
    if part.file_size > MAX_BYTES:
        yield Problem("oversized", name, _TOO_BIG)
        return
    try:
        with archive.open(part) as file:
            data = file.read(MAX_BYTES + 1)
    except Exception:
        yield Problem("damaged", name, "It cannot be unpacked. Has the zip a password?")
    else:
        yield from in_bytes(name, data, depth)


def in_bytes(name: str, data: bytes, depth: int = 0) -> Iterator[Found]:
    if len(data) > MAX_BYTES:
        yield Problem("oversized", name, _TOO_BIG)
    elif data.startswith(_ZIP):
        yield from _in_zip(name, io.BytesIO(data), depth + 1)
    elif not (text := files.decoded(data).strip()):
        yield Problem("damaged", name, "It is empty.")
    else:
        try:
            ours = text.startswith("{") or name.endswith((".json", ".ipynb"))
            yield from list(_in_json(name, formats.parse(text) if ours else None))
        except BadValue as error:
            why = str(error).removeprefix("It is damaged: ")
            yield Problem("damaged", name, why[0].upper() + why[1:])


def _in_json(name: str, stored: object) -> Iterator[Found]:
    match stored:
        case {"format": str(format_)} if format_ == FORMAT:
            yield HandIn(name, read_work(stored))
        case {"metadata": {notebook.KEY: {"answers": dict(answers)}}} if answers:
            yield from (HandIn(name, read_work(each)) for each in answers.values())
        case {"metadata": {notebook.KEY: {"sheet": str(sheet)}}}:
            yield Blank(name, sheet)
        case _:
            yield Problem("not homework", name, "It is no homework notebook or answers file.")
