"""The Math Maze board."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import traitlets

from ..arithmetic import drawing
from ..math_maze.game import MathMazeGame
from ..math_maze.options import HAND
from .board import Board


class MathMaze(Board):
    """Math Maze: reach the answer with the cards in your hand, and be first to have none.

    players: 2 to 6 names and Bots. Left out, the board offers one child against a bot.
    bar: "beginners", or its faces, such as "+ − × choice".
    operations: the signs that a solver may use, such as "+−".
    open_hands: True to show every hand, for teaching.
    red_first: True if the red card must come first in a problem.
    min_cards: 2 if a single card may not solve a problem.
    failed_solver_creates: True if a solver who draws a card then creates.
    max_turns: after so many turns, 200, the fewest cards win.
    green, red: your own decks, as lists of cards or as the number of each of 1 to 10.
    hands, reds, draws, rolls: a set deal: the hands, and the red cards, drawn cards and faces of
        the bar that come first.
    hints: False turns them off.
    seed, autosave, size: as for every board.

    `scores` holds each player's number of cards, and `places` the places won so far.
    """

    _board = "math-maze"
    _game_type = MathMazeGame

    places: traitlets.Dict[str, int] = traitlets.Dict(read_only=True)

    def _publish(self) -> None:
        table = self._stage.table
        places = table.view().places
        super()._publish()
        self.set_trait("places", {table.game.players[seat].name: n for seat, n in places.items()})

    def _picture(self, scene: Mapping[str, Any]) -> str:
        # A still lasts as long as the notebook, so it shows a hand only if hands are open.
        shown = scene["builder"] and self._stage.table.game.options.open_hands
        faces = [card["face"] for card in scene["builder"]["cards"]] if shown else "?" * HAND
        return drawing.dice(faces)
