"""`explain`, and the worked answer that it gives."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..errors import BadType
from . import drawing, wording
from .expression import Exact, Expression, Number, Statement, compared
from .reader import read
from .steps import work


class Row(NamedTuple):
    pieces: tuple[str, str, str]
    """A line of mathematics, the middle piece marked."""
    why: str
    gives: str = ""
    """What is spoken on leaving the row."""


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
    def conclusion(self) -> str:
        """What the working shows, in a sentence."""
        end = self._end
        if self.value is None:
            return str(self.steps[-1])
        if isinstance(end, Statement):
            order = compared(end.left, end.right).relation
            return wording.compared(str(end.left), order, str(end.right), end.relation, end.value)
        return wording.ANSWER.format(number=Number(end.value))

    def explain(self) -> Explanation:
        """Itself, so that anything with steps can be asked for them in one way."""
        return self

    def rows(self) -> list[Row]:
        return [
            *(Row(step.before.around(step.path), step.why, str(step)) for step in self.steps),
            Row((str(self._end), "", ""), self.conclusion),
        ]

    def lines(self) -> list[dict[str, Any]]:
        """The working as JSON for a board."""
        return [row._asdict() for row in self.rows()]

    def working(self) -> str:
        """The working as HTML."""
        *rows, last = self.rows()
        return drawing.working([row[:2] for row in rows], "".join(last.pieces), last.why)

    def __str__(self) -> str:
        rows = [
            (f"{before}[{part}]{after}" if part else before, why)
            for (before, part, after), why, _ in self.rows()
        ]
        width = max(len(line) for line, _ in rows)
        return "\n".join(f"{line:{width}}   {why}" for line, why in rows)

    def __repr__(self) -> str:
        return f"<Explanation of {self.tree}>"

    def _repr_html_(self) -> str:
        return drawing.card(self.working())

    def _sympy_(self) -> Any:
        return self.tree._sympy_()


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
