"""Finds the methods that suit a step, the most fitting first."""

import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Protocol, cast

from ...language.phrases import Words
from ..school import school
from . import methods
from .way import Calculation, Chalkboard, Way

MOST_DRAWN = 10**100
"""Pictures are laid out in floats, which a much larger number would overflow."""


class Method(Protocol):
    TITLE: Words
    EXAMPLE: str

    def fit(self, step: Calculation) -> float: ...

    def work(self, step: Calculation, on: Chalkboard) -> None: ...


@cache
def every_method() -> dict[str, Method]:
    names = (found.name for found in pkgutil.iter_modules(methods.__path__))
    return {name: cast(Method, import_module(f"{methods.__name__}.{name}")) for name in names}


def suited(step: Calculation, mending: Sequence[str] = ()) -> list[str]:
    """`mending` are those that mend a slip. They come first, after the school's own."""
    if any(max(abs(n.numerator), n.denominator) > MOST_DRAWN for n in (step.a, step.b)):
        return []
    first, never = (ours := school()).using("first"), ours.using("never")
    fits = {name: method.fit(step) for name, method in every_method().items() if name not in never}
    return sorted(
        (name for name, fit in fits.items() if fit),
        key=lambda name: (name not in first, name not in mending, -fits[name]),
    )


def way(name: str, step: Calculation) -> Way:
    method, board = every_method()[name], Chalkboard()
    method.work(step, board)
    return Way(name, method.TITLE, step, board)


def ways(step: Calculation, mending: Sequence[str] = ()) -> tuple[Way, ...]:
    return tuple(way(name, step) for name in suited(step, mending))
