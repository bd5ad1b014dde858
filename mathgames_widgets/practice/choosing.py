"""Chooses a child's next puzzle."""

from collections.abc import Sequence

from ..chance import Chance
from ..puzzles.progress import Go
from ..puzzles.puzzle import Puzzle
from . import pupil

TRIES = 40
"""Puzzles looked at in search of one that is new, or that invites a slip."""
Kinds = Sequence[type[Puzzle]]


def next_puzzle(goes: Sequence[Go], kinds: Kinds, level: int, chance: Chance) -> Puzzle:
    """Every other one comes back to a slip that recurs, if any does."""
    lately = goes[-pupil.MEMORY :]
    revisit = _revisit(lately, kinds, level, chance) if len(goes) % 2 == 0 else None
    return revisit or _fresh([go.puzzle for go in lately], kinds, level, chance)


def _fresh(seen: Sequence[Puzzle], kinds: Kinds, level: int, chance: Chance) -> Puzzle:
    """A puzzle not seen lately, of the kind that has waited longest."""
    last_seen = {type(puzzle): place for place, puzzle in enumerate(seen)}
    kind = min(chance.shuffled(kinds), key=lambda kind: last_seen.get(kind, -1))
    made = (kind.make(level, chance) for _ in range(TRIES))
    return next((puzzle for puzzle in made if puzzle not in seen), None) or kind.make(level, chance)


def _revisit(goes: Sequence[Go], kinds: Kinds, level: int, chance: Chance) -> Puzzle | None:
    seen = [go.puzzle for go in goes]
    for slip in pupil.recurring(goes):
        made_in = [go for go in goes if slip in go.slips and type(go.puzzle) in kinds]
        for attempt in range(TRIES if made_in else 0):
            go = chance.pick(made_in)
            # The slip may need the material that it was made with, such as numbers below zero.
            puzzle = go.puzzle.make(level if attempt < TRIES // 2 else go.puzzle.level, chance)
            if puzzle not in seen and puzzle.invites(slip):
                return puzzle
    return None
