"""Minus-Plusus: roll the dice, and race to lay out a true equation."""

from .checking import check
from .solver.search import solve
from .tutor.puzzles import puzzle
from .tutor.scales import scales

__all__ = ["check", "puzzle", "scales", "solve"]


def __dir__() -> list[str]:
    return __all__
