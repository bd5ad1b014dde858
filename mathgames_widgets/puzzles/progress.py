"""One child at one puzzle, in Practice, a quiz or homework."""

from dataclasses import dataclass, replace

from ..play.game import Refusal
from ..play.wording import NOT_NOW
from .hints import HINT, NO_HINT, Hint
from .puzzle import Puzzle
from .verdict import Verdict


@dataclass(frozen=True)
class Go:
    puzzle: Puzzle
    level: int = 0
    """What Practice took the child's level to be."""
    steps: tuple[str, ...] = ()
    typed: str = ""
    verdict: Verdict | None = None
    misses: int = 0
    slips: frozenset[str] = frozenset()
    hint: Hint = NO_HINT
    skipped: bool = False

    @property
    def solved(self) -> bool:
        return self.verdict is not None and self.verdict.ok

    @property
    def done(self) -> bool:
        return self.solved or self.skipped

    @property
    def first_time(self) -> bool:
        """Right with no wrong try, and no more help than a strategy."""
        return self.solved and not self.misses and self.hint.rung <= 1

    def after(self, kind: str, what: object) -> "Go":
        """After a hint, a skip, a fresh start or an answer. Raises Refusal."""
        if kind == HINT:
            return replace(self, hint=self.hint.climbed(what, allowed=True))
        go = replace(self, hint=self.hint.put_away())
        if kind == "skip":
            return replace(go, skipped=True)
        if kind == "start_again":
            return replace(go, steps=(), typed="", verdict=None)
        if kind != "answer" or not isinstance(what, str):
            raise Refusal(NOT_NOW)
        verdict = go.puzzle.judge(what, go.steps)
        if verdict.kind == "unreadable":
            raise Refusal(verdict.message)
        if verdict.kind == "step":
            return replace(go, steps=(*go.steps, what), typed="", verdict=verdict)
        slips = go.slips | ({verdict.slip.name} if verdict.slip else set())
        misses = go.misses + (not verdict.ok)
        return replace(go, typed=what, verdict=verdict, misses=misses, slips=slips)
