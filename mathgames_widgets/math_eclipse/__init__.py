"""Math Eclipse: two cards, some dice, and a duel along the number line."""

from .cards import CARD_DICE
from .chances import odds
from .explanations import compare, escape, generating_function, landings, move
from .puzzles import puzzle
from .strength import odds_map, ranking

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
