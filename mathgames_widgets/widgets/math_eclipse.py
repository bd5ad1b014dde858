"""The Math Eclipse board."""

from collections.abc import Mapping
from typing import Any

from ..arithmetic import drawing, pictures
from ..arithmetic.line import Jump
from ..math_eclipse.game import MathEclipseGame
from .board import Board


class MathEclipse(Board):
    """Math Eclipse: flip a card, roll its dice, and land further right than the other player.

    players: two names or Bots. Left out, the board asks who is playing.
    cards: "all", "positive" or "negative".
    duels: how many duels a short game has; 1 for a single duel.
    guided: False for tokens that move by themselves.
    card_dice: your own dice, such as {**math_eclipse.CARD_DICE, -3: "2d8 then d4"}.
    deal: the cards of the first duels, such as [(-6, 2)].
    rolls: rolls that come first, such as [(3, 5), (3, 4), (1, 4)].
    hints: False turns them off.
    seed: a whole number that makes the game repeatable.
    autosave: a file that keeps every move, and from which the game goes on.
    size: "large" for a projector.
    """

    _board = "math-eclipse"
    _game_type = MathEclipseGame

    def _picture(self, scene: Mapping[str, Any]) -> str:
        drawn = ""
        for player, mat in zip(scene["players"], scene["mats"], strict=True):
            jumps = [Jump(arc["from"], arc["to"] - arc["from"]) for arc in mat["arcs"]]
            card = f": {mat['card']['says']}" if mat["card"] else ""
            drawn += drawing.paragraph(player["name"] + card)
            drawn += pictures.number_line(scene["low"], scene["high"], [mat["token"]], jumps)
        return drawn
