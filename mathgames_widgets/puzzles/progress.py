"""One pupil at one puzzle. Practice, quizzes, homework and marking all go through these rules."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from ..errors import NOT_NOW, Refusal
from ..language.phrases import _
from .hints import HINT, NO_HINT, RUNGS, Hint
from .puzzle import Puzzle
from .verdict import Verdict

PressKind = Literal["answer", "hint", "start_again", "skip", "mark"]
REMEMBERED = 30
"""The puzzles whose slips count as a pupil's habits."""
LATEST = 2**52
"""A browser can hold no later time exactly."""


@dataclass(frozen=True, order=True)
class Press:
    """One thing that a pupil did. Work is kept as these, and never as a score."""

    at: int
    """Milliseconds since 1970."""
    kind: PressKind
    what: str = ""


@dataclass(frozen=True)
class Policy:
    """The terms on which a puzzle is set."""

    tries: int | None = None
    hints: int = RUNGS
    feedback: Literal["at_once", "on_request", "held"] = "at_once"
    """On request, a first answer is a guess. Held, the teacher tells, and the last one counts."""
    skip: bool = True


@dataclass(frozen=True)
class Attempt:
    """One answer, or a skip. All that is known of a pupil is made from these."""

    pupil: str
    at: int
    source: str
    """"practice", "quiz", "game", or "homework" and its assignment's id."""
    puzzle: Puzzle
    answer: str
    verdict: Verdict
    hints: int
    """How many had been taken by then."""

    @property
    def skill(self) -> str:
        return self.puzzle.practises

    @property
    def outcome(self) -> Literal["right", "partly", "wrong", "skipped"]:
        kind = self.verdict.kind
        if kind in ("short", "skipped"):
            return "partly" if kind == "short" else "skipped"
        return "right" if self.verdict.ok else "wrong"

    @property
    def slips(self) -> tuple[str, ...]:
        """Those that fit, the likeliest first."""
        slip = self.verdict.slip
        return tuple(each.name for each in (slip, *slip.others)) if slip else ()


@dataclass(frozen=True)
class Progress:
    puzzle: Puzzle
    policy: Policy
    pupil: str = ""
    source: str = ""
    steps: tuple[str, ...] = ()
    typed: str = ""
    verdict: Verdict | None = None
    """On the last thing that was checked."""
    hint: Hint = NO_HINT
    attempts: tuple[Attempt, ...] = ()
    marked: bool = False
    """Whether the pupil has asked how their guess did."""
    presses: int = 0
    earlier: tuple[tuple[str, ...], ...] = field(default=(), compare=False)
    """The slips that fitted each wrong answer to the puzzles before this one."""
    again: bool = False
    """Whether they had answered it before these attempts, in a game."""

    @property
    def held(self) -> bool:
        """Whether verdicts are being kept from the pupil."""
        return self.policy.feedback != "at_once" and not self.marked

    @property
    def solved(self) -> bool:
        return self.verdict is not None and self.verdict.ok

    @property
    def skipped(self) -> bool:
        return bool(self.attempts) and self.attempts[-1].outcome == "skipped"

    @property
    def tries_left(self) -> float:
        if self.skipped or (self.solved and not self.held):
            return 0
        return (self.policy.tries or float("inf")) - len(self.attempts)

    @property
    def open(self) -> bool:
        """Whether an answer is awaited. A held one stands until it is marked or taken back."""
        return self.tries_left > 0 and not (self.held and self.typed)

    @property
    def done(self) -> bool:
        return bool(self.attempts) if self.policy.feedback == "held" else not self.tries_left

    @property
    def first_try(self) -> bool:
        """Whether the latest attempt is the first that they have made at it."""
        return len(self.attempts) == 1 and not self.again

    @property
    def first_time(self) -> bool:
        """Right with no wrong try, and no more help than a strategy."""
        return self.done and self.solved and len(self.attempts) == 1 and self.hint.rung <= 1

    @property
    def slips(self) -> set[str]:
        """The likeliest behind each wrong answer."""
        return {slip for attempt in self.attempts for slip in attempt.slips[:1]}

    @property
    def offers(self) -> list[PressKind]:
        """What the pupil may do now, in the order of its buttons."""
        guessing = self.held and self.policy.feedback == "on_request"
        if not self.open:
            return [] if not self.tries_left else ["mark" if guessing else "start_again"]
        may: dict[PressKind, bool] = {
            "start_again": True,
            "skip": self.policy.skip and not guessing,
            "hint": self.hint.rung < self.policy.hints or self.policy.hints == RUNGS,
            "answer": True,
        }
        return [kind for kind, allowed in may.items() if allowed]

    def following(self, before: Sequence[Progress]) -> Progress:
        """Where two slips fit an answer, these will decide."""
        tried = (attempt for each in before[-REMEMBERED:] for attempt in each.attempts)
        return replace(self, earlier=tuple(filter(None, (each.slips for each in tried))))

    def after(self, press: Press) -> Progress:
        """Raises Refusal."""
        if press.kind not in self.offers:
            no_hints = press.kind == HINT and self.open
            raise Refusal(_("There are no more hints for this one.") if no_hints else NOT_NOW)
        now = replace(self, hint=self.hint.put_away(), presses=self.presses + 1)
        match press.kind:
            case "hint":  # one that built on the pieces laid out would tell whether they are right
                return replace(now, hint=self.hint.climbed("" if self.held else press.what))
            case "start_again":
                return replace(now, steps=(), typed="", verdict=None)
            case "mark":
                return replace(now, marked=True)
            case "skip":
                return now._attempted(press.at, "", Verdict("skipped", ""))
            case "answer":
                return now._answered(press)

    def replayed(self, presses: Iterable[Press]) -> Progress:
        """After all of these. One that the rules refuse counts for nothing."""
        progress = self
        for press in presses:
            with suppress(Refusal):
                progress = progress.after(press)
        return progress

    def _answered(self, press: Press) -> Progress:
        what = self.puzzle.chosen(press.what) or press.what
        verdict = self.puzzle.judge(what, self.steps)
        if verdict.kind == "unreadable":
            raise Refusal(verdict.says)
        if verdict.kind == "step":
            return replace(self, steps=(*self.steps, what), typed="", verdict=verdict)
        if verdict.slip:
            verdict = replace(verdict, slip=verdict.slip.given(self._habits()))
        answer = ", ".join([*self.steps, " ".join(what.split())])
        tried = [each.answer.replace(" ", "") for each in self.attempts]
        if self.policy.tries and not self.held and answer.replace(" ", "") in tried:
            raise Refusal(_("You have tried that one. Try something else."))
        return replace(self, typed=what, verdict=verdict)._attempted(press.at, answer, verdict)

    def _habits(self) -> dict[str, float]:
        """Each wrong answer is one vote, shared among the slips that fit it."""
        votes: dict[str, float] = defaultdict(float)
        for fitting in (*self.earlier, *(each.slips for each in self.attempts)):
            for slip in fitting:
                votes[slip] += 1 / len(fitting)
        return votes

    def _attempted(self, at: int, answer: str, verdict: Verdict) -> Progress:
        made = Attempt(self.pupil, at, self.source, self.puzzle, answer, verdict, self.hint.rung)
        return replace(self, attempts=(*self.attempts, made))
