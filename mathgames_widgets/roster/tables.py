"""The cells of a spreadsheet or a text file."""

import csv
import io
import re
import warnings
import zipfile
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from ..errors import BadValue
from ..language.phrases import Words, _
from ..pupils.names import tidy
from ..storage import files
from .headings import heading_row

EMAIL = re.compile(r"[^@\s,;]+@[^@\s,;]+\.\w+")
MAX_BYTES = 5_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 40
"""Names and ids come first, and a gradebook's many columns of marks after them."""
MAX_UNPACKED = 50_000_000
_TOO_LONG = _("It has more than the limit of {limit:,} lines.", limit=MAX_ROWS)
_ADDRESSED = re.compile(r'"?(\w[^<>;"\n]{0,100})"? ?<([^<>@\s]{1,64}@[^<>\s]{1,200})>')
_SAVE_AS = _("Save it as xlsx or CSV.")


class GridRow(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def cell(self, place: int | None) -> str:
        return self.cells[place] if place is not None and place < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    rows: list[GridRow]
    """Those that are not empty."""
    notes: tuple[Words, ...] = ()

    @cached_property
    def used(self) -> list[int]:
        """The places of the columns that are not empty."""
        return sorted({n for row in self.rows for n, cell in enumerate(row.cells) if cell})

    @cached_property
    def head(self) -> GridRow | None:
        """The row of headings, if they are known ones."""
        at = heading_row([row.cells for row in self.rows]) if self.rows else None
        return None if at is None else self.rows[at]

    @property
    def top(self) -> GridRow:
        """The row of headings, known or not, if there is one."""
        return self.head or max(self.rows[:30], key=lambda row: len(row.filled))


def wordy(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", cell)


def in_unicode(data: bytes) -> bool:
    """As a workbook is, and any text in UTF-8, UTF-16 or UTF-32."""
    return b"\0" in data or data.decode(errors="ignore").encode() == data


def table(data: bytes, encoding: str | None = None) -> Grid:
    if len(data) > MAX_BYTES:
        raise BadValue(_("It is larger than the limit of {limit}.", limit=files.size(MAX_BYTES)))
    grid = _sheet(data) if data.startswith(b"PK\x03\x04") else _text_table(data, encoding)
    if not grid.rows:
        raise BadValue(_("It is empty."))
    if encoding or in_unicode(data):
        return grid
    remark = _(
        "It is not in Unicode, and was read as Western European. If the names look wrong, choose "
        "its encoding; a command takes --encoding, such as --encoding cp1250."
    )
    return replace(grid, notes=(remark,))


def _text_table(data: bytes, encoding: str | None) -> Grid:
    try:
        text = re.sub(r"\r+\n?", "\n", files.decoded(data, encoding))
    except (LookupError, ValueError):
        says = _("“{name}” is not an encoding. Try one such as cp1250.", name=encoding)
        raise BadValue(says) from None
    if (
        data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf"))
        or "\0" in text
        or (data[4:] and not text)
    ):
        raise BadValue(_("It is neither text nor an xlsx workbook. {save_as}", save_as=_SAVE_AS))
    if text.lstrip().startswith(("<", "{")) and text.rstrip().endswith(("</html>", "}")):
        raise BadValue(_("It is not a list or a table. {save_as}", save_as=_SAVE_AS))
    if text.rstrip().count("\n") >= MAX_ROWS:
        raise BadValue(_TOO_LONG)
    if _ADDRESSED.match(text.lstrip()):  # as copied from an email's To line
        found = _ADDRESSED.findall(text)
        return _grid([(n, list(cells)) for n, cells in enumerate(found, 1)])
    text = re.sub(r'(?i)\A"?sep=.*', "", text)  # Excel's own hint
    for mark in (mark for mark in "\t;|" if mark in text):
        grid = _parted(text, mark)
        parted = sum(len(row.cells) > 1 for row in grid.rows)
        if "," not in text or 2 * parted > len(grid.rows) or (grid.head and grid.head.cells[1:]):
            break
    else:
        grid = _parted(text, ",")
        if not (grid.head and grid.head.cells[1:]) and not re.search(r",\S", text):
            grid = _as_typed(grid)
    names = grid.rows[0].filled if len(grid.rows) == 1 and not grid.head else []
    if names[2:] and all(map(wordy, names)):  # Ada, Ben, Cy
        return _grid([(n, [name]) for n, name in enumerate(names, 1)])
    return grid


def _as_typed(grid: Grid) -> Grid:
    """In a typed list, the comma of "Byron, Ada" is a part of the name."""
    pairs = [row.filled for row in grid.rows if row.filled[1:]]
    typed = [
        len(pair) == 2 and wordy(pair[1]) and (grid.head or " " not in pair[0]) for pair in pairs
    ]
    if 2 * sum(map(bool, typed)) <= len(pairs) and 2 * len(pairs) >= len(grid.rows):
        return grid
    return Grid([GridRow(row.line, [", ".join(row.filled)]) for row in grid.rows])


def _parted(text: str, mark: str) -> Grid:
    reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)
    try:
        rows = [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        raise BadValue(
            _("Line {line_num} is too long, or has a stray quote.", line_num=reader.line_num)
        ) from None
    if text.count('"') % 2 and any("\n" in cell for __, cells in rows for cell in cells):
        line = next(n for n, line in enumerate(text.split("\n"), 1) if line.count('"') % 2)
        raise BadValue(_("Line {line} opens a quote that is never closed.", line=line))
    return _grid(rows)


def _sheet(data: bytes) -> Grid:
    import openpyxl  # takes a fifth of a second, which most class lists do not need

    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).filelist
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise BadValue(
                _("It unpacks to more than the limit of {limit}.", limit=files.size(MAX_UNPACKED))
            )
        with warnings.catch_warnings(action="ignore"):  # about styles
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            found = {}
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # some programs state them wrongly
                cells = enumerate(sheet.iter_rows(max_col=MAX_COLUMNS), 1)
                rows = [(line, list(map(_text, row))) for line, row in islice(cells, MAX_ROWS)]
                if any(any(map(_text, row)) for __, row in islice(cells, MAX_ROWS)):
                    raise BadValue(_TOO_LONG)
                found[sheet.title] = _grid(rows)
    except BadValue:
        raise
    except Exception:  # the zip and XML readers raise errors of many kinds
        raise BadValue(
            _("It is damaged, or is not an xlsx workbook. {save_as}", save_as=_SAVE_AS)
        ) from None
    filled = [title for title, grid in found.items() if grid.rows]
    if not filled:
        return Grid([])
    title = next((title for title in filled if found[title].head), filled[0])
    note = _("It has several sheets, and only “{sheet}” was read.", sheet=title)
    return replace(found[title], notes=(note,) if filled[1:] else ())


def _text(cell: Any) -> str:
    """As the cell shows it, where its format pads a number with zeros."""
    value = cell.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and re.fullmatch("0+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    return "" if value is None else str(value)


def _grid(rows: list[tuple[int, list[str]]]) -> Grid:
    tidied = (GridRow(line, [_cell(cell) for cell in cells[:MAX_COLUMNS]]) for line, cells in rows)
    return Grid([row for row in tidied if row.filled])


def _cell(cell: str) -> str:
    # Exports write ="007" to keep the zeros.
    return re.sub(r'^="(.*)"$', r"\1", tidy(cell[:1000])) if cell else ""
