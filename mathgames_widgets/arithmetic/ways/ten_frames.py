"""Counters in ten frames, side by side. Their cells are numbered on from one frame to the next."""

from ...language.phrases import Words
from ..expression import Exact
from .marks import WIDE, Box, Dot, Label, Paint, Stroke
from .way import Chalkboard

CELL, BETWEEN, TOP = 54, 24, 76


class TenFrames:
    def __init__(self, on: Chalkboard, cells: int, each: Words | Exact = "") -> None:
        """`each` is written on every counter."""
        self._on, self._each = on, each
        frames = -(-cells // 10)
        self._left = (WIDE + BETWEEN - frames * (5 * CELL + BETWEEN)) / 2
        for frame in range(frames):
            x = self._middle(frame) - 2.5 * CELL
            on.draw(Box(x, TOP, 5 * CELL, 2 * CELL, cells=(5, 2)))

    def _middle(self, frame: int) -> float:
        return self._left + frame * (5 * CELL + BETWEEN) + 2.5 * CELL

    def _centre(self, cell: int) -> tuple[float, float]:
        row, along = divmod(cell % 10, 5)
        return self._middle(cell // 10) + (along - 2) * CELL, TOP + (row + 0.5) * CELL

    def put(self, cells: range, paint: Paint, first: int | None = None) -> None:
        """With `first`, they are the counters from that one on, which move to these cells."""
        for counter, cell in enumerate(cells, cells.start if first is None else first):
            x, y = self._centre(cell)
            self._on.draw(Dot(x, y, 22, paint), f"counter {counter}")
            if self._each:
                self._on.draw(Label(x, y, self._each, 18, room=40), f"worth {counter}")

    def cross_out(self, cells: range) -> None:
        for cell in cells:
            x, y = self._centre(cell)
            self._on.draw(Dot(x, y, 22, "white", "soft"), f"counter {cell}")
            self._on.draw(Stroke(x - 19, y + 19, 38, -38, "orange", 3))

    def show(self, a: int, sign: str, b: int) -> None:
        """A whole sum at once."""
        self.put(range(a), "sky")
        if sign == "+":
            self.put(range(a, a + b), "peach")
        else:
            self.cross_out(range(a - b, a))

    def count(self, frame: int, words: Words | Exact, ink: Paint = "blue") -> None:
        label = Label(self._middle(frame), TOP + 2 * CELL + 26, words, 28, ink)
        self._on.draw(label, f"count {frame}")

    def above(self, words: Words) -> None:
        self._on.draw(Label(WIDE / 2, 38, words, 34, room=WIDE - 30), "above")

    def below(self, words: Words, y: float = 235) -> None:
        self._on.draw(Label(WIDE / 2, y, words, 28, "blue", room=WIDE - 30), "below")
