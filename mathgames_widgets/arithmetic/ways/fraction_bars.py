"""Rows of fraction bars, in which every whole is the same length. Each row is named at its left."""

from fractions import Fraction
from math import ceil, floor

from ...language.phrases import Words, _
from ..expression import Exact
from ..written import fraction, is_decimal, top_and_bottom
from .marks import WIDE, Box, Label, Paint, Stroke
from .renaming import has_bottom, over, rename, same
from .way import Chalkboard

LEFT, TALL, APART = 160, 60, 8
MOST_WHOLES, MOST_PIECES = 12, 60


def fits(longest: Exact, bottom: int) -> bool:
    return longest <= MOST_WHOLES and ceil(longest) * bottom <= MOST_PIECES


class FractionBars:
    def __init__(self, on: Chalkboard, longest: Exact) -> None:
        self._on = on
        self._pitch = (WIDE - 14 - LEFT + APART) / ceil(longest)

    @staticmethod
    def y(row: int) -> float:
        return 18 + 92 * row

    def x(self, place: Exact, *, ending: bool = False) -> float:
        """A whole number ends one bar and starts the next."""
        whole = ceil(place) - 1 if ending else floor(place)
        return LEFT + whole * self._pitch + float(place - whole) * (self._pitch - APART)

    def name(self, row: int, words: Words | Exact) -> None:
        ink: Paint = ("blue", "orange", "ink")[row]
        label = Label(LEFT / 2, self.y(row) + TALL / 2, words, 30, ink, room=LEFT - 16)
        self._on.draw(label, f"name {row}")

    def shade(self, row: int, start: Exact, end: Exact, paint: Paint, key: str) -> None:
        for n, whole in enumerate(range(floor(start), ceil(end))):
            left, right = self.x(max(start, whole)), self.x(min(end, whole + 1), ending=True)
            self._on.draw(Box(left, self.y(row), right - left, TALL, paint, "none"), f"{key} {n}")

    def cut(self, row: int, length: Exact, bottom: int, was: int = 0) -> None:
        """The cuts that were not there when the bottom `was` smaller are fainter."""
        for n in range(ceil(length) * bottom):
            place, key = Fraction(n, bottom), f"cut {row} {Fraction(n, bottom)}"
            x, y = self.x(place), self.y(row)
            if place.denominator == 1:
                self._on.draw(Box(x, y, self._pitch - APART, TALL), key)
            elif (place * was).denominator == 1:
                self._on.draw(Stroke(x, y, 0, TALL), key)
            else:
                self._on.draw(Stroke(x, y, 0, TALL, "soft", 1, dashed=True), key)

    def lay(self, a: Exact, b: Exact) -> None:
        """Each has a copy on top of it, with the key "a" or "b", that can glide away."""
        paints: tuple[Paint, Paint] = "sky", "peach"
        for row, number in enumerate((a, b)):
            for key in (f"shade {row}", "ab"[row]):
                self.shade(row, 0, number, paints[row], key)
            self.cut(row, number, top_and_bottom(number)[1])
            self.name(row, number)

    def recut(self, row: int, number: Exact, bottom: int) -> Exact:
        """Cuts a row into smaller pieces, and asks how many there are."""
        was = top_and_bottom(number)[1]
        if has_bottom(number, bottom):
            return fraction(int(number * bottom), bottom)
        if was == bottom and not is_decimal(number):
            says = _("Each whole is {bottom} pieces. How many pieces make {number}?")
        elif was == 1 or is_decimal(number):
            says = _("Cut each whole into {bottom} pieces. How many pieces make {number}?")
        else:
            says = _("Make the pieces match. Cut each piece of {number} into {by}. How many now?")
        self.cut(row, number, bottom, was)
        self.name(row, same(number, over("?", bottom)))
        says = says.fill(number=number, bottom=bottom, by=bottom // was)
        renamed = rename(self._on, says, number, bottom)
        self.name(row, same(number, renamed))
        return renamed
