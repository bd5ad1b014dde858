"""What the front-of-class tools need of this game."""

from ...play.position import Front, Tapping
from ..game import MathEclipseGame
from . import wording as words
from .positions import SLOTS, tapped
from .turns import turns

FRONT = Front(MathEclipseGame, Tapping(words.TAP, SLOTS, tapped), turns, words.score)
