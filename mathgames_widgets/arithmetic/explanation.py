"""`explain`, and the worked answer that it gives."""

from __future__ import annotations

from typing import Any

from . import drawing, wording
from .errors import BadType
from .expression import Exact, Expression, Number, Statement
from .reader import read
from .steps import work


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
            order = next(r for r in "<=>" if Statement(end.left, r, end.right).value)
            return wording.compared(str(end.left), order, str(end.right), end.relation, end.value)
        return wording.ANSWER.format(number=Number(end.value))

    def explain(self) -> Explanation:
        """Itself, so that anything with steps can be asked for them in one way."""
        return self

    def lines(self) -> list[dict[str, Any]]:
        """The working as JSON for a board: each line in three pieces, the middle one marked."""
        return [
            *(
                {"pieces": step.before.around(step.path), "why": step.why, "gives": str(step)}
                for step in self.steps
            ),
            {"pieces": (str(self._end), "", ""), "why": self.conclusion, "gives": ""},
        ]

    def working(self) -> str:
        """The working as HTML."""
        rows = [(step.before.around(step.path), step.why) for step in self.steps]
        return drawing.working(rows, str(self._end), self.conclusion)

    def __str__(self) -> str:
        rows = [
            ("{}[{}]{}".format(*step.before.around(step.path)), step.why) for step in self.steps
        ]
        rows.append((str(self._end), self.conclusion))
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
