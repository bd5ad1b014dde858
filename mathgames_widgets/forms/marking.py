"""The form that marks homework."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path, PurePosixPath

from ..activity.activity import Download, Visit
from ..activity.protocol import any_time
from ..classbook.book import Book
from ..classbook.folders import book_of
from ..classbook.handins import HandIn, in_bytes
from ..errors import BadValue
from ..homework.folder import open_folder
from ..homework.work import Work
from ..language.phrases import _, ngettext
from ..marking import grading
from ..marking.templating import is_a_page
from ..storage import files
from ..storage.shapes import Json
from .book_fields import FORMATS, MarkCells, question_sections, undo_fields
from .class_list import ClassListFields
from .form import Field, Section, Upload, bound, pressed
from .job_form import JobForm


class MarkingForm(JobForm):
    title = _("Mark homework")

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._values: Json = {"folder": None, "place": "", "format": "csv", "change": False}
        self._class_list, self._cells = ClassListFields(), MarkCells()
        self._filled: dict[Path, None] = {}
        """Where files have gone since the last marking."""
        self._marked: tuple[Path, Book, str] | None = None
        """The folder that was marked last, with its book and its week there."""

    def sections(self) -> dict[str, Section]:
        values, folders = self._values, self.folders()
        if not folders:
            none = Field(
                "none", "words", _("No homework has been set in this notebook's folder yet.")
            )
            return {"none": Section("", [none, Field("look", "button", _("Look again"))])}
        if values["folder"] not in folders:
            values["folder"] = next(iter(folders))
        handins = [
            Field(
                "files", "files", _("Choose the files, or a zip of them"), change=self._take_handin
            ),
            bound("text", _("Or type where the folder or zip is"), values, "place"),
        ]
        mark = pressed("mark", _("Mark the homework"), self._mark, main=True)
        return {
            "homework": Section(
                _("Homework"), [bound("choice", _("Assignment"), values, "folder", folders)]
            ),
            "handins": Section(_("Hand-ins"), handins),
            "class": Section(_("Class list, to match typed names to"), self._class_list.fields()),
            "gradebook": Section(
                _("Gradebook"), [bound("choice", _("Format"), values, "format", FORMATS)]
            ),
            "mark": Section(_("Mark"), [mark, *self.downloads()]),
            **self._teachers_word(),
        }

    def _teachers_word(self) -> dict[str, Section]:
        if not self._marked or self._marked[0] != self._values["folder"]:
            return {}
        __, book, id_ = self._marked
        week = next((week for week in book.weeks if week.id == id_), None)
        if not (week and book.members):
            return {}
        change = bound("tick", _("Change a mark, or excuse a pupil"), self._values, "change")
        cells = self._cells.fields(book, week, lambda: None) if self._values["change"] else []
        return question_sections(book) | {"own": Section("", [change, *undo_fields(book), *cells])}

    def _catch_up(self, visit: Visit) -> None:
        if self._marked:
            with suppress(BadValue):  # marking will say why
                self._marked[1].refresh()

    @any_time
    def change(
        self,
        visit: Visit,
        section: str,
        field: str,
        value: str | int | bool | None = None,
        watched: bool = False,
    ) -> Download | None:
        """What the teacher says of a mark goes into the gradebook and the feedback at once."""
        before = self._marked and self._marked[1].file.stamp()
        download = super().change(visit, section, field, value)
        if section != "mark" and self._marked and self._marked[1].file.stamp() != before:
            self._work(self._mark)
        return download

    def _take_handin(self, upload: Upload) -> None:
        """They are kept, so that late work can be added to them. None is ever written over."""
        name, data = upload
        folders = self._whose(upload)
        chosen = self._values["folder"]
        self._values |= {"folder": chosen if chosen in folders else folders[0], "place": ""}
        for kept in (folder / grading.HANDINS for folder in folders):
            there = [path for path in kept.glob("*") if path.is_file()]
            if not any(p.stat().st_size == len(data) and p.read_bytes() == data for p in there):
                given = PurePosixPath(files.file_name(name))
                stem = files.unused(given.stem, [path.stem for path in there])
                files.write(kept / f"{stem}{given.suffix}", data)
        self._filled |= dict.fromkeys(folder / grading.HANDINS for folder in folders)
        self.tell(
            ngettext(
                "{path} now holds {n:,} file.",
                "{path} now holds {n:,} files.",
                len(list(kept.glob("*"))),
                path=kept,
            )
            for kept in self._filled
        )

    def _whose(self, upload: Upload) -> list[Path]:
        """Every assignment that it has work for; or else the chosen one."""
        works = (each.work for each in in_bytes(*upload) if isinstance(each, HandIn))
        sheets = {work.sheet for work in works if isinstance(work, Work)}

        def holds(path: Path) -> set[str]:
            with suppress(BadValue):
                places = open_folder(path).places
                return sheets & {sheet.id for place in places for sheet in place.sheets}
            return set()

        # Two classes may have the very same sheet, and then it is the chosen one's.
        found, claimed = [], set[str]()
        for path in dict.fromkeys([self._values["folder"], *self.folders()]):
            if claimed != sheets and (own := holds(path)) - claimed:
                found.append(path)
                claimed |= own
        return found or [self._values["folder"]]

    def _mark(self) -> None:
        folder, typed = open_folder(self._values["folder"]), self._values["place"]
        handins = self.place(typed) if typed.strip() else folder.path / grading.HANDINS
        if not typed.strip():
            handins.mkdir(exist_ok=True)
        format_, roster = self._values["format"], self._class_list.roster()
        self.tell(grading.grade(folder, handins, roster, None, format_))
        self._class_list.clear()  # the book has it now
        book, self._filled = book_of(folder), {}
        week = book.week_of(folder.places[0].sheet.id)
        assert week
        self._marked = folder.path, book, week.id
        self.page = files.own_place(week.folder / grading.REPORT, is_a_page).read_text("utf-8")
        gradebook, __ = grading.gradebook_at(book, [week], None, format_)
        self.offer("gradebook", _("Download the gradebook"), [gradebook])
        zipped = str(_("{title} feedback", title=folder.title))
        self.offer("feedback", _("Download the feedback"), grading.feedback_of(book, week), zipped)
