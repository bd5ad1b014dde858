"""The hint ladder: a strategy, then which pieces, then the first step, then the whole solution."""

from dataclasses import dataclass, replace

from ..activity.scene import Note, note
from ..arithmetic.explanation import Explanation, lead
from ..arithmetic.symbols import MAX_CHARACTERS
from ..errors import Refusal
from ..language.phrases import Words, _, joined

HINT = "hint"
"""The kind of move. Its `what` is whatever the child has laid out."""
RUNGS = 4


@dataclass(frozen=True)
class Hint:
    """How far up the ladder a child is, for the question in front of them."""

    rung: int = 0
    laid: str = ""
    showing: bool = False

    def climbed(self, laid: object, allowed: bool = True) -> "Hint":
        if not allowed:
            raise Refusal(_("Hints are turned off."))
        text = laid if isinstance(laid, str) and len(laid) <= MAX_CHARACTERS else ""
        return Hint(min(self.rung + 1, RUNGS), text, showing=True)

    def put_away(self) -> "Hint":
        return replace(self, showing=False)


NO_HINT = Hint()


@dataclass(frozen=True)
class Ladder:
    strategy: Words
    pieces: Words
    first_step: Words
    solution: Words
    working: Explanation | None = None
    so_far: Words = ""
    """What can be said of the pieces already laid out."""
    asked: Explanation | None = None
    """The arithmetic that a short answer comes from. The hints then offer How?."""

    def rung(self, number: int) -> Words:
        words = (self.strategy, self.pieces, self.first_step, self.solution)[number - 1]
        return joined(self.so_far, words)

    def note(self, hint: Hint, rungs: int = RUNGS) -> Note:
        text = joined(
            _("Hint {rung} of {rungs}.", rung=hint.rung, rungs=rungs), self.rung(hint.rung)
        )
        last = hint.rung == RUNGS
        said = note("hint", text, self.working if last else None, stepped=True)
        # The first hint is free in homework, so it leads no further.
        if self.asked and self.asked.steps and hint.rung > 1 and not said["lines"]:
            said["how"] = lead(self.asked.tree, kept=not last)
        return said


def up_to_the_last_step(worked: Explanation) -> Words:
    """What the steps before it give, and then its way, short of the answer."""
    *before, last = worked.steps
    done = (_("{line}.", line=step.gives) for step in before[-2:])
    return joined(*done, last.reason if before else "", worked.way_on() or last.reason)


def dead_end(words: Words) -> Ladder:
    """There is nothing to find, so every rung says so."""
    return Ladder(words, words, words, words)
