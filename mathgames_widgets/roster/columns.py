"""Which columns of a table hold the names: as its headings say, or as the teacher does."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import BadValue
from ..language.phrases import Words, _, commas
from ..pupils.names import words
from .headings import ADULT, OWN, PARTS, bare, holds
from .tables import EMAIL, Grid, GridRow, wordy


class Unclear(BadValue):
    """A question for the teacher. A form asks it, and a command names the option that answers."""


class Columns(NamedTuple):
    head: GridRow | None
    name: Sequence[int]
    """The places of its parts, in order."""
    details: dict[str, int]


def columns(grid: Grid, names: Sequence[str] = ()) -> Columns:
    """`names` are headings, or else the numbers or letters of columns."""
    head, name = _chosen(grid, names) if names else (grid.head, [])
    rows = [row for row in grid.rows if not head or row.line > head.line]
    headings = head.cells if head else []
    held = list(map(holds, headings))
    name = name or (_headed(head, rows) if head else _bare(grid))
    name.sort(key=lambda place: held[place : place + 1] != ["first"])
    details = {kind: held.index(kind) for kind in held if kind not in ("", *PARTS)}
    addresses = {n for row in rows for n, cell in enumerate(row.cells) if EMAIL.fullmatch(cell)}
    addresses -= {n for n, heading in enumerate(headings) if ADULT.search(heading)}
    if len(addresses) == 1:
        details.setdefault("email", *addresses)
    return Columns(head, name, details)


def shown(grid: Grid) -> Words:
    """The columns, by their numbers and what stands at the top of each."""
    top = grid.top
    return commas(_("{n} “{text}”", n=n, text=x[:40]) for n, x in enumerate(top.cells, 1) if x)


def _chosen(grid: Grid, names: Sequence[str]) -> tuple[GridRow | None, list[int]]:
    if all(re.fullmatch("[0-9]{1,2}|[A-Za-z]", each) for each in names):
        places = [int(x) - 1 if x.isdigit() else ord(x.upper()) - ord("A") for x in names]
        if set(places) <= set(grid.used):
            return grid.head, list(dict.fromkeys(places))
    else:
        for row in grid.rows[:30]:
            cells = list(map(bare, row.cells))
            for wanted in ([bare(" ".join(names))], list(dict.fromkeys(map(bare, names)))):
                if all(cells.count(each) == 1 for each in wanted):
                    return row, list(map(cells.index, wanted))
    raise Unclear(_("It has no column, or more than one, for “{names}”.", names=",".join(names)))


def _bare(grid: Grid) -> list[int]:
    """With no headings, the names are plain to see only if no other column holds words."""
    places = [n for n in grid.used if any(wordy(row.cell(n)) for row in grid.rows)]
    if len(grid.used) > 1 and len(places) != 1:
        raise Unclear(_("No heading that is known says which columns hold the names."))
    return places or grid.used


def _headed(head: GridRow, rows: Sequence[GridRow]) -> list[int]:
    held = list(map(holds, head.cells))
    places = [n for part in PARTS for n, kind in enumerate(held) if kind == part]
    kinds = [held[n] for n in places]
    rivals = Unclear(_("More than one of its headings might be over the pupils' names."))
    if len(set(kinds)) < len(kinds):
        raise rivals
    if {"first", "name", "last"} <= set(kinds):
        first, whole = places[0], places.pop(1)
        agree = [bare(row.cell(first))[:3] in bare(row.cell(whole)) for row in rows]
        if not (_mostly(agree) or OWN.search(head.cells[first])):
            raise rivals
    unknown = [
        n
        for n in range(max((len(row.cells) for row in rows), default=0))
        if not (holds(head.cell(n)) or ADULT.search(head.cell(n)))
        and _mostly([wordy(row.cell(n)) and len(row.cell(n)) > 1 for row in rows])
    ]
    whole_names = {"first", "last"} <= set(kinds) or (
        "name" in kinds
        and not any(re.search("(?i)name|naam|nom|apellido", head.cell(n)) for n in unknown)
        and _mostly([len(words(row.cell(held.index("name")))) > 1 for row in rows])
    )
    adults = any(map(ADULT.search, head.cells)) and not OWN.search(head.cells[places[0]])
    if unknown and (adults or not whole_names):
        text = head.cell(unknown[0]) or str(unknown[0] + 1)
        raise Unclear(_("The column “{text}” might hold names, or a part of them.", text=text))
    return places


def _mostly(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
