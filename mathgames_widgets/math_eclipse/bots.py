"""Bots. The one decision, with a signed die, they always get right. So a level is only a pace."""

from ..play.game import Move, Timer
from .state import Setting, State
from .versions import RIGHT

SECONDS = {"easy": 1.6, "medium": 1.2, "hard": 0.8}


def plan(setting: Setting, view: State, seat: int) -> Timer | None:
    if view.seat != seat or view.phase not in ("flip", "roll", "choose"):
        return None
    waiting = view.throws[-1].waiting if view.throws else ()
    name = f"{view.phase} {len(view.played)} {len(view.throws)} {len(waiting)}"
    sign = RIGHT.sign_for(waiting[0]) if waiting else None
    return Timer(name, SECONDS[setting.players[seat].bot or ""], Move(seat, view.phase, sign))
