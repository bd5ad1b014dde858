"""The templates in pages/: what they may call on, and where a finished page may be written."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from ..arithmetic import drawing
from ..arithmetic.school import School, school
from ..chance import Chance
from ..language.direction import whole
from ..language.language import Language, spoken
from ..language.phrases import Maths, Sentence, Words, _, ngettext, side_by_side
from ..puzzles.progress import Progress
from ..puzzles.puzzle import Puzzle
from ..questions.alike import more_like
from ..storage import files
from .gradebook import figure

LONGEST_WHOLE = 32
"""The characters of a sum that fit a page's narrowest column. A longer one may break."""
_SIGN = (
    r"(?:[\d□★()\[\]+−×·÷=≠≤≥⁄\u200e]|&[lg]t;|<sup>\d+</sup>⁄<sub>\d+</sub>"
    r"|[.,٫](?=\d)|(?<= )[:?])"
)
_SUM_OR_TAG = rf"(?s)({_SIGN}(?: ?{_SIGN})*)|<svg.*?</svg>|<[^>]*>"


def page(name: str) -> jinja2.Template:
    return _pages().get_template(name)


def is_a_page(data: bytes) -> bool:
    """Whether we wrote it. Every release's pages have this style."""
    return data.startswith(b"<!doctype html>") and b"body { max-width: 66em;" in data


def write_page(path: Path, html: str) -> Path:
    """Beside `path`, if a file of the teacher's is there."""
    path = files.own_place(path, is_a_page)
    files.write(path, html.encode())
    return path


@cache
def _pages() -> jinja2.Environment:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {
        "figure": figure,
        "solved": _solved,
        "again": _again,
        "methods": _methods,
        "maths": _maths,
        "sums_whole": _sums_whole,
    }
    pages.globals |= {"_": _in_html(_), "ngettext": _in_html(ngettext), "Maths": Maths}
    pages.globals["spoken"] = spoken
    return pages


def _maths(words: Words) -> Markup:
    return Markup(drawing.text(words))


def _sums_whole(html: str) -> Markup:
    """No line breaks inside a sum, whichever sentence holds it."""

    def kept(found: re.Match[str]) -> str:
        if " " in (found[1] or "") and len(Markup(found[1]).striptags()) <= LONGEST_WHOLE:
            return f'<span class="whole">{found[1]}</span>'
        return found[0]

    return Markup(re.sub(_SUM_OR_TAG, kept, html))


def _in_html(make: Callable[..., Sentence]) -> Callable[..., Markup]:
    """A page's sentence may have tags in it. What goes in its gaps is only ever text."""

    def text(gap: object) -> object:
        if isinstance(gap, int):
            return gap
        # Once it is HTML, a formula in it could not be told.
        return whole(str(escape(gap))) if spoken().direction == "rtl" else escape(gap)

    return lambda *words, **gaps: Markup(str(make(*words, **{k: text(v) for k, v in gaps.items()})))


def _solved(puzzle: Puzzle, at: Progress | None = None) -> Markup:
    """By the ways that mend this pupil's slips."""
    slips = filter(None, (each.verdict.slip for each in at.attempts)) if at else ()
    mending = tuple(name for slip in slips for name in slip.mended_by)
    return _solved_in(puzzle, mending, spoken(), school())


@lru_cache(4096)
def _solved_in(puzzle: Puzzle, mending: tuple[str, ...], *__: Language | School) -> Markup:
    ladder = puzzle.ladder("", ())
    working = ladder.working.working(mending) if ladder.working else puzzle.explain()._repr_html_()
    return Markup(drawing.paragraph(ladder.solution) + working)


def _methods(puzzle: Puzzle) -> Words:
    return _methods_in(puzzle, school())


@lru_cache(1024)
def _methods_in(puzzle: Puzzle, __: School) -> Words:
    worked = puzzle.ladder("", ()).working
    ways = filter(None, (step.best_way() for step in worked.steps)) if worked else ()
    return side_by_side({way.name: way.title for way in ways}.values())


@lru_cache(4096)
def _again(puzzle: Puzzle) -> Puzzle | None:
    """One with the same catch."""
    return next(iter(more_like(puzzle, 1, Chance(0))), None)
