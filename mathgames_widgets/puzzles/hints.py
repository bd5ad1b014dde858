"""The hint ladder: a strategy, then which pieces, then the first step, then the whole solution."""

from dataclasses import dataclass, replace

from ..activity import scene
from ..arithmetic.explanation import Explanation
from ..arithmetic.symbols import MAX_CHARACTERS
from ..play import wording
from ..play.game import Json, Move, Refusal

HINT = "hint"
"""The kind of move. Its `what` is whatever the child has laid out."""
RUNGS = 4


@dataclass(frozen=True)
class Hint:
    """How far up the ladder a child is, for the question in front of them."""

    rung: int = 0
    laid: str = ""
    showing: bool = False

    def climbed(self, laid: object, allowed: bool) -> "Hint":
        if not allowed:
            raise Refusal(wording.NO_HINTS)
        text = laid if isinstance(laid, str) and len(laid) <= MAX_CHARACTERS else ""
        return Hint(min(self.rung + 1, RUNGS), text, showing=True)

    def put_away(self) -> "Hint":
        return replace(self, showing=False)


NO_HINT = Hint()


@dataclass(frozen=True)
class Ladder:
    strategy: str
    pieces: str
    first_step: str
    solution: str
    working: Explanation | None = None
    so_far: str = ""
    """What can be said of the pieces already laid out."""

    def rung(self, number: int) -> str:
        words = (self.strategy, self.pieces, self.first_step, self.solution)[number - 1]
        return f"{self.so_far} {words}".strip()

    def note(self, hint: Hint) -> Json:
        text = wording.RUNG.format(rung=hint.rung, rungs=RUNGS, words=self.rung(hint.rung))
        return scene.note("hint", text, self.working if hint.rung == RUNGS else None, stepped=True)


def dead_end(words: str) -> Ladder:
    """There is nothing to find, so every rung says so."""
    return Ladder(words, words, words, words)


def offer(by: int | str, allowed: bool) -> list[Json]:
    return [scene.action(wording.HINT, Move(by, HINT), fill=True)] if allowed else []
