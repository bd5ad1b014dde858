"""What the front-of-class tools need of this game."""

from ...play.position import Front, Hunting, Tapping, group
from ..game import MathMazeGame
from ..options import HAND
from . import wording as words
from .positions import SLOTS, hunt, tapped
from .turns import turns

FRONT = Front(
    MathMazeGame,
    Tapping(words.TAP, SLOTS, tapped, words.VERSIONS),
    turns,
    words.score,
    Hunting(hunt, words.VERSIONS, words.DEAL, group("card", [""] * HAND)),
)
