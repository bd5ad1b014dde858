"""Tabletop maths games as Jupyter widgets, with exact solvers that explain."""

import importlib as _importlib
import typing as _typing

if _typing.TYPE_CHECKING:
    from . import math_maze, minus_plusus
    from .arithmetic.explanation import explain
    from .play.players import Bot
    from .widgets.dice import Dice
    from .widgets.expression_builder import ExpressionBuilder
    from .widgets.math_maze import MathMaze
    from .widgets.minus_plusus import MinusPlusus
    from .widgets.steps import Steps

_HOMES = {
    "Bot": "play.players",
    "Dice": "widgets.dice",
    "ExpressionBuilder": "widgets.expression_builder",
    "MathMaze": "widgets.math_maze",
    "MinusPlusus": "widgets.minus_plusus",
    "Steps": "widgets.steps",
    "explain": "arithmetic.explanation",
}
__all__ = [
    "Bot",
    "Dice",
    "ExpressionBuilder",
    "MathMaze",
    "MinusPlusus",
    "Steps",
    "explain",
    "math_maze",
    "minus_plusus",
]


def __getattr__(name: str) -> object:
    # Each name loads on first use, so that the solvers and the command line start without Jupyter.
    if name in _HOMES:
        return getattr(_importlib.import_module(f".{_HOMES[name]}", __name__), name)
    if name in __all__:
        return _importlib.import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
