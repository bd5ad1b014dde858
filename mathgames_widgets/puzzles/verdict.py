"""What a referee says of one answer."""

from dataclasses import dataclass
from typing import Any

from ..activity.scene import Note, note
from ..arithmetic import drawing
from ..arithmetic.diagnosis import Diagnosis
from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import Expression, Statement
from ..errors import BadValue
from ..language.phrases import Words, joined


@dataclass(frozen=True, repr=False)
class Verdict:
    kind: str
    """"correct", "unreadable", "step" for a true step on the way, or the rule that was broken."""
    says: Words
    tree: Expression | Statement | None = None
    points: int = 0
    at_fault: tuple[int, ...] = ()
    """The pieces to point at, counted from the left of the answer."""
    slip: Diagnosis | None = None
    """The slip that gives just this wrong answer, if one does."""

    @property
    def ok(self) -> bool:
        return self.kind == "correct"

    @property
    def message(self) -> str:
        return str(self.says)

    @property
    def working(self) -> Explanation | None:
        """The steps, where it was the arithmetic that decided."""
        worked = self.tree and self.kind in ("correct", "false", "by_zero")
        return self.explain() if worked else None

    def explain(self) -> Explanation:
        """The answer, worked step by step."""
        if self.tree is None:
            raise BadValue(self.says)
        return Explanation(self.tree)

    def note(self, text: Words = "") -> Note:
        """With its working; or, if a slip fits, with the child's beside the right one."""
        text = text or self.says
        if self.slip is None:
            return note(
                "good" if self.kind in ("correct", "step") else "nearly", text, self.working
            )
        named = "" if self.kind == "running_on" else self.slip.says()  # that one has said so
        return {**note("nearly", joined(text, named)), "beside": self.slip.beside()}

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<{self.message}>"

    def _repr_html_(self) -> str:
        working = self.working
        heading = drawing.paragraph(joined("✓" if self.ok else "✗", self.says))
        if self.slip:
            return drawing.card(heading, drawing.paragraph(self.slip.says()), self.slip.drawn())
        return drawing.card(heading, working.working() if working else "")

    def _sympy_(self) -> Any:
        return self.explain()._sympy_()
