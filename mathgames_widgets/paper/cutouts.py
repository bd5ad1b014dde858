"""Things to cut out: dice as nets, cards, spinners and tokens. Dashed lines are folds."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, sin, tau

from ..math_eclipse.cards import Card
from . import things, wording
from .sketch import BLACK, CENTRE, DASHED, GREY, THICK, THIN, WHITE, Point, Sketch

SIDE, TAB = 20, 6
NET = (4 * SIDE + TAB + 4, 3 * SIDE + 10)
CARD = (36, 54)
# The square of each face in the net. Faces 1 and 6, 2 and 5, and 3 and 4 end up opposite.
_SQUARES = [(0, 1), (1, 1), (1, 0), (1, 2), (3, 1), (2, 1)]
# The net's edge, clockwise, and which stretches of it carry a tab: one of each two that meet.
_EDGE = [
    *[(0, 1), (1, 1), (1, 0), (2, 0), (2, 1), (3, 1), (4, 1)],
    *[(4, 2), (3, 2), (2, 2), (2, 3), (1, 3), (1, 2), (0, 2), (0, 1)],
]
_TABBED = {0, 4, 5, 6, 7, 8, 12}


def laid_out(pieces: Sequence[Sketch], size: Point, room: Point) -> Iterator[Sketch]:
    """In rows, on as many pages as they need."""
    across, down = int(room[0] // size[0]), int(room[1] // size[1])
    for first in range(0, len(pieces), across * down):
        body = Sketch()
        for place, piece in enumerate(pieces[first : first + across * down]):
            row, column = divmod(place, across)
            body.put(piece, (room[0] - across * size[0]) / 2 + column * size[0], row * size[1])
        yield body


def net(faces: Sequence[str | int]) -> Sketch:
    """A number shows as pips, and text as itself."""
    sketch = Sketch()
    for (column, row), shows in zip(_SQUARES, faces, strict=True):
        x, y = (column + 0.5) * SIDE, (row + 0.5) * SIDE
        if isinstance(shows, int):
            things.pips(sketch, x, y, shows, SIDE)
        else:
            things.face(sketch, x, y, shows, 34, SIDE - 4)
    outline: list[Point] = []
    folds = [((n, 1), (n, 2)) for n in (1, 2, 3)] + [((1, n), (2, n)) for n in (1, 2)]
    for place, ((x, y), (to_x, to_y)) in enumerate(pairwise(_EDGE)):
        outline.append((x * SIDE, y * SIDE))
        if place in _TABBED:
            folds.append(((x, y), (to_x, to_y)))
            along_x, along_y = to_x - x, to_y - y
            outline += [
                (x * SIDE + far * along_x + TAB * along_y, y * SIDE + far * along_y - TAB * along_x)
                for far in (TAB + 1, SIDE - TAB - 1)
            ]
    sketch.line(*outline, outline[0])
    for fold in folds:
        ends = ((x * SIDE, y * SIDE) for x, y in fold)
        sketch.line(*ends, weight=THIN, ink=GREY, dash=DASHED)
    return sketch


def _blank() -> Sketch:
    """Cards share their edges, so that one cut parts two."""
    sketch = Sketch()
    sketch.box(0, 0, *CARD, weight=THIN)
    return sketch


def maze_card(number: int, red: bool) -> Sketch:
    sketch, (wide, high) = _blank(), CARD
    things.card(sketch, 3, 3, wide - 6, high - 6, str(number), red)
    sketch.text(wide / 2, high - 9, wording.RED if red else wording.GREEN, 8, CENTRE)
    return sketch


def eclipse_card(card: Card, player: int) -> Sketch:
    """A negative card has a dark moon, and a positive one a sun. Under it are the dice to roll."""
    sketch, (wide, high) = _blank(), CARD
    x, y, dark = wide / 2, 18, card.number < 0
    sketch.box(2.5, 2.5, wide - 5, high - 5, 3)
    sketch.circle(x, y, 10, fill=BLACK if dark else WHITE)
    for ray in range(0 if dark else 16):
        sketch.line(*(_round(x, y, radius, ray / 16) for radius in (11.2, 13)))
    if dark:
        sketch.text(x, y, str(card), 26, CENTRE, bold=True, ink=WHITE, room=17)
    else:
        things.face(sketch, x, y, str(card), 26, 17)
    steps = list(filter(None, (card.first, card.second)))
    for step, dice in enumerate(steps):
        top = 39.5 - 4 * len(steps) + 7.5 * step
        left = 19 if card.second else x - 3.4 * len(dice) + 0.6
        if card.second:
            sketch.text(5.5, top + 2.8, wording.step(step + 1), 8)
        for place in range(len(dice)):
            things.die(sketch, left + 6.8 * place, top, 5.6, "?")
    sketch.text(x, high - 5.2, wording.player(player), 6, CENTRE)
    return sketch


def spinner(faces: Sequence[str], radius: float) -> Sketch:
    """Drawn round its centre."""
    sketch = Sketch()
    sketch.circle(0, 0, radius, weight=THICK)
    sketch.circle(0, 0, 1, fill=BLACK)
    for place, shows in enumerate(faces):
        sketch.line((0, 0), _round(0, 0, radius, place / len(faces)))
        middle = _round(0, 0, 0.64 * radius, (place + 0.5) / len(faces))
        things.face(sketch, *middle, shows, radius, radius / 2)
    return sketch


def token(player: int) -> Sketch:
    """It points, so that it covers no number on the line."""
    sketch = Sketch()
    sketch.line((0, 0), (16, 0), (16, 16), (8, 28), (0, 16), (0, 0))
    sketch.circle(8, 8.5, 6, fill=BLACK)
    sketch.text(8, 8.5, str(player), 18, CENTRE, bold=True, ink=WHITE)
    return sketch


def _round(x: float, y: float, radius: float, turn: float) -> Point:
    return x + radius * sin(turn * tau), y - radius * cos(turn * tau)
