"""An empty number line: only the places that are landed on, in order but not to scale."""

from collections.abc import Iterable
from itertools import accumulate, pairwise

from ...language.phrases import Maths, Words
from ..expression import Exact, calculate, signed, size
from ..written import plain
from .marks import WIDE, Dot, Label, Paint, Stroke
from .way import Chalkboard

Y, EDGE = 165, 60


class EmptyLine:
    def __init__(self, on: Chalkboard, stops: Iterable[Exact]) -> None:
        self._on = on
        places = sorted(set(stops))
        span = (places[-1] - places[0]) or 1
        # A longer jump is drawn longer, and a short one still has room for its label.
        gaps = [2 / len(places) + float((b - a) / span) for a, b in pairwise(places)]
        scale = (WIDE - 2 * EDGE) / (sum(gaps) or 1)
        first = EDGE if gaps else WIDE / 2
        self.x = {
            place: first + along * scale
            for place, along in zip(places, accumulate(gaps, initial=0), strict=True)
        }
        self._room = min(2 * EDGE, min(gaps, default=WIDE) * scale) - 14
        on.draw(Stroke(14, Y, WIDE - 28, weight=3))

    def stop(self, place: Exact, *, known: bool = True, ink: Paint = "ink") -> None:
        """One that is not yet known is marked with a question."""
        x, words = self.x[place], place if known else "?"
        self._on.draw(Dot(x, Y, 7, ink if known else "white"), f"dot {plain(place)}")
        label = Label(x, Y + 40, words, 28, ink if known else "orange", room=self._room)
        self._on.draw(label, f"stop {plain(place)}")

    def jump(self, start: Exact, end: Exact, words: Words = "", *, rise: float = 0) -> None:
        """Blue goes right and orange goes left. It says how far, unless it is given words."""
        x, across = self.x[start], self.x[end] - self.x[start]
        ink: Paint = "blue" if end > start else "orange"
        rise = rise or min(60, 22 + abs(across) / 6)
        key = f"{plain(start)} {plain(end)}"
        self._on.draw(Stroke(x, Y - 9, across, 0, ink, 3, rise, arrow=True), f"bow {key}")
        words = words or Maths(f"{'+' if end > start else '−'} {signed(size(end - start))}")
        along = 0.62 if rise < 20 else 0.5  # a low one turns back under another, and keeps clear
        label = Label(
            x + across * along, Y - 32 - rise, words, 24, ink, room=max(abs(across) - 6, 44)
        )
        self._on.draw(label, f"jump {key}")

    def stay(self, place: Exact, words: Words) -> None:
        """A hop on the spot."""
        self._on.draw(Stroke(self.x[place] - 9, Y - 9, 18, 0, "blue", 3, 40, arrow=True))
        self._on.draw(Label(self.x[place], Y - 72, words, 24, "blue"))

    def ticks(self, start: Exact, end: Exact, count: int) -> None:
        """Cuts the way between two stops into so many, which can be counted."""
        x, across = self.x[start], self.x[end] - self.x[start]
        for n in range(1, count):
            self._on.draw(Stroke(x + across * n / count, Y - 7, 0, 14))

    def span(self, start: Exact, end: Exact, words: Words | Exact) -> None:
        """A bar under the line, for the whole way between two stops."""
        x, across = self.x[start], self.x[end] - self.x[start]
        self._on.draw(Stroke(x, Y + 72, across, ink="blue", weight=5), "span")
        self._on.draw(Label(x + across / 2, Y + 95, words, 26, "blue"), "how far")

    def land(self, says: Words, start: Exact, sign: str, by: Exact, *, rise: float = 0) -> Exact:
        """Draws a jump, and asks where it lands."""
        end = calculate(start, sign, by)
        self.jump(start, end, Maths(f"{sign} {signed(by)}"), rise=rise)
        self.stop(end, known=False)
        end = self._on.ask(says, start, sign, by)
        self.stop(end)
        return end
