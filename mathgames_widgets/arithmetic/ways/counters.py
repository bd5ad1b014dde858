"""Positive counters in an upper row and negative ones in a lower, so that pairs line up."""

from collections.abc import Iterator

from ...language.phrases import Maths
from ..expression import Exact
from .marks import WIDE, Box, Dot, Label, Paint, Stroke
from .signs import ink, paint
from .way import Chalkboard

MIDDLE = 148


class Counters:
    """A `kind` is any number with the sign of the counters that are meant."""

    def __init__(self, on: Chalkboard, columns: int) -> None:
        self._on, self._wide = on, min(56, (WIDE - 30) / columns)
        self._left, self._radius = (WIDE - columns * self._wide) / 2, 0.4 * self._wide

    def lay_out(self, number: Exact, after: int = 0) -> None:
        """With the number beside them, on a bar that spans them."""
        count, away = abs(int(number)), -1 if number > 0 else 1
        if count:
            self.lay(number, range(after, after + count))
            x, across = self._left + after * self._wide, count * self._wide
            y = MIDDLE + away * (self._wide + 5)
            self._on.draw(Stroke(x + 5, y, across - 10, 0, ink(number), 3))
            self._on.draw(Label(x + across / 2, y + away * 17, number, 24, ink(number)))

    def lay(self, kind: Exact, columns: range) -> None:
        self._draw(kind, columns, paint(kind), ink(kind))

    def fade(self, kind: Exact, columns: range) -> None:
        self._draw(kind, columns, "white", "soft")

    def cross_out(self, kind: Exact, columns: range) -> None:
        self.fade(kind, columns)
        reach = 0.85 * self._radius
        for _, x, y in self._places(kind, columns):
            self._on.draw(Stroke(x - reach, y + reach, 2 * reach, -2 * reach, weight=3))

    def ring(self, columns: range) -> None:
        wide, top = self._wide, MIDDLE - self._wide
        for n in columns:
            x = self._left + n * wide + 1
            self._on.draw(Box(x, top, wide - 2, 2 * wide, "none", "soft", 10, dashed=True))

    def _draw(self, kind: Exact, columns: range, fill: Paint, edge: Paint) -> None:
        sign = Maths("−" if kind < 0 else "+")
        for key, x, y in self._places(kind, columns):
            self._on.draw(Dot(x, y, self._radius, fill, edge), f"counter {key}")
            self._on.draw(Label(x, y - 1, sign, 1.4 * self._radius, edge), f"sign {key}")

    def _places(self, kind: Exact, columns: range) -> Iterator[tuple[str, float, float]]:
        row = 0.5 if kind < 0 else -0.5
        for n in columns:
            yield f"{row} {n}", self._left + (n + 0.5) * self._wide, MIDDLE + row * self._wide
