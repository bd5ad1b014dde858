"""Minus-Plusus: roll the dice, and race to lay out a true equation."""

import typing as _typing

from ..lazily import loading as _loading

if _typing.TYPE_CHECKING:
    from .checking import check
    from .solver.search import solve
    from .tutor.puzzles import puzzle
    from .tutor.scales import scales

__getattr__ = _loading(
    __name__,
    {
        "checking": "check",
        "solver.search": "solve",
        "tutor.puzzles": "puzzle",
        "tutor.scales": "scales",
    },
)
__all__ = ["check", "puzzle", "scales", "solve"]


def __dir__() -> list[str]:
    return __all__
