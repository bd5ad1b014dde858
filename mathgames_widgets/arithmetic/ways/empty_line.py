"""An empty number line: only the places that are landed on, in order but not to scale."""

from collections.abc import Iterable
from itertools import accumulate, pairwise

from ...language.phrases import Maths, Words
from ..expression import Exact, signed, size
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
        self.x = {
            place: EDGE + along * scale
            for place, along in zip(places, accumulate(gaps, initial=0), strict=True)
        }
        self._room = min(2 * EDGE, min(gaps, default=WIDE) * scale) - 14
        on.draw(Stroke(14, Y, WIDE - 28, weight=3))

    def stop(self, place: Exact, *, known: bool = True, ink: Paint = "ink") -> None:
        """One that is not yet known is marked with a question."""
        x, words = self.x[place], place if known else "?"
        self._on.draw(Dot(x, Y, 7, ink if known else "white"), f"dot {place}")
        label = Label(x, Y + 40, words, 28, ink if known else "orange", room=self._room)
        self._on.draw(label, f"stop {place}")

    def jump(self, start: Exact, end: Exact, words: Words = "", *, rise: float = 0) -> None:
        """Blue goes right and orange goes left. It says how far, unless it is given words."""
        x, across = self.x[start], self.x[end] - self.x[start]
        ink: Paint = "blue" if end > start else "orange"
        rise = rise or min(60, 22 + abs(across) / 6)
        self._on.draw(Stroke(x, Y - 9, across, 0, ink, 3, rise, arrow=True), f"bow {start} {end}")
        words = words or Maths(f"{'+' if end > start else '−'} {signed(size(end - start))}")
        label = Label(x + across / 2, Y - 32 - rise, words, 24, ink, room=max(abs(across) - 6, 44))
        self._on.draw(label, f"jump {start} {end}")

    def span(self, start: Exact, end: Exact, words: Words | Exact) -> None:
        """A bar under the line, for the whole way between two stops."""
        x, across = self.x[start], self.x[end] - self.x[start]
        self._on.draw(Stroke(x, Y + 72, across, ink="blue", weight=5), "span")
        self._on.draw(Label(x + across / 2, Y + 95, words, 26, "blue"), "how far")

    def land(self, says: Words, start: Exact, sign: str, by: Exact, *, rise: float = 0) -> Exact:
        """Draws a jump, and asks where it lands."""
        end = start + by if sign == "+" else start - by
        self.jump(start, end, Maths(f"{sign} {signed(by)}"), rise=rise)
        self.stop(end, known=False)
        end = self._on.ask(says, start, sign, by)
        self.stop(end)
        return end
