"""Marks a batch of hand-ins, and writes the gradebook, the reports and the feedback."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ..arguments import one_of
from ..classbook import handins
from ..classbook.book import Book, Week
from ..classbook.collecting import Collected, collect
from ..classbook.enrolling import enrol
from ..classbook.folders import book_of, take_folder
from ..classbook.marks import marks_of
from ..errors import BadValue
from ..homework.folder import FEEDBACK, PUPILS, Folder
from ..jobs import track
from ..language.phrases import Words, _, listed, ngettext
from ..roster.reading import Roster
from ..storage import files
from . import gradebook, report
from .marks import marking_of
from .templating import is_a_page, write_page

REPORT = "report.html"
HANDINS = "handins"
"""In a week's folder: the files that were chosen on the form for marking."""


def grade(
    folder: Folder,
    handed_in: Path,
    roster: Roster | None = None,
    out: Path | None = None,
    format_: str | None = None,
) -> list[Words]:
    """Returns what to tell the teacher."""
    found, book = found_in(handed_in), book_of(folder)
    week = take_folder(book, folder)
    out, format_ = gradebook_at(book, [week], out, format_)
    # A list that is given for marking sends nobody out of a class.
    whole = None if book.alone else False
    said = [*roster.notes, *enrol(book, roster.pupils, whole)] if roster else []
    batch = collect(book, found)
    week = next(each for each in book.weeks if each.id == week.id)
    said += write_up(book, [week, *batch.weeks], batch)
    return said + write_gradebook(book, [week], out, format_)


def found_in(place: Path) -> Iterator[handins.Found]:
    listing = handins.listing(place)
    return (
        each for name, path in track(listing, _("Reading")) for each in handins.in_file(name, path)
    )


def write_up(book: Book, weeks: Iterable[Week], batch: Collected) -> list[Words]:
    """Each week's report and feedback, in its folder. No page is ever taken away."""
    said = [remark.says for remark in batch.remarks]
    if batch.others:
        said.append(
            ngettext(
                "Took in {n} file of lessons, Practice or games.",
                "Took in {n} files of lessons, Practice or games.",
                batch.others,
            )
        )
    for week in dict.fromkeys(weeks):
        with book.file.opened():
            marking = marking_of(book, week, batch)
            attempted = [mark for mark in marking.marks if mark.attempted]
            each = track(attempted, _("Feedback"))
            pages = {mark.file: report.feedback(mark, book.language) for mark in each}
            said += [remark.says for remark in marking.remarks]
            marking.remarks[:0] = batch.remarks
            whole = report.class_report(marking)
        says = _(
            "Marked {pages} of {marks} pupils for {week}.",
            week=week.label,
            pages=len(marking.handed_in),
        )
        said.append(says.fill(marks=len(marking.marks)))
        said.append(_("Class report: {path}", path=write_page(week.folder / REPORT, whole)))
        for name, page in pages.items():
            write_page(week.folder / FEEDBACK / f"{name}.html", page)
        said += [_("Feedback for each pupil: {path}", path=week.folder / FEEDBACK)] * bool(pages)
    return said


def feedback_of(book: Book, week: Week) -> list[Path]:
    """The pages that `write_up` wrote."""
    marks = (mark for mark in marks_of(book, [week])[week] if mark.pieces)
    pages = (week.folder / FEEDBACK / f"{mark.file}.html" for mark in marks)
    return list(filter(Path.exists, (files.own_place(page, is_a_page) for page in pages)))


def write_gradebook(
    book: Book, weeks: Sequence[Week], out: Path, format_: str, term: bool = False
) -> list[Words]:
    everyone = book.current if term else None
    data, strangers = gradebook.written(marks_of(book, weeks), format_, everyone)
    if not book.said("wrote", digest := _digest(data)):
        with book.changing():
            book.say(book.step(), digest, "wrote", True)
    files.write(out, data)
    left_out = _("Left out, as {title} would not know them: {names}.", title=format_.title())
    percent = _("The marks are out of 100, as a new grade item in Moodle is.")
    return [
        *([left_out.fill(names=listed(strangers))] if strangers else []),
        *[percent] * (format_ == "moodle"),
        _("Gradebook: {out}", out=out),
    ]


def gradebook_at(
    book: Book, weeks: Sequence[Week], out: Path | None, format_: str | None, term: bool = False
) -> tuple[Path, str]:
    """Where it is to go, and in which format. Never over a file that is not a gradebook of ours."""
    by_ending = "xlsx" if out and out.suffix.lower() == ".xlsx" else "csv"
    format_ = one_of("format", format_ or by_ending, gradebook.FORMATS)
    ending = ".xlsx" if format_ == "xlsx" else ".csv"

    def ours(data: bytes) -> bool:
        known = book.said("wrote", _digest(data))
        return bool(known) or gradebook.is_a_weeks(data, [week.label for week in book.weeks])

    if out is None:
        usual = book.path.with_name(f"{book.name} grades") if term else weeks[0].folder / "grades"
        platform = "" if format_ in ("csv", "xlsx") else f"-{format_}"
        return files.own_place(usual.with_name(f"{usual.name}{platform}{ending}"), ours), format_
    if out.suffix.lower() != ending:
        says = _("A gradebook in the format {format} must end in {ending}, unlike {out}.")
        raise BadValue(says.fill(format=format_, ending=ending, out=out))
    if any((week.folder / PUPILS).resolve() in out.resolve().parents for week in book.weeks):
        says = _("{out} would be handed out with the pupils' notebooks. Put it elsewhere.")
        raise BadValue(says.fill(out=out))
    if files.own_place(out, ours) != out:
        says = _("{out} is not a gradebook as we wrote it, so it is left alone. Name another file.")
        raise BadValue(says.fill(out=out))
    return out, format_


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
