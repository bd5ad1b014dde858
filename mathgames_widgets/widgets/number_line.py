"""A number line with a token, on its own."""

from __future__ import annotations

from typing import Any, Literal, Self

import traitlets

from ..arguments import whole_number, yes_or_no
from ..arithmetic import drawing, pictures
from ..arithmetic.line import MAX_NUMBER, Jump, signed
from ..errors import BadValue
from .widget import Widget

MAX_JUMPS = 20


class NumberLine(Widget):
    """A number line with a token to drag, tap or move by the arrow keys.

    min, max: its ends, which are whole numbers.
    value: where the token stands; left out, as near to 0 as it can. Observe it, link it or set it.
    confirm: True for a Check button. `value` then waits until it is pressed.

    `add` and `subtract` move the token and draw the jump: NumberLine(value=-6).add(8).
    """

    _board = "number-line"

    value = traitlets.Any().tag(sync=True)
    _ends: traitlets.List[int] = traitlets.List().tag(sync=True)
    _arcs: traitlets.List[dict[str, Any]] = traitlets.List().tag(sync=True)
    _confirm = traitlets.Bool().tag(sync=True)

    def __init__(
        self,
        min: int = -10,
        max: int = 10,
        *,
        value: int | None = None,
        confirm: bool = False,
        size: str = "normal",
    ) -> None:
        whole_number("min", min, -MAX_NUMBER, MAX_NUMBER - 1)
        whole_number("max", max, min + 1, MAX_NUMBER)
        start = (
            sorted((min, 0, max))[1] if value is None else whole_number("value", value, min, max)
        )
        yes_or_no("confirm", confirm)
        self._jumps: list[Jump] = []
        super().__init__(size, value=start, _ends=[min, max], _confirm=confirm)

    def add(self, amount: int) -> Self:
        """Jump by adding: to the right, or to the left for a negative amount."""
        return self._jump(amount, "+")

    def subtract(self, amount: int) -> Self:
        """Jump by subtracting: to the left, or to the right for a negative amount."""
        return self._jump(amount, "−")

    def clear(self) -> None:
        """Rub out the jumps. The token stays."""
        self._jumps, self._arcs = [], []

    def _jump(self, amount: int, sign: Literal["+", "−"]) -> Self:
        jump = Jump(
            self.value, whole_number("amount", amount, -2 * MAX_NUMBER, 2 * MAX_NUMBER), sign
        )
        low, high = self._ends
        if not low <= jump.end <= high:
            raise BadValue(
                f"{jump}, which is off this line. It runs from {signed(low)} to {signed(high)}; "
                "give it a wider min or max."
            )
        if len(self._jumps) == MAX_JUMPS:
            raise BadValue(f"A line shows at most {MAX_JUMPS} jumps. Use clear() first.")
        self._jumps.append(jump)
        with self.hold_sync():
            self._arcs = [each.arc() for each in self._jumps]
            self.value = jump.end
        return self

    @traitlets.validate("value")
    def _on_the_line(self, proposal: Any) -> int:
        return whole_number("value", proposal["value"], *self._ends)

    def _obey(self, message: dict[str, Any]) -> None:
        if message.get("do") == "put":
            self.value = message.get("value")

    def _still(self) -> str:
        low, high = self._ends
        return drawing.card(pictures.number_line(low, high, [self.value], self._jumps))

    def __repr__(self) -> str:
        low, high = map(signed, self._ends)
        return f"<NumberLine from {low} to {high}: {signed(self.value)}>"
