"""The fields for a class's weeks: collecting them, their marks, and what goes out."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from ..classbook import handins
from ..classbook.book import Book, Week
from ..classbook.collecting import Collected, collect
from ..errors import BadValue
from ..language.phrases import Words, _, ngettext
from ..marking import grading, report
from ..marking.marks import marking_of, not_handed_in
from ..pupils.names import tidy
from ..storage.shapes import Json
from .book_fields import FORMATS, MarkCells, question_sections
from .copy_fields import copies_of
from .form import Field, Form, Section, Upload, bound, pressed

WEEKS_CHASED = 3


class WeekFields:
    def __init__(self, form: Form, book: Book) -> None:
        self._form, self._book = form, book
        self._values: Json = {"place": "", "week": "", "format": "csv"}
        self._cells = MarkCells()
        self.new_batch()

    def new_batch(self) -> None:
        self._batch = Collected()

    def sections(self, onward: Field) -> dict[str, Section]:
        book, values = self._book, self._values
        collecting = [
            Field("files", "files", _("Choose the files, or a zip of them"), change=self._upload),
            bound("text", _("Or type where the folder or zip is"), values, "place"),
            pressed("collect", _("Collect"), self._collect_place),
            *[onward] * bool(book.pieces),
        ]
        sections = question_sections(book) | {
            "collect": Section(_("Collect homework, lessons, Practice and journals"), collecting)
        }
        if copies := [path.name for path in copies_of(book.path)]:
            says = _("{files} may be a conflicted copy. Merge it in, under Classes and copies.")
            sections["copies"] = Section("", [Field("says", "words", says.fill(files=copies[0]))])
        if late := not_handed_in(book)[:WEEKS_CHASED]:
            chased = [Field(f"late {n}", "words", words) for n, words in enumerate(late)]
            sections["late"] = Section(_("Still to come"), chased)
        if book.weeks:
            out = [
                bound("choice", _("Format"), values, "format", FORMATS),
                pressed(
                    "term",
                    _("Download the term’s gradebook"),
                    partial(self._gradebook, None),
                    main=True,
                ),
            ]
            one = [
                self._week_field(),
                pressed("gradebook", _("Its gradebook"), partial(self._gradebook, self._week())),
                pressed("report", _("Its report"), self._report),
                pressed("feedback", _("Its feedback"), self._feedback),
            ]
            sections |= {"out": Section(_("The term"), out), "one": Section(_("One week"), one)}
        return sections

    def _week(self) -> Week:
        weeks = self._book.weeks
        return next((week for week in weeks if week.id == self._values["week"]), weeks[-1])

    def _week_field(self) -> Field:
        weeks: list[tuple[str, Words]] = [(week.id, week.label) for week in self._book.weeks[::-1]]
        change = partial(self._values.__setitem__, "week")
        return Field("week", "choice", _("Week"), self._week().id, change, weeks)

    def mark_sections(self) -> dict[str, Section]:
        saved = partial(self._form.tell, [_("The marks are saved.")])
        cells = self._cells.fields(self._book, self._week(), saved)
        return {"week": Section("", [self._week_field()]), "marks": Section(_("Marks"), cells)}

    def _upload(self, upload: Upload) -> None:
        self._collect(handins.in_bytes(tidy(upload[0]), upload[1]))

    def _collect_place(self) -> None:
        self.new_batch()
        self._collect(grading.found_in(self._form.place(self._values["place"])))

    def _collect(self, found: Iterable[handins.Found]) -> None:
        """Files come one by one, so what is said of them adds up until another tab is opened."""
        new, batch = collect(self._book, found), self._batch
        batch.remarks = list(dict.fromkeys([*batch.remarks, *new.remarks]))
        batch.blanks, batch.taken = batch.blanks + new.blanks, batch.taken + new.taken
        self._form.page = ""
        empty = _("{file} holds no answers.")
        self._form.tell(
            [
                ngettext(
                    "{n:,} file is collected and marked.",
                    "{n:,} files are collected and marked.",
                    batch.taken,
                ),
                *(remark.says for remark in batch.remarks),
                *(empty.fill(file=blank.file) for blank in batch.blanks),
                *[_("If the pupil did some, ask for the file from Hand in.")] * bool(batch.blanks),
            ]
        )

    def _gradebook(self, week: Week | None) -> None:
        book, weeks = self._book, [week] if week else self._book.weeks
        out, format_ = grading.gradebook_at(book, weeks, None, self._values["format"], not week)
        self._form.tell(grading.write_gradebook(book, weeks, out, format_, not week))
        self._form.send_files([out], "")

    def _report(self) -> None:
        with self._book.file.opened():
            self._form.bring(report.class_report(marking_of(self._book, self._week(), self._batch)))

    def _feedback(self) -> None:
        week = self._week()
        grading.write_up(self._book, [week], self._batch)
        if not (pages := grading.feedback_of(self._book, week)):
            raise BadValue(_("Nothing has been handed in for {week}.", week=week.label))
        self._form.send_files(pages, str(_("{title} feedback", title=week.label)))
