"""What a puzzle kind or a game of your own is made from. `register` adds it."""

from typing import TYPE_CHECKING

from .arithmetic.reader import read
from .errors import Refusal
from .play.game import Game, Move
from .play.scene import action, game_scene
from .puzzles.hints import Ladder
from .puzzles.puzzle import Puzzle
from .puzzles.verdict import Verdict

if TYPE_CHECKING:
    from .widgets.games import Board

__all__ = [
    "Board",
    "Game",
    "Ladder",
    "Move",
    "Puzzle",
    "Refusal",
    "Verdict",
    "action",
    "game_scene",
    "read",
]


def __getattr__(name: str) -> object:
    if name != "Board":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .widgets.games import Board  # only now, so that the command line starts without Jupyter

    return Board


def __dir__() -> list[str]:
    return __all__
