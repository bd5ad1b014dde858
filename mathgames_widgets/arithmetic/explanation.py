"""`explain`, and the worked answer that it gives."""

from __future__ import annotations

from typing import Any, NamedTuple, TypedDict

from ..errors import BadType
from ..language.phrases import Maths, Words, _, joined
from . import drawing
from .expression import Exact, Expression, Statement
from .reader import read
from .steps import how_to, work


class Line(TypedDict):
    """A row, in a scene."""

    pieces: tuple[Words, Words, Words]
    why: Words
    gives: Words


class Row(NamedTuple):
    pieces: tuple[str, str, str]
    """A line of mathematics, the middle piece marked."""
    why: Words
    gives: Words = ""
    """What is spoken on leaving the row."""

    def line(self) -> Line:
        before, marked, after = map(Maths, self.pieces)
        return {"pieces": (before, marked, after), "why": self.why, "gives": self.gives}


class Explanation:
    """An expression or statement, worked one operation at a time."""

    def __init__(self, tree: Expression | Statement) -> None:
        self.tree = tree
        self.steps = tuple(work(tree))
        self._end = self.steps[-1].after if self.steps else tree

    @property
    def value(self) -> Exact | bool | None:
        """An expression's number, or whether a statement is true; None after dividing by zero."""
        return None if self.steps and self.steps[-1].result is None else self._end.value

    @property
    def shows(self) -> Words:
        """What the working shows, in a sentence."""
        end = self._end
        if self.value is None:
            return self.steps[-1].gives
        if isinstance(end, Statement):
            return _compared(end)
        return _("The answer is {number}.", number=end.value)

    @property
    def conclusion(self) -> str:
        return str(self.shows)

    def explain(self) -> Explanation:
        """Itself, so that anything with steps can be asked for them in one way."""
        return self

    def rows(self) -> list[Row]:
        return [
            *(Row(step.before.around(step.path), step.reason, step.gives) for step in self.steps),
            Row((str(self._end), "", ""), self.shows),
        ]

    def lines(self) -> list[Line]:
        return [row.line() for row in self.rows()]

    def opening(self) -> list[Line]:
        """The first row, with a way into its step and no result."""
        return [
            Row(step.before.around(step.path), joined(step.reason, how_to(step.part))).line()
            for step in self.steps[:1]
        ]

    def working(self) -> str:
        """The working as HTML."""
        return drawing.working(row[:2] for row in self.rows())

    def __str__(self) -> str:
        rows = [
            (str(Maths(f"{before}[{part}]{after}" if part else before)), str(why))
            for (before, part, after), why, __ in self.rows()
        ]
        width = max(len(line) for line, __ in rows)
        return "\n".join(f"{line:{width}}   {why}" for line, why in rows)

    def __repr__(self) -> str:
        return f"<Explanation of {self.tree}>"

    def _repr_html_(self) -> str:
        return drawing.card(self.working())

    def _sympy_(self) -> Any:
        return self.tree._sympy_()


def _compared(end: Statement) -> Words:
    left, right, true = end.left.value, end.right.value, end.value
    if left == right and end.relation in "≤≥":
        says = _("Both sides are {left}, and {relation} allows that. It is true.")
    elif left == right and true:
        says = _("Both sides are {left}, so it is true.")
    elif left == right:
        says = _("Both sides are {left}, so it is not true.")
    elif left < right and true:
        says = _("{left} is less than {right}, so it is true.")
    elif left < right:
        says = _("{left} is less than {right}, so it is not true.")
    elif true:
        says = _("{left} is more than {right}, so it is true.")
    else:
        says = _("{left} is more than {right}, so it is not true.")
    return says.fill(left=left, right=right, relation=Maths(end.relation))


def explain(what: object) -> Explanation:
    """Work an expression or a statement as it is written, saying why each step comes first.

    `what` is text such as "12 + 3 × 4", or a solution from a solver. The result has `.value`
    and `.steps`. Text that cannot be read raises ValueError.
    """
    if isinstance(what, str):
        return Explanation(read(what))
    if isinstance(what, Expression | Statement):
        return Explanation(what)
    if hasattr(what, "explain") and isinstance(explained := what.explain(), Explanation):
        return explained
    raise BadType(f'Give text in quotes, such as "12 + 3 × 4", not {type(what).__name__}.')
