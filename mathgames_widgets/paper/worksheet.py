"""A puzzle as a pupil meets it on paper: the question, its pieces, and room to work and answer."""

import re
from collections.abc import Sequence

from ..homework.sheet import Item
from ..language.notation import FRACTION
from ..language.phrases import Maths, Words, _, ngettext, pgettext
from ..puzzles.pieces import CardPieces, Pieces, QuestionPieces
from . import font, things
from .pages import Block
from .sketch import BLACK, CENTRE, DOTTED, GREY, RIGHT, THIN, WHITE, Figure, Sketch

INDENT = 11
DIE = 11
CARD_WIDE, CARD_HIGH = 13, 18
ANSWER = 78
WORK = 17
APART = 8


def points(worth: float) -> Words:
    return ngettext("{n:g} point", "{n:g} points", worth)


def question(number: int, item: Item, wide: float) -> Block:
    sketch, puzzle = Sketch(), item.puzzle
    printed = puzzle.printed()
    sketch.circle(4, 3.6, 3.6, fill=BLACK)
    sketch.text(4, 3.6, Maths(number), 11, CENTRE, bold=True, ink=WHITE, room=6)
    taken = sketch.text(wide, 3.6, points(item.points), 8, RIGHT)
    y = sketch.paragraph(INDENT, 0.7, printed.prompt, 12, wide - INDENT - taken - 4)
    y = sketch.paragraph(INDENT, y, printed.tip, 9, wide - INDENT) + 2
    pieces = puzzle.pieces((), "")
    if "dice" in pieces:
        faces = sorted(pieces["dice"]["faces"], key=lambda face: not face.isdigit())
        y = _dice(sketch, y, [*faces, pieces["dice"]["relation"]])
    elif "cards" in pieces:
        y = _cards(sketch, y, wide, pieces["cards"])
    else:
        y = _short(sketch, y, wide, pieces["question"])

    def with_room(spare: float) -> Sketch:
        whole = Sketch()
        whole.put(sketch, 0, 0)
        whole.height = _room(whole, y + 3, wide, pieces, spare)
        return whole

    return Block(with_room(0), with_room)


def _dice(
    sketch: Sketch, y: float, faces: Sequence[str | int], side: float = DIE, apart: float = 3
) -> float:
    row = Figure()
    for place, face in enumerate(faces):
        things.die(row, place * (side + apart), 0, side, face)
    sketch.put(row, INDENT, y, wide=len(faces) * (side + apart) - apart)
    return y + side


def _statement(sketch: Sketch, y: float, wide: float, faces: Sequence[str]) -> float:
    """The dice of one number touch, and a fraction is one die. A long row goes on below."""
    rows, room = Figure(), wide - INDENT
    x = down = widest = 0.0
    for word in (word for face in faces for word in re.findall(r"[()]|[^()\s][^()]*", face)):
        dice = [die[0] for die in re.finditer(rf"{FRACTION.pattern}|\S", word)]
        if x and x + len(dice) * DIE > room:
            x, down = 0, down + DIE + 3
        if word in "()":
            x += rows.text(x, down + DIE / 2, word, 26)
            after = 2.0
        else:
            side, after = min(DIE, room / len(dice)), 3.5
            for face in dice:
                things.die(rows, x, down, side, face)
                x += side
        x, widest = x + after, max(widest, x)
    sketch.put(rows, INDENT, y, wide=widest)
    return y + down + DIE


def _cards(sketch: Sketch, y: float, wide: float, cards: CardPieces) -> float:
    if cards["laid"]:
        return _laid(sketch, y, cards["laid"])
    x: float = INDENT
    if problem := cards["problem"]:
        begun = Figure()
        things.card(begun, 0, 0, CARD_WIDE, CARD_HIGH, problem["red"], red=True)
        things.die(begun, CARD_WIDE + 4, (CARD_HIGH - DIE) / 2, DIE, problem["sign"])
        sketch.put(begun, x, y, wide=CARD_WIDE + 4 + DIE)
        x += CARD_WIDE + DIE + 16
        x += sketch.text(x, y + CARD_HIGH / 2, _("Your cards:"), 9, room=40) + 3
    hand, step = Figure(), CARD_WIDE + 3
    across, down = min(len(cards["cards"]), int((wide - x + 3) // step)), 0
    for place, card in enumerate(cards["cards"]):
        down = place // across * (CARD_HIGH + 3)
        things.card(hand, place % across * step, down, CARD_WIDE, CARD_HIGH, card["face"])
    sketch.put(hand, x, y, wide=across * step - 3)
    return y + down + CARD_HIGH


def _laid(sketch: Sketch, y: float, laid: str) -> float:
    """Spaced out, for the brackets to be written between."""
    row, x = Figure(), 0.0
    for word in laid.split():
        if word[-1].isdigit():
            things.card(row, x + 7, 0, CARD_WIDE, CARD_HIGH, word)
            x += CARD_WIDE + 14
        else:
            x += row.text(x, CARD_HIGH / 2, Maths(word), 20)
    sketch.put(row, INDENT, y, wide=x)
    return y + CARD_HIGH


def _short(sketch: Sketch, y: float, wide: float, asked: QuestionPieces) -> float:
    if not asked["line"]:
        for row in asked["rows"]:
            y = _statement(sketch, y, wide, row) + 3
        return y - 3 * bool(asked["rows"])
    for row in asked["rows"]:
        y = _dice(sketch, y, list(map(int, row)), DIE - 2)
    things.number_line(sketch, INDENT, y + 9, wide - INDENT, asked["line"], 8.5)
    return y + 15


def _room(sketch: Sketch, y: float, wide: float, pieces: Pieces, spare: float) -> float:
    """Room to work on the left, and the answer's place on the right."""
    asked = pieces.get("question")
    high = spare + (WORK - 5 if asked else WORK)
    choices = asked["choices"] if asked else ()
    widest = max((font.width(str(choice["label"]), 13) for choice in choices), default=0)
    needed = max(ANSWER - 20 if asked else ANSWER, (widest + APART) * len(choices))
    left = max(wide - needed, INDENT + 30)
    sketch.box(INDENT, y, left - INDENT - 4, high, 2, ink=GREY, dash=DOTTED)
    working = pgettext("the box for a pupil’s written steps", "Working")
    sketch.text(INDENT + 2, y + 2.6, working, 7, ink=GREY, room=left - INDENT - 8)
    sketch.box(left, y, wide - left, high, 2)
    label = _("Circle one") if choices else _("Answer")
    sketch.text(left + 2, y + 2.6, label, 7, room=wide - left - 4)
    for place, choice in enumerate(choices):
        x = left + (wide - left) * (place + 0.5) / len(choices)
        sketch.text(
            x,
            y + high / 2 + 1.4,
            choice["label"],
            13 if str(choice["value"]).isalpha() else 17,
            CENTRE,
            room=(wide - left) / len(choices) - APART / 2,
        )
    if not asked:
        sketch.line((left + 4, y + high - 4), (wide - 4, y + high - 4), weight=THIN, ink=GREY)
    return y + high
