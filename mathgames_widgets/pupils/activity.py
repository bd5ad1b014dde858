"""An activity that keeps work: it knows whose that is, and what they have laid out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypedDict

from ..activity.activity import Activity, Viewer, Visit
from ..activity.protocol import any_time, message
from ..activity.scene import Action, button
from ..arithmetic.symbols import MAX_CHARACTERS
from ..errors import NOT_NOW, Refusal
from ..language.phrases import Words, _
from ..storage.document import fingerprint

if TYPE_CHECKING:
    from .drafts import Draft, Drafts
    from .sign_in import SignIn


class Pick(TypedDict):
    """One of the things to press on a board that is asking who is here."""

    action: Action
    shown: Words
    detail: Words


class WhoIsHere(TypedDict):
    """It takes the place of the whole board."""

    prompt: Words
    tip: Words
    picks: Sequence[Pick]
    box: bool
    """Whether a name can be typed, for the actions that have `fill`."""
    actions: Sequence[Action]


class Whose(TypedDict):
    pupil: str
    switches: Sequence[Action]
    """How somebody else takes over."""
    asking: WhoIsHere | None
    laid_out: str | None
    """What they had not yet checked. None where there is nothing to keep."""


class KeptActivity(Activity):
    """With neither a sign-in nor drafts, it keeps nothing and asks nothing."""

    on_attempt: Callable[[Viewer, Any], None] | None = None
    """Set by a host that watches. It is given the puzzle's Progress after each answer or skip."""

    def __init__(self, sign_in: SignIn | None = None, drafts: Drafts | None = None) -> None:
        super().__init__()
        self._keep_with(sign_in, drafts)

    def _keep_with(self, sign_in: SignIn | None = None, drafts: Drafts | None = None) -> None:
        self._sign_in, self._drafts = sign_in, drafts
        if sign_in:
            sign_in.watchers.append(self._signed)

    @message
    def name(self, visit: Visit, what: str, respell: bool = False) -> None:
        self._anybodys(visit.viewer).sit(what, respell)

    @message
    def leave(self, visit: Visit) -> None:
        self._anybodys(visit.viewer).leave()

    @any_time
    def lay(self, visit: Visit, turn: int, text: str) -> None:
        draft = self._draft(visit.viewer)
        if self._drafts and draft and turn == visit.turn and len(text) <= MAX_CHARACTERS:
            self._drafts.put(draft.key, text, self._time_left())

    def who(self, viewer: Viewer) -> str:
        return viewer.who or (self._sign_in.name if self._sign_in else "")

    def _nobody_yet(self, viewer: Viewer) -> bool:
        return self._sign_in is not None and not self.who(viewer)

    def _anybodys(self, viewer: Viewer) -> SignIn:
        if viewer.who or not self._sign_in or self._sign_in.fixed:
            raise Refusal(NOT_NOW)
        return self._sign_in

    def _signed(self) -> None:
        """Somebody has sat down or got up, perhaps at another board of the same lesson."""
        self.on_progress()

    def _laying_at(self, viewer: Viewer) -> object:
        """JSON that is the same tomorrow for this very moment, or None if nothing can be laid."""
        return None

    def _time_left(self) -> float | None:
        return None

    def _draft(self, viewer: Viewer) -> Draft | None:
        if not self._drafts or self._nobody_yet(viewer) or not (at := self._laying_at(viewer)):
            return None
        return self._drafts.get(fingerprint([self.who(viewer), at]))

    @contextmanager
    def _moving(self, viewer: Viewer) -> Iterator[None]:
        """Around a move, which uses up what was laid out unless it is refused."""
        if self._nobody_yet(viewer):
            raise Refusal(NOT_NOW)
        draft = self._draft(viewer)
        yield
        if self._drafts and draft:
            self._drafts.spend(draft.key)

    def _whose(self, visit: Visit) -> Whose:
        sign_in, viewer = self._sign_in, visit.viewer
        draft, anybodys = self._draft(viewer), sign_in and not (sign_in.fixed or viewer.who)
        return {
            "pupil": self.who(viewer) if sign_in else "",
            "switches": [button(_("Not you?"), "leave")] if anybodys else [],
            "asking": _who_are_you(sign_in) if sign_in and self._nobody_yet(viewer) else None,
            "laid_out": draft.text if draft else None,
        }


def _who_are_you(sign_in: SignIn) -> WhoIsHere:
    picks: list[Pick] = [
        {
            "action": button(_("I am {name}", name=name), "name", what=name),
            "shown": name,
            "detail": "",
        }
        for name in sign_in.names()
    ]
    respell = button(_("Fix the spelling of my name"), "name", fill=True, respell=True)
    return {
        "prompt": _("Who are you?"),
        "tip": _("Press your name. If it is not here, type it.") if picks else "",
        "picks": picks,
        "box": True,
        "actions": [
            button(_("Start"), "name", main=True, fill=True),
            *[respell] * bool(sign_in.left),
        ],
    }
