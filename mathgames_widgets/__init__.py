"""Tabletop maths games as Jupyter widgets, with exact solvers that explain."""

import importlib as _importlib
import typing as _typing

from . import minus_plusus
from .arithmetic.explanation import explain
from .play.players import Bot

if _typing.TYPE_CHECKING:
    from .widgets import Dice, MinusPlusus, Steps

__all__ = ["Bot", "Dice", "MinusPlusus", "Steps", "explain", "minus_plusus"]


def __getattr__(name: str) -> object:
    # Widgets load on first use, so that the solvers and the command line start without Jupyter.
    if name in __all__:
        return getattr(_importlib.import_module(".widgets", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
