"""The games' mats. Each lies sideways, with places that fit the cut-outs, and the rules."""

from collections.abc import Sequence

from ..math_eclipse import options as eclipse
from ..math_eclipse import wording as eclipse_wording
from ..math_maze import options as maze
from ..math_maze import wording as maze_wording
from ..minus_plusus import options as plusus
from ..minus_plusus import wording as plusus_wording
from ..minus_plusus.state import Setting
from . import things, wording
from .cutouts import CARD, SIDE
from .pages import Paper
from .sketch import CENTRE, DASHED, GREY, RIGHT, THIN, Sketch

PLACE = (CARD[0] + 3, CARD[1] + 3)
SCORERS = 6


def _place(sketch: Sketch, x: float, y: float, label: str) -> None:
    wide, high = PLACE
    sketch.box(x, y, wide, high, 4, dash=DASHED)
    sketch.text(x + wide / 2, y + high / 2, label, 11, CENTRE, room=wide - 4)


def _rules(sketch: Sketch, x: float, y: float, wide: float, rules: Sequence[str]) -> None:
    y = sketch.paragraph(x, y, wording.HOW_TO_PLAY, 11, wide, bold=True) + 1
    for number, rule in enumerate(rules, 1):
        sketch.paragraph(x, y, f"{number}.", 9, 6)
        y = sketch.paragraph(x + 6, y, rule, 9, wide - 6) + 0.8


def for_minus_plusus(options: plusus.Options, paper: Paper) -> Sketch:
    sketch, wide, socket = Sketch(), paper.across, SIDE + 2
    sketch.box(0, 0, wide - 110, 68, 6)
    sketch.text(5, 6, wording.ROLL_HERE, 11)
    roll, *rules = plusus_wording.rules(Setting((), options))
    _rules(sketch, wide - 104, 0, 104, [roll, *wording.at_the_table(options.most_signs), *rules])
    sketch.text(0, 76, wording.LAY_IT_OUT, 11)
    step = wide / len(options.dice)
    for place in range(len(options.dice)):
        x = step * (place + 0.5)
        things.die(sketch, x - socket / 2, 81, socket, things.GAP)
        sketch.text(x, 84 + socket, str(place + 1), 8, CENTRE)
    sketch.text(0, 114, wording.SCORES, 11)
    high, step = (paper.down - 120) / SCORERS, (wide - 45) / options.points_to_win
    for row in range(SCORERS):
        y = 119 + high * (row + 0.5)
        sketch.line((0, y + 3), (42, y + 3), weight=THIN, ink=GREY)
        for point in range(options.points_to_win):
            sketch.circle(45 + step * (point + 0.5), y, 3.4, weight=THIN)
            sketch.text(45 + step * (point + 0.5), y, str(point + 1), 8, CENTRE)
    return sketch


def for_math_maze(options: maze.Options, paper: Paper) -> Sketch:
    sketch, (wide, high) = Sketch(), PLACE
    right = paper.across - wide
    sketch.text(0, 2, wording.THE_PROBLEM, 11, bold=True)
    _place(sketch, 0, 7, wording.RED_CARD)
    things.die(sketch, wide + 5, high / 2 - 1, 16, things.GAP)
    sketch.text(wide + 13, 7 + high / 2, wording.SIGN, 9, CENTRE)
    _place(sketch, wide + 26, 7, wording.GREEN_CARD)
    sketch.text(2 * wide + 34, 7 + high / 2, "= ?", 30, bold=True)
    _place(sketch, right - wide - 6, 7, wording.RED_PILE)
    _place(sketch, right, 7, wording.DRAW_PILE)
    top = high + 25
    sketch.text(0, top - 5, wording.THE_SOLUTION, 11, bold=True)
    for place in range(maze.MOST_CARDS):
        _place(sketch, place * (wide + 6), top, wording.GREEN_CARD)
    left = maze.MOST_CARDS * (wide + 6) + 6
    rules = [*maze_wording.rules(options), wording.UNDER_THE_PILE]
    _rules(sketch, left, top - 7.5, paper.across - left, rules)
    return sketch


def for_math_eclipse(options: eclipse.Options, paper: Paper) -> Sketch:
    sketch, (low, high) = Sketch(), options.line
    things.number_line(sketch, 0, 30, paper.across, {"low": low, "high": high}, 12)
    sketch.text(0, 43, wording.LOWER, 9)
    sketch.text(paper.across, 43, wording.HIGHER, 9, RIGHT)
    step = (paper.across - PLACE[0]) / (len(wording.PILES) - 1)
    for place, label in enumerate(wording.PILES):
        _place(sketch, place * step, 52, label)
    _rules(sketch, 0, 58 + PLACE[1], paper.across, eclipse_wording.rules(options))
    return sketch
