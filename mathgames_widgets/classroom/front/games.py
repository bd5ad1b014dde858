"""What each game brings to the front of the class."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ...math_eclipse.front import positions as duels
from ...math_eclipse.front import wording as duel_words
from ...math_eclipse.front.turns import turns as duel_turns
from ...math_eclipse.game import MathEclipseGame
from ...math_maze.front import positions as hands
from ...math_maze.front import wording as hand_words
from ...math_maze.front.turns import turns as hand_turns
from ...math_maze.game import MathMazeGame
from ...minus_plusus.front import positions as rolls
from ...minus_plusus.front import wording as roll_words
from ...minus_plusus.front.turns import turns as roll_turns
from ...minus_plusus.game import MinusPlususGame
from ...minus_plusus.wording import VERSION_CHOICES
from ...play.chance import Chance
from ...play.game import Game, Json
from ...play.position import Hunt, Position, Step, Turn


class Tapping(NamedTuple):
    prompt: str
    slots: Sequence[Json]
    read: Callable[[Sequence[str], str], Position]
    """Takes each slot's text, and a version."""
    versions: Mapping[str, str] = {}


class Hunting(NamedTuple):
    begin: Callable[[str, Chance], Hunt]
    versions: Mapping[str, str]


GAMES: dict[str, type[Game[Any, Any, Any]]] = {
    game.name: game for game in (MinusPlususGame, MathMazeGame, MathEclipseGame)
}
TAPPING = {
    "minus_plusus": Tapping(roll_words.TAP, rolls.SLOTS, rolls.tapped, roll_words.VERSIONS),
    "math_maze": Tapping(hand_words.TAP, hands.SLOTS, hands.tapped, hand_words.VERSIONS),
    "math_eclipse": Tapping(duel_words.TAP, duels.SLOTS, duels.tapped),
}
HUNTING = {
    "minus_plusus": Hunting(rolls.hunt, VERSION_CHOICES),
    "math_maze": Hunting(hands.hunt, hand_words.VERSIONS),
}
TURNS: dict[str, Callable[[Any, Iterable[Step]], Iterable[Turn]]] = {
    "minus_plusus": roll_turns,
    "math_maze": hand_turns,
    "math_eclipse": duel_turns,
}
