"""Minus-Plusus: roll the dice, and race to lay out a true equation."""

from .checking import check
from .puzzles import puzzle
from .scales import scales
from .solver import solve

__all__ = ["check", "puzzle", "scales", "solve"]
