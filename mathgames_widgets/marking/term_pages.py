"""The term as pages: the class's skills, a page for each pupil, and the next homework."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..arithmetic.slips import NAMED
from ..classbook.book import Book, Member, way_to
from ..jobs import track
from ..language.language import speaking
from ..language.phrases import Maths, Words, _
from ..play.players import COLOURS
from ..puzzles.evidence import Evidence
from ..puzzles.question import YES_OR_NO
from ..skills.map import title_of
from ..skills.planning import DAY
from ..skills.profile import STANDINGS
from .proposing import PICKS, InPlay, SkillPick
from .teaching import lesson_for, way_for
from .templating import page, write_page
from .term import Term

MOST_SIGNS = 60
SOURCES = {"homework": _("Homework"), "practice": _("Practice"), "quiz": _("Lesson")}
_CHOSEN: dict[str, Words] = {"true": _("True"), "false": _("False"), "tie": _("Tie")}
_CHOSEN |= YES_OR_NO | COLOURS
"""Evidence holds a choice by its id."""
_UNDATED = 365 * DAY
"""The first release's Practice counted its moves in place of times."""


class Places(NamedTuple):
    skills: Path
    every: Path
    """All the pupils' pages in one file, to print."""
    each: Path
    """A folder, with a file for each pupil."""


def class_page(term: Term) -> str:
    return _render("skills.html", term)


def pupils_page(term: Term, members: Sequence[Member], play: InPlay | None = None) -> str:
    """A sheet of paper for each."""
    play = play or InPlay.of(term)
    coming = {each: play.needs(term.profiles[each], term.now)[:PICKS] for each in members}
    with speaking(term.book.language):  # they go home to parents
        return _render("pupils.html", term, coming=coming)


def proposal_page(term: Term, sheets: Mapping[Member | None, Sequence[SkillPick]]) -> str:
    return _render("proposal.html", term, sheets=sheets)


def write_pages(term: Term, home: Path) -> list[Path]:
    """Returns where each went, in the order of Places."""
    book, play = term.book, InPlay.of(term)
    skills, every, folder = places(book, home)
    own = {
        folder / f"{each.file}.html": pupils_page(term, [each], play)
        for each in track(term.members, _("Printing"))
    }
    pages = {skills: class_page(term), every: pupils_page(term, term.members, play), **own}
    if not book.said("pages", way := way_to(home, book.path.parent)):
        with book.changing():  # so that a pupil who is erased can be taken out of them
            book.say(book.step(), way, "pages", True)
    return [write_page(path, html) for path, html in pages.items()]


def places(book: Book, home: Path) -> Places:
    return Places(
        *(home / f"{book.name} {end}" for end in ("skills.html", "pupils.html", "pupils"))
    )


def homes_of(book: Book) -> list[Path]:
    """The folders that still hold such pages."""
    homes = (book.path.parent / way for way in book.every("pages"))
    return [home for home in homes if any(map(Path.exists, places(book, home)))]


def _render(name: str, term: Term, **more: object) -> str:
    return page(name).render(
        term=term,
        standings=STANDINGS,
        slips=NAMED,
        title_of=title_of,
        lesson_for=lesson_for,
        way_for=way_for,
        date=_date,
        signs=_signs,
        source=_source,
        **more,
    )


def _signs(text: str) -> Words:
    """A journal is a pupil's own file, and may hold anything."""
    return _CHOSEN.get(text) or Maths(text if len(text) <= MOST_SIGNS else f"{text[:MOST_SIGNS]}…")


def _source(each: Evidence) -> Words:
    return SOURCES.get(each.source.partition(" ")[0], _("Game"))


@lru_cache(4096)
def _date(at: int) -> str:
    with suppress(ValueError, OverflowError, OSError):
        return f"{datetime.fromtimestamp(at / 1000).astimezone():%Y-%m-%d}" * (at > _UNDATED)
    return ""
