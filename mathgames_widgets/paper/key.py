"""A puzzle as the teacher marks it: question and answer on the left, the working on the right."""

from itertools import product

from ..arithmetic.expression import Statement
from ..arithmetic.line import Jump
from ..homework.sheet import Item
from ..math_eclipse.tutor.material import DIE
from ..math_eclipse.tutor.puzzles import WhoWins
from ..math_eclipse.tutor.roll_puzzles import WhatChance
from ..math_maze.problems import problems
from ..math_maze.tutor.bracket_puzzles import PlaceBrackets
from ..math_maze.tutor.puzzles import MakeAProblem, Reach
from ..minus_plusus.tutor.puzzles import Find
from ..minus_plusus.tutor.statement_puzzles import Missing
from ..puzzles.puzzle import Puzzle
from . import things, wording
from .pages import Block
from .sketch import CENTRE, GREY, PALE, RIGHT, THIN, Sketch

INDENT = 9
SMALL = 8.5
CELL = 4.4


def solution(number: int, item: Item, wide: float) -> Block:
    sketch, puzzle, half = Sketch(), item.puzzle, 0.48 * wide
    room = half - INDENT - 5
    sketch.text(INDENT - 3, 2, str(number), 11, RIGHT, bold=True, room=INDENT - 3)
    y = sketch.paragraph(INDENT, 0, wording.prompt(puzzle), SMALL, room)
    y = sketch.paragraph(INDENT, y, wording.pieces(puzzle), SMALL, room) + 0.8
    taken = sketch.text(half - 5, y + 3.5, wording.points(item.points), 7, RIGHT)
    answer = sketch.text(INDENT + 2, y + 3.5, puzzle.answer, 12, room=room - taken - 6)
    sketch.box(INDENT, y, answer + 4, 7, 1.5)
    y += 8
    y = sketch.paragraph(INDENT, y, _others(puzzle), 7.5, room)
    sketch.height = max(y, _working(sketch, half, wide - half, puzzle))
    return Block(sketch)


def _others(puzzle: Puzzle) -> str:
    """What else is right, if anything can be."""
    match puzzle:
        case Find():
            return wording.any_equation(puzzle.points, puzzle.two_digit)
        case Reach():
            return wording.any_way(puzzle.target, puzzle.operations)
        case PlaceBrackets():
            return wording.ANY_BRACKETS
        case WhatChance():
            return wording.ANY_FRACTION
        case MakeAProblem():
            made = map(str, problems(puzzle.red, puzzle.sign, puzzle.hand, red_first=False))
            return wording.also([each for each in made if each != puzzle.answer], puzzle.sign)
        # A gap takes one number or nearly all, as in 0 × □ = 0. One of these may divide by zero.
        case Missing() if any(puzzle.check(int(puzzle.answer) + more).ok for more in (1, 2)):
            return wording.ANY_NUMBER
    return ""


def _working(sketch: Sketch, x: float, wide: float, puzzle: Puzzle) -> float:
    ladder = puzzle.ladder("", ())
    if isinstance(puzzle, WhatChance):
        grid = 7 * CELL
        y = sketch.paragraph(x, 0, ladder.solution, SMALL, wide - grid - 4)
        y = sketch.paragraph(x, y, wording.GOOD_ROLLS, SMALL, wide - grid - 4)
        return max(y, _rolls(sketch, x + wide - grid, puzzle))
    y = sketch.paragraph(x, 0, ladder.solution, SMALL, wide)
    if not ladder.working:
        return _line(sketch, x, y, wide, puzzle)
    for step in ladder.working.steps:
        why = step.why if len(ladder.working.steps) > 1 else ""
        y = max(
            sketch.paragraph(x + 3, y, str(step), SMALL, 29),
            sketch.paragraph(x + 34, y + 0.2, why, 7.5, wide - 34),
        )
    if isinstance(ladder.working.tree, Statement):
        y = sketch.paragraph(x, y, ladder.working.conclusion, SMALL, wide)
    return y


def _line(sketch: Sketch, x: float, y: float, wide: float, puzzle: Puzzle) -> float:
    asked = puzzle.felt((), puzzle.answer).get("question")
    if not (asked and asked["line"]):
        return y
    flags: list[tuple[int, str]] = []
    if isinstance(puzzle, WhoWins):
        ends = [jump.end for jump in map(Jump, puzzle.starts, puzzle.rolls)]
        one, other = (name[0] for name in asked["choices"][::2])
        tied = ends[0] == ends[1]
        flags = [(ends[0], f"{one} {other}")] if tied else [(ends[0], one), (ends[1], other)]
    things.number_line(sketch, x, y + 8, wide, asked["line"], 6.5, flags)
    return y + 12.5


def _rolls(sketch: Sketch, x: float, puzzle: WhatChance) -> float:
    """Every roll's total, with those that get there boxed."""
    rows = DIE if puzzle.dice == 2 else range(1)
    for down, across in product(rows, DIE):
        left, top = x + across * CELL, down * CELL
        good = puzzle.start + down + across >= puzzle.goal
        if good:
            sketch.box(left, top, CELL, CELL, weight=THIN, fill=PALE)
        sketch.text(left + CELL / 2, top + CELL / 2, str(down + across), 7, CENTRE, bold=good)
    if puzzle.dice == 2:
        for face in DIE:
            things.die(sketch, x + face * CELL + 0.6, 0.2, CELL - 1.2, face)
            things.die(sketch, x + 0.2, face * CELL + 0.6, CELL - 1.2, face)
        sketch.box(x + CELL, CELL, 6 * CELL, 6 * CELL, weight=THIN, ink=GREY)
    return (rows[-1] + 1) * CELL
