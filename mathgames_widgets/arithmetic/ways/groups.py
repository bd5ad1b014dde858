"""Equal groups side by side, each a tray of counters, under a heading."""

from ...language.phrases import Words, ngettext
from ..expression import Exact
from .marks import WIDE, Box, Dot, Label, Paint
from .way import Chalkboard

TOP, TALL = 58, 160
MOST = 12
"""Of trays in a row, and of counters in a tray."""


class Groups:
    def __init__(
        self, on: Chalkboard, count: int, *, spare: bool = False, most: int = MOST
    ) -> None:
        """A `spare` tray, number -1, stands last. Of too many, the first few and the last show."""
        self._on, many = on, count + spare > most
        self.trays = [0, 1, 2, 4] if many else list(range(count))
        self._slots = (5 if many else count) + spare
        self._tall = TALL - 26 * spare  # which leaves room for a share of the spare ones
        self._pitch = min(150, (WIDE - 16) / max(1, self._slots))
        if many:
            on.draw(Label(self._x(3), TOP + TALL / 2, "…", 40, "soft"))

    def _x(self, tray: int) -> float:
        return WIDE / 2 + (tray % self._slots - (self._slots - 1) / 2) * self._pitch

    def head(self, words: Words) -> None:
        self._on.draw(Label(WIDE / 2, 29, words, 28, room=WIDE - 60), "head")

    def count(self, count: int, each: int) -> None:
        self.head(ngettext("{n} group of {each}", "{n} groups of {each}", count, each=each))

    def fill(self, tray: int, holds: Exact | str, paint: Paint = "blue") -> None:
        """With counters, or with their number if they are too many to count."""
        on, x, wide = self._on, self._x(tray), self._pitch - 6
        on.draw(Box(x - wide / 2, TOP, wide, TALL, "none", "soft", 14, tray < 0), f"tray {tray}")
        on.rub_out(*(key for key in on.frames[-1] if key.startswith(f"in {tray} ")))
        if not isinstance(holds, int) or holds > MOST:
            on.draw(Label(x, TOP + TALL / 2, holds, 36, paint, room=0.86 * wide), f"in {tray} ")
            return
        across = 1 + (holds > (3 if wide > 70 else 5))
        rows = -(-holds // across)
        cell = min(44, (wide - 6) / across, (self._tall - 12) / max(1, rows))
        for n in range(holds):
            right, down = n % across - (across - 1) / 2, n // across - (rows - 1) / 2
            dot = Dot(
                x + right * cell, TOP + self._tall / 2 + down * cell, 0.4 * cell, paint, "none"
            )
            on.draw(dot, f"in {tray} {n}")

    def add_part(self, tray: int, part: Exact) -> None:
        """So much of one more, as a bar."""
        wide = min(64, self._pitch - 18)
        whole = Box(self._x(tray) - wide / 2, TOP + TALL - 30, wide, 20, ink="orange")
        self._on.draw(whole._replace(wide=wide * float(part), paint="orange"))
        self._on.draw(whole)

    def under(self, tray: int, words: Words | Exact) -> None:
        ink: Paint = "orange" if words == "?" else "ink"
        label = Label(self._x(tray), TOP + TALL + 30, words, 28, ink, room=0.84 * self._pitch)
        self._on.draw(label, f"under {tray}")

    def count_on(self, says: Words, tray: int, each: int) -> None:
        """Fills one more tray, and asks how many there are so far."""
        self.fill(tray, each, "orange")
        self.under(tray, "?")
        self.under(tray, self._on.ask(says, tray * each, "+", each))
        self.fill(tray, each)
