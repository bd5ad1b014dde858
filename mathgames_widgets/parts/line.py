"""A number line with a token, on its own."""

from typing import Literal

from ..activity.activity import Activity, Viewer, Visit
from ..activity.protocol import any_time
from ..arguments import whole_number, yes_or_no
from ..arithmetic import drawing, pictures
from ..arithmetic.expression import signed
from ..arithmetic.line import MAX_NUMBER, Jump, LineMarks
from ..errors import BadValue

MAX_JUMPS = 20


class LineScene(LineMarks):
    value: int
    confirm: bool


class LineActivity(Activity):
    board = "number-line"

    def __init__(self, low: int, high: int, confirm: bool) -> None:
        super().__init__()
        self._low = whole_number("min", low, -MAX_NUMBER, MAX_NUMBER - 1)
        self._high = whole_number("max", high, low + 1, MAX_NUMBER)
        self._confirm = yes_or_no("confirm", confirm)
        self.value = sorted((low, 0, high))[1]
        self.jumps: list[Jump] = []

    def place(self, value: object) -> None:
        self.value = whole_number("value", value, self._low, self._high)

    def jump(self, amount: int, sign: Literal["+", "−"]) -> None:
        jump = Jump(
            self.value, whole_number("amount", amount, -2 * MAX_NUMBER, 2 * MAX_NUMBER), sign
        )
        if not self._low <= jump.end <= self._high:
            raise BadValue(
                f"{jump}, which is off this line. It runs {self._ends}; give it a wider min or max."
            )
        if len(self.jumps) == MAX_JUMPS:
            raise BadValue(f"A line shows at most {MAX_JUMPS} jumps. Use clear() first.")
        self.jumps.append(jump)
        self.value = jump.end

    @any_time
    def put(self, visit: Visit, value: int) -> None:
        self.place(value)

    @property
    def _ends(self) -> str:
        return f"from {signed(self._low)} to {signed(self._high)}"

    def _scene(self, visit: Visit) -> LineScene:
        marks: LineMarks = {
            "low": self._low,
            "high": self._high,
            "arcs": [each.arc() for each in self.jumps],
        }
        return {**marks, "value": self.value, "confirm": self._confirm}

    def still(self, viewer: Viewer) -> str:
        return drawing.card(pictures.number_line(self._low, self._high, [self.value], self.jumps))

    def __repr__(self) -> str:
        return f"<NumberLine {self._ends}: {signed(self.value)}>"
