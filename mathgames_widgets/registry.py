"""Every kind of puzzle, from all the games."""

from .math_eclipse.tutor import puzzles as math_eclipse
from .math_maze.tutor import puzzles as math_maze
from .minus_plusus.tutor import puzzles as minus_plusus
from .puzzles.puzzle import Puzzle

KINDS = {**minus_plusus.KINDS, **math_maze.KINDS, **math_eclipse.KINDS}
GAMES = list(dict.fromkeys(kind.game for kind in KINDS.values()))


def suited(game: str | None, level: int) -> list[type[Puzzle]]:
    """The kinds of one game, or of all, that are not too old for the level."""
    return [k for k in KINDS.values() if game in (None, k.game) and k.from_level <= level]
