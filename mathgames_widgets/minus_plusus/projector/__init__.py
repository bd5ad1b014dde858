"""What the front-of-class tools need of this game."""

from ...play.position import Front, Hunting, Tapping, group
from ...play.wording import ROLL
from ..game import MinusPlususGame
from ..wording import VERSION_CHOICES, points
from . import wording as words
from .positions import SLOTS, hunt, tapped
from .turns import turns

FRONT = Front(
    MinusPlususGame,
    Tapping(words.TAP, SLOTS, tapped, words.VERSIONS),
    turns,
    points,
    Hunting(hunt, VERSION_CHOICES, ROLL, group("die", "?" * 7)),
)
