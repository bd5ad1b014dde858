"""A rectangle cut into columns and rows, with its lengths along its edges. It is not to scale."""

from collections.abc import Sequence
from itertools import accumulate

from ...language.phrases import Words
from .marks import WIDE, Box, Label, Paint, width
from .place_value import parts
from .way import Chalkboard

TOP, TALL = 46, 170
MOST_PIECES = 4


def pieces(number: int) -> list[int]:
    """By place value, with the smallest left together if they are too many."""
    first = parts(number)[: MOST_PIECES - 1]
    return [each for each in (*first, number - sum(first)) if each]


def _edges(lengths: Sequence[int], start: float, whole: float) -> list[float]:
    shares = [len(str(each)) + 2.5 for each in lengths]
    return list(accumulate((whole * each / sum(shares) for each in shares), initial=start))


class Area:
    def __init__(self, on: Chalkboard, columns: Sequence[int], rows: Sequence[int]) -> None:
        self._on, left = on, min(130, 26 + width(str(rows[0]), 28))
        self._x, self._y = _edges(columns, left, WIDE - 16 - left), _edges(rows, TOP, TALL)
        for row, length in enumerate(rows):
            y = (self._y[row] + self._y[row + 1]) / 2
            on.draw(Label(left - 12, y, length, 28, "blue", "end", left - 24))

    def over(self, column: int, words: int | str) -> None:
        left, right = self._x[column : column + 2]
        ink: Paint = "orange" if words == "?" else "blue"
        label = Label((left + right) / 2, TOP - 21, words, 28, ink, room=right - left - 16)
        self._on.draw(label, f"over {column}")

    def cell(self, column: int, row: int, words: int | str, paint: Paint, to: int = 0) -> None:
        """It may stretch `to` the edge of a later column."""
        x, y = self._x[column], self._y[row]
        wide, high = self._x[to or column + 1] - x, self._y[row + 1] - y
        self._on.draw(Box(x, y, wide, high, paint), f"cell {column} {row}")
        label = Label(x + wide / 2, y + high / 2, words, 30, room=wide - min(24, wide / 7))
        self._on.draw(label, f"in {column} {row}")

    def foot(self, words: Words) -> None:
        self._on.draw(Label(WIDE / 2, TOP + TALL + 33, words, 28, room=WIDE - 60), "foot")
