"""The gradebook, in each of its formats. Missing work is blank, and no cell can be a formula."""

import csv
import io
import re
from collections.abc import Sequence

from ..errors import BadValue
from ..language.phrases import _
from ..roster.pupils import Pupil
from .marks import Mark, Marking

FORMATS = ("csv", "xlsx", "canvas", "moodle")
_IDS = {"id": "ID number", "email": "Email address", "login": "Username"}
_CANVAS = {"id": "ID", "sis_id": "SIS User ID", "login": "SIS Login ID", "section": "Section"}
# Where a spreadsheet might begin a cell, whichever mark it parts them by.
_FORMULA = re.compile(r"(^|[,;\t]\s*)(?=[=+\-@＝＋－＠])")

Cell = str | float | None


def gradebook(marking: Marking, format_: str) -> bytes:
    if format_ == "xlsx":
        return _workbook(_plain(marking))
    rows = {"csv": _plain, "canvas": _canvas, "moodle": _moodle}[format_](marking)
    text = io.StringIO()
    csv.writer(text).writerows([_csv_cell(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def left_out(marking: Marking, format_: str) -> list[Mark]:
    """Rows that would spoil a platform's import, as it could not know whose they are."""
    if format_ == "moodle":
        return [mark for mark in marking.marks if not mark.pupil.detail(_moodle_key(marking))]
    return [mark for mark in marking.marks if format_ == "canvas" and not mark.listed]


def _plain(marking: Marking) -> list[list[Cell]]:
    ids = _ids([mark.pupil for mark in marking.marks])
    puzzles = range(len(marking.folder.places[0].sheet.items))
    head = ["Name", *map(_IDS.get, ids), "Points", "Out of", "Percent"]
    rows: list[list[Cell]] = [[*head, *(f"Puzzle {place + 1}" for place in puzzles)]]
    for mark in marking.marks:
        points = mark.points
        percent = None if points is None else round(100 * points / marking.out_of, 1)
        each = [round(item.earned(at), 2) if at.attempts else None for item, at in mark.scored]
        rows.append(
            [
                mark.label,
                *map(mark.pupil.details.get, ids),
                *(points, marking.out_of, percent),
                *(each or [None for _ in puzzles]),
            ]
        )
    return rows


def _canvas(marking: Marking) -> list[list[Cell]]:
    rows: list[list[Cell]] = [
        ["Student", *_CANVAS.values(), marking.folder.title],
        ["    Points Possible", *[None for _ in _CANVAS], marking.out_of],
    ]
    for mark in (mark for mark in marking.marks if mark.listed):
        details = mark.pupil.details
        rows.append(
            [details.get("listed", mark.pupil.name), *map(details.get, _CANVAS), mark.points]
        )
    return rows


def _moodle(marking: Marking) -> list[list[Cell]]:
    key = _moodle_key(marking)
    known = [mark for mark in marking.marks if mark.pupil.detail(key)]
    head: list[Cell] = ["Full name", _IDS[key], marking.folder.title]
    return [head, *([mark.pupil.name, mark.pupil.details[key], mark.points] for mark in known)]


def _moodle_key(marking: Marking) -> str:
    """The detail that tells most pupils apart."""
    told = {
        key: len({mark.pupil.detail(key) for mark in marking.marks} - {""})
        for key in ("email", "id", "login")
    }
    if not any(told.values()):
        raise BadValue(
            _(
                "Moodle knows a pupil by email address, ID number or username, and the class list "
                "has none. Give Moodle's participants export as the class list. If that is what "
                "this is, head such a column Email, ID number or Username."
            )
        )
    return max(told, key=told.__getitem__)


def _ids(pupils: Sequence[Pupil]) -> list[str]:
    return [key for key in _IDS if any(pupil.detail(key) for pupil in pupils)]


def _csv_cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return _FORMULA.sub(r"\1'", cell)
    return "" if cell is None else figure(cell)


def figure(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


def _workbook(rows: list[list[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.active
    sheet.title, sheet.freeze_panes = "Marks", "B2"
    for row in rows:
        sheet.append(row)
    for column in sheet.columns:
        column[0].font = Font(bold=True)
        width = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[column[0].column_letter].width = min(width + 3, 40)
        for cell in (cell for cell in column if isinstance(cell.value, str)):
            cell.data_type = "s"  # even if it begins with =
            cell.quotePrefix = bool(_FORMULA.match(cell.value))  # and after it is edited
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
