"""What a referee says of one attempt."""

from dataclasses import dataclass
from typing import Any

from ..arithmetic import drawing
from ..arithmetic.diagnosis import Diagnosis
from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import Expression, Statement
from ..errors import BadValue


@dataclass(frozen=True, repr=False)
class Verdict:
    kind: str
    """"correct", "unreadable", or the name of the rule that was broken."""
    message: str
    tree: Expression | Statement | None = None
    points: int = 0
    at_fault: tuple[int, ...] = ()
    """The pieces to point at, counted from the left of the attempt."""
    slip: Diagnosis | None = None
    """The slip that gives just this wrong answer, if one does."""

    @property
    def ok(self) -> bool:
        return self.kind == "correct"

    @property
    def working(self) -> Explanation | None:
        """The steps, where it was the arithmetic that decided."""
        worked = self.tree and self.kind in ("correct", "false", "by_zero")
        return self.explain() if worked else None

    def explain(self) -> Explanation:
        """The attempt, worked step by step."""
        if self.tree is None:
            raise BadValue(self.message)
        return Explanation(self.tree)

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<{self.message}>"

    def _repr_html_(self) -> str:
        working = self.working
        heading = drawing.paragraph(f"{'✓' if self.ok else '✗'} {self.message}")
        if self.slip:
            slip = drawing.paragraph(self.slip.message) + drawing.beside(self.slip.beside())
            return drawing.card(heading, slip)
        return drawing.card(heading, working.working() if working else "")

    def _sympy_(self) -> Any:
        return self.explain()._sympy_()
