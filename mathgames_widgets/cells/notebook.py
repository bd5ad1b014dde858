"""Runs a notebook's cells with no Jupyter, and sorts what they show into steps."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from operator import attrgetter
from typing import Any, Literal, NamedTuple, TypedDict

from ..activity.activity import Activity
from ..activity.scene import Action
from ..arithmetic import drawing
from ..errors import BadValue, PlainError
from ..language.phrases import Drawn, Quoted, Words, _
from ..lessons.fold import Fold
from ..pupils.hosting import hosting
from ..storage.shapes import Json

_NOT_FOR_PUPILS = ("teacher-form", "replay", "real-table", "LessonResults")
"""By board or by class. They read the teacher's files."""
IN_A_PART = 1000
"""Each part numbers what it shows from its own thousand."""


class ScreenItem(TypedDict, total=False):
    """A board with its scene, a piece of a lesson, or a button. Unchanged, it is its key alone."""

    key: str
    board: str
    scene: Json
    inert: bool
    prose: Words
    still: Words
    """This and `prose` are HTML."""
    press: Action


class NotebookPart(NamedTuple):
    cell: int
    kind: Literal["heading", "prose", "code", "unseen code"]
    text: Words


class Shown(NamedTuple):
    number: int
    """It is the same in every run, whatever the other cells show."""
    html: Words = ""
    prose: bool = False
    label: Words = ""
    """A fold's."""
    board: int | None = None

    @property
    def large(self) -> bool:
        return self.board is not None or bool(self.label)


@dataclass
class Ran:
    boards: list[Activity] = field(default_factory=list)
    steps: list[list[Shown]] = field(default_factory=lambda: [[]])
    headings: list[Words] = field(default_factory=lambda: [""])
    notices: list[Words] = field(default_factory=list)
    """For the teacher alone."""
    number: int = 0

    def first_step(self, board: int) -> int:
        return next(n for n, step in enumerate(self.steps) if any(e.board == board for e in step))

    def begin(self, heading: Words) -> None:
        """A title with nothing under it is no step of its own."""
        if self.steps[-1]:
            self.steps.append([])
            self.headings.append("")
        self.headings[-1] = heading

    def add(self, **shown: Any) -> None:
        """More words after a board begin another step, so that each fits a screen."""
        step, new = self.steps[-1], Shown(self.number, **shown)
        self.number += 1
        last = max((n for n, each in enumerate(step) if each.large), default=len(step))
        if new.large and (words := [*takewhile(attrgetter("prose"), step[:last:-1])][::-1]):
            del step[-len(words) :]
            self.begin(self.headings[-1])
            self.steps[-1] += words
        if new.board is None or all(each.board != new.board for each in self.steps[-1]):
            self.steps[-1].append(new)

    def show(self, *things: Any) -> None:
        for thing in things:
            activity, called = getattr(thing, "_activity", None), type(thing).__name__
            kind = activity.board if isinstance(activity, Activity) else called
            if kind == "Notice":
                self.notices.append(thing.cause)
            elif kind in _NOT_FOR_PUPILS or (kind == "homework" and hosting()):
                self._leave_out(called)
            elif isinstance(activity, Activity):
                self.boards += [activity] * (activity not in self.boards)
                self.add(board=self.boards.index(activity))
            elif isinstance(thing, Fold):
                self.add(html=Drawn(thing._inside), label=Quoted(thing.label))
            elif hasattr(thing, "_repr_html_"):
                self.add(html=Drawn(thing._repr_html_))
            elif hasattr(thing, "_repr_mimebundle_"):  # a box of widgets, or somebody else's
                if hasattr(thing, "children"):
                    self.show(*thing.children)
                else:
                    self._leave_out(called)
            elif thing is not None:
                self.add(html=drawing.card(drawing.paragraph(str(thing))))

    def _leave_out(self, called: str) -> None:
        self.notices.append(_("Pupils do not see its {thing}.", thing=called))


class LessonNotebook(NamedTuple):
    title: str
    parts: Sequence[NotebookPart]

    def run(self, **given: object) -> Ran:
        """`given` are names that its cells may use. Raises BadValue."""
        ran, names = Ran(headings=[Quoted(self.title)]), {"__name__": "__main__", **given}
        for place, part in enumerate(self.parts):
            ran.number = place * IN_A_PART
            if part.kind == "heading":
                ran.begin(part.text)
            elif part.kind == "prose":
                ran.add(html=part.text, prose=True)
            else:
                self._run(part, names, ran if part.kind == "code" else Ran())
        if not any(ran.steps):
            raise BadValue(_("{lesson} has nothing to show.", lesson=self.title))
        return ran

    def _run(self, part: NotebookPart, names: Json, ran: Ran) -> None:
        def show(*things: object) -> None:
            if (ran.number + len(things)) // IN_A_PART > ran.number // IN_A_PART:
                raise BadValue(_("It shows {n:,} things or more.", n=IN_A_PART))
            ran.show(*things)

        names["display"] = show
        names["print"] = lambda *things, sep=" ", **__: show(sep.join(map(str, things)))
        try:
            show(*executed(str(part.text), names))
        except (Exception, SystemExit) as error:
            plain = isinstance(error, PlainError)
            cause = str(error) if plain else f"{type(error).__name__}: {error}"
            says = _("Cell {n} of {lesson} cannot be run. {cause}")
            raise BadValue(says.fill(n=part.cell, lesson=self.title, cause=cause)) from None


def code_of(source: str) -> ast.Module:
    """Magics are passed over."""
    return ast.parse(re.sub(r"(?m)^[%!]\w.*", "", source))


def executed(source: str, names: Json) -> Iterator[object]:
    """Yields the value of its last line, as a notebook would show it."""
    code = code_of(source)
    shows = code.body and isinstance(code.body[-1], ast.Expr) and not source.rstrip().endswith(";")
    last = code.body.pop() if shows else None
    exec(compile(code, "<cell>", "exec"), names)
    if isinstance(last, ast.Expr):
        yield eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
