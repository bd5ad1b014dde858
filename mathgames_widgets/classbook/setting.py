"""Sets homework for a class."""

from dataclasses import replace
from pathlib import Path

from ..errors import BadValue
from ..homework.assignment import Assignment
from ..homework.folder import open_folder
from ..homework.setting import assign
from ..language.language import Language, speaking
from ..language.phrases import Words, _
from ..pupils.names import likeness
from ..roster.reading import Roster
from .book import Book
from .folders import check_free, take_folder


def roster_of(book: Book, group: str | None = None) -> Roster:
    pupils = [each.pupil for each in book.current if group in (None, each.details.get("section"))]
    if not pupils:
        raise BadValue(_("{name} has no pupils yet. Give it a class list first.", name=book.name))
    return Roster(pupils, [])


def set_for(
    book: Book,
    assignment: Assignment,
    roster: Roster | None,
    out: Path,
    *,
    nbgrader: bool = False,
    language: Language | None = None,
) -> list[Words]:
    """With no roster there is one notebook for all. Returns what to tell the teacher."""
    check_free(book, out)
    # A level for a leaver, or for a pupil of another group, must not stop the rest.
    listed = {likeness(name) for pupil in (roster.pupils if roster else ()) for name in pupil.names}
    absent = {likeness(name) for member in book.members for name in member.names} - listed
    levels = {name: n for name, n in assignment.levels.items() if likeness(name) not in absent}
    with speaking(language or book.language):
        said = assign(
            replace(assignment, levels=levels) if roster else assignment,
            roster,
            out,
            nbgrader=nbgrader,
        )
    take_folder(book, open_folder(out))
    return said
