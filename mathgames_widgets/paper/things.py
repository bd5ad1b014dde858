"""Dice, cards and number lines, as worksheets, keys and cut-outs all draw them."""

from collections.abc import Sequence

from ..arithmetic.expression import signed
from ..arithmetic.line import LineMarks
from ..language.language import spoken
from ..language.notation import FRACTION
from ..language.phrases import Maths, Words
from . import font
from .sketch import BLACK, CENTRE, DASHED, PLAIN, THICK, THIN, WHITE, Figure, Sketch

GAP = "□"
SIGNS = set("+−×÷=<>≤≥")
TURNABLE = set("69٧٨")
_PAIRS = [(1, -1), (1, 1), (1, 0)]


def face(sketch: Sketch, x: float, y: float, words: str, size: float, room: float) -> None:
    """A digit that could be turned into another, as 6 can into 9, is underlined."""
    if words in SIGNS:  # a sign is small in its type, so it is set larger, and mere dots bolder
        sign = str(Maths(words))
        sketch.text(x, y - 0.02 * size, sign, 1.3 * size, CENTRE, bold=sign in "·:", room=room)
        return
    if fraction := FRACTION.fullmatch(words):
        em = 0.65 * size * font.POINT
        halves = zip(fraction.groups(), (y - 0.6 * em, y + 0.6 * em), strict=True)
        bar = max(
            sketch.text(x, at, Maths(n), 0.65 * size, CENTRE, bold=True, room=room)
            for n, at in halves
        )
        sketch.line((x - 0.65 * bar, y), (x + 0.65 * bar, y), weight=em / 12)
        return
    # A decimal point may have a die to itself, with no digits to show what it is.
    shows = spoken().notation.signs.get(words) or str(Maths(words))
    wide = sketch.text(x, y, shows, size, CENTRE, bold=True, room=room)
    if shows in TURNABLE:
        em = size * font.POINT
        under = y + 0.52 * em
        sketch.line((x - 0.4 * wide, under), (x + 0.4 * wide, under), weight=em / 14)


def pips(sketch: Sketch, x: float, y: float, number: int, side: float) -> None:
    pairs = _PAIRS[: number // 2]
    spots = [(0, 0)] * (number % 2) + pairs + [(-across, -down) for across, down in pairs]
    for across, down in spots:
        sketch.circle(
            x + across * side / 4, y + down * side / 4, side / 13, weight=THIN, fill=BLACK
        )


def die(sketch: Sketch, x: float, y: float, side: float, shows: str | int) -> None:
    """A number shows as pips, and text as itself."""
    if shows == GAP:
        sketch.box(x, y, side, side, side / 6, dash=DASHED)
        return
    sketch.box(x + side / 22, y + side / 22, side, side, side / 6, fill=BLACK, weight=THIN)
    sketch.box(x, y, side, side, side / 6, fill=WHITE)
    if isinstance(shows, int):
        pips(sketch, x + side / 2, y + side / 2, shows, side)
    else:
        face(sketch, x + side / 2, y + side / 2, shows, 1.6 * side, 0.8 * side)


def card(
    sketch: Sketch, x: float, y: float, wide: float, high: float, number: str, red: bool = False
) -> None:
    """In black and white, a red card is known by its heavy double edge."""
    sketch.box(x, y, wide, high, wide / 9, weight=wide / 16 if red else PLAIN)
    if red:
        inset = wide / 12
        sketch.box(x + inset, y + inset, wide - 2 * inset, high - 2 * inset, wide / 18, weight=THIN)
    face(sketch, x + wide / 2, y + high / 2, number, 1.35 * wide, 0.7 * wide)
    corner = wide / 7 + red * wide / 30
    sketch.text(x + corner, y + 1.5 * corner, Maths(number), 0.45 * wide, room=wide / 2)


def number_line(
    sketch: Sketch,
    x: float,
    y: float,
    wide: float,
    line: LineMarks,
    size: float,
    flags: Sequence[tuple[int, Words]] = (),
) -> None:
    """A puzzle's `line`, with its token and its arcs. Each flag stands over a number."""
    sketch.put(_number_line(wide, line, size, flags), x, y, wide=wide)


def _number_line(
    wide: float, line: LineMarks, size: float, flags: Sequence[tuple[int, Words]]
) -> Figure:
    sketch = Figure()
    numbers = range(line["low"], line["high"] + 1)
    step = wide / len(numbers)

    def at(number: int) -> float:
        return step * (number - numbers[0] + 0.5)

    em = size * font.POINT
    labels = {number: str(Maths(signed(number))) for number in numbers}
    # Where the numbers would touch, every other one is written, or every fifth.
    widest = max(font.width(label, size) for label in labels.values())
    every = next(n for n in (1, 2, 5, 10) if n * step > 0.75 * widest + 0.4)
    size *= min(1, (every * step - 0.4) / widest)
    sketch.line((0, 0), (wide, 0))
    for number, label in labels.items():
        tick = em * (0.55 if number % 5 == 0 else 0.35)
        sketch.line((at(number), -tick), (at(number), tick), weight=PLAIN if number else THICK)
        if number % every == 0:
            sketch.text(at(number), 1.3 * em, label, size, CENTRE, bold=not number)
    for arc in line["arcs"]:
        start, end = at(arc["from"]), at(arc["to"])
        sketch.bow(start, end, 0, 1.6 * em)
        sketch.text((start + end) / 2, -2.3 * em, arc["label"], size, CENTRE, bold=True)
    for place, words in flags:
        sketch.circle(at(place), 0, 0.45 * em, fill=BLACK)
        sketch.text(at(place), -1.3 * em, words, size, CENTRE, bold=True)
    if isinstance(token := line.get("token"), int):
        sketch.circle(at(token), 0, 0.5 * em, fill=BLACK)
    return sketch
