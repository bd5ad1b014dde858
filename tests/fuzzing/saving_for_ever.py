"""Plays an autosaved game until it is killed, and prints the number of moves after each."""

import sys

from mathgames_widgets.play.saving import GameFile

from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.play.activity import Screen
from mathgames_widgets.play.table import Table

table = Table(MathEclipseGame(["Red", "Blue"], {}), seed=1)
screen = Screen(table, choosing=False, autosave=GameFile(sys.argv[1], MathEclipseGame))
while not screen.warning:
    kind = "flip" if screen.table.state.phase == "flip" else "hint"
    screen.receive({"do": "move", "turn": screen.turn, "by": 0, "kind": kind})
    print(len(screen.table.moves), flush=True)
