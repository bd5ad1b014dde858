"""The pieces of a scene that every board draws in the same way.

A game's scene has `badge`, `rules`, `prompt`, `tip`, `speech`, `seats`, `notes`, `actions` and
`over`, and whatever its own board needs. `speech` includes the prompt and the notes.
`web/types.d.ts` gives the browser the same shapes.
"""

from dataclasses import asdict
from typing import Any, Literal

from ..arithmetic.explanation import Explanation
from ..play.game import Json, Move
from ..puzzles.verdict import Verdict


def seat(score: str, *, share: float | None = None, status: str = "", active: bool = False) -> Json:
    """A player's chip. `share` fills its bar, from 0 to 1. The screen lights the winners."""
    return {"score": score, "share": share, "status": status, "active": active}


def note(
    tone: Literal["good", "nearly", "plain", "hint"],
    text: str,
    working: Explanation | None = None,
    *,
    stepped: bool = False,
) -> Json:
    """A message under the table, with its working shown whole or else step by step."""
    lines = working.lines() if working else []
    return {"tone": tone, "text": text, "lines": lines, "stepped": stepped}


def verdict_note(verdict: Verdict, text: str = "") -> Json:
    """A verdict with its working; or, if a slip fits, with the child's beside the right one."""
    text = text or verdict.message
    if verdict.slip is None:
        return note(
            "good" if verdict.kind in ("correct", "step") else "nearly", text, verdict.working
        )
    if verdict.kind != "running_on":  # which has said so already
        text = f"{text} {verdict.slip.message}"
    return {**note("nearly", text), "beside": verdict.slip.beside()}


def button(label: str, do: str, *, main: bool = False, fill: bool = False) -> Json:
    """A button that sends a message other than a move."""
    return {"label": label, "main": main, "fill": fill, "send": {"do": do}}


def action(label: str, move: Move, *, main: bool = False, fill: bool = False) -> Json:
    """A button that makes a move. With `fill`, the board supplies the move's `what`."""
    return {"label": label, "main": main, "fill": fill, "send": {"do": "move", **asdict(move)}}


def question(label: str, about: Any) -> Json:
    """A button that asks the solver. No answer is sent to a browser before it is asked for."""
    return {"label": label, "main": False, "fill": False, "send": {"do": "ask", "about": about}}


def again(label: str) -> Json:
    """A button that starts a new game with the same players and options."""
    return button(label, "again", main=True)


def choice(option: str, label: str, values: dict[Any, str]) -> Json:
    """An option on the new-game form, with a label for each of its values."""
    listed = [{"value": value, "label": words} for value, words in values.items()]
    return {"option": option, "label": label, "values": listed}
