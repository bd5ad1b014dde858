"""The class report, each pupil's feedback and a preview, as pages that need no other file."""

from functools import cache, lru_cache

import jinja2
from markupsafe import Markup

from ..arithmetic import drawing
from ..arithmetic.diagnosis import Diagnosis
from ..homework.sheet import Sheet
from ..puzzles.puzzle import Puzzle
from ..registry import KINDS
from . import findings
from .gradebook import figure
from .marks import Mark, Marking


def class_report(marking: Marking) -> str:
    marks = marking.handed_in
    set_ = {item.kind for mark in marking.marks for item in mark.sheet.items}
    return _page("report.html").render(
        marking=marking,
        kinds={name: kind.skill for name, kind in KINDS.items() if name in set_},
        rows=[(mark, findings.shares(mark.progress)) for mark in marking.marks],
        everyone=findings.shares(at for mark in marks for at in mark.progress),
        mean=sum(mark.points or 0 for mark in marks) / max(1, len(marks)),
        slips=findings.slips(marks)[:3],
        lesson=findings.next_lesson(marks),
    )


def feedback(mark: Mark) -> str:
    return _page("feedback.html").render(mark=mark)


def preview(sheet: Sheet) -> str:
    return _page("preview.html").render(sheet=sheet)


@cache
def _pages() -> jinja2.Environment:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"figure": figure, "solved": _solved, "beside": _beside, "maths": _maths}
    return pages


def _page(name: str) -> jinja2.Template:
    return _pages().get_template(name)


def _maths(words: str) -> Markup:
    return Markup(drawing.text(words))


@lru_cache(4096)
def _solved(puzzle: Puzzle) -> Markup:
    ladder = puzzle.ladder("", ())
    working = ladder.working.working() if ladder.working else puzzle.explain()._repr_html_()
    return Markup(drawing.paragraph(ladder.solution) + working)


def _beside(slip: Diagnosis) -> Markup:
    return Markup(drawing.beside(slip.beside()))
