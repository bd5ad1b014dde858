"""What lies on each mat. A token never shows a landing that the child has still to find."""

from collections.abc import Sequence
from typing import TypedDict

from ..arithmetic.expression import signed
from ..arithmetic.line import Arc, Walk
from ..language.phrases import Maths, Words, _
from . import duel, rules, wording
from .cards import Card, Die, plain
from .options import Options
from .state import Duel, Setting, State
from .versions import SIGNED


class CardFace(TypedDict):
    face: str
    steps: list[list[int | None]]
    """Each step's dice, by their sides; None for a die with faces of its own."""
    says: Words


class DieFace(TypedDict):
    face: str
    pips: bool
    now: bool
    """Whether it is the signed die that is being added or subtracted."""


class OnAMat(TypedDict):
    deck: int
    wins: int
    losses: int
    card: CardFace | None
    dice: list[list[DieFace]]
    sum: Words
    """The sum that the child has made with a signed die, and has still to work out."""
    token: int
    arcs: list[Arc]
    walk: Walk | None
    miss: int | None
    stamp: Words


def on_show(view: State) -> Duel | None:
    """The finished duel that stays on the mats until someone moves on."""
    if not any(mat.card for mat in view.mats):
        return view.played[-1] if view.played else None
    return None if view.throws else view.tied


def draw(setting: Setting, view: State, seat: int) -> OnAMat:
    mat, done = view.mats[seat], on_show(view)
    card = done.cards[seat] if done else setting.options.table.get(mat.card or 0)
    throws = [throw for throw in (done or view).throws if throw.seat == seat]
    asked = view.phase if view.seat == seat else ""
    jumps = [jump for throw in throws for jump in throw.jumps]
    sought = jumps.pop() if asked == "land" else None
    start = card.number if card and asked != "place" else 0
    steps = (card.first, card.second) if card else ()
    dice = [
        [_die(signed(face), die) for face, die in zip(throw.faces, step, strict=True)]
        for throw, step in zip(throws, steps, strict=False)
    ]
    if asked == "roll" and not done:
        dice.append([_die("?", die) for die in rules.dice_due(setting, view)])
    walk = None
    if sought and view.tries:
        walk = sought.walk() if view.needs_telling else sought.begun()
    written: Words = ""
    token = jumps[-1].end if jumps else start
    if setting.options.version == SIGNED:
        jumps = [] if walk else jumps[-2:]  # they are short and may turn back, so they pile up
        if asked in ("choose", "land"):
            dice[-1][len(throws[-1].signs) - bool(sought)]["now"] = True
            written = Maths(f"{sought.question} = ?") if sought else ""
    return {
        "deck": len(mat.deck),
        "wins": len(mat.wins),
        "losses": len(mat.losses),
        "card": _card(card) if card else None,
        "dice": dice,
        "sum": written,
        "token": token,
        "arcs": [jump.arc() for jump in jumps],
        "walk": walk,
        "miss": int(view.miss) if asked in ("place", "land") and view.miss is not None else None,
        "stamp": _stamp(setting, view, seat),
    }


def line(options: Options, mats: Sequence[OnAMat]) -> tuple[int, int]:
    """Signed dice go either way, so their line runs just one die past all that is on it."""
    low, high = options.line
    if options.version != SIGNED:
        return low, high
    deck = options.deck
    hop = max(abs(face) for card in deck for die in card.first + card.second for face in die)
    places = [0, *(card.number for card in deck), *(mat["token"] for mat in mats)]
    places += [arc["from"] for mat in mats for arc in mat["arcs"]]
    return max(low, min(places) - hop), min(high, max(places) + hop)


def _card(card: Card) -> CardFace:
    return {
        "face": str(card),
        "steps": [[len(die) if plain(die) else None for die in dice] for dice in card.steps],
        "says": wording.card(card),
    }


def _die(face: str, die: Die) -> DieFace:
    return {"face": face, "pips": min(die) >= 0 and max(die) <= 6, "now": False}


def _stamp(setting: Setting, view: State, seat: int) -> Words:
    if done := on_show(view):
        return {None: wording.TIE, seat: _("Wins!")}.get(done.winner, "")
    cards = setting.cards(view)
    first_step_known = len(view.throws) > (view.phase in ("choose", "land"))
    if first_step_known and duel.escaper(cards) == seat:
        return _("Stuck!") if duel.stuck(cards, view.throws) else _("Got out!")
    return ""
