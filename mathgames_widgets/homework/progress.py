"""The rules of homework. The pupil's board and the teacher's marking both go through them."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from ..play.game import Refusal
from ..play.wording import NOT_NOW
from ..puzzles.hints import HINT
from ..puzzles.progress import Go
from ..puzzles.verdict import Verdict
from . import wording
from .sheet import Item, Sheet
from .work import Move


@dataclass(frozen=True)
class Try:
    answer: str
    verdict: Verdict
    hints: int
    """How many had been taken by then."""

    def share(self, wrong_before: int) -> float:
        """The share of the points that it earns."""
        worth = {"correct": 1, "short": 1 / 2}.get(self.verdict.kind, 0)
        return worth * max(1, 4 - wrong_before - max(0, self.hints - 1)) / 4


@dataclass(frozen=True)
class Progress:
    """One pupil at one puzzle."""

    item: Item
    held: bool
    go: Go
    tries: tuple[Try, ...] = ()

    @property
    def tries_left(self) -> int:
        return 0 if self.go.solved and not self.held else self.item.attempts - len(self.tries)

    @property
    def open(self) -> bool:
        """Whether an answer is awaited. A held one stands until the pupil asks to change it."""
        return self.tries_left > 0 and not (self.held and self.go.typed)

    @property
    def done(self) -> bool:
        return bool(self.tries) if self.held else not self.open

    @property
    def hints_left(self) -> int:
        return self.item.hints - self.go.hint.rung

    @property
    def points(self) -> float:
        counted = self.tries[-1:] if self.held else self.tries
        shares = (each.share(wrong_before) for wrong_before, each in enumerate(counted))
        return self.item.points * max(shares, default=0)

    def after(self, kind: str, what: str) -> Progress:
        """Raises Refusal."""
        if not (self.open or (kind == "start_again" and self.tries_left)):
            raise Refusal(NOT_NOW)
        if kind == HINT and not self.hints_left:
            raise Refusal(wording.NO_MORE_HINTS)
        # A hint that built on the pieces laid out would tell whether they are right.
        go = self.go.after(kind, "" if kind == HINT and self.held else what)
        if kind != "answer" or go.verdict is None or go.verdict.kind == "step":
            return replace(self, go=go)
        answer = ", ".join([*go.steps, " ".join(what.split())])
        if not self.held and any(_same(answer, each.answer) for each in self.tries):
            raise Refusal(wording.TRIED_ALREADY)
        return replace(self, go=go, tries=(*self.tries, Try(answer, go.verdict, go.hint.rung)))


def _same(one: str, other: str) -> bool:
    return one.replace(" ", "") == other.replace(" ", "")


def replay(sheet: Sheet, moves: Iterable[Move]) -> list[Progress]:
    """Where each puzzle stands. A move that the rules refuse counts for nothing."""
    standing = [Progress(item, sheet.held, Go(item.puzzle)) for item in sheet.items]
    for _, place, kind, what in moves:
        if place < len(standing):
            with suppress(Refusal):
                standing[place] = standing[place].after(kind, what)
    return standing
