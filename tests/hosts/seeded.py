"""Whole games between bots. This file is also run as a cell in the browser's Python."""

import itertools
import json

from mathgames_widgets import Bot
from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.math_maze.game import MathMazeGame
from mathgames_widgets.minus_plusus.game import MinusPlususGame
from mathgames_widgets.play.game import ANYONE, Move
from mathgames_widgets.play.saved_game import SavedGame
from mathgames_widgets.play.table import Table


def whole_game(game_type):
    hours = itertools.count(step=3600)  # so that every bot is due at once
    table = Table(game_type([Bot("easy"), Bot("hard")], {}), 2026, now=lambda: next(hours))
    while not table.game.winners(table.view()):
        if not table.wake():
            table.play(Move(ANYONE, "roll"))
    return json.loads(SavedGame.of(table, {}).written())


def games():
    return json.dumps(
        [whole_game(each) for each in (MinusPlususGame, MathMazeGame, MathEclipseGame)]
    )
