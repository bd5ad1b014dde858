"""What one week's marks say of the class: its skills, its slips, and the lesson to teach next."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import mode
from typing import NamedTuple

from ..arithmetic.slips import NAMED
from ..classbook.marks import Mark
from ..language.phrases import Words, _
from ..puzzles.progress import Attempt
from ..roster.pupils import counted
from ..skills.map import SKILLS, title_of
from .teaching import lesson_for

SECURE = 0.9
"""The share of the points above which a skill needs no lesson."""


class SharedSlip(NamedTuple):
    name: str
    examples: Sequence[Attempt]
    """One from each pupil who made it."""

    @property
    def about(self) -> Words:
        return NAMED[self.name].about


class NextLesson(NamedTuple):
    file: str
    """Empty, for a skill that has no lesson."""
    title: Words
    why: Words


def shares(marks: Iterable[Mark]) -> dict[str, float]:
    """For each skill that was tried, the share of its points that was earned."""
    tried = defaultdict(list)
    for item, at in (each for mark in marks for each in mark.scored):
        if at.attempts:
            tried[at.puzzle.practises or item.kind].append((item.earned(at), item.points))
    return {
        skill: sum(earned for earned, __ in tried[skill]) / sum(worth for __, worth in tried[skill])
        for skill in (*SKILLS, *sorted(tried))
        if skill in tried
    }


def slips(marks: Iterable[Mark]) -> list[SharedSlip]:
    """Those that most pupils made come first."""
    made: dict[str, dict[str, Attempt]] = defaultdict(dict)
    for mark in marks:
        for attempt in (attempt for __, at in mark.scored for attempt in at.attempts):
            for slip in attempt.slips[:1]:
                made[slip].setdefault(mark.file, replace(attempt, pupil=mark.pupil.name))
    found = (SharedSlip(name, list(examples.values())) for name, examples in made.items())
    return sorted(found, key=lambda slip: -len(slip.examples))


def next_lesson(marks: Sequence[Mark]) -> NextLesson | None:
    """For the commonest slip, if a fifth of the class made it; or else for the weakest skill."""
    slip = next(iter(slips(marks)), None)
    lesson = slip and lesson_for(mode(each.skill for each in slip.examples), slip.name)
    if slip and lesson and 5 * len(slip.examples) >= len(marks):
        why = _(
            "{pupils} could use help with {slip}.",
            pupils=counted(len(slip.examples)),
            slip=slip.about,
        )
        return NextLesson(*lesson, why)
    skills = shares(marks)
    weakest = min(skills, key=skills.__getitem__, default=None)
    if weakest is None or skills[weakest] >= SECURE:
        return None
    title = title_of(weakest)
    why = _("“{skill}” is not secure yet, at {share:.0%}.", skill=title, share=skills[weakest])
    return NextLesson(*lesson_for(weakest) or ("", title), why)
