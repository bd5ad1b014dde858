"""The gradebook, in each of its formats. Missing work is blank, and no cell can be a formula."""

import csv
import io
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..classbook.book import Member, Week
from ..classbook.marks import EXCUSED, Mark
from ..errors import BadValue
from ..language.phrases import _
from ..roster.pupils import SCHOOL_IDS, Pupil
from ..storage import files

FORMATS = ("csv", "xlsx", "canvas", "moodle")
_IDS = {"id": "ID number", "email": "Email address", "login": "Username"}
_CANVAS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
# Canvas takes a column with these words for a total of its own, and drops it.
_A_TOTAL = re.compile("(Current|Final|Override) (Score|Points|Grade|Status)")
_PLAIN = re.compile(f"Name(,({'|'.join(_IDS.values())}))*,Points,Out of,Percent(,Puzzle [0-9]+)+")
# Where a spreadsheet might begin a cell, whichever mark it parts them by.
_FORMULA = re.compile(r"(^|[,;\t]\s*)(?=[=+\-@＝＋－＠])")

Cell = str | float | None
Marks = Mapping[Week, Sequence[Mark]]


@dataclass
class PupilRow:
    """One pupil, through the weeks."""

    label: str
    pupil: Pupil
    listed: bool
    marks: dict[Week, Mark] = field(default_factory=dict)

    @property
    def total(self) -> tuple[float, float]:
        """Their points, out of those of the weeks that have a mark."""
        marked = [(m.points, m.week.out_of) for m in self.marks.values() if m.points is not None]
        return round(sum(each[0] for each in marked), 2), round(sum(each[1] for each in marked), 2)

    @property
    def percent(self) -> float | None:
        points, out_of = self.total
        return round(100 * points / out_of, 1) if out_of else None

    def cell(self, week: Week, excused: str | None) -> Cell:
        mark = self.marks.get(week)
        return None if mark is None else excused if mark.given == EXCUSED else mark.points


def rows_of(marks: Marks, everyone: Sequence[Member] = ()) -> list[PupilRow]:
    rows: dict[object, PupilRow] = {
        each: PupilRow(each.label, each.pupil, True) for each in everyone
    }
    for mark in (mark for week in marks.values() for mark in week):
        if (who := mark.member or mark) not in rows:
            rows[who] = PupilRow(mark.label, mark.pupil, mark.member is not None)
        rows[who].marks[mark.week] = mark
    return list(rows.values())


def written(
    marks: Marks, format_: str, everyone: Sequence[Member] | None
) -> tuple[bytes, list[str]]:
    """A week's; or with `everyone` in the class, a term's. Also, who had to be left out."""
    rows, weeks = rows_of(marks, everyone or ()), list(marks)
    known = {"canvas": _known_to_canvas, "moodle": _known_to_moodle}.get(format_, list)(rows)
    plain = _week if everyone is None else _term
    table = {"canvas": _canvas, "moodle": _moodle}.get(format_, plain)(known, weeks)
    kept = set(map(id, known))
    strangers = [row.label for row in rows if id(row) not in kept]
    if format_ == "xlsx":
        return _workbook(table), strangers
    text = io.StringIO()
    csv.writer(text).writerows([_csv_cell(cell) for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig"), strangers


def is_a_weeks(data: bytes, titles: Sequence[str]) -> bool:
    """Whether a file that no book has a note of is one week's gradebook, as we wrote it."""
    ours = {_csv_cell(each) for title in titles for each in (title, _canvas_title(title))}
    try:
        head, *rows = _cells(data)
        if any(len(row) != len(head) for row in rows):
            return False
        if _PLAIN.fullmatch(",".join(head)):
            return all(_adds_up(row[head.index("Points") :]) for row in rows)
    except Exception:  # the readers raise errors of many kinds, and each means no
        return False
    *who, title = head or [""]
    return title in ours and (who == _CANVAS or (who[:1] == ["Full name"] and len(who) == 2))


def _adds_up(cells: Sequence[str]) -> bool:
    """If not, a teacher has typed a mark into it."""
    points, __, __, *puzzles = (float(cell or 0) for cell in cells)
    return abs(points - sum(puzzles)) <= 0.005 * (1 + len(puzzles))


def _cells(data: bytes) -> list[list[str]]:
    if not data.startswith(b"PK"):
        return list(csv.reader(io.StringIO(files.decoded(data))))
    from openpyxl import load_workbook

    (sheet,) = load_workbook(io.BytesIO(data), read_only=True).worksheets
    return [["" if cell is None else str(cell) for cell in row] for row in sheet.values]


def _week(rows: Sequence[PupilRow], weeks: Sequence[Week]) -> list[list[Cell]]:
    (week,), ids = weeks, _ids(rows)
    puzzles = (f"Puzzle {place + 1}" for place in range(week.puzzles))
    table: list[list[Cell]] = [
        ["Name", *map(_IDS.get, ids), "Points", "Out of", "Percent", *puzzles]
    ]
    for row in rows:
        each = (earned and round(earned, 2) for earned in row.marks[week].earned)
        whole = row.cell(week, EXCUSED), week.out_of, row.percent
        table.append([row.label, *map(row.pupil.details.get, ids), *whole, *each])
    return table


def _term(rows: Sequence[PupilRow], weeks: Sequence[Week]) -> list[list[Cell]]:
    ids, titles = _ids(rows), [week.label for week in weeks]
    table: list[list[Cell]] = [["Name", *map(_IDS.get, ids), *titles, "Total", "Out of", "Percent"]]
    for row in rows:
        each = (row.cell(week, EXCUSED) for week in weeks)
        total = (None, None) if row.percent is None else row.total
        table.append([row.label, *map(row.pupil.details.get, ids), *each, *total, row.percent])
    return table


def _canvas(rows: Sequence[PupilRow], weeks: Sequence[Week]) -> list[list[Cell]]:
    table: list[list[Cell]] = [
        [*_CANVAS, *(_canvas_title(week.label) for week in weeks)],
        ["    Points Possible", None, None, None, None, *(week.out_of for week in weeks)],
    ]
    for row in rows:
        # Canvas trusts its own number before the name, so no school's id may pass for one.
        given = row.pupil.details.get
        # The first release did not note that a list was Canvas's, but only Canvas's had all these.
        own = given("canvas") or all(map(given, ("sis_id", "listed", "section")))
        ids = (given("id"), given("sis_id")) if own else (None, given("sis_id") or given("id"))
        who = given("listed", row.pupil.name), *ids, given("login"), given("section")
        table.append([*who, *(row.cell(week, "EX") for week in weeks)])
    return table


def _canvas_title(title: str) -> str:
    return _A_TOTAL.sub(r"\1-\2", title)


def _known_to_canvas(rows: Sequence[PupilRow]) -> list[PupilRow]:
    """A leaver's id may be another's now, and a name alone cannot tell namesakes apart."""
    here = [row for row in rows if not row.pupil.left]
    listed = [row for row in here if row.listed]
    names = Counter(row.pupil.name for row in listed)
    with_ids = any(row.pupil.detail(key) for row in listed for key in SCHOOL_IDS)
    return [
        row
        for row in listed or here
        if names[row.pupil.name] < 2 or not with_ids or any(map(row.pupil.detail, SCHOOL_IDS))
    ]


def _moodle(rows: Sequence[PupilRow], weeks: Sequence[Week]) -> list[list[Cell]]:
    """Moodle takes a mark against the item's maximum, which is 100 unless it is changed."""
    key = _moodle_key(rows)
    table: list[list[Cell]] = [["Full name", _IDS[key], *(week.label for week in weeks)]]
    for row in rows:
        points = ((row.cell(week, None), week.out_of) for week in weeks)
        percents = (None if got is None else 100 * float(got) / most for got, most in points)
        table.append([row.pupil.name, row.pupil.details[key], *percents])
    return table


def _known_to_moodle(rows: Sequence[PupilRow]) -> list[PupilRow]:
    """One unknown user would fail the import, and siblings' one address would be one user."""
    here = [row for row in rows if not row.pupil.left]
    return _told_apart(here, _moodle_key(here))


def _told_apart(rows: Sequence[PupilRow], key: str) -> list[PupilRow]:
    times = Counter(row.pupil.detail(key) for row in rows)
    return [row for row in rows if row.pupil.detail(key) and times[row.pupil.detail(key)] == 1]


def _moodle_key(rows: Sequence[PupilRow]) -> str:
    """The detail that tells most pupils apart."""
    told = {key: len(_told_apart(rows, key)) for key in ("email", "id", "login")}
    if not any(told.values()):
        raise BadValue(
            _(
                "Moodle knows a pupil by email address, ID number or username, and the class list "
                "has none. Give Moodle's participants export as the class list. If that is what "
                "this is, head such a column Email, ID number or Username."
            )
        )
    return max(told, key=told.__getitem__)


def _ids(rows: Sequence[PupilRow]) -> list[str]:
    return [key for key in _IDS if any(row.pupil.detail(key) for row in rows)]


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
