"""What every game's scene holds, and the frame that is drawn around it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

from ..activity.scene import Action, Choice, Clock, Panel, button, grave
from ..arithmetic import drawing
from ..language.phrases import Maths, Words, _, commas, listed, ngettext, side_by_side
from ..pupils.activity import Whose
from ..puzzles import hints, wording
from ..storage.keeper import Keeper
from ..storage.shapes import Json
from .players import ColouredPlayer

if TYPE_CHECKING:
    from .game import Move

ROLL = _("Roll")
GIVE_UP = _("Give up")
THINKING = _("thinking")
MOVED_ON = _("This game went on in another window. Here is where it stands now.")
OTHER_GAME = _(
    "This is the saved game. It has other players or options than the code asks for. "
    "Press New game to use those."
)
STILL = _("This is a picture. To play, or to go on with a saved game, choose Run ▸ Run All Cells.")
AGAIN = grave(button(_("Play again"), "again", main=True))
REVIEW = button(_("Review"), "review")


class Seat(TypedDict):
    """A player's chip. `share` fills its bar, from 0 to 1."""

    score: Words
    share: float | None
    status: Words
    active: bool


class GameScene(Panel):
    """Its `speech` includes the prompt and the notes."""

    badge: Words
    rules: Sequence[Words]
    seats: Sequence[Seat]
    over: bool


class NewGame(TypedDict):
    label: Words
    players: Sequence[ColouredPlayer]
    fewest: int
    most: int
    names: Mapping[str, Words]
    """Those on offer, by the English in which they are stored."""
    known: Sequence[str]
    """The pupils who use this computer."""
    levels: Mapping[str, Words]
    choices: Sequence[Choice]


class Frame(Whose):
    title: Words
    players: Sequence[ColouredPlayer]
    can_undo: bool | None
    """None where there is never anything to undo."""
    undos: int
    wake_in: float | None
    clock: Clock | None
    warning: Words
    curtain: bool
    choosing: bool
    form: NewGame | None
    review: Json | None
    """While it is open, the whole scene of its own board."""


def seat(
    score: Words, *, share: float | None = None, status: Words = "", active: bool = False
) -> Seat:
    return {"score": score, "share": share, "status": status, "active": active}


def game_scene(
    prompt: Words,
    scores: Sequence[int],
    actions: Sequence[Action],
    *,
    rules: Sequence[Words] = (),
    over: bool = False,
) -> GameScene:
    """All that a game on the plain board needs."""
    return {
        "badge": "",
        "rules": rules,
        "prompt": prompt,
        "tip": "",
        "speech": prompt,
        "notes": [],
        "seats": [seat(Maths(each)) for each in scores],
        "actions": [*actions, AGAIN] if over else actions,
        "over": over,
    }


def warning(file: Keeper[Any] | None) -> Words:
    if file and file.trouble:
        return _("This game is not being saved. {cause}", cause=file.trouble)
    return file.both_kept if file else ""


def still(scene: Json, picture: str) -> str:
    """A framed scene, already in words, as HTML."""
    seats = zip(scene["players"], scene["seats"], strict=True)
    scores = side_by_side(f"{player['name']} {seat['score']}" for player, seat in seats)
    lines = [scene["warning"], scene["notice"], "" if scene["choosing"] else scores, STILL]
    return drawing.card(
        f"{drawing.line(scene['title'])} &nbsp; {drawing.text(scene['badge'])}",
        picture,
        *(drawing.paragraph(line) for line in lines if line),
    )


def action(label: Words, move: Move, *, main: bool = False, fill: bool = False) -> Action:
    """A button that makes a move. With `fill`, the board supplies the move's `what`."""
    return button(label, "move", main=main, fill=fill, by=move.by, kind=move.kind, what=move.what)


def offer_hint(by: int, allowed: bool) -> list[Action]:
    hint = button(wording.HINT, "move", fill=True, by=by, kind=hints.HINT, what=None)
    return [hint] if allowed else []


def duration(seconds: float) -> Words:
    if seconds % 60:
        return ngettext("{n:g} second", "{n:g} seconds", seconds)
    return ngettext("{n} minute", "{n} minutes", int(seconds // 60))


def won(names: Sequence[Words]) -> Words:
    if not names:
        return _("Nobody wins this time.")
    return ngettext("{names} wins!", "{names} win together!", len(names), names=listed(names))


def each_with(names: Sequence[Words], numbers: Sequence[int]) -> list[Words]:
    return [_("{name} {n}", name=name, n=n) for name, n in zip(names, numbers, strict=True)]


def score(names: Sequence[Words], scores: Sequence[int]) -> Words:
    return _("Score: {scores}.", scores=commas(each_with(names, scores)))
