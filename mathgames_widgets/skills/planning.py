"""What a pupil should work on next, and why. Practice and the next homework both ask this."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from ..arithmetic.slips import NAMED
from ..language.phrases import Words, _
from ..puzzles.puzzle import AGES
from .map import SKILLS
from .profile import MEMORY, Profile
from .skill import Skill

DAY = 24 * 3600 * 1000
STUCK = 3
"""Wrong answers in a row."""
FIRST_REST, LONGEST_REST = 7, 56
"""Days before a secure skill comes round again. It doubles with each day on which it went right."""
BEHIND = 2
"""School years after its last level for which a skill is still near a pupil's age."""
Reason = Literal["earlier", "slip", "not_yet", "nearly", "unknown", "again", "harder", "new"]


class Need(NamedTuple):
    skill: str
    level: int
    reason: Reason
    about: str = ""
    """The slip, or the later skill at which they are stuck."""

    @property
    def why(self) -> Words:
        """For the teacher."""
        if self.reason == "earlier":
            return _(
                "It comes before {skill:lower}, where they are stuck.",
                skill=SKILLS[self.about].title,
            )
        if self.reason == "slip":
            return _("They keep slipping on {slip}.", slip=NAMED[self.about].about)
        return {
            "not_yet": _("They have not got it yet."),
            "nearly": _("They are nearly there."),
            "unknown": _("There is too little to tell yet."),
            "again": _("It was secure, and has not come up for a while."),
            "harder": _("It is secure so far, and they are ready for more."),
            "new": _("It is the next step."),
        }[self.reason]


def needs(profile: Profile, now: int, among: Collection[str], year: int) -> list[Need]:
    """Each of these skills that has a claim, the most pressing first, in this school year.

    An earlier skill is there for a pupil who is stuck, even if it is not among them.
    """
    first: dict[str, Need] = {}
    skills = [skill for skill in SKILLS.values() if skill.id in among]
    for skill, reason, about in _claims(profile, now, skills, year):
        if skill.id not in first:
            first[skill.id] = Need(skill.id, level_for(profile, now, skill, year), reason, about)
    return list(first.values())


def level_for(profile: Profile, now: int, skill: Skill, year: int) -> int:
    """It passes their year's only once they are secure, or they could climb and never be so."""
    level = profile.level(skill.id, start=max(level_in(skill, year - 1) - 1, 1))
    secure = profile.standing(skill.id, now) == "secure"
    return level if secure else min(level, level_in(skill, year))


def year_of(level: int) -> int:
    """The school year of the youngest whom one of the games' levels is meant for."""
    return AGES[level][0] - 4


def is_near(skill: Skill, year: int) -> bool:
    return skill.years[0] - 1 <= year <= skill.years[-1] + BEHIND


def level_in(skill: Skill, year: int) -> int:
    """The highest that is taught by then, or else the first."""
    return max(sum(each <= year for each in skill.years), 1)


def _claims(
    profile: Profile, now: int, skills: list[Skill], year: int
) -> Iterator[tuple[Skill, Reason, str]]:
    standing = {id_: profile.standing(id_, now) for id_ in SKILLS}
    met = [skill for skill in skills if skill.id in profile.by_skill]
    for skill in met:
        if earlier := _to_go_back_to(profile, skill, now, year):
            yield earlier, "earlier", skill.id
    for slip in profile.slips():
        yield from ((skill, "slip", slip.name) for skill in met if skill.id == slip.skill)
    weak: tuple[Reason, ...] = ("not_yet", "nearly", "unknown")
    for reason in weak:
        yield from ((skill, reason, "") for skill in met if standing[skill.id] == reason)
    secure = [skill for skill in met if standing[skill.id] == "secure"]
    yield from ((skill, "again", "") for skill in secure if _rested(profile, skill, now))
    for skill in secure:
        reached = max(each.level * each.right for each in profile.by_skill[skill.id][-MEMORY:])
        if reached < level_in(skill, year):
            yield skill, "harder", ""

    def ready(id_: str) -> bool:
        taken_as_known = id_ not in profile.by_skill and SKILLS[id_].years[0] < year
        return standing[id_] == "secure" or taken_as_known or SKILLS[id_] not in skills

    new = [skill for skill in skills if skill not in met and all(map(ready, skill.before))]
    yield from ((skill, "new", "") for skill in sorted(new, key=lambda each: _away(each, year)))


def _to_go_back_to(profile: Profile, skill: Skill, now: int, year: int) -> Skill | None:
    """The nearest that is not secure; or one before that, if they are stuck there too.

    One that is long outgrown is taken as known, unless their answers say otherwise.
    """
    latest = profile.by_skill.get(skill.id, [])[-STUCK:]
    if len(latest) < STUCK or any(each.right for each in latest):
        return None
    for earlier in map(SKILLS.__getitem__, skill.before):
        standing = profile.standing(earlier.id, now)
        if standing != "secure" and (standing != "unknown" or year <= earlier.years[-1] + BEHIND):
            return _to_go_back_to(profile, earlier, now, year) or earlier
    return None


def _rested(profile: Profile, skill: Skill, now: int) -> bool:
    answers = profile.by_skill[skill.id][-MEMORY:]
    days = {each.at // DAY for each in answers if each.right}
    rest = min(FIRST_REST << max(len(days) - 1, 0), LONGEST_REST)
    return now - answers[-1].at >= rest * DAY


def _away(skill: Skill, year: int) -> tuple[int, int]:
    """This year's come first, then the last few years', later ones, and those long outgrown."""
    if skill.years[0] > year:
        return 2, skill.years[0]
    if skill.years[-1] >= year:
        return 0, 0
    return 1 if is_near(skill, year) else 3, -skill.years[-1]
