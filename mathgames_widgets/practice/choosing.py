"""Chooses a child's next puzzle, from their level, their skills and the slips to come back to."""

from collections import Counter
from collections.abc import Sequence

from ..chance import Chance
from ..puzzles.progress import Progress
from ..puzzles.puzzle import LEVELS, Kinds, Puzzle

SUCCESS = {-2: 0.08, -1: 0.35, 0: 0.8, 1: 0.93, 2: 0.97}
"""How often a child is right first time, by how far their level is above the puzzle's."""
DRIFT = 0.01
"""The chance, for each puzzle, that the child is now at some other level."""
MEMORY = 60
RECURS = 2
"""A slip made in this many puzzles is come back to, until as many that invite it go right."""
TRIES = 40
"""Puzzles looked at in search of one that is new, or that invites a slip."""


def next_level(done: Sequence[Progress], levels: Sequence[int], start: int) -> int:
    """The level likeliest to be the child's own, but never more than one from the last."""
    if not done:
        return start
    belief = {level: 0.8 ** abs(level - start) for level in LEVELS}
    for each, set_at in zip(done[-MEMORY:], levels[-MEMORY:], strict=True):
        total = sum(belief.values())
        for level, weight in belief.items():
            knows = SUCCESS[max(-2, min(level - set_at, 2))]
            right = knows + (1 - knows) * each.puzzle.guess
            weight = (1 - DRIFT) * weight / total + DRIFT / len(LEVELS)
            belief[level] = weight * (right if each.first_time else 1 - right)
    last, likeliest = levels[-1], max(belief, key=belief.__getitem__)
    # A miss never leads to a harder puzzle, nor a success to an easier one.
    return last + (likeliest > last) if done[-1].first_time else last - (likeliest < last)


def recurring(done: Sequence[Progress]) -> list[str]:
    """The slips to come back to, the commonest first."""
    made: dict[str, list[str]] = {}  # for each slip, the kinds of puzzle that it was made in
    mended: Counter[str] = Counter()
    for each in done[-MEMORY:]:
        for slip in sorted(each.slips):
            made.setdefault(slip, []).append(each.puzzle.kind)
            mended[slip] = 0
        for slip, kinds in list(made.items()):
            if each.first_time and each.puzzle.kind in kinds and each.puzzle.invites(slip):
                mended[slip] += 1
                if mended[slip] == RECURS:
                    del made[slip]
    commonest = sorted(made, key=lambda slip: -len(made[slip]))
    return [slip for slip in commonest if len(made[slip]) >= RECURS]


def next_puzzle(
    done: Sequence[Progress], kinds: Kinds, level: int, chance: Chance, before: int = 0
) -> Puzzle:
    """A slip is tried again at once. Every other one comes back to a slip that recurs.

    `before` counts the puzzles that came before the `done`.
    """
    lately = done[-MEMORY:]
    slips = just_made(lately) + (recurring(lately) if (before + len(done)) % 2 == 0 else [])
    revisit = _revisit(lately, slips, kinds, level, chance)
    return revisit or _fresh([each.puzzle for each in lately], kinds, level, chance)


def just_made(done: Sequence[Progress]) -> list[str]:
    """But not in the puzzle before as well, or a child who is stuck would get nothing else."""
    *earlier, last = [each.slips for each in done[-2:]] or [set()]
    return sorted(last.difference(*earlier))


def _fresh(seen: Sequence[Puzzle], kinds: Kinds, level: int, chance: Chance) -> Puzzle:
    """A puzzle not seen lately, of the kind that has waited longest."""
    last_seen = {type(puzzle): place for place, puzzle in enumerate(seen)}
    kind = min(chance.shuffled(kinds), key=lambda kind: last_seen.get(kind, -1))
    made = (kind.make(level, chance) for _ in range(TRIES))
    return next((puzzle for puzzle in made if puzzle not in seen), None) or kind.make(level, chance)


def _revisit(
    done: Sequence[Progress], slips: Sequence[str], kinds: Kinds, level: int, chance: Chance
) -> Puzzle | None:
    seen = [each.puzzle for each in done]
    for slip in slips:
        made_in = [each for each in done if slip in each.slips and type(each.puzzle) in kinds]
        for attempt in range(TRIES if made_in else 0):
            each = chance.pick(made_in)
            # The slip may need the material that it was made with, such as numbers below zero.
            puzzle = each.puzzle.make(level if attempt < TRIES // 2 else each.puzzle.level, chance)
            if puzzle not in seen and puzzle.invites(slip):
                return puzzle
    return None
