"""A worked answer to step through, on its own."""

from typing import TypedDict

from ..activity.activity import Activity, Viewer, Visit
from ..activity.protocol import any_time
from ..arithmetic import drawing
from ..arithmetic.explanation import Explanation, Line, explain
from ..errors import Unreadable
from ..language.phrases import Maths, Words


class StepsScene(TypedDict):
    lines: list[Line]
    step: int
    unreadable: Words


class StepsActivity(Activity):
    board = "steps"

    def __init__(self) -> None:
        super().__init__()
        self.work("")

    def work(self, expression: object) -> None:
        """Text that cannot be read is no error: it may come from a box that is being typed in."""
        self._worked: Explanation | None
        self._unreadable: Words
        try:
            self._worked, self._unreadable = explain(expression), ""
        except Unreadable as error:
            self._worked, self._unreadable = None, error.says
        self._lines = self._worked.lines() if self._worked else []
        self.step = 0

    def go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self._lines) - 1))

    @any_time
    def go(self, visit: Visit, to: int) -> None:
        self.go_to(to)

    def _scene(self, visit: Visit) -> StepsScene:
        return {"lines": self._lines, "step": self.step, "unreadable": self._unreadable}

    def still(self, viewer: Viewer) -> str:
        if (worked := self._worked) is None:
            return drawing.card(drawing.paragraph(self._unreadable))
        return drawing.card(drawing.folded(drawing.line(Maths(worked.tree)), worked.working()))

    def __repr__(self) -> str:
        return f"<Steps: {self._worked.tree if self._worked else self._unreadable!s}>"
