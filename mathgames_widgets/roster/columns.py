"""Finds which columns of a table hold the names and the ids, with headings or without."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import BadValue
from ..language.phrases import Words, _, listed
from .headings import holds
from .tables import Grid, GridRow

NAMES = {"name", "first", "last"}
EMAIL = re.compile(r"[^@\s,;]+@[^@\s,;]+\.\w+")
TITLE_ROWS = 30
_ADD_HEADINGS = _('Put a heading over the names, such as "Name", or "First name" and "Last name".')
_TITLE = re.compile(r"(?i)\d|:$|^#|\b(class|roster|register|list|pupils|students)\b")
_SURELY_A_HEADING = re.compile("(?i)name|pupil|student|child|learner")
_BULLET = re.compile(r"(\d+[.)]|[-•*–]) ")


@dataclass(frozen=True)
class Columns:
    places: dict[str, int]
    """The place of each column, by what it holds."""
    rows: Sequence[GridRow]
    """Those under the headings."""
    notes: Sequence[Words] = ()


def columns(tables: Sequence[Grid]) -> Columns:
    tables = [table for table in tables if table.rows]
    if not tables:
        raise BadValue(_("It is empty."))
    if not tables[0].sheet:
        table = max(tables, key=lambda table: (_heading(table)[0], _evenness(table)))
        return _headed(table) or _bare(table)
    table = next((table for table in tables if _heading(table)[0]), tables[0])
    found = _headed(table) or _bare(table)
    note = [_("It has several sheets, and only “{sheet}” was read.", sheet=table.sheet)] * (
        len(tables) > 1
    )
    return Columns(found.places, found.rows, [*note, *found.notes])


def _heading(table: Grid) -> tuple[int, int]:
    """The most headings that one row has, a name's among them; and which row that is."""
    known = [set(map(holds, row.cells)) - {""} for row in table.rows[:TITLE_ROWS]]
    scores = [len(each) if each & NAMES else 0 for each in known]
    return max(scores), scores.index(max(scores))


def _evenness(table: Grid) -> int:
    return sum(len(row.cells) > 1 for row in table.rows)


def _headed(table: Grid) -> Columns | None:
    score, at = _heading(table)
    head, rows = table.rows[at], table.rows[at + 1 :]
    if not score:
        return None
    notes = []
    if len(head.filled) == 1 and not _SURELY_A_HEADING.search(head.filled[0]):
        if not all(_TITLE.search(row.filled[0]) for row in table.rows[:at]):
            return None  # Nimi is a child, as well as the Finnish for "name"
        notes.append(
            _(
                "Line {line}, “{filled}”, was taken for a heading.",
                line=head.line,
                filled=head.filled[0],
            )
        )
    held = list(map(holds, head.cells))
    for kind in NAMES:
        if held.count(kind) > 1:
            twice = listed(_("“{text}”", text=cell) for cell in head.cells if holds(cell) == kind)
            raise BadValue(
                _(
                    "Line {line} has the headings {twice}, and either might hold the pupils' "
                    "names. Remove or rename one.",
                    line=head.line,
                    twice=twice,
                )
            )
    places = {kind: held.index(kind) for kind in held if kind}
    if len(head.filled) == 1 and table.parted_by:
        if any(len(row.filled) > 1 for row in rows) and table.parted_by != ",":
            return None  # it was a title
        rows = [GridRow(row.line, [", ".join(row.filled)]) for row in rows]  # Lovelace, Ada
        places = dict.fromkeys(places, 0)
    rows = [row for row in rows if row.filled != head.filled]
    if "email" not in places and (emails := _emails(rows)) is not None:
        places["email"] = emails
    return Columns(places, rows, notes)


def _emails(rows: Sequence[GridRow]) -> int | None:
    """The one column of addresses. With two, either might be a parent's."""
    found = {n for row in rows for n, cell in enumerate(row.cells) if EMAIL.fullmatch(cell)}
    return found.pop() if len(found) == 1 else None


def _bare(table: Grid) -> Columns:
    rows, notes = list(table.rows), []
    while len(rows) > 1 and _is_a_title(rows[0], rows[1:]):
        title = rows.pop(0)
        notes.append(
            _(
                "Line {line}, “{filled}”, was taken for a title.",
                line=title.line,
                filled=title.filled[0],
            )
        )
    if len(rows) == 1 and len(rows[0].filled) > 2 and _emails(rows) is None:
        rows = [GridRow(rows[0].line, [cell]) for cell in rows[0].filled]  # Ada, Ben, Cy
    if all(_BULLET.match(row.cells[0]) for row in rows):
        rows = [GridRow(n, [_BULLET.sub("", first, 1), *rest]) for n, (first, *rest) in rows]
    places = {}
    if (emails := _emails(rows)) is not None:
        places["email"] = emails
        if rows[0].cell(emails) and not EMAIL.fullmatch(rows[0].cell(emails)):
            head = rows.pop(0)
            notes.append(
                _(
                    "Line {line} was taken for headings, and the names by their place.",
                    line=head.line,
                )
            )
    used = [n for n in range(max(len(row.cells) for row in rows)) if any(r.cell(n) for r in rows)]
    names = [n for n in used if n != emails and (len(used) == 1 or _wordy(rows, n))]
    if "email" in places and len(names) > 2:  # Moodle's groups come after the addresses
        names = [n for n in names if n < places["email"]]
    if len(names) == 1:
        return Columns({**places, "name": names[0]}, rows, notes)
    if len(names) != 2:
        raise BadValue(
            _(
                "It is not clear which column holds the names. {add_headings}",
                add_headings=_ADD_HEADINGS,
            )
        )
    if table.parted_by == "," and len(used) == 2:
        joined = [GridRow(row.line, [", ".join(row.filled)]) for row in rows]
        note = _("With no headings, a name with a comma in it was read as “Last, First”.")
        return Columns({"name": 0}, joined, [*notes, note])
    note = _("With no known headings, its two columns of names were read as first and last.")
    return Columns({**places, "first": names[0], "last": names[1]}, rows, [*notes, note])


def _is_a_title(row: GridRow, rest: Sequence[GridRow]) -> bool:
    if len(row.filled) > 1:
        return False
    alone = all(len(each.filled) > 2 for each in rest[-3:])
    return alone or bool(_TITLE.search(row.filled[0]) and not _TITLE.search(rest[-1].filled[0]))


def _wordy(rows: Sequence[GridRow], place: int) -> bool:
    cells = [cell for row in rows if (cell := row.cell(place))]
    return sum(bool(re.search(r"\d", cell)) for cell in cells) < len(cells) / 2
