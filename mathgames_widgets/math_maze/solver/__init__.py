"""Every answer to a position, exactly. What a board needs of it loads only when it is used."""

from typing import TYPE_CHECKING

from ...lazily import loading

if TYPE_CHECKING:
    from .hardness import difficulty_of
    from .reach import Handful, Ways, last_steps, values
    from .search import Making, handfuls, most_cards, solutions, too_large, ways_for
    from .writing import Search

__all__ = [
    "Handful",
    "Making",
    "Search",
    "Ways",
    "difficulty_of",
    "handfuls",
    "last_steps",
    "most_cards",
    "solutions",
    "too_large",
    "values",
    "ways_for",
]
__getattr__ = loading(
    __name__,
    {
        "hardness": "difficulty_of",
        "reach": "Handful Ways last_steps values",
        "search": "Making handfuls most_cards solutions too_large ways_for",
        "writing": "Search",
    },
)
