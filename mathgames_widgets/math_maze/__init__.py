"""Math Maze: reach the answer with the cards in your hand, and be first to have none."""

import typing as _typing

from ..lazily import loading as _loading

if _typing.TYPE_CHECKING:
    from .checking import check
    from .solver.comparing import same
    from .solver.hardness import difficulty
    from .solver.search import solvable, solve
    from .tutor.puzzles import puzzle

__getattr__ = _loading(
    __name__,
    {
        "checking": "check",
        "solver.comparing": "same",
        "solver.hardness": "difficulty",
        "solver.search": "solvable solve",
        "tutor.puzzles": "puzzle",
    },
)
__all__ = ["check", "difficulty", "puzzle", "same", "solvable", "solve"]


def __dir__() -> list[str]:
    return __all__
