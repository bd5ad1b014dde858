"""Runs a lesson's notebook with no Jupyter, and sorts what it shows into steps."""

import ast
import random
import re
import threading
from collections.abc import Iterator
from contextlib import chdir, suppress
from dataclasses import dataclass, field
from itertools import takewhile
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from ..activity.activity import Activity
from ..arithmetic import drawing
from ..chance import repeatably
from ..errors import BadValue, PlainError
from ..homework.notebook import HOW_TO_RUN
from ..language.phrases import Words, _
from ..lessons.fold import Fold
from ..lessons.position import Notice
from ..lessons.results import LessonResults
from ..pupils.names import MAX_NAME, tidy
from ..storage import files
from ..storage.document import parse
from ..storage.shapes import MISSHAPEN, Json
from .prose import prose

MOST_BYTES = 20_000_000
FOR_THE_TEACHER = "teacher"
"""A cell with this tag is run, but shown to nobody."""
_NOT_FOR_PUPILS = ("teacher-form", "replay", "real-table", "homework")
"""Those boards read the teacher's files."""
_one_at_a_time = threading.Lock()
"""A process has one current folder, and one `random`."""


class Shown(NamedTuple):
    number: int
    html: str = ""
    prose: bool = False
    label: str = ""
    """A fold's."""
    board: int | None = None

    @property
    def large(self) -> bool:
        return self.board is not None or bool(self.label)


@dataclass
class Ran:
    boards: list[Activity] = field(default_factory=list)
    steps: list[list[Shown]] = field(default_factory=lambda: [[]])
    headings: list[str] = field(default_factory=lambda: [""])
    notices: list[Words] = field(default_factory=list)
    """For the teacher alone."""

    def first_step(self, board: int) -> int:
        return next(n for n, step in enumerate(self.steps) if any(e.board == board for e in step))

    def begin(self, heading: str) -> None:
        """A title with nothing under it is no step of its own."""
        if self.steps[-1]:
            self.steps.append([])
            self.headings.append("")
        self.headings[-1] = heading

    def add(self, **shown: Any) -> None:
        """More words after a board begin another step, so that each fits a screen."""
        step, new = self.steps[-1], Shown(sum(map(len, self.steps)), **shown)
        last = max((n for n, each in enumerate(step) if each.large), default=len(step))
        if new.large and (words := [*takewhile(attrgetter("prose"), step[:last:-1])][::-1]):
            del step[-len(words) :]
            self.begin(self.headings[-1])
            self.steps[-1] += words
        self.steps[-1].append(new)

    def show(self, *things: Any) -> None:
        for thing in things:
            activity = getattr(thing, "_activity", None)
            if isinstance(thing, Notice):
                self.notices.append(thing.cause)
            elif (
                isinstance(thing, LessonResults)
                or getattr(activity, "board", "") in _NOT_FOR_PUPILS
            ):
                self._leave_out(thing)
            elif isinstance(activity, Activity):
                self.boards += [activity] * (activity not in self.boards)
                if all(each.board != self.boards.index(activity) for each in self.steps[-1]):
                    self.add(board=self.boards.index(activity))
            elif isinstance(thing, Fold):
                opened = drawing.card(*(each._repr_html_() for each in thing.results))
                self.add(html=opened, label=thing.label)
            elif hasattr(thing, "_repr_html_"):
                self.add(html=thing._repr_html_())
            elif hasattr(thing, "_repr_mimebundle_"):  # a box of widgets, or somebody else's
                self.show(*thing.children) if hasattr(thing, "children") else self._leave_out(thing)
            elif thing is not None:
                self.add(html=drawing.card(drawing.paragraph(str(thing))))

    def _leave_out(self, thing: object) -> None:
        self.notices.append(_("Pupils do not see its {thing}.", thing=type(thing).__name__))


class LessonNotebook:
    """It is read once, so that every pupil gets the same. Raises BadValue."""

    def __init__(self, path: Path) -> None:
        self._folder, self.name = path.parent, tidy(path.stem)[:MAX_NAME] or "lesson"
        self._cells = _cells(path)
        self.title = _title(self._cells) or self.name
        self._prose = {
            number: [
                (_heading(part), prose(part, cell.get("attachments") or {}, path.parent))
                for part in re.split(r"(?m)^(?=## )", re.sub(r"(?m)\A\s*# .*", "", cell["source"]))
            ]
            for number, cell in enumerate(self._cells)
            if cell["cell_type"] == "markdown"
        }

    @staticmethod
    def title_of(path: Path) -> str:
        with suppress(BadValue):
            return _title(_cells(path)) or path.stem
        return path.stem

    def run(self, seed: str) -> Ran:
        """With the same seed it deals the same again, so work still fits after a restart."""
        ran = Ran(headings=[self.title])
        names: Json = {"__name__": "__main__"}
        with _one_at_a_time, chdir(self._folder), repeatably(seed):
            random.seed(seed)
            for number, cell in enumerate(self._cells):
                seen = {HOW_TO_RUN, FOR_THE_TEACHER}.isdisjoint(cell["tags"])
                for heading, html in self._prose.get(number, ()) if seen else ():
                    if heading:
                        ran.begin(heading)
                    if html:
                        ran.add(html=html, prose=True)
                if cell["cell_type"] == "code":
                    self._run(number, names, ran if seen else Ran())
        if not any(ran.steps):
            raise BadValue(_("{lesson} has nothing to show.", lesson=self.title))
        return ran

    def _run(self, number: int, names: Json, ran: Ran) -> None:
        names["display"] = ran.show
        names["print"] = lambda *things, sep=" ", **__: ran.show(sep.join(map(str, things)))
        try:
            ran.show(*_executed(self._cells[number]["source"], names))
        except (Exception, SystemExit) as error:
            cause = (
                error.says if isinstance(error, PlainError) else f"{type(error).__name__}: {error}"
            )
            says = _("Cell {n} of {lesson} cannot be run. {cause}")
            raise BadValue(says.fill(n=number + 1, lesson=self.title, cause=cause)) from None


def _executed(source: str, names: Json) -> Iterator[object]:
    """Yields the value of its last line, as a notebook would show it. Magics are passed over."""
    code = ast.parse(re.sub(r"(?m)^[%!]\w.*", "", source))
    shows = code.body and isinstance(code.body[-1], ast.Expr) and not source.rstrip().endswith(";")
    last = code.body.pop() if shows else None
    exec(compile(code, "<cell>", "exec"), names)
    if isinstance(last, ast.Expr):
        yield eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)


def _cells(path: Path) -> list[Json]:
    data = files.read(path, MOST_BYTES)
    try:
        stored: Any = parse(data)
        return [
            {
                "cell_type": cell["cell_type"],
                "source": "".join(cell["source"]),
                "tags": list(cell["metadata"].get("tags", ())),
                "attachments": dict(cell.get("attachments") or {}),
            }
            for cell in stored["cells"]
        ]
    except MISSHAPEN:
        raise BadValue(_("{path} cannot be read as a notebook.", path=path)) from None


def _title(cells: list[Json]) -> str:
    prose_ = (cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    found = re.match(r"\s*# (.+)", next(prose_, ""))
    return tidy(found[1])[:MAX_NAME] if found else ""


def _heading(part: str) -> str:
    found = re.match(r"## (?:\d+\. )?(.+)", part)
    return found[1] if found else ""
