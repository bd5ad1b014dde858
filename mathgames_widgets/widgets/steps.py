"""A worked answer to step through."""

from __future__ import annotations

from typing import Any

import traitlets

from ..arithmetic import drawing
from ..arithmetic.explanation import explain
from ..errors import Unreadable
from .widget import Widget


class Steps(Widget):
    """An expression or statement, worked one step at a time with Back and Next.

    expression: text such as "12 + 3 × 4", or a solution, or an explanation. It can be set or
        linked later; text that cannot be read shows why on the widget.
    step: how many steps have been taken, from 0.
    """

    _board = "steps"

    expression = traitlets.Any()
    step = traitlets.Int(0).tag(sync=True)
    _lines: traitlets.List[dict[str, Any]] = traitlets.List().tag(sync=True)
    _notice = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, expression: object = "12 + 3 × 4", *, step: int = 0, size: str = "normal"
    ) -> None:
        self.expression = expression
        super().__init__(size, step=step)

    @traitlets.validate("expression")
    def _work_it(self, proposal: Any) -> object:
        try:
            lines, notice = explain(proposal["value"]).lines(), ""
        except Unreadable as error:
            lines, notice = [], str(error)
        self._lines, self._notice, self.step = lines, notice, 0
        return proposal["value"]

    @traitlets.validate("step")
    def _within_the_steps(self, proposal: Any) -> int:
        return max(0, min(int(proposal["value"]), len(self._lines) - 1))

    def _still(self) -> str:
        if self._notice:
            return drawing.card(drawing.paragraph(self._notice))
        worked = explain(self.expression)
        return drawing.card(drawing.folded(drawing.line(str(worked.tree)), worked.working()))

    def __repr__(self) -> str:
        return f"<Steps: {self._notice or explain(self.expression).tree}>"
