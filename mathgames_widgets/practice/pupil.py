"""What a child's record says of them: their level, their skills, and the slips to come back to."""

from collections import Counter
from collections.abc import Sequence

from ..puzzles.progress import Go
from ..puzzles.puzzle import AGES

LEVELS = tuple(AGES)
SUCCESS = {-2: 0.08, -1: 0.35, 0: 0.8, 1: 0.93, 2: 0.97}
"""How often a child is right first time, by how far their level is above the puzzle's."""
DRIFT = 0.01
"""The chance, for each puzzle, that the child is now at some other level."""
MEMORY = 60
RECURS = 2
"""A slip made in this many puzzles is come back to, until as many that invite it go right."""
Skills = dict[str, tuple[int, int]]
"""For each skill met, how many were right first time, and out of how many."""


def next_level(goes: Sequence[Go], start: int) -> int:
    """The level likeliest to be the child's own, but never more than one from the last."""
    if not goes:
        return start
    belief = {level: 0.8 ** abs(level - start) for level in LEVELS}
    for go in goes[-MEMORY:]:
        total = sum(belief.values())
        for level, weight in belief.items():
            knows = SUCCESS[max(-2, min(level - go.level, 2))]
            right = knows + (1 - knows) * go.puzzle.guess
            weight = (1 - DRIFT) * weight / total + DRIFT / len(LEVELS)
            belief[level] = weight * (right if go.first_time else 1 - right)
    last, likeliest = goes[-1].level, max(belief, key=belief.__getitem__)
    # A miss never leads to a harder puzzle, nor a success to an easier one.
    return last + (likeliest > last) if goes[-1].first_time else last - (likeliest < last)


def recurring(goes: Sequence[Go]) -> list[str]:
    """The slips to come back to, the commonest first."""
    made: dict[str, list[str]] = {}  # for each slip, the kinds of puzzle that it was made in
    mended: Counter[str] = Counter()
    for go in goes[-MEMORY:]:
        for slip in sorted(go.slips):
            made.setdefault(slip, []).append(go.puzzle.kind)
            mended[slip] = 0
        for slip, kinds in list(made.items()):
            if go.first_time and go.puzzle.kind in kinds and go.puzzle.invites(slip):
                mended[slip] += 1
                if mended[slip] == RECURS:
                    del made[slip]
    commonest = sorted(made, key=lambda slip: -len(made[slip]))
    return [slip for slip in commonest if len(made[slip]) >= RECURS]


def skills(goes: Sequence[Go], earlier: Skills | None = None) -> Skills:
    """The tally after these goes, counting on from an earlier one."""
    tally = dict(earlier or {})
    for go in goes:
        right, tried = tally.get(go.puzzle.skill, (0, 0))
        tally[go.puzzle.skill] = right + go.first_time, tried + 1
    return tally


def stars(tally: Skills) -> int:
    return sum(right for right, _ in tally.values())
