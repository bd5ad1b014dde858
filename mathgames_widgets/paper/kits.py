"""Each game's pages of cut-outs, made from the game's own dice and decks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..math_eclipse import options as eclipse
from ..math_eclipse.game import MathEclipseGame
from ..math_maze import options as maze
from ..math_maze.game import MathMazeGame
from ..minus_plusus import options as plusus
from ..minus_plusus.game import MinusPlususGame
from . import cutouts, mats, wording
from .pages import Page, Paper, framed
from .sketch import CENTRE, Point, Sketch

NOTE = 9
"""The height of the line that says what to do with a page."""
PLAYERS = (1, 2)


class Part(NamedTuple):
    name: str
    body: Sketch
    paper: Paper


def kit(game: str, paper: Paper) -> tuple[str, list[Page]]:
    """The game's title, and its pages."""
    title, parts_for = KITS[game]
    parts = list(parts_for(paper))
    return title, [
        Page(on, framed(body, on, title, name, wording.CREDIT, wording.page(n, len(parts))), name)
        for n, (name, body, on) in enumerate(parts, 1)
    ]


def _cut(
    name: str, note: str, pieces: Sequence[Sketch], size: Point, paper: Paper
) -> Iterator[Part]:
    for rows in cutouts.laid_out(pieces, size, (paper.across, paper.down - NOTE)):
        body = Sketch()
        body.text(0, 2, note, 9, room=paper.across)
        body.put(rows, 0, NOTE)
        yield Part(name, body, paper)


def _minus_plusus(paper: Paper) -> Iterator[Part]:
    options = plusus.Options()
    nets = [cutouts.net(die.split()) for die in options.dice]
    yield from _cut(wording.DICE, wording.FOLD, nets, cutouts.NET, paper)
    yield Part(wording.MAT, mats.for_minus_plusus(options, paper.turned), paper.turned)


def _math_maze(paper: Paper) -> Iterator[Part]:
    options = maze.Options()
    for name, deck, red in (
        (wording.GREEN_CARDS, options.green, False),
        (wording.RED_CARDS, options.red, True),
    ):
        cards = [cutouts.maze_card(number, red) for number in deck]
        note = wording.CUT_RED if red else wording.cut_green(maze.HAND)
        yield from _cut(name, note, cards, cutouts.CARD, paper)
    body, middle, each = Sketch(), paper.across / 2, (paper.down - NOTE) / len(maze.BARS)
    body.paragraph(0, 0, wording.SPIN, 9, paper.across)
    for place, (name, bar) in enumerate(maze.BARS.items()):
        top = NOTE + place * each
        body.text(middle, top + 8, wording.BARS[name], 11, CENTRE, bold=True)
        body.put(cutouts.spinner(bar.replace(maze.CHOICE, "★").split(), 45), middle, top + 59)
    yield Part(wording.SPINNERS, body, paper)
    yield Part(wording.MAT, mats.for_math_maze(options, paper.turned), paper.turned)


def _math_eclipse(paper: Paper) -> Iterator[Part]:
    options = eclipse.Options()
    dice = max((card.first + card.second for card in options.deck), key=len)
    for player in PLAYERS:
        cards = [cutouts.eclipse_card(card, player) for card in options.deck]
        yield from _cut(wording.deck(player), wording.CUT, cards, cutouts.CARD, paper)
        pieces = [*map(cutouts.net, dice), cutouts.token(player)]
        yield from _cut(wording.dice(player), wording.FOLD_OR_NOT, pieces, cutouts.NET, paper)
        yield Part(wording.mat(player), mats.for_math_eclipse(options, paper.turned), paper.turned)


KITS = {
    "minus_plusus": (MinusPlususGame.title, _minus_plusus),
    "math_maze": (MathMazeGame.title, _math_maze),
    "math_eclipse": (MathEclipseGame.title, _math_eclipse),
}
