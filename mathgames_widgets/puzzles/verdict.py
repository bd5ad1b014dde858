"""What a referee says of one answer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .. import arithmetic
from ..activity.scene import Note, note
from ..arithmetic import drawing
from ..arithmetic.explanation import Explanation, Lead, Line, lead
from ..arithmetic.expression import Expression, Statement, compared
from ..errors import BadValue
from ..language.phrases import Words, _, joined
from .wording import NOT_THIS_TIME, NOT_YET, TRY_AGAIN


@dataclass(frozen=True, repr=False)
class Verdict:
    kind: str
    """"correct", "unreadable", "step" for a true step on the way, or the rule that was broken."""
    says: Words
    tree: Expression | Statement | None = None
    points: int = 0
    at_fault: tuple[int, ...] = ()
    """The pieces to point at, counted from the left of the answer."""
    slip: arithmetic.Diagnosis | None = None
    """The slip that gives just this wrong answer, if one does."""
    nudge: Words = ""
    """What a board says while a try is left, if `says` would give the answer away."""
    asked: Expression | Statement | None = None
    """What the child had to work out, if that is not `tree`."""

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

    def note(self, *, whole: bool = False) -> Note:
        """For a board. Ask for the whole of a refusal only when no try is left."""
        if self.kind in ("correct", "step"):
            return self._praise()
        says, slip = self.says if whole else self.nudge or self.says, self.slip
        if slip and self.kind == "false":  # any other broken rule speaks for itself
            says = joined(NOT_THIS_TIME if whole else NOT_YET, slip.says(whole=whole))
        elif whole and says == TRY_AGAIN:
            says = NOT_THIS_TIME
        # What the child's own sum makes is not the answer: they were to make something else.
        told = whole or isinstance(self.tree, Expression)
        if told:
            lines, beside = self._worked(), slip.beside() if slip else None
        else:
            lines = Explanation(self.asked).opening() if self.asked else []
            lines = lines or (self.working.opening() if self.working else [])
            beside = slip.alone() if slip else None
        lines = [] if beside else lines
        how = None if any(line["how"] for line in lines) else self._lead(kept=not told)
        return {**note("nearly", says), "lines": lines, "beside": beside, "how": how}

    def _lead(self, *, kept: bool) -> Lead | None:
        tree = self.asked or self.tree
        if self.kind != "false" or tree is None or not Explanation(tree).steps:
            return None
        return lead(tree, kept=kept, first=self.slip.mended_by if self.slip else ())

    def _praise(self) -> Note:
        """A statement that was rightly called false is put right, since green means true."""
        tree, working = self.tree, self.working
        if isinstance(tree, Statement) and working and working.value is False:
            true = compared(tree.left, tree.right)
            says = _("Yes, that one is false. This is true: {statement}.", statement=true)
            return note("good", says, Explanation(true))
        return note("good", self.says, working)

    def _worked(self) -> list[Line]:
        lines = self.working.lines() if self.working else []
        if lines and isinstance(self.tree, Expression) and self.kind == "false":
            lines[-1]["why"] = ""  # it would call a wrong number "the answer"
        return lines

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
