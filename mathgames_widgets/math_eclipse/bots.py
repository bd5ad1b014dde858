"""Bots. The game has no decisions in it, so a level is only a pace."""

from ..play.game import Move, Timer
from .state import Setting, State

SECONDS = {"easy": 1.6, "medium": 1.2, "hard": 0.8}


def plan(setting: Setting, view: State, seat: int) -> Timer | None:
    if view.seat != seat or view.phase not in ("flip", "roll"):
        return None
    name = f"{view.phase} {len(view.played)} {len(view.throws)}"
    return Timer(name, SECONDS[setting.players[seat].bot or ""], Move(seat, view.phase))
