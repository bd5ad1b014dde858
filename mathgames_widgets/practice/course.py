"""Practice by skill: which of a child's needs comes next, and a puzzle for it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..chance import Chance
from ..puzzles.progress import Progress
from ..puzzles.puzzle import Puzzle
from ..skills.map import SKILLS, STRANDS
from ..skills.planning import Need, Reason, is_near, level_for, needs, year_of
from ..skills.profile import Profile
from . import choosing
from .options import ALL, PracticeOptions

PULL: dict[Reason, float] = {
    "earlier": 3,
    "slip": 3,
    "not_yet": 3,
    "nearly": 2,
    "new": 2,
    "unknown": 1.5,
    "again": 1,
    "harder": 1,
}
"""The next skill has the greatest pull times wait, so that no hard skill takes up a whole term."""
LONGEST_WAIT, NEW_WAIT = 36, 12
"""In puzzles. A skill that is new to them, and near their age, counts as having waited a while."""


@dataclass(frozen=True)
class Course:
    among: Sequence[str]
    year: int
    start: int = 0
    """The level to start at, if the skills were named. Otherwise the year says."""

    @classmethod
    def of(cls, options: PracticeOptions) -> Course:
        wanted, level = {*options.skills}, options.level
        among = [
            skill.id
            for strand, (__, skills) in STRANDS.items()
            for skill in skills
            if wanted & {ALL, strand, skill.id}
        ]
        if options.named:
            return cls(among, max(SKILLS[id_].years[level - 1] for id_ in among), level)
        return cls(among, year_of(level))

    def next_need(self, profile: Profile, now: int, done: Sequence[Progress]) -> Need:
        """A slip is tried again at once. Otherwise the skills take turns, the weak more often."""
        for slip in choosing.just_made(done):
            if (skill := done[-1].puzzle.practises) in self.among:
                return self.need(profile, now, skill)._replace(reason="slip", about=slip)
        waits = {each.puzzle.practises: len(done) - n for n, each in enumerate(done, 1)}

        def wait(skill: str) -> int:
            if skill in profile.by_skill:
                return min(waits.get(skill, LONGEST_WAIT), LONGEST_WAIT)
            return NEW_WAIT if self.start or is_near(SKILLS[skill], self.year) else 1

        claims = self._claims(profile, now)
        need = max(claims, key=lambda each: PULL[each.reason] * wait(each.skill))
        return need._replace(level=self.need(profile, now, need.skill).level)

    def need(self, profile: Profile, now: int, skill: str) -> Need:
        """For a skill that is wanted, whatever its claim."""
        if self.start and skill in self.among:
            return Need(skill, profile.level(skill, self.start), "again")
        return Need(skill, level_for(profile, now, SKILLS[skill], self.year), "again")

    def _claims(self, profile: Profile, now: int) -> list[Need]:
        """Unless it was named, a skill at which they are stuck waits for the earlier one."""
        claims = needs(profile, now, self.among, self.year)
        stuck = {each.about for each in claims if each.reason == "earlier" and not self.start}
        turns = [each for each in claims if each.skill not in stuck]
        taken = stuck | {each.skill for each in turns}
        spare = [id_ for id_ in self.among if id_ not in taken]
        spare = [id_ for id_ in spare if self.start or id_ in profile.by_skill]
        enough = len(turns) > 2 and not self.start
        return turns + [self.need(profile, now, id_) for id_ in spare if not enough]


def puzzle_for(need: Need, done: Sequence[Progress], chance: Chance) -> Puzzle:
    """One that invites their slip and is new; in a small level, the one that has waited longest."""
    seen = {each.puzzle: place for place, each in enumerate(done[-choosing.MEMORY :], 1)}
    ranked = []
    for __ in range(choosing.TRIES):
        puzzle = SKILLS[need.skill].make(need.level, chance)
        flaws = seen.get(puzzle, 0), need.reason == "slip" and not puzzle.invites(need.about)
        if not any(flaws):
            return puzzle
        ranked.append((flaws, puzzle))
    return min(ranked, key=lambda each: each[0])[1]
