"""What one week's marks say of the class: its skills, its slips, and the lesson to teach next."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import mode
from typing import NamedTuple

from ..arithmetic.slips import NAMED
from ..classbook.marks import Mark
from ..language.phrases import Words, _
from ..mastery import ENOUGH
from ..puzzles.progress import Attempt
from ..roster.pupils import counted
from ..skills.map import SKILLS, title_of
from .teaching import lesson_for

HIGH = 0.9
"""The share of the points above which a skill needs no lesson."""


class Share(NamedTuple):
    """Of one week's points. Whether a skill is secure is for `Mastery` alone to say."""

    earned: float
    answers: float
    """Counted as `Mastery` counts them."""

    @property
    def band(self) -> int:
        """From 0 to 3. It reaches neither end while there is too little to tell."""
        band = bisect((0.4, 0.65, HIGH), self.earned)
        return band if self.answers >= ENOUGH else min(max(band, 1), 2)


class SharedSlip(NamedTuple):
    name: str
    examples: Sequence[Attempt]
    """One from each pupil who made it."""

    @property
    def about(self) -> Words:
        return NAMED[self.name].about


class NextLesson(NamedTuple):
    title: Words
    why: Words
    exists: bool = True
    """A skill that has no lesson gives its own title."""


def shares(marks: Iterable[Mark]) -> dict[str, Share]:
    """For each skill that was tried, the share of its points that was earned."""
    tried = defaultdict(list)
    for item, at in (each for mark in marks for each in mark.scored):
        if at.attempts:
            go = item.earned(at), item.points, 1 - at.puzzle.guess
            tried[at.puzzle.practises or item.kind].append(go)
    found = {}
    for skill in filter(tried.__contains__, (*SKILLS, *sorted(tried))):
        earned, worth, answers = map(sum, zip(*tried[skill], strict=True))
        found[skill] = Share(earned / worth, answers)
    return found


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
        return NextLesson(lesson, why)
    skills = {skill: share.earned for skill, share in shares(marks).items()}
    weakest = min(skills, key=skills.__getitem__, default=None)
    if weakest is None or skills[weakest] >= HIGH:
        return None
    title, lesson = title_of(weakest), lesson_for(weakest)
    why = _("“{skill}” had the lowest marks, at {share:.0%}.", skill=title, share=skills[weakest])
    return NextLesson(lesson or title, why, exists=bool(lesson))
