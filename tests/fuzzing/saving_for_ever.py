"""Plays an autosaved game until it is killed, and prints the number of moves after each."""

import sys

from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.play.activity import GameActivity
from mathgames_widgets.play.saved_game import game_file
from mathgames_widgets.play.table import Table
from tests.sitting import Screen

file = game_file(sys.argv[1], MathEclipseGame)
game = GameActivity(Table(MathEclipseGame(["Red", "Blue"], {}), seed=1), autosave=file)
screen = Screen(game)
turn = screen.scene["turn"]
while not file.trouble:
    kind = "flip" if game.table.state.phase == "flip" else "hint"
    # No scene is drawn, so that the kill mostly comes in the middle of a save.
    game.receive({"do": "move", "turn": turn, "by": 0, "kind": kind}, screen.viewer)
    turn += 1
    print(len(game.table.moves), flush=True)
