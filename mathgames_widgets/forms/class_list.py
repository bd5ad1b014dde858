"""The fields that take a class list, show the names as read, and ask what is not clear."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial

from ..errors import BadValue
from ..language.phrases import Words, _, joined
from ..roster.columns import Columns, Unclear, columns
from ..roster.headings import holds
from ..roster.pupils import Pupil
from ..roster.reading import Roster, roster_in
from ..roster.rows import judged
from ..roster.tables import Grid, in_unicode, table
from ..storage.shapes import Json
from .form import Field, TableScene, Upload, bound, pressed

_ENCODINGS: dict[str | None, Words] = {
    None: _("Western European"),
    "cp1250": _("Central European"),
    "cp1257": _("Baltic"),
    "cp1251": _("Cyrillic"),
    "cp1253": _("Greek"),
    "cp1254": _("Turkish"),
    "cp1255": _("Hebrew"),
    "cp1256": _("Arabic"),
    "cp1258": _("Vietnamese"),
    "cp874": _("Thai"),
    "cp932": _("Japanese"),
    "cp949": _("Korean"),
    "gb18030": _("Simplified Chinese"),
    "cp950": _("Traditional Chinese"),
    "mac_roman": _("Western European, from an old Mac"),
    "cp850": _("Western European, from MS-DOS"),
}
_HEADINGS = {
    "id": "ID",
    "sis_id": "SIS User ID",
    "login": "Login",
    "email": "Email",
    "section": "Group",
}
_ASK = _("Untick any row that is not a pupil, and press each column that holds a part of the name.")
_ASK_ROWS = _("Untick those that are not.")
_table = lru_cache(2)(table)


class ClassListFields:
    def __init__(self) -> None:
        self._remembered: Json = {}
        self._upload: Upload | None = None
        self.clear()

    def clear(self) -> None:
        """Forget the list, but not the choice that was set."""
        self._text = ""
        self._given: Sequence[Pupil] = ()
        self._ticks: dict[tuple[str | int, ...], bool] = {}
        self._take()

    def fill(self, pupils: Sequence[Pupil]) -> None:
        """Start from these pupils, as if they had been pasted."""
        self.clear()
        used = [key for key in _HEADINGS if any(key in pupil.details for pupil in pupils)]
        rows = [[p.name, *(p.details.get(key, "") for key in used)] for p in pupils]
        headed = used or any(holds(pupil.name) for pupil in pupils)
        head = [["Name", *(_HEADINGS[key] for key in used)]] if headed else []
        self._text, self._given = "\n".join(map("\t".join, head + rows)), pupils
        if grid := self._grid():  # they are pupils, whatever they are called
            self._ticks = dict.fromkeys(_keys(grid).values(), True)

    @property
    def choice(self) -> Json:
        """How this list is read, to be set again for the next. `names` is as for `--names`."""
        choice = self._remembered | {"encoding": self._encoding}
        with suppress(BadValue):
            if (grid := self._grid()) and self._places and len(grid.used) > 1:
                found = columns(grid, self._names(grid))
                head = found.head
                names = [head.cell(n) if head else str(n + 1) for n in found.name]
                choice |= {"names": ",".join(names), "columns": len(grid.used)}
        return {key: value for key, value in choice.items() if value}

    @choice.setter
    def choice(self, choice: Json) -> None:
        self._remembered = dict(choice)
        self._take(self._upload)

    def roster(self) -> Roster | None:
        """Raises BadValue if the list cannot be used, or while a question about it is open."""
        if (grid := self._grid()) is None:
            return None
        if self._places == []:
            raise Unclear(_ASK)
        try:
            roster = roster_in(grid, self._names(grid), self._ticked(grid))
        except Unclear as question:
            raise Unclear(joined(question.says, _ASK_ROWS if self._found(grid) else _ASK)) from None
        given = {_as_pasted(pupil): pupil.details for pupil in self._given}
        pupils = [replace(p, details=given.get(_as_pasted(p), p.details)) for p in roster.pupils]
        return replace(roster, pupils=pupils)

    def fields(self) -> list[Field]:
        fields = [
            Field("names", "lines", _("Paste the names, one to a line"), self._text, self._type),
            Field("roster", "file", _("Or choose a class list"), change=self._take),
        ]
        if self._upload:
            fields = [pressed("no roster", _("Remove {file}", file=self._upload[0]), self._take)]
        if self._upload and not in_unicode(self._upload[1]):
            other = [] if self._encoding in _ENCODINGS else [(self._encoding, str(self._encoding))]
            options = [*_ENCODINGS.items(), *other]
            fields.append(
                Field("encoding", "choice", _("Encoding"), self._encoding, self._encode, options)
            )
        try:
            if roster := self.roster():
                fields.append(Field("as read", "words", joined(*roster.notes)))
        except BadValue as error:
            fields.append(Field("as read", "words", error.says))
            asking = isinstance(error, Unclear)
        else:
            asking = False
        with suppress(BadValue):
            if grid := self._grid():
                if not asking:
                    fields.append(bound("tick", _("Choose rows and columns"), self._shown, "show"))
                if asking or self._shown["show"]:
                    drawn = self._drawn(grid)
                    fields.append(Field("table", "table", _("Class list"), drawn, self._press))
                if asking and self._found(grid):
                    agree = partial(self._agree, grid)
                    fields.append(pressed("agree", _("The ticked rows are the pupils"), agree))
        return fields

    def _take(self, upload: Upload | None = None) -> None:
        if upload or self._upload:
            self._ticks = {}
        self._upload = upload
        self._encoding: str | None = self._remembered.get("encoding")
        self._places: list[int] | None = None
        self._shown: Json = {"show": False}

    def _type(self, text: str) -> None:
        if set(text.splitlines()).isdisjoint(filter(None, self._text.splitlines())):
            self._take()  # another list, of which nothing has been asked
        self._text = text

    def _encode(self, encoding: str | None) -> None:
        self._encoding = encoding

    def _grid(self) -> Grid | None:
        data = self._upload[1] if self._upload else self._text.encode()
        if not (self._upload or data.strip()):
            return None
        return _table(data, None if in_unicode(data) else self._encoding)

    def _ticked(self, grid: Grid) -> dict[int, bool]:
        return {n: self._ticks[key] for n, key in _keys(grid).items() if key in self._ticks}

    def _names(self, grid: Grid) -> list[str]:
        if self._places is None:
            return self._remembered_names(grid)
        numbers = [str(place + 1) for place in self._places]
        if not (found := self._fit(grid, numbers) if numbers else None):
            return numbers
        top = grid.top
        headings = [top.cell(place) for place in self._places]
        unknown = len(grid.used) > 1 and not found.head
        if unknown and self._ticked(grid).get(top.line) is False and self._fit(grid, headings):
            return headings
        return numbers

    def _remembered_names(self, grid: Grid) -> list[str]:
        """Headings fit a list that has them, and numbers only one as wide that has none."""
        names = list(filter(None, self._remembered.get("names", "").split(",")))
        found = self._fit(grid, names) if names else None
        if found and all(len(name) == 1 or name.isdigit() for name in names):
            return (
                names
                if not found.head and self._remembered.get("columns") == len(grid.used)
                else []
            )
        return names if found else []

    @staticmethod
    def _fit(grid: Grid, names: Sequence[str]) -> Columns | None:
        with suppress(Unclear):
            return columns(grid, names)
        return None

    def _found(self, grid: Grid) -> Columns | None:
        return None if self._places == [] else self._fit(grid, self._names(grid))

    def _agree(self, grid: Grid) -> None:
        if found := self._found(grid):
            keys = _keys(grid)
            for row in (row for row in judged(grid, found) if row.verdict == "doubt"):
                self._ticks.setdefault(keys[row.cells.line], True)

    def _drawn(self, grid: Grid) -> TableScene:
        found, ticked = self._found(grid), self._ticked(grid)
        ticks = {row.line: not found and ticked.get(row.line, True) for row in grid.rows}
        for cells, __, verdict in judged(grid, found) if found else ():
            ticks[cells.line] = ticked.get(cells.line, verdict in ("pupil", "doubt"))
        chosen = found.name if found else []
        return {
            "columns": [{"number": n + 1, "pressed": n in chosen} for n in grid.used],
            "rows": [
                {"cells": [row.cell(n)[:40] for n in grid.used], "ticked": ticks[row.line]}
                for row in grid.rows
            ],
        }

    def _press(self, what: str, place: int) -> None:
        grid = self._grid()
        assert grid
        drawn, self._shown["show"] = self._drawn(grid), True
        if what == "rows":
            self._ticks[_keys(grid)[grid.rows[place].line]] = not drawn["rows"][place]["ticked"]
            return
        shown = [each["number"] - 1 for each in drawn["columns"] if each["pressed"]]
        places, column = self._places or shown, grid.used[place]
        self._places = [n for n in places if n != column] if column in shown else [*places, column]


def _keys(grid: Grid) -> dict[int, tuple[str | int, ...]]:
    """A tick is kept by what its row says, so that it stays there when other rows are typed."""
    seen = Counter[tuple[str, ...]]()
    keys: dict[int, tuple[str | int, ...]] = {}
    for row in grid.rows:
        seen[tuple(row.filled)] += 1
        keys[row.line] = (*row.filled, seen[tuple(row.filled)])
    return keys


def _as_pasted(pupil: Pupil) -> tuple[str | None, ...]:
    return pupil.name, *map(pupil.details.get, _HEADINGS)
