"""Math Maze: reach the answer with the cards in your hand, and be first to have none."""

from .checking import check
from .comparing import same
from .hardness import difficulty
from .puzzles import puzzle
from .solver import solvable, solve

__all__ = ["check", "difficulty", "puzzle", "same", "solvable", "solve"]
