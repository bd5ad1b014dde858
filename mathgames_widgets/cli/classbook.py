"""`mathgames class` and `mathgames report`: a class's book, in the current folder."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import BadValue
from ..language.phrases import _
from .roster_options import roster_options
from .shell import (
    PATH,
    chosen_language,
    format_option,
    language_options,
    plain_errors,
    stoppable,
    tell,
)

if TYPE_CHECKING:
    from ..classbook.book import Book


@click.command("class")
@click.argument("name")
@roster_options
@click.option("--take", multiple=True, type=PATH, help="A folder of homework that was set before.")
@click.option("--merge", multiple=True, type=PATH, help="Another copy of this classbook.")
@click.option(
    "--collect",
    multiple=True,
    type=PATH,
    help="Homework, lessons, Practice or journals.",
)
@click.option("--export", metavar="PUPIL", help="Write all that is kept of this pupil to a zip.")
@click.option("--erase", metavar="PUPIL", help="Erase this pupil for good. It asks first.")
@language_options
def class_(
    name: str,
    roster: Path | None,
    encoding: str | None,
    names: str | None,
    take: tuple[Path, ...],
    merge: tuple[Path, ...],
    collect: tuple[Path, ...],
    export: str | None,
    erase: str | None,
) -> None:
    """Make the class NAME from a class list, bring it up to date, or list its pupils.

    All is kept in NAME.classbook. Those who are not on a new list have left, and keep their marks.
    --language sets the language of its homework, worksheets, feedback and live lessons.
    """
    from ..classbook import collecting, folders
    from ..homework.folder import open_folder
    from ..marking import grading, pupil_data
    from ..roster.pupils import counted

    with plain_errors():
        book = class_named(name, new=bool(roster or take))
        if roster:
            take_list(book, roster, encoding, names)
        if language := chosen_language():
            book.speak(language)
        for path in take:
            week = folders.take_folder(book, open_folder(path))
            tell([_("{week} is in {name}.", week=week.label, name=book.name)])
            collect += (path / grading.HANDINS,) * (path / grading.HANDINS).is_dir()
        for path in merge:
            with stoppable():
                folders.merge(book, path)
            tell([_("{path} is merged in, and can be deleted.", path=path)])
        for path in collect:
            with stoppable():
                batch = collecting.collect(book, grading.found_in(path))
                tell(grading.write_up(book, batch.weeks, batch))
        if export:
            path = pupil_data.export(book, book.named(export), book.path.parent)
            tell([_("All that is kept of {name} is in {path}.", name=export, path=path)])
        if erase:
            member = book.named(erase)
            click.confirm(
                f"Erase {member.label} and all their work? It cannot be undone.", abort=True
            )
            tell(pupil_data.erase(book, member))
        tell([_("{name}: {pupils}.", name=book.name, pupils=counted(len(book.current)))])
        if not (roster or take or merge or collect or export or erase):
            tell([member.label for member in book.current])
        _tell_questions(book)


@click.command()
@click.argument("name")
@click.option("--out", type=PATH, help='The gradebook to write. Default: "NAME grades.csv".')
@format_option
@language_options
def report(name: str, out: Path | None, format_: str | None) -> None:
    """Write the term's gradebook for the class NAME, and say who has not handed in.

    Beside the gradebook go the class's skills, and a page for each pupil.
    """
    from ..marking import grading, marks, term_pages
    from ..marking.term import Term

    with plain_errors(), stoppable():
        book = class_named(name)
        out, format_ = grading.gradebook_at(book, book.weeks, out, format_, term=True)
        tell(marks.not_handed_in(book))
        _tell_questions(book)
        skills, every, *__ = term_pages.write_pages(Term(book), out.parent)
        tell(grading.write_gradebook(book, book.weeks, out, format_, term=True))
        says = _("A page for each pupil: {each}. All of them, to print: {every}")
        each = term_pages.places(book, out.parent).each
        tell([_("Skills: {path}", path=skills), says.fill(each=each, every=every)])


def class_named(name: str, new: bool = False) -> Book:
    from ..classbook.book import Book, class_path

    path = class_path(Path(), name)
    if not (new or path.exists()):
        says = _(
            "There is no {path} in this folder. Make it with: mathgames class {name} --roster FILE"
        )
        raise BadValue(says.fill(path=path, name=name))
    return Book(path)


def take_list(book: Book, roster: Path, encoding: str | None, names: str | None) -> None:
    """How a class's list was read is remembered, and tried where the next is not clear."""
    from ..classbook.enrolling import enrol
    from ..roster.reading import open_roster
    from ..roster.tables import MAX_BYTES, in_unicode
    from ..storage import files

    last = book.value("choice", "list") or {}
    if not (encoding or in_unicode(files.read(roster, MAX_BYTES))):
        encoding = last.get("encoding")
    try:
        read = open_roster(roster, encoding, names)
    except BadValue:
        if names or not (names := last.get("names")):
            raise
        read = open_roster(roster, encoding, names)
    choice = {
        **last,
        "encoding": encoding or last.get("encoding"),
        "names": names or last.get("names"),
    }
    tell([*read.notes, *enrol(book, read.pupils, choice={k: v for k, v in choice.items() if v})])


def _tell_questions(book: Book) -> None:
    from ..marking.marks import questions

    if asked := [question.says for question in questions(book)]:
        tell([*asked, _('Settle these in a notebook, with Classbook("{name}").', name=book.name)])
