"""Proposes each pupil's next sheet, from what they need among the skills that are in play."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import median_high
from typing import NamedTuple

from ..classbook.book import HOMEWORK, Book, Member
from ..homework.assignment import OTHERS
from ..language.phrases import Words, _
from ..mastery import USUAL_LEVEL
from ..puzzles.evidence import Evidence
from ..skills.map import SKILLS
from ..skills.planning import Need, level_in, needs
from ..skills.profile import Profile
from ..storage.shapes import Json
from .term import Term

PICKS = 3
"""The skills on a sheet."""
YEARS = range(1, 10)
USUAL_YEAR = 4


@dataclass
class InPlay:
    year: int
    skills: set[str]

    @classmethod
    def of(cls, term: Term) -> InPlay:
        """What the teacher last accepted, and all that half of the class has been set since."""
        word = term.book.said("in play", "class")
        done = [_homework(term.profiles[each], word.at if word else -1) for each in term.members]
        met = Counter(skill for own in done for skill in {each.skill for each in own})
        half = sum(map(bool, done)) / 2
        skills = {skill for skill, pupils in met.items() if pupils >= half}
        if word:
            return cls(word.value["year"], skills | (SKILLS.keys() & word.value["skills"]))
        years = [SKILLS[e.skill].years[(e.level or USUAL_LEVEL) - 1] for own in done for e in own]
        return cls(median_high(years or [USUAL_YEAR]), skills or set(met))

    def keep(self, book: Book) -> None:
        with book.changing():
            chosen = {"year": self.year, "skills": sorted(self.skills)}
            book.say(book.step(), "class", "in play", chosen)

    def needs(self, profile: Profile, now: int) -> list[Need]:
        return needs(profile, now, self.skills, self.year)


class SkillPick(NamedTuple):
    skill: str
    level: int
    why: Words


def proposed(term: Term, play: InPlay) -> dict[Member | None, list[SkillPick]]:
    """Under None is the sheet for a pupil of whom nothing is known. With no skills, it is empty."""
    known = (member for member in term.members if term.profiles[member].evidence)
    own = {each: picks for each in known if (picks := _picks(term.profiles[each], term.now, play))}
    usual = _commonest(list(own.values()) or [_picks(Profile(), term.now, play)])
    return {**{member: own.get(member, usual) for member in term.members}, None: usual}


def tasks_of(sheets: Mapping[Member | None, Sequence[SkillPick]], each: int) -> list[Json]:
    """An assignment's tables, with `each` puzzles to a pick. Earlier skills come first."""
    shared: dict[tuple[int, str, int, int], list[str]] = defaultdict(list)
    for member, picks in sheets.items():
        for (skill, level), times in Counter((pick.skill, pick.level) for pick in picks).items():
            key = list(SKILLS).index(skill), skill, level, times * each
            shared[key].append(member.id if member else OTHERS)
    return [
        {"skill": skill, "level": level, "count": count, "for": pupils}
        for (__, skill, level, count), pupils in sorted(shared.items())
    ]


def _homework(profile: Profile, since: int) -> list[Evidence]:
    set_ = (each for each in profile.evidence if each.source.startswith(HOMEWORK))
    return [each for each in set_ if each.at > since and each.skill in SKILLS]


def _picks(profile: Profile, now: int, play: InPlay) -> list[SkillPick]:
    """Room that is left goes to what they met longest ago, and then to more of the same."""
    picks = {
        each.skill: SkillPick(each.skill, each.level, each.why) for each in play.needs(profile, now)
    }
    met = play.skills & profile.by_skill.keys()
    for skill in sorted(met, key=lambda skill: (profile.by_skill[skill][-1].at, skill)):
        level = profile.level(skill, start=level_in(SKILLS[skill], play.year))
        picks.setdefault(skill, SkillPick(skill, level, _("It is secure, and this keeps it so.")))
    return list(islice(cycle(picks.values()), PICKS))


def _commonest(sheets: Sequence[Sequence[SkillPick]]) -> list[SkillPick]:
    levels = defaultdict(list)
    for pick in (pick for picks in sheets for pick in picks):
        levels[pick.skill].append(pick.level)
    why = _("With nothing to go by, it is among the class’s commonest.")
    skills = sorted(levels, key=lambda skill: -len(levels[skill]))
    return [SkillPick(id_, median_high(levels[id_]), why) for id_ in islice(cycle(skills), PICKS)]
