"""The games that come to the front of the class."""

from ..math_eclipse import projector as math_eclipse
from ..math_maze import projector as math_maze
from ..minus_plusus import projector as minus_plusus

_ALL = (minus_plusus.FRONT, math_maze.FRONT, math_eclipse.FRONT)

FRONTS = {front.game.name: front for front in _ALL}
GAMES = {name: front.game for name, front in FRONTS.items()}
HUNTING = {name: front.hunting for name, front in FRONTS.items() if front.hunting}
