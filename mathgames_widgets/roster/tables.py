"""The cells of a spreadsheet or a text file. A text file may be parted in more than one way."""

import csv
import io
import re
import warnings
import zipfile
from itertools import islice
from typing import NamedTuple

from ..errors import BadValue
from ..language.phrases import _
from ..pupils.names import tidy
from ..storage import files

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


class Grid(NamedTuple):
    rows: list[GridRow]
    """Those that are not empty."""
    sheet: str = ""
    parted_by: str = ""


def tables(data: bytes) -> list[Grid]:
    """One for each sheet of a workbook, or for each way to part a text."""
    if data.startswith(b"PK\x03\x04"):
        return _sheets(data)
    text = re.sub(r"\r+\n?", "\n", files.decoded(data))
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
        return [Grid(_rows([(n, list(cells)) for n, cells in enumerate(found, 1)]), parted_by=";")]
    text = re.sub(r'(?i)\A"?sep=.*', "", text)  # Excel's own hint
    return [_parted(text, mark) for mark in "\t;,|" if mark in text] or [_parted(text, ",")]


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
    return Grid(_rows(rows), parted_by=mark)


def _sheets(data: bytes) -> list[Grid]:
    import openpyxl  # takes a fifth of a second, which most class lists do not need

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).filelist)
            > MAX_UNPACKED
        ):
            raise BadValue(
                _("It unpacks to more than the limit of {limit}.", limit=files.size(MAX_UNPACKED))
            )
        with warnings.catch_warnings(action="ignore"):  # about styles
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            found = []
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # some programs state them wrongly
                cells = enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1)
                rows = [(line, list(map(_text, row))) for line, row in islice(cells, MAX_ROWS)]
                if any(any(row) for __, row in islice(cells, MAX_ROWS)):
                    raise BadValue(_TOO_LONG)
                found.append(Grid(_rows(rows), sheet.title))
    except BadValue:
        raise
    except Exception:  # the zip and XML readers raise errors of many kinds
        raise BadValue(
            _("It is damaged, or is not an xlsx workbook. {save_as}", save_as=_SAVE_AS)
        ) from None
    return found


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)


def _rows(rows: list[tuple[int, list[str]]]) -> list[GridRow]:
    tidied = (GridRow(line, [_cell(cell) for cell in cells[:MAX_COLUMNS]]) for line, cells in rows)
    return [row for row in tidied if row.filled]


def _cell(cell: str) -> str:
    # Exports write ="007" to keep the zeros.
    return re.sub(r'^="(.*)"$', r"\1", tidy(cell[:1000])) if cell else ""
