"""Reads a class list into pupils, and says whatever it had to assume."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import BadValue
from ..language.phrases import Words, _, listed
from ..pupils.names import MAX_NAME, likeness, words
from ..puzzles.puzzle import AGES
from ..storage import files
from .columns import EMAIL, NAMES, Columns, columns
from .pupils import IDS, Pupil
from .tables import GridRow, tables

MAX_BYTES = 5_000_000
MAX_PUPILS = 2000
_TEST_STUDENT = "student test"  # Canvas adds one to every course
_NO_PUPIL = re.compile(
    r"(?i)(points( possible)?|manual posting|muted|(due )?date|(class )?average|totals?\b.*|\W+)$"
)
_MANGLED = re.compile(
    "[\u00a1-\u00ff]{4}|Ã[\u00a1-\u00bf]|\ufffd"
)  # another code page than Windows-1252
_SUFFIX = re.compile(r"(?i)(jr|sr|ii|iii|iv)\.?")


@dataclass(frozen=True)
class Roster:
    pupils: Sequence[Pupil]
    notes: Sequence[Words] = ()
    """What a teacher should check."""


def open_roster(path: Path) -> Roster:
    return read_roster(files.read(path, MAX_BYTES), path.name)


def read_roster(data: bytes, called: Words) -> Roster:
    """Raises BadValue, with the line and the cause."""
    try:
        if len(data) > MAX_BYTES:
            raise BadValue(
                _("It is larger than the limit of {limit}.", limit=files.size(MAX_BYTES))
            )
        found = columns(tables(data))
        lines = [(row.line, pupil) for row in found.rows if (pupil := _pupil(row, found))]
        if not 0 < len(lines) <= MAX_PUPILS:
            raise BadValue(
                _(
                    "It has {lines:,} names, and must have 1 to {limit:,}.",
                    lines=len(lines),
                    limit=MAX_PUPILS,
                )
            )
        pupils, notes = _told_apart(lines)
    except BadValue as error:
        raise BadValue(
            _("{called} cannot be used as a class list. {error}", called=called, error=error.says)
        ) from None
    if found.places.keys() & NAMES in ({"first"}, {"last"}):
        notes.append(_("Only one part of the names was found. Check the headings."))
    if any(_MANGLED.search(pupil.name) for pupil in pupils):
        notes.append(
            _("Some names look garbled. If they are, save the list as xlsx or as CSV UTF-8.")
        )
    return Roster(
        pupils, [_("{place}: {cause}", place=called, cause=note) for note in (*found.notes, *notes)]
    )


def _pupil(row: GridRow, found: Columns) -> Pupil | None:
    cells = {holds: row.cell(place) for holds, place in found.places.items()}
    details = {which: _whole(cells[which]) for which in (*IDS, "section") if cells.get(which)}
    known = any(EMAIL.search(cell) or cell.isdigit() for cell in map(cells.get, IDS) if cell)
    written = _written(cells.get("name", ""), cells.get("first", ""), cells.get("last", ""))
    if not written and known:
        raise BadValue(_("Line {line} has an id or an address, but no name.", line=row.line))
    if (
        not written
        or likeness(written) == _TEST_STUDENT
        or (_NO_PUPIL.match(written) and not known)
    ):
        return None
    if len(written) > MAX_NAME:
        raise BadValue(
            _(
                "The name on line {line} has more than {limit} letters.",
                line=row.line,
                limit=MAX_NAME,
            )
        )
    last, *given = written.split(", ")
    name = written
    if len(given) == 1 and "name" in cells and not _SUFFIX.fullmatch(given[0]):
        name, details["listed"] = f"{given[0]} {last}", written
    return Pupil(name, details, _level(cells.get("level", ""), row.line))


def _written(name: str, first: str, last: str) -> str:
    """Beside one part of a name, a column such as "Name" or "Nom" is the other part."""
    if first and last:
        return f"{first} {last}"
    part = first or last
    if (
        name
        and part
        and len(words(name)) > len(words(part))
        and set(words(part)) < set(words(name))
    ):
        return name
    return " ".join(filter(None, (first, name, last)))


def _whole(cell: str) -> str:
    """A spreadsheet may write 12 as 12.0."""
    found = re.fullmatch(r"(\d+)(?:[.,]0{1,2})?(?:E\+00)?", unicodedata.normalize("NFKC", cell))
    return found[1] if found else cell


def _level(cell: str, line: int) -> int | None:
    level = _whole(cell)
    if level and level not in map(str, AGES):
        raise BadValue(
            _(
                "Line {line} has the level “{cell}”, but levels run from 1 to {ages}. If that "
                "column is not about the puzzles, rename it.",
                line=line,
                cell=cell,
                ages=len(AGES),
            )
        )
    return int(level) if level else None


def _told_apart(lines: Iterable[tuple[int, Pupil]]) -> tuple[list[Pupil], list[Words]]:
    pupils = []
    notes: list[Words] = []
    owners: dict[tuple[str, str], tuple[int, Pupil]] = {}
    namesakes = defaultdict(list)
    for line, pupil in lines:
        which = next((which for which in IDS if pupil.detail(which)), "")
        if which and (which, pupil.detail(which)) in owners:
            first, owner = owners[which, pupil.detail(which)]
            if likeness(owner.name) == likeness(pupil.name):
                notes.append(
                    _(
                        "{name} is on lines {first} and {line}, and was taken once.",
                        name=pupil.name,
                        first=first,
                        line=line,
                    )
                )
                continue
            if which != "email":  # which brothers and sisters may share
                raise BadValue(
                    _(
                        "Lines {first} and {line} give {name} and {name2} the same id, {which}.",
                        first=first,
                        line=line,
                        name=owner.name,
                        name2=pupil.name,
                        which=pupil.details[which],
                    )
                )
        owners[which, pupil.detail(which)] = line, pupil
        namesakes[pupil.name.casefold()].append((str(line), pupil.name))
        pupils.append(pupil)
    for alike in (alike for alike in namesakes.values() if len(alike) > 1):
        where = listed([line for line, __ in alike])
        notes.append(
            _(
                "{alike} is on lines {where}. They were taken for different pupils, and their "
                "files are numbered in that order.",
                alike=alike[0][1],
                where=where,
            )
        )
    return pupils, notes
