"""The class report, each pupil's feedback and the forms' previews, each in a single file."""

from collections.abc import Sequence
from statistics import fmean

from ..arithmetic.ways.way import Way
from ..classbook.book import Book
from ..classbook.handins import TROUBLES
from ..classbook.marks import Mark, marks_of
from ..homework.sheet import Sheet
from ..language.language import Language, speaking
from ..language.phrases import Words, _
from ..questions.lines import TypedLine
from ..skills.map import title_of
from . import findings
from .gradebook import rows_of
from .marks import Marking
from .templating import page


def class_report(marking: Marking) -> str:
    marks = marking.handed_in
    everyone = findings.shares(marks)
    return page("report.html").render(
        marking=marking,
        troubles=TROUBLES,
        skills={skill: title_of(skill) for skill in everyone},
        rows=[(mark, findings.shares([mark])) for mark in marking.marks],
        everyone=everyone,
        mean=fmean([m.points for m in marking.marks if m.points is not None] or [0]),
        slips=findings.slips(marks)[:3],
        lesson=findings.next_lesson(marks),
    )


def feedback(mark: Mark, language: Language | None = None) -> str:
    with speaking(language):
        return page("feedback.html").render(mark=mark)


def term(book: Book) -> str:
    rows = rows_of(marks_of(book, book.weeks), book.current)
    words = {"missing": _("missing"), "excused": _("excused"), "left": _("left")}
    said = {key: str(phrase) for key, phrase in words.items()}
    return page("term.html").render(name=book.name, weeks=book.weeks[::-1], rows=rows, **said)


def gallery(title: Words, ways: Sequence[Way]) -> str:
    return page("gallery.html").render(title=title, ways=ways)


def proofs(lines: Sequence[TypedLine]) -> str:
    return page("proofs.html").render(lines=lines)


def preview(sheet: Sheet) -> str:
    return page("preview.html").render(sheet=sheet, title_of=title_of)
