"""A puzzle as the teacher marks it: question and answer on the left, the working on the right."""

from itertools import product

from ..arithmetic.expression import Statement
from ..arithmetic.steps import Step
from ..arithmetic.ways.way import Calculation, Way
from ..homework.sheet import Item
from ..language.phrases import Maths, Series, Words, _
from ..puzzles.puzzle import Printed, Puzzle
from . import things
from .pages import Block
from .sketch import CENTRE, GREY, PALE, RIGHT, THIN, Sketch
from .worksheet import points

INDENT = 9
SMALL = 8.5
CELL = 4.4
DIE = range(1, 7)


class KeyWays:
    """The best way for each step, and those that the key is to draw."""

    def __init__(self) -> None:
        self.drawn: dict[tuple[str, str], Way] = {}
        self.every = True
        """Whether every step's is drawn, or else just one for each method."""
        self._said: dict[Calculation, Words] = {}

    def how(self, step: Step) -> Words:
        if step.calculation not in self._said:
            way = step.best_way()
            if way and (self.every or all(name != way.name for name, __ in self.drawn)):
                self.drawn[way.name, str(way.step)] = way
            lines = Series(map(Maths, way.lines if way else ()), "; ")
            says = _("{title}: {lines}.", title=way.title, lines=lines) if way else ""
            self._said[step.calculation] = str(says)
        return self._said[step.calculation]


def solution(number: int, item: Item, wide: float, ways: KeyWays) -> Block:
    sketch, puzzle, half = Sketch(), item.puzzle, 0.48 * wide
    printed, room = puzzle.printed(), half - INDENT - 5
    sketch.text(INDENT - 3, 2, Maths(number), 11, RIGHT, bold=True, room=INDENT - 3)
    y = sketch.paragraph(INDENT, 0, printed.prompt, SMALL, room)
    y = sketch.paragraph(INDENT, y, printed.pieces, SMALL, room) + 0.8
    taken = sketch.text(half - 5, y + 3.5, points(item.points), 7, RIGHT, room=room / 3)
    answer = sketch.text(
        INDENT + 2, y + 3.5, puzzle.worded(puzzle.right), 12, room=room - taken - 6
    )
    sketch.box(INDENT, y, answer + 4, 7, 1.5)
    y += 8
    if printed.others:
        others = _("Other answers can be right: {which}", which=printed.others)
        y = sketch.paragraph(INDENT, y, others, 7.5, room)
    sketch.height = max(y, _working(sketch, half, wide - half, puzzle, printed, ways))
    return Block(sketch)


def _working(
    sketch: Sketch, x: float, wide: float, puzzle: Puzzle, printed: Printed, ways: KeyWays
) -> float:
    ladder = puzzle.ladder("", ())
    if printed.rolls:
        grid = 7 * CELL
        y = sketch.paragraph(x, 0, ladder.solution, SMALL, wide - grid - 4)
        y = sketch.paragraph(x, y, _("The boxed totals get there."), SMALL, wide - grid - 4)
        return max(y, _rolls(sketch, x + wide - grid, *printed.rolls))
    y = sketch.paragraph(x, 0, ladder.solution, SMALL, wide)
    if not ladder.working:
        return _line(sketch, x, y, wide, puzzle, printed)
    for step in ladder.working.steps:
        why = step.reason if len(ladder.working.steps) > 1 else ""
        y = max(
            sketch.paragraph(x + 3, y, step.gives, SMALL, 29 if why else wide - 3),
            sketch.paragraph(x + 34, y + 0.2, why, 7.5, wide - 34),
        )
        if how := ways.how(step):
            y = sketch.paragraph(x + 6, y, how, 7, wide - 6)
    if isinstance(ladder.working.tree, Statement):
        y = sketch.paragraph(x, y, ladder.working.shows, SMALL, wide)
    return y


def _line(
    sketch: Sketch, x: float, y: float, wide: float, puzzle: Puzzle, printed: Printed
) -> float:
    asked = puzzle.pieces((), puzzle.right).get("question")
    if not (asked and asked["line"]):
        return y
    things.number_line(sketch, x, y + 8, wide, asked["line"], 6.5, printed.flags)
    return y + 12.5


def _rolls(sketch: Sketch, x: float, dice: int, need: int) -> float:
    """Every roll's total, with those that get there boxed."""
    rows = DIE if dice == 2 else range(1)
    for down, across in product(rows, DIE):
        left, top = x + across * CELL, down * CELL
        good = down + across >= need
        if good:
            sketch.box(left, top, CELL, CELL, weight=THIN, fill=PALE)
        sketch.text(left + CELL / 2, top + CELL / 2, Maths(down + across), 7, CENTRE, bold=good)
    if dice == 2:
        for face in DIE:
            things.die(sketch, x + face * CELL + 0.6, 0.2, CELL - 1.2, face)
            things.die(sketch, x + 0.2, face * CELL + 0.6, CELL - 1.2, face)
        sketch.box(x + CELL, CELL, 6 * CELL, 6 * CELL, weight=THIN, ink=GREY)
    return (rows[-1] + 1) * CELL
