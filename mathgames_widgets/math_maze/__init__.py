"""Math Maze: reach the answer with the cards in your hand, and be first to have none."""

from .checking import check
from .solver.comparing import same
from .solver.hardness import difficulty
from .solver.search import solvable, solve
from .tutor.puzzles import puzzle

__all__ = ["check", "difficulty", "puzzle", "same", "solvable", "solve"]


def __dir__() -> list[str]:
    return __all__
