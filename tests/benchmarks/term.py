"""A simulated term: how right the groups by slip are, and how Practice compares with a fixed order.

Give seeds as arguments. Seed 1 is the one to tune on, so it is left out of the figures.
"""

import sys
from collections import Counter
from itertools import pairwise
from statistics import fmean

from mathgames_widgets import SKILLS
from mathgames_widgets.chance import Chance
from mathgames_widgets.practice.course import Course, puzzle_for
from mathgames_widgets.puzzles.evidence import evidence_of
from mathgames_widgets.skills.planning import DAY, Need, is_near, level_in
from mathgames_widgets.skills.profile import HELD, Profile
from tests.benchmarks._pupils import Pupil

SEEDS = (2, 3)
YEARS = (4, 6, 8)
WEEKS = 12
HOMEWORK, PER_SKILL, CLASS = 12, 4, 15
"""Puzzles in a week, of which so many in a row are of one skill; and pupils in each year."""
DAYS, ROUND, PRACTISING = (0, 3), 10, 6
"""The days of the week for Practice, the puzzles on each, and pupils in each year."""


def taught(year):
    return [each for each in SKILLS.values() if each.years[0] <= year and is_near(each, year)]


def in_order(year, each):
    """The year's skills as the map lists them, so many puzzles of each, round and round."""
    skills = taught(year)

    def choose(profile, now, done):
        skill = skills[len(done) // each % len(skills)]
        return Need(skill.id, level_in(skill, year), "new")

    return choose


def term(pupil, choose, days, puzzles):
    """Yields their profile at the end of each week."""
    profile, done, chance = Profile(), [], Chance(pupil.luck.randrange(2**32))
    for day in range(7 * WEEKS):
        for minute in range(puzzles * (day % 7 in days)):
            now = day * DAY + (minute + 1) * 60_000
            need = choose(profile, now, done)
            done.append(pupil.does(puzzle_for(need, done, chance), need.level, now, day))
            profile.add(evidence_of(done[-1], need.level))
        pupil.sleep()
        if day % 7 == 6:
            yield profile


def pupils(seed, many):
    return [(year, Pupil(year, f"{seed} {year} {n}")) for year in YEARS for n in range(many)]


def groups(seed):
    """Each week, each pupil's slips as named are held against those that they truly have.

    A slip is there to find once two of their puzzles have invited it.
    """
    counts = Counter()
    for year, pupil in pupils(seed, CLASS):
        ever = set(pupil.slips)
        for profile in term(pupil, in_order(year, PER_SKILL), (0,), HOMEWORK):
            to_find = {slip for slip in pupil.slips if pupil.invited[slip] >= HELD}
            named = {each.name for each in profile.slips()}
            once = {slip for each in profile.evidence for slip in each.slips[:1]}
            counts["to find"] += len(to_find)
            for rule, found in (("groups", named), ("any one answer", once)):
                counts[rule, "named"] += len(found)
                counts[rule, "held"] += len(found & pupil.slips)
                counts[rule, "ever"] += len(found & ever)
                counts[rule, "found"] += len(found & to_find)
    for rule in ("groups", "any one answer"):
        named, held, ever, found = (counts[rule, it] for it in ("named", "held", "ever", "found"))
        print(
            f"  {rule}: of {named} named, {ever / named:.0%} held this term and {held / named:.0%} "
            f"still; {found / counts['to find']:.0%} found of {counts['to find']}"
        )


def learning(seed, chooser):
    """The pupils' true knowledge of their years' skills, at the start and after each week."""
    curves, right, slips = [], [], []
    for year, pupil in pupils(seed, PRACTISING):
        curves.append([knowledge(pupil, year)])
        for profile in term(pupil, chooser(year), DAYS, ROUND):  # noqa: B007 (the last is wanted)
            curves[-1].append(knowledge(pupil, year))
        right += [each.right for each in profile.evidence]
        slips.append(len(pupil.slips & {slip for each in taught(year) for slip in each.slips}))
    return [*map(fmean, zip(*curves, strict=True))], fmean(right), fmean(slips)


def knowledge(pupil, year):
    return fmean(pupil.knows[skill.id] for skill in taught(year))


def puzzles_to(target, curve):
    for week, (before, after) in enumerate(pairwise(curve)):
        if after >= target:
            return round((week + (target - before) / (after - before)) * len(DAYS) * ROUND)
    return None


def choosing(seed):
    choosers = {
        "Practice": lambda year: Course(list(SKILLS), year).next_need,
        "a fixed order, a round of each": lambda year: in_order(year, ROUND),
        "a fixed order, one of each": lambda year: in_order(year, 1),
    }
    results = {name: learning(seed, chooser) for name, chooser in choosers.items()}
    target = min(curve[-1] for curve, *_ in results.values())
    for name, (curve, right, slips) in results.items():
        print(
            f"  {name}: {puzzles_to(target, curve)} puzzles from {curve[0]:.3f} to {target:.3f}; "
            f"ends at {curve[-1]:.3f}, with {slips:.1f} slips; {right:.0%} right"
        )


def main():
    for seed in sys.argv[1:] or SEEDS:
        print(f"A simulated term, seed {seed}")
        groups(seed)
        choosing(seed)


if __name__ == "__main__":
    main()
