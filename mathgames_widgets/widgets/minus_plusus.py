"""The Minus-Plusus board."""

from collections.abc import Mapping
from typing import Any

from ..arithmetic import drawing
from ..minus_plusus.game import MinusPlususGame
from .board import Board


class MinusPlusus(Board):
    """Minus-Plusus: roll the dice, and race to lay out a true equation.

    players: 1 to 10 names and Bots. Left out, the board asks who is playing.
    version: "original", "simplified" or "inequalities".
    dive_in: True for one roll, in which the longest statement wins.
    goal: the points that win; 20, or 15 in the simplified version.
    two_digit: whether one number must have two digits.
    seconds: the time in dive-in, 180; None for no clock.
    build_seconds: a caller's time to lay out, 45 in a race between people; None for no clock.
    pace: "slow" triples every clock and the bots' thinking; with "untimed", nothing hurries anyone.
    second_chance: whether a wrong caller may try again.
    dice: your own dice, such as ["1 2 3 4 + −", "5 6 7 8 + −", …].
    rolls: rolls that come first, such as ["1 2 3 4 5 6 7 + ×"].
    hints: False turns them off.
    seed: a whole number that makes the game repeatable.
    autosave: a file that keeps every move, and from which the game goes on.
    size: "large" for a projector.
    """

    _board = "minus-plusus"
    _game_type = MinusPlususGame

    def _picture(self, scene: Mapping[str, Any]) -> str:
        rolls, dice = self._stage.table.game.options.rolls, scene["dice"]
        still_to_come = rolls and not scene["round"]
        return drawing.dice(
            rolls[0].split() if still_to_come else [*dice["faces"], dice["relation"]]
        )
