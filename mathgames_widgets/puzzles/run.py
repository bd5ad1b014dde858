"""The one puzzle run. Practice, Quiz and Homework differ in their puzzles and their policies."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

from ..activity.activity import Viewer, Visit
from ..activity.protocol import message
from ..activity.scene import Action, Note, Panel, button, note, texts
from ..arithmetic.symbols import MAX_CHARACTERS, TOO_LONG
from ..errors import NOT_NOW, Refusal
from ..language.phrases import Words, _, joined
from ..pupils.activity import KeptActivity, Whose
from ..pupils.drafts import Drafts
from ..pupils.sign_in import SignIn
from ..storage.document import timestamp
from . import wording
from .evidence import evidence_of
from .pieces import Pieces, told
from .progress import LATEST, Attempt, Press, PressKind, Progress

if TYPE_CHECKING:
    from .journal import Journals


class PuzzleScene(Panel, Whose):
    number: int
    """The pieces are set out afresh whenever it changes, or the pupil does."""
    open: bool
    typed: str
    misses: int
    answer: Action
    """What pressing a choice sends."""
    pieces: Pieces


@dataclass
class Run:
    """One pupil's puzzles, as far as they have got."""

    progress: list[Progress] = field(default_factory=list)
    place: int = 0
    latest: int = 0
    """The time of their last press."""

    @property
    def now(self) -> Progress:
        return self.progress[self.place]

    def attempts(self) -> Iterator[Attempt]:
        return (attempt for each in self.progress for attempt in each.attempts)

    def tick(self) -> int:
        """A time that comes after all before it, even if this machine's clock is behind."""
        self.latest = min(timestamp(after=self.latest), LATEST)
        return self.latest


R = TypeVar("R", bound=Run)


class PuzzleRun(KeptActivity, Generic[R]):
    """Each pupil has a run of their own, so that no pupil's answer makes another's late."""

    skip_label: Words = ""
    withheld: Collection[PressKind] = ()
    """What a teacher is keeping from the class for now."""

    def __init__(self, sign_in: SignIn | None = None, drafts: Drafts | None = None) -> None:
        super().__init__(sign_in, drafts)
        self._runs: dict[str, R] = {}

    @cached_property
    def _journals(self) -> Journals | None:
        known = self._sign_in and self._sign_in.known
        if not (known and known.folder):
            return None
        from .journal import Journals  # a board that keeps nothing need not wait for it

        return Journals(known)

    def run(self, viewer: Viewer) -> R:
        if (who := self.who(viewer)) not in self._runs:
            self._runs[who] = self._begin(who)
        return self._runs[who]

    def attempts(self) -> list[Attempt]:
        """Every pupil's, in the order in which they were made."""
        every = (attempt for run in self._runs.values() for attempt in run.attempts())
        return sorted(every, key=lambda attempt: attempt.at)

    @message
    def move(self, visit: Visit, kind: PressKind, what: str | None = None) -> None:
        run = self._at_work(visit)
        # A hint is still given for a rail that is too full to read, but not for a flood.
        if len(what := what or "") > MAX_CHARACTERS * (1 if kind == "answer" else 20):
            raise Refusal(TOO_LONG)
        press = Press(run.tick(), kind, what if len(what) <= MAX_CHARACTERS else "")
        self._admit(run)
        if kind in self.withheld:
            raise Refusal(NOT_NOW)
        before = len(run.now.attempts)
        with self._moving(visit.viewer):
            run.progress[run.place] = run.now.following(run.progress[: run.place]).after(press)
        self._keep(run, press)
        if press.kind in ("answer", "skip") and len(run.now.attempts) == 1:
            self._journal(run.now, self.who(visit.viewer))
        if self.on_attempt and len(run.now.attempts) > before:
            self.on_attempt(visit.viewer, run.now)

    @message
    def onward(self, visit: Visit) -> None:
        run = self._at_work(visit)
        if not run.now.done:
            raise Refusal(NOT_NOW)
        self._onward(run)

    @abstractmethod
    def _begin(self, who: str) -> R:
        """This pupil's run, with whatever they did before."""

    @abstractmethod
    def _onward(self, run: R) -> None:
        """Set out the next puzzle."""

    def _at_work(self, visit: Visit) -> R:
        if self._nobody_yet(visit.viewer):
            raise Refusal(NOT_NOW)
        return self.run(visit.viewer)

    def _signed(self) -> None:
        """Whoever sits down begins from what is stored, which may have changed since they left."""
        if self._sign_in:
            self._runs.pop(self._sign_in.name, None)
        super()._signed()

    def _laying_at(self, viewer: Viewer) -> object:
        now = self.run(viewer).now
        return now.open and [now.source, now.puzzle.kind, now.puzzle.material, now.presses]

    def _admit(self, run: R) -> None:
        """Raise Refusal if this run can take no press at all."""

    def _keep(self, run: R, press: Press) -> None:
        """Store a press that the rules have allowed."""

    def _journal(self, now: Progress, who: str) -> None:
        """A verdict that is being held stays out of a file that the pupil could read."""
        if self._journals and not now.held and (evidence := evidence_of(now)):
            self._journals.add(who, [evidence])

    def _moment(self, viewer: Viewer) -> object:
        run = self.run(viewer)
        return self.who(viewer), run.place, run.now.puzzle, run.now.presses

    def _puzzle_scene(self, visit: Visit) -> PuzzleScene:
        """A verdict that is being held never gets this far."""
        run = self.run(visit.viewer)
        now = run.now
        pieces = now.puzzle.pieces(now.steps, "" if now.held else now.typed)
        notes = self._notes(now)
        offers = [kind for kind in now.offers if kind not in self.withheld]
        return {
            **self._whose(visit),
            "prompt": now.puzzle.asks,
            "tip": now.puzzle.tip if now.open else "",
            "speech": joined(*texts(notes)) or joined(now.puzzle.asks, told(pieces)),
            "notes": notes,
            "actions": [each for kind in offers if (each := self._button(now, kind))],
            "number": run.place,
            "open": now.open,
            "typed": now.typed,
            "misses": sum(now.held or each.outcome in ("wrong", "partly") for each in now.attempts),
            "answer": button(wording.CHECK, "move", kind="answer"),
            "pieces": pieces,
        }

    def _notes(self, now: Progress) -> list[Note]:
        puzzle, verdict = now.puzzle, now.verdict
        if now.hint.showing and now.policy.hints:
            return [puzzle.ladder(now.hint.laid, now.steps).note(now.hint, now.policy.hints)]
        if now.held and (verdict is None or verdict.kind != "step"):
            return [note("plain", _held(now))] if now.attempts else []
        notes = [] if verdict is None or now.skipped else [verdict.note(whole=now.done)]
        if now.done and not now.solved and not now.held:
            # There is room for one working: the slip's, or else the solution's.
            ladder, notes = puzzle.ladder("", ()), [{**each, "lines": []} for each in notes]
            working = None if any(each["beside"] for each in notes) else ladder.working
            notes.append(note("plain", ladder.solution, working, stepped=True))
        return notes

    def _button(self, now: Progress, kind: PressKind) -> Action | None:
        if kind == "answer":  # tapping a choice is the answer
            check = button(wording.CHECK, "move", kind=kind, main=True, fill=True)
            return None if now.puzzle.choices else check
        label = {
            "start_again": (wording.START_AGAIN if now.steps else "")
            if now.open
            else _("Change my answer"),
            "skip": self.skip_label,
            "hint": wording.HINT,
            "mark": _("Was I right?"),
        }[kind]
        return button(label, "move", kind=kind, fill=kind == "hint") if label else None


def what_next(actions: Sequence[Action]) -> Words:
    """Once no answer is awaited, the prompt no longer says what to do."""
    main = next((action for action in actions if action["main"]), None)
    return _("Press “{button}”.", button=main["label"]) if main else ""


def _held(now: Progress) -> Words:
    if now.policy.feedback == "on_request":
        return _("Your guess: {answer}", answer=now.puzzle.worded(now.typed))
    answer = now.puzzle.worded(now.attempts[-1].answer)
    if now.open:
        return _("Your answer is still {answer}, until you give a new one.", answer=answer)
    return _("Your answer is saved: {answer}. Your teacher will mark it.", answer=answer)
