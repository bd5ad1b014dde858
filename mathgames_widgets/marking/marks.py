"""One week's marks, with all that the teacher should look into."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from ..classbook.book import JOURNAL, LESSON, PRACTICE, Book, Member, Piece, Week
from ..classbook.collecting import Collected, alike, seen_alike
from ..classbook.enrolling import answer_same, may_be_one
from ..classbook.handins import Blank, Remark
from ..classbook.marks import Mark, marks_of
from ..classbook.owning import Doubt, doubts, settle
from ..language.phrases import Words, _, any_of, joined, listed
from ..pupils.names import likeness

_NO_SHEET = {PRACTICE: _("Practice"), JOURNAL: _("A journal"), LESSON: _("A lesson")}


@dataclass
class Marking:
    week: Week
    marks: list[Mark]
    remarks: list[Remark]

    @property
    def handed_in(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.pieces]


def marking_of(book: Book, week: Week, batch: Collected) -> Marking:
    marks = marks_of(book, [week])[week]
    remarks = [*_doubtful(book, week, marks), *_repeated(book, marks), *_alike(book, week)]
    blanks = [blank for blank in batch.blanks if blank.sheet in week.sheets]
    return Marking(week, marks, [*remarks, *_missing(book, week, marks, blanks)])


def in_doubt(doubt: Doubt) -> Words:
    if not doubt.fitting:
        return _("“{typed}” is not on the class list.", typed=doubt.typed)
    names = any_of(each.label for each in doubt.fitting)
    return _("“{typed}” might be {names}.", typed=doubt.typed, names=names)


def the_same(book: Book, pair: Sequence[Piece]) -> Words:
    one, other = (member.label if (member := book.owner(each)) else each.name for each in pair)
    says = _("{one} and {other} gave the same answers at the very same times.")
    return says.fill(one=one, other=other)


def _doubtful(book: Book, week: Week, marks: Sequence[Mark]) -> Iterator[Remark]:
    for doubt in (doubt for doubt in doubts(book) if doubt.week == week):
        row = next((mark for mark in marks if doubt.pieces[0] in mark.pieces), None)
        where = listed(book.files_of(*doubt.pieces))
        own = _("It has a row of its own, as {label}.", label=row.label) if row else ""
        how = _(
            "To settle it, press a name on the form, or rename the file to just the pupil's name."
        )
        if book.members:
            yield Remark("doubtful", where, joined(in_doubt(doubt), own, how))
        elif row and row.label != row.pupil.name:
            twice = _("“{typed}” did the same puzzles twice, and may be two children.")
            yield Remark("repeated", where, joined(twice.fill(typed=doubt.typed), own))
    for mark in marks if week.for_all and book.alone else ():
        known = set(map(likeness, mark.member.names)) if mark.member else None
        for piece in mark.pieces if known else ():
            if likeness(piece.name) not in (known or ()) and not book.said("owner", piece.id):
                says = _("“{typed}” was taken for {label}.", typed=piece.name, label=mark.label)
                yield Remark("doubtful", listed(book.files_of(piece)), says)


def _repeated(book: Book, marks: Sequence[Mark]) -> Iterator[Remark]:
    for mark in marks:
        if len(names := book.files_of(*mark.attempted)) > 1:
            why = _("These are all {name}'s. Each puzzle has its best mark.", name=mark.label)
            yield Remark("repeated", listed(names), why)


def _alike(book: Book, week: Week) -> Iterator[Remark]:
    for pair in (pair for pair in alike(book).values() if pair[0].sheet in week.sheets):
        why = joined(the_same(book, pair), _("One may be a copy. Both are marked."))
        yield Remark("alike", listed(book.files_of(*pair)), why)


def _missing(
    book: Book, week: Week, marks: Sequence[Mark], blanks: Sequence[Blank]
) -> Iterator[Remark]:
    ask = _("If the pupil did some, ask for the file from Hand in.")
    nothing = _("Nothing was handed in.")
    if week.for_all and any(doubt.week == week for doubt in doubts(book)):
        nothing = _("Nothing was handed in under this name.")
    theirs = {book.member(week.sheets[blank.sheet]): blank.file for blank in blanks}
    for mark in (mark for mark in marks if mark.missing):
        empty = _("{file} holds no answers.", file=theirs.get(mark.member, ""))
        yield Remark(
            "missing", mark.label, joined(empty, ask) if mark.member in theirs else nothing
        )
    for blank in blanks if week.for_all else ():
        yield Remark("missing", blank.file, joined(_("It holds no answers."), ask))


def not_handed_in(book: Book) -> list[Words]:
    """The latest week comes first."""
    missing = {
        week: [mark.label for mark in marks if mark.missing]
        for week, marks in marks_of(book, book.weeks[::-1]).items()
    }
    says = _("{week}: not handed in by {names}.")
    return [
        says.fill(week=week.label, names=listed(names)) for week, names in missing.items() if names
    ]


class OpenQuestion(NamedTuple):
    """What only the teacher can say."""

    key: str
    says: Words
    answers: Sequence[tuple[Words, Callable[[], None]]]
    give: Callable[[Member], None] | None = None
    """If it may be any other pupil's."""


def questions(book: Book) -> Iterator[OpenQuestion]:
    for subject, new, old in may_be_one(book):
        says = _("Is {new} the pupil who was listed as {old}?", new=new.label, old=old.label)
        yes, no = (partial(answer_same, book, subject, one) for one in (True, False))
        yield OpenQuestion(subject, says, [(_("Yes, one pupil"), yes), (_("No, two pupils"), no)])
    for doubt in doubts(book) if book.members else ():
        piece, give = doubt.pieces[0], partial(settle, book, doubt)
        what = doubt.week.label if doubt.week else piece.sheet or _NO_SHEET[piece.kind]
        where = _("{what}, in {files}:", what=what, files=listed(book.files_of(*doubt.pieces)[:3]))
        whose = [
            (_("This is {name}’s", name=each.label), partial(give, each))
            for each in doubt.fitting[:4]
        ]
        whose.append((_("It is nobody’s here"), partial(give, None)))
        yield OpenQuestion(piece.id, joined(where, in_doubt(doubt)), whose, give)
    for subject, pair in alike(book).items():
        week = book.week_of(pair[0].sheet)
        says = _(
            "{week}: {same} Both are marked.", week=week and week.label, same=the_same(book, pair)
        )
        yield OpenQuestion(
            subject, says, [(_("I have seen it"), partial(seen_alike, book, subject))]
        )
