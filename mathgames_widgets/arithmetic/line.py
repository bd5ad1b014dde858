"""Jumps along a number line."""

from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from ..language.phrases import Maths, Words
from .expression import Exact, Number, Operation, calculate, signed
from .ticks import WHOLES, Style, Ticks

MAX_NUMBER = 1_000_000


Arc = TypedDict("Arc", {"from": int, "to": int, "label": Words, "says": Words})


class Hop(TypedDict):
    to: int
    count: int
    rest: bool


Walk = TypedDict("Walk", {"from": int, "hops": list[Hop], "arcs": list[Arc]})


class LineCut(TypedDict):
    """How a line's ticks are named, when a whole has `parts` of them."""

    parts: int
    style: Style
    point: Words


class Flag(TypedDict):
    """A token that stays where it is."""

    at: int
    name: str
    number: Words
    colour: str


class LineMarks(TypedDict):
    """A number line, in a scene. Places are counted in ticks, which are wholes unless it is cut."""

    low: int
    high: int
    arcs: list[Arc]
    walk: NotRequired[Walk | None]
    """A jump to count out, hop by hop."""
    miss: NotRequired[int | None]
    """Where a wrong answer lay."""
    cut: NotRequired[LineCut]
    flags: NotRequired[list[Flag]]


@dataclass(frozen=True)
class AnyJump:
    start: Exact
    amount: Exact
    sign: Literal["+", "−"] = "+"

    @property
    def end(self) -> Exact:
        return calculate(self.start, self.sign, self.amount)

    @property
    def label(self) -> str:
        amount = signed(self.amount)
        return f"{self.sign} ({amount})" if self.amount < 0 else f"{self.sign} {amount}"

    @property
    def question(self) -> Operation:
        return Operation(Number(self.start), self.sign, Number(self.amount))

    def arc(self, ticks: Ticks = WHOLES) -> Arc:
        start, end = ticks.count(self.start), ticks.count(self.end)
        return {"from": start, "to": end, "label": Maths(self.label), "says": Maths(self)}

    def __str__(self) -> str:
        return f"{self.question} = {signed(self.end)}"


@dataclass(frozen=True)
class Jump(AnyJump):
    """From one whole number to another, so that it can be counted out."""

    start: int
    amount: int

    @classmethod
    def of(cls, arc: Arc) -> "Jump":
        start, end = arc["from"], arc["to"]
        return (
            cls(start, start - end, "−") if str(arc["label"])[0] == "−" else cls(start, end - start)
        )

    @property
    def end(self) -> int:
        return int(super().end)

    def bridge(self) -> tuple["Jump", ...]:
        """The jump in two parts that meet at zero, if it passes zero."""
        if self.start * self.end >= 0:
            return (self,)
        to_zero = -self.start if self.sign == "+" else self.start
        return Jump(self.start, to_zero, self.sign), Jump(0, self.amount - to_zero, self.sign)

    def walk(self) -> Walk:
        """Every hop of the jump, counted, with a rest at zero."""
        way = 1 if self.end > self.start else -1
        stops = range(self.start + way, self.end + way, way)
        hops: list[Hop] = [{"to": to, "count": n, "rest": to == 0} for n, to in enumerate(stops, 1)]
        return {"from": self.start, "hops": hops, "arcs": [part.arc() for part in self.bridge()]}

    def begun(self) -> Walk | None:
        """The walk as far as zero, or else its first hop, but never as far as the end."""
        first, *rest = self.bridge()
        if rest:
            return first.walk()
        one = 1 if self.amount > 0 else -1
        return Jump(self.start, one, self.sign).walk() if abs(self.amount) > 1 else None
