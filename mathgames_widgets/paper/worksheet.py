"""A puzzle as a pupil meets it on paper: the question, its pieces, and room to work and answer."""

import re
from collections.abc import Sequence

from ..homework.sheet import Item
from ..language.phrases import Maths, Words, _, ngettext
from ..puzzles.pieces import CardPieces, Pieces, QuestionPieces
from . import font, things
from .pages import Block
from .sketch import BLACK, CENTRE, DOTTED, GREY, RIGHT, THIN, WHITE, Sketch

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


def _dice(sketch: Sketch, y: float, faces: Sequence[str]) -> float:
    for place, face in enumerate(faces):
        things.die(sketch, INDENT + place * (DIE + 3), y, DIE, face)
    return y + DIE


def _statement(sketch: Sketch, y: float, wide: float, row: Sequence[str]) -> float:
    """The digits of one number touch. A row too long for the page goes on below."""
    x: float = INDENT
    for word in re.findall(r"\d+|\S", " ".join(row)):
        if x > INDENT and x + len(word) * DIE > wide:
            x, y = INDENT, y + DIE + 3
        if word in "()":
            x += sketch.text(x, y + DIE / 2, word, 26) + 2
            continue
        side = min(DIE, (wide - INDENT) / len(word))
        for face in word:
            things.die(sketch, x, y, side, face)
            x += side
        x += 3.5
    return y + DIE


def _cards(sketch: Sketch, y: float, wide: float, cards: CardPieces) -> float:
    x: float = INDENT
    middle = y + CARD_HIGH / 2
    if cards["laid"]:  # spaced out, for the brackets to be written between
        for word in cards["laid"].split():
            if word[-1].isdigit():
                things.card(sketch, x + 7, y, CARD_WIDE, CARD_HIGH, word)
                x += CARD_WIDE + 14
            else:
                x += sketch.text(x, middle, Maths(word), 20)
        return y + CARD_HIGH
    if problem := cards["problem"]:
        things.card(sketch, x, y, CARD_WIDE, CARD_HIGH, problem["red"], red=True)
        things.die(sketch, x + CARD_WIDE + 4, middle - DIE / 2, DIE, problem["sign"])
        x += CARD_WIDE + DIE + 16
        x += sketch.text(x, middle, _("Your cards:"), 9) + 3
    start = x
    for card in cards["cards"]:
        if x + CARD_WIDE > wide:
            x, y = start, y + CARD_HIGH + 3
        things.card(sketch, x, y, CARD_WIDE, CARD_HIGH, card["face"])
        x += CARD_WIDE + 3
    return y + CARD_HIGH


def _short(sketch: Sketch, y: float, wide: float, asked: QuestionPieces) -> float:
    if not asked["line"]:
        for row in asked["rows"]:
            y = _statement(sketch, y, wide, row) + 3
        return y - 3 * bool(asked["rows"])
    for row in asked["rows"]:
        for place, face in enumerate(row):
            things.die(sketch, INDENT + place * (DIE + 1), y, DIE - 2, int(face))
        y += DIE - 2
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
    sketch.text(INDENT + 2, y + 2.6, _("Working"), 7, ink=GREY)
    sketch.box(left, y, wide - left, high, 2)
    sketch.text(left + 2, y + 2.6, _("Circle one") if choices else _("Answer"), 7)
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
