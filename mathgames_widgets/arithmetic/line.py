"""Jumps along a number line."""

from dataclasses import dataclass
from typing import Literal

from ..play.game import Json
from .expression import Exact, Number, Operation

MAX_NUMBER = 1_000_000


def signed(number: Exact) -> str:
    return str(Number(number))


@dataclass(frozen=True)
class Jump:
    start: int
    amount: int
    sign: Literal["+", "−"] = "+"

    @property
    def end(self) -> int:
        return self.start + self.amount if self.sign == "+" else self.start - self.amount

    @property
    def label(self) -> str:
        amount = signed(self.amount)
        return f"{self.sign} ({amount})" if self.amount < 0 else f"{self.sign} {amount}"

    @property
    def question(self) -> Operation:
        return Operation(Number(self.start), self.sign, Number(self.amount))

    def bridge(self) -> tuple["Jump", ...]:
        """The jump in two parts that meet at zero, if it passes zero."""
        if self.start * self.end >= 0:
            return (self,)
        to_zero = -self.start if self.sign == "+" else self.start
        return Jump(self.start, to_zero, self.sign), Jump(0, self.amount - to_zero, self.sign)

    def arc(self) -> Json:
        return {"from": self.start, "to": self.end, "label": self.label, "says": str(self)}

    def walk(self) -> Json:
        """Every hop of the jump, counted, with a rest at zero."""
        way = 1 if self.end > self.start else -1
        stops = range(self.start + way, self.end + way, way)
        hops = [{"to": to, "count": n, "rest": to == 0} for n, to in enumerate(stops, 1)]
        return {"from": self.start, "hops": hops, "arcs": [part.arc() for part in self.bridge()]}

    def __str__(self) -> str:
        return f"{self.question} = {signed(self.end)}"
