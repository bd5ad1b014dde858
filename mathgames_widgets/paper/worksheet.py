"""A puzzle as a pupil meets it on paper: the question, its pieces, and room to work and answer."""

import re
from collections.abc import Sequence

from ..homework.sheet import Item
from ..play.game import Json
from . import things, wording
from .pages import Block
from .sketch import BLACK, CENTRE, DOTTED, GREY, RIGHT, THIN, WHITE, Sketch

INDENT = 11
DIE = 11
CARD_WIDE, CARD_HIGH = 13, 18
ANSWER = 78
WORK = 17


def question(number: int, item: Item, wide: float) -> Block:
    sketch, puzzle = Sketch(), item.puzzle
    sketch.circle(4, 3.6, 3.6, fill=BLACK)
    sketch.text(4, 3.6, str(number), 11, CENTRE, bold=True, ink=WHITE, room=6)
    taken = sketch.text(wide, 3.6, wording.points(item.points), 8, RIGHT)
    y = sketch.paragraph(INDENT, 0.7, wording.prompt(puzzle), 12, wide - INDENT - taken - 4)
    y = sketch.paragraph(INDENT, y, wording.tip(puzzle), 9, wide - INDENT) + 2
    felt = puzzle.felt((), "")
    if "dice" in felt:
        faces = sorted(felt["dice"]["faces"], key=lambda face: not face.isdigit())
        y = _dice(sketch, y, [*faces, felt["dice"]["relation"]])
    elif "cards" in felt:
        y = _cards(sketch, y, wide, felt["cards"])
    else:
        y = _short(sketch, y, wide, felt["question"])

    def with_room(spare: float) -> Sketch:
        whole = Sketch()
        whole.put(sketch, 0, 0)
        whole.height = _room(whole, y + 3, wide, felt, spare)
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


def _cards(sketch: Sketch, y: float, wide: float, cards: Json) -> float:
    x: float = INDENT
    middle = y + CARD_HIGH / 2
    if cards["laid"]:  # spaced out, for the brackets to be written between
        for word in cards["laid"].split():
            if word.isdigit():
                things.card(sketch, x + 7, y, CARD_WIDE, CARD_HIGH, word)
                x += CARD_WIDE + 14
            else:
                x += sketch.text(x, middle, word, 20)
        return y + CARD_HIGH
    if problem := cards["problem"]:
        things.card(sketch, x, y, CARD_WIDE, CARD_HIGH, problem["red"], red=True)
        things.die(sketch, x + CARD_WIDE + 4, middle - DIE / 2, DIE, problem["sign"])
        x += CARD_WIDE + DIE + 16
        x += sketch.text(x, middle, wording.YOUR_CARDS, 9) + 3
    start = x
    for card in cards["cards"]:
        if x + CARD_WIDE > wide:
            x, y = start, y + CARD_HIGH + 3
        things.card(sketch, x, y, CARD_WIDE, CARD_HIGH, card["face"])
        x += CARD_WIDE + 3
    return y + CARD_HIGH


def _short(sketch: Sketch, y: float, wide: float, asked: Json) -> float:
    if not asked["line"]:
        for row in asked["rows"]:
            y = _statement(sketch, y, wide, row) + 3
        return y - 3
    for row in asked["rows"]:
        for place, face in enumerate(row):
            things.die(sketch, INDENT + place * (DIE + 1), y, DIE - 2, int(face))
        y += DIE - 2
    things.number_line(sketch, INDENT, y + 9, wide - INDENT, asked["line"], 8.5)
    return y + 15


def _room(sketch: Sketch, y: float, wide: float, felt: Json, spare: float) -> float:
    """Room to work on the left, and the answer's place on the right."""
    asked = felt.get("question")
    high = spare + (WORK - 5 if asked else WORK)
    left = wide - (ANSWER - 20 if asked else ANSWER)
    sketch.box(INDENT, y, left - INDENT - 4, high, 2, ink=GREY, dash=DOTTED)
    sketch.text(INDENT + 2, y + 2.6, wording.WORKING, 7, ink=GREY)
    sketch.box(left, y, wide - left, high, 2)
    choices = asked["choices"] if asked else ()
    sketch.text(left + 2, y + 2.6, wording.CIRCLE_ONE if choices else wording.ANSWER, 7)
    for place, choice in enumerate(choices):
        x = left + (wide - left) * (place + 0.5) / len(choices)
        sketch.text(x, y + high / 2 + 1.4, choice, 13 if choice.isalpha() else 17, CENTRE)
    if not asked:
        sketch.line((left + 4, y + high - 4), (wide - 4, y + high - 4), weight=THIN, ink=GREY)
    return y + high
