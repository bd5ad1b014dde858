"""A number line with zero on it. It is to scale, with a tick for each unit, when there is room."""

from collections.abc import Iterable
from itertools import pairwise

from ...language.phrases import Words, _
from ..expression import GAP, Exact, Number
from .empty_line import EDGE, EmptyLine, Y
from .marks import WIDE, Box, Label, Paint, Stroke
from .signs import ink
from .way import Chalkboard

MOST_TICKS, LEAST_ROOM, END = 36, 46, 14


class SignedLine(EmptyLine):
    def __init__(self, on: Chalkboard, stops: Iterable[Exact]) -> None:
        places = sorted({0, *stops})
        on.draw(Box(0, 0, 0, 0), "below")  # so that these two lie under the line
        on.draw(Box(0, 0, 0, 0), "above")
        super().__init__(on, places)
        # A little of each side of zero is always in sight.
        low, high = min(places[0], -1), max(places[-1], 1)
        unit = (WIDE - 2 * EDGE) / float(high - low)
        room = unit * float(min((b - a for a, b in pairwise(places)), default=1))
        whole = all(isinstance(each, int) for each in places)
        self.to_scale = whole and high - low <= MOST_TICKS and room >= LEAST_ROOM
        if self.to_scale:
            self.x = {n: EDGE + unit * float(n - low) for n in range(int(low), int(high) + 1)}
            self._room = min(room - 6, 2 * EDGE - END)
            for n, x in self.x.items():
                on.draw(Stroke(x, Y - 8, 0, 16), f"tick {n}")
        zero = self.x[0]
        on.draw(Box(END, Y - 8, zero - END, 16, "peach", "none"), "below")
        on.draw(Box(zero, Y - 8, WIDE - END - zero, 16, "sky", "none"), "above")
        on.draw(Stroke(zero, Y - 18, 0, 36, weight=4), "tick 0")
        on.draw(Label(zero, Y + 40, 0, 28), "stop 0")

    def jump(self, start: Exact, end: Exact, words: Words = "", *, rise: float = 0) -> None:
        """Low enough to leave room for a heading."""
        across = abs(self.x[end] - self.x[start])
        super().jump(start, end, words, rise=rise or min(44, 16 + across / 7))

    def mark(self, place: Exact) -> None:
        self.stop(place, ink=ink(place))

    def land_below(self, far: Exact) -> None:
        """Asks for the number that is so far below zero."""
        self.stop(-far, known=False)
        says = _("That is {far} below zero. Which number is there?", far=far)
        self.mark(self._on.ask_for(says, f"0 − {Number(far)} = {GAP}", -far))

    def over(self, start: Exact, end: Exact, words: Words | Exact) -> None:
        """A distance that is a part of the whole."""
        self._measure(start, end, words, Y - 30, -24, "soft")

    def under(self, start: Exact, end: Exact, words: Words | Exact) -> None:
        """The whole distance."""
        self._measure(start, end, words, Y + 70, 22, "ink")

    def arrow(self, start: Exact, end: Exact, words: Words) -> None:
        """The whole move, whose parts are the jumps."""
        x, across, colour = self.x[start], self.x[end] - self.x[start], ink(end - start)
        self._on.draw(Stroke(x, Y + 70, across, 0, colour, 4, arrow=True), "arrow")
        self._on.draw(Label(x + across / 2, Y + 92, words, 22, colour), "move")

    def _measure(
        self, start: Exact, end: Exact, words: Words | Exact, y: float, off: float, colour: Paint
    ) -> None:
        x, across, key = self.x[start], self.x[end] - self.x[start], f"measure {y}"
        self._on.draw(Stroke(x, y, across, 0, colour, 3), key)
        for n, at in enumerate((x, x + across)):
            self._on.draw(Stroke(at, y - 6, 0, 12, colour, 3), f"{key} end {n}")
        label = Label(x + across / 2, y + off, words, 22, colour, room=max(abs(across) - 6, 44))
        self._on.draw(label, f"{key} says")
