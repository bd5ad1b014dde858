"""What one puzzle showed of a pupil, in a form that can be read without posing it again."""

from __future__ import annotations

from dataclasses import dataclass

from ..storage.document import Entry
from .progress import LATEST, Progress


@dataclass(frozen=True, order=True)
class Evidence(Entry):
    at: int
    """Milliseconds since 1970."""
    source: str
    """"practice", "quiz", "game", or "homework" and its assignment's id."""
    skill: str
    right: bool
    hints: int = 0
    guess: float = 0
    level: int = 0
    """Within the skill. It is 0 unless the puzzle was made for that skill."""
    asked: str = ""
    answer: str = ""
    slips: tuple[str, ...] = ()
    """Those that fit, the likeliest first."""
    once: str = ""
    """Names a question that can come back, as after Undo. A journal keeps its first answer."""

    def __post_init__(self) -> None:
        in_range = 0 <= self.at <= LATEST and 0 <= self.guess < 1 and 0 <= self.level <= 5
        if not in_range or self.hints < 0:
            raise ValueError


def evidence_of(progress: Progress, level: int = 0) -> Evidence | None:
    """From the first answer, or the last if the pupil was told nothing in between."""
    puzzle, attempts = progress.puzzle, progress.attempts
    if not (attempts and puzzle.practises):
        return None
    first = attempts[-1 if progress.policy.feedback == "held" else 0]
    return Evidence(
        first.at,
        first.source,
        puzzle.practises,
        first.outcome == "right",
        first.hints,
        round(puzzle.guess, 3),
        level,
        puzzle.in_signs,
        first.answer,
        first.slips,
    )
