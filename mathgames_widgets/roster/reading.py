"""Reads a class list into pupils, and says how it read them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..errors import BadValue
from ..language.phrases import Words, _, commas, joined, listed
from ..pupils.names import MAX_NAME, likeness
from ..puzzles.puzzle import AGES
from ..storage import files
from .columns import Columns, Unclear, columns, shown
from .headings import bare, holds
from .pupils import IDS, Pupil, counted
from .rows import Judged, judged
from .tables import MAX_BYTES, Grid, table

MAX_PUPILS = 2000
_SUFFIX = re.compile(r"(?i)(jr|sr|ii|iii|iv)\.?")
_ANSWER = _(
    "Its columns are {columns}. Remove any row that is not a pupil, and give --names the columns "
    'that hold the name: their headings, as in --names "Forename,Surname", or if there are none '
    "their numbers, as in --names 1."
)


@dataclass(frozen=True)
class Roster:
    pupils: Sequence[Pupil]
    notes: Sequence[Words] = ()
    """What a teacher should check."""


def open_roster(path: Path, encoding: str | None = None, names: str | None = None) -> Roster:
    return read_roster(files.read(path, MAX_BYTES), path.name, encoding, names)


def read_roster(
    data: bytes, name: Words, encoding: str | None = None, names: str | None = None
) -> Roster:
    """`encoding` and `names` are as the options give them. Raises BadValue, with the cause."""
    try:
        grid = table(data, encoding)
        given = [each.strip() for each in (names or "").split(",") if each.strip()]
        roster = roster_in(grid, given, {}, sure=bool(given))
    except BadValue as error:
        answer = _ANSWER.fill(columns=shown(grid)) if isinstance(error, Unclear) else ""
        says = _("{called} cannot be used as a class list. {error}", called=name, error=error.says)
        raise BadValue(joined(says, answer)) from None
    notes = [_("{place}: {cause}", place=name, cause=note) for note in roster.notes]
    return Roster(roster.pupils, notes)


def roster_in(
    grid: Grid, names: Sequence[str], ticks: Mapping[int, bool], sure: bool = False
) -> Roster:
    """`ticks` says of some lines whether they are pupils. Unless `sure`, other doubts are asked."""
    found = columns(grid, names)
    rows = list(judged(grid, found))
    doubts = [row for row in rows if row.verdict == "doubt" and row.cells.line not in ticks]
    if doubts and not sure:
        raise Unclear(_("It is not clear whether these are pupils: {rows}.", rows=_quoted(doubts)))
    canvas, group = _from_canvas(found, rows), ""
    taken: list[tuple[Judged, str]] = []
    left_out = []
    for row in rows:
        if ticks.get(row.cells.line, row.verdict in ("pupil", "doubt")):
            taken.append((row, group))
            continue
        if row.verdict == "heading" or (row.verdict == "doubt" and not row.cells.filled[1:]):
            group = row.cells.filled[0].strip("#: ")
        left_out += [row] if row.name and not canvas else []
    if not 0 < len(taken) <= MAX_PUPILS:
        says = _("It has {lines:,} names, and must have 1 to {limit:,}.")
        raise BadValue(says.fill(lines=len(taken), limit=MAX_PUPILS))
    grouped = len({group for __, group in taken}) > 1  # one heading over all is a title
    pupils, notes = _told_apart(
        (row.cells.line, _pupil(row, found, group * grouped, canvas)) for row, group in taken
    )
    filled = [n for n in found.name if any(row.cells.cell(n) for row, __ in taken)]
    if doubts:
        notes.append(_("Check that these are pupils: {rows}.", rows=_quoted(doubts)))
    if left_out:
        notes.append(_("Not taken for pupils: {rows}.", rows=_quoted(left_out)))
    if (head := found.head) and [holds(head.cell(n)) for n in filled] in (["first"], ["last"]):
        notes.append(_("Only one part of the names was found. Check the headings."))
    if head and head.filled == [head.cell(found.name[0])] and bare(head.filled[0]) != "name":
        notes.append(_("“{text}” was taken for a heading.", text=head.filled[0]))
    read = _("{pupils}: {names}.", pupils=counted(len(pupils)), names=_some(pupils))
    return Roster(_in_their_groups(pupils), [read, *grid.notes, *notes])


def _in_their_groups(pupils: Sequence[Pupil]) -> list[Pupil]:
    """Red, red and RED. are one group, which is spelt as it first was."""
    spelt: dict[str, str] = {}

    def grouped(pupil: Pupil, group: str) -> Pupil:
        key = unicodedata.normalize("NFKC", group).casefold().rstrip(".")
        return replace(pupil, details={**pupil.details, "section": spelt.setdefault(key, group)})

    return [grouped(p, p.details["section"]) if "section" in p.details else p for p in pupils]


def _some(pupils: Sequence[Pupil]) -> Words:
    """A whole class, or the two ends of a longer list."""
    names = [pupil.name for pupil in pupils]
    return commas([*names[:5], "…", *names[-5:]] if names[40:] else names)


def _quoted(rows: Sequence[Judged]) -> Words:
    says = _("“{text}” (line {line})")
    some = [says.fill(text=row.name[:40], line=row.cells.line) for row in rows[:8]]
    return commas([*some, "…"] if rows[8:] else some)


def _from_canvas(found: Columns, rows: Sequence[Judged]) -> bool:
    """Only there is the column "ID" Canvas's own number."""
    headings = "|".join(found.head.cells if found.head else ())
    marked = "|SIS " in headings or any(row.name == "Points Possible" for row in rows[:3])
    return marked and headings.startswith(("Student|ID|", "LastName|FirstName|ID|"))


def _pupil(row: Judged, found: Columns, group: str, canvas: bool) -> Pupil:
    line, written = row.cells.line, row.name
    cells = {kind: row.cells.cell(place) for kind, place in found.details.items()}
    cells |= {"section": cells.get("section") or group, "canvas": "yes" * canvas}
    details = {x: _whole(cells[x]) for x in (*IDS, "section", "canvas") if cells.get(x)}
    if not written:
        raise BadValue(_("Line {line} has an id or an address, but no name.", line=line))
    if len(written) > MAX_NAME:
        raise BadValue(
            _(
                "The name on line {line} has more than {limit} letters.",
                line=line,
                limit=MAX_NAME,
            )
        )
    last, *given = written.split(", ")
    name = written
    if len(given) == 1 and len(found.name) == 1 and not _SUFFIX.fullmatch(given[0]):
        name, details["listed"] = f"{given[0]} {last}", written
    return Pupil(name, details, _level(cells.get("level", ""), line))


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
