"""My skills: a child's own map, with a tile for each skill that is near their age or met."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, TypedDict

from ..activity.scene import Action, button
from ..language.phrases import Maths, Words, _, joined, listed
from ..mastery import Standing

if TYPE_CHECKING:
    from ..skills.profile import Profile
    from ..skills.skill import Skill
    from .course import Course

STANDINGS: dict[Standing, Words] = {
    "secure": _("Got it"),
    "nearly": _("Nearly"),
    "not_yet": _("Started"),
    "unknown": _("Still to fill"),
}
PRESS_ONE = _("Press a skill to practise it.")


class Tile(TypedDict):
    title: Words
    like: Words
    """One of its sums, for a child who does not read the title."""
    standing: Standing
    press: Action


class StrandRow(TypedDict):
    title: Words
    tiles: Sequence[Tile]


class SkillMap(TypedDict):
    strands: Sequence[StrandRow]
    key: dict[Standing, Words]


def skill_map(profile: Profile, course: Course, now: int) -> SkillMap:
    from ..skills.map import STRANDS  # not for the scene's types, which every Practice loads
    from ..skills.planning import is_near

    def shown(skill: Skill) -> bool:
        named = course.start and skill.id in course.among
        return bool(named) or skill.id in profile.by_skill or is_near(skill, course.year)

    rows: list[StrandRow] = [
        {"title": title, "tiles": [_tile(each, profile.standing(each.id, now)) for each in near]}
        for title, skills in STRANDS.values()
        if (near := list(filter(shown, skills)))
    ]
    return {"strands": rows, "key": STANDINGS}


def spoken(drawn: SkillMap) -> Words:
    """What is filled in. Each tile also says its own name and standing."""
    tiles = [tile for strand in drawn["strands"] for tile in strand["tiles"]]
    filled = [
        _("{label}: {value}.", label=label, value=listed(titles))
        for standing, label in STANDINGS.items()
        if (titles := [tile["title"] for tile in tiles if tile["standing"] == standing])
        and standing != "unknown"
    ]
    return joined(*filled or [_("Your map fills in as you practise.")], PRESS_ONE)


def _tile(skill: Skill, standing: Standing) -> Tile:
    label = _("{label}: {value}.", label=skill.title, value=STANDINGS[standing])
    press = button(label, "practise", skill=skill.id)
    return {"title": skill.title, "like": _like(skill), "standing": standing, "press": press}


@lru_cache
def _like(skill: Skill) -> Words:
    return Maths(skill.numbered(2, 0).in_signs.removesuffix(" = □"))
