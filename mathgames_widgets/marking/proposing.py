"""Proposes each pupil's next sheet, from what they need among the skills that are in play."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice
from statistics import median_high
from typing import NamedTuple

from ..classbook.book import HOMEWORK, Book, Member
from ..homework.assignment import OTHERS
from ..language.phrases import Words, _
from ..mastery import USUAL_LEVEL
from ..puzzles.evidence import Evidence
from ..skills.map import SKILLS
from ..skills.planning import Need, level_for, level_in, needs
from ..skills.profile import Profile
from ..skills.skill import Skill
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
    usual = _for_the_unknown(term, play, own.values())
    sheets = {each: own.get(each) or _at_most(each.level, usual) for each in term.members}
    return {**{each: _filled(picks) for each, picks in sheets.items()}, None: _filled(usual)}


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
    """Room that is left goes to what they met longest ago."""
    picks = {
        each.skill: SkillPick(each.skill, each.level, each.why) for each in play.needs(profile, now)
    }
    met = play.skills & profile.by_skill.keys()
    for skill in sorted(met, key=lambda skill: (profile.by_skill[skill][-1].at, skill)):
        level = profile.level(skill, start=level_in(SKILLS[skill], play.year))
        why: Words = _("It is secure, and this keeps it so.")
        if 0 < profile.by_skill[skill][-1].level < level:
            why = Need(skill, level, "harder").why
        picks.setdefault(skill, SkillPick(skill, level, why))
    return list(picks.values())[:PICKS]


def _for_the_unknown(
    term: Term, play: InPlay, sheets: Iterable[Sequence[SkillPick]]
) -> list[SkillPick]:
    """The class's commonest skills in play, each at the lowest level that has been set.

    How far the others have climbed, or gone back, says nothing of this pupil.
    """
    picks = chain(*sheets, _picks(Profile(), term.now, play))
    common = Counter(pick.skill for pick in picks if pick.skill in play.skills)
    done = [each for member in term.members for each in _homework(term.profiles[member], -1)]
    why = _("They have not answered any yet, so they are not moved up.")

    def level(skill: Skill) -> int:
        levels = (each.level for each in done if each.skill == skill.id and each.level)
        lowest = min(levels, default=level_for(Profile(), term.now, skill, play.year))
        return min(lowest, level_in(skill, play.year))

    return [SkillPick(id_, level(SKILLS[id_]), why) for id_, __ in common.most_common(PICKS)]


def _at_most(level: int | None, picks: Sequence[SkillPick]) -> list[SkillPick]:
    """The teacher may have given a pupil a level of their own."""
    return [pick._replace(level=min(pick.level, level or pick.level)) for pick in picks]


def _filled(picks: Sequence[SkillPick]) -> list[SkillPick]:
    """Every sheet must be as long as the others."""
    why = _("More of the same, as no other skill in play suits them.")
    return list(islice(chain(picks, cycle(pick._replace(why=why) for pick in picks)), PICKS))
