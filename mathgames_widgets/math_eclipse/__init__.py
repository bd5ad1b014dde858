"""Math Eclipse: two cards, some dice, and a duel along the number line."""

import typing as _typing

from ..lazily import loading as _loading

if _typing.TYPE_CHECKING:
    from .cards import CARD_DICE
    from .solver.chances import odds
    from .solver.explanations import compare, escape, generating_function, landings, move
    from .solver.strength import odds_map, ranking
    from .tutor.puzzles import puzzle

__getattr__ = _loading(
    __name__,
    {
        "cards": "CARD_DICE",
        "solver.chances": "odds",
        "solver.explanations": "compare escape generating_function landings move",
        "solver.strength": "odds_map ranking",
        "tutor.puzzles": "puzzle",
    },
)
__all__ = [
    "CARD_DICE",
    "compare",
    "escape",
    "generating_function",
    "landings",
    "move",
    "odds",
    "odds_map",
    "puzzle",
    "ranking",
]


def __dir__() -> list[str]:
    return __all__
