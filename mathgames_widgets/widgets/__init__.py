"""Thin anywidget classes. The rules are below them, and the drawing is in `web`."""

from .dice import Dice
from .minus_plusus import MinusPlusus
from .steps import Steps

__all__ = ["Dice", "MinusPlusus", "Steps"]
