"""Base-ten blocks on a mat. Each place has two shelves, and a shelf holds up to ten."""

from .marks import WIDE, Box, Label, Paint, Stroke
from .place_names import NAMES
from .way import Chalkboard

MOST_PLACES = 4
TOP, HEAD, SHELF, EDGE = 10, 28, 100, 8
SHARES = (2, 3, 4, 4)
"""Of the mat's width, from the ones up."""
BLOCKS = (
    Box(0, 0, 16, 16),
    Box(0, 0, 10, 84, cells=(1, 10)),
    Box(0, 0, 84, 84, cells=(10, 10)),
    Box(0, 0, 84, 84, cells=(10, 10), deep=16),
)


class BlockMat:
    def __init__(self, on: Chalkboard, places: int, left: float = 10) -> None:
        self._on = on
        share = (WIDE - 10 - left) / sum(SHARES[:places])
        self._wide = [share * each for each in SHARES[:places]]
        self._x = [WIDE - 10 - sum(self._wide[: place + 1]) for place in range(places)]
        self._shelves: dict[tuple[int, int], list[Paint]] = {}
        for place, (x, wide) in enumerate(zip(self._x, self._wide, strict=True)):
            on.draw(Box(x, TOP, wide, HEAD + 2 * SHELF, ink="soft"))
            on.draw(Label(x + wide / 2, TOP + 16, NAMES[place], 18, "soft", room=wide - 6))

    def lay(self, number: int, shelf: int, paint: Paint) -> None:
        for place in range(len(self._x)):
            self.put(place, shelf, number // 10**place % 10, paint)

    def put(self, place: int, shelf: int, count: int, paint: Paint) -> None:
        self._shelves.setdefault((place, shelf), []).extend([paint] * count)
        self._draw(place)

    def take(self, place: int, count: int) -> None:
        """Crosses out the last of them."""
        self._repaint(place, self._there(place)[::-1][:count], "white")

    def carry(self, place: int) -> None:
        """Ten of this place become one of the next."""
        if place + 1 < len(self._x):
            self._repaint(place, self._there(place)[:10], "none")
            self.put(place + 1, 1, 1, "gold")
            self._arrow(place, -1)

    def break_up(self, place: int) -> None:
        """One of the next place becomes ten of this."""
        self._repaint(place + 1, self._there(place + 1)[-1:], "none")
        self.put(place, 1, 10, "gold")
        self._arrow(place, 1)

    def _arrow(self, place: int, way: int) -> None:
        x, y = self._x[place] - 22 * way, TOP + HEAD + 2 * SHELF + 6
        self._on.draw(Stroke(x, y, 44 * way, 0, "orange", 3, rise=-20, arrow=True))

    def _there(self, place: int) -> list[tuple[int, int]]:
        return [
            (shelf, n)
            for shelf in (0, 1)
            for n, paint in enumerate(self._shelves.get((place, shelf), ()))
            if paint not in ("white", "none")
        ]

    def _repaint(self, place: int, blocks: list[tuple[int, int]], paint: Paint) -> None:
        for shelf, n in blocks:
            self._shelves[place, shelf][n] = paint
        self._draw(place)

    def _draw(self, place: int) -> None:
        """As large as will fit. A white one was taken away, and one with no paint exchanged."""
        shelves = [self._shelves.get((place, shelf), []) for shelf in (0, 1)]
        block, most = BLOCKS[place], max(1, *map(len, shelves))
        across, down = self._wide[place] - 2 * EDGE, SHELF - EDGE

        def scale(in_row: int) -> float:
            rows = -(-most // in_row)
            return min(1, (across / in_row - 3) / block.wide, (down / rows - 3) / block.high)

        in_row = max((5, 2, 3, 4, 10), key=scale)
        wide, high = block.wide * scale(in_row), block.high * scale(in_row)
        deep = block.deep * scale(in_row)
        pitch = min(wide + 8, across / in_row)
        left = self._x[place] + EDGE + (across - min(in_row, most) * pitch + pitch - wide) / 2
        for shelf, paints in enumerate(shelves):
            for n, paint in enumerate(paints):
                x = left + n % in_row * pitch
                y = TOP + HEAD + 4 + shelf * SHELF + n // in_row * (high + 3)
                key = f"block {place} {shelf} {n}"
                drawn = Box(
                    x, y + deep, wide - deep, high - deep, paint, cells=block.cells, deep=deep
                )
                if paint in ("white", "none"):
                    drawn = drawn._replace(cells=(1, 1), ink="soft" if paint == "white" else "sky")
                self._on.draw(drawn, key)
                if paint == "white":
                    self._on.draw(Stroke(x, y + high, wide, -high, "orange", 2.5), f"cross {key}")
