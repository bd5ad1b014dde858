"""Made-up pupils who learn, forget and hold slips, by rules that Mastery and Practice never see."""

import random
from collections import Counter
from dataclasses import replace

from mathgames_widgets import SKILLS
from mathgames_widgets.arithmetic.expression import Gap, signed
from mathgames_widgets.arithmetic.slips import NAMED
from mathgames_widgets.arithmetic.slips.running import workings
from mathgames_widgets.puzzles.progress import Policy, Press, Progress

CARELESS = 0.05
GAP = 0.2
"""The chance that a skill of an earlier year was never learnt."""
HOLDS, USES, MENDS = 0.5, 0.7, 0.15
"""The chances of a slip in a weak skill; of using it where it fits; of losing it when told."""
ONE_OFF = 0.3
"""The share of other wrong answers that follow a slip which the pupil does not hold."""


class Pupil:
    def __init__(self, year, seed):
        luck = self.luck = random.Random(seed)
        self.pace, self.fades = luck.uniform(0.06, 0.2), luck.uniform(0.002, 0.012)
        self.knows, self.days, self.slips = {}, {id_: set() for id_ in SKILLS}, set()
        self.invited = Counter()
        behind = luck.uniform(-0.5, 2)
        for id_, skill in SKILLS.items():
            taught = skill.years[0] < year - behind and luck.random() > GAP
            self.knows[id_] = luck.uniform(0.75, 1) if taught else luck.uniform(0, 0.4)
            habits = [name for name in skill.slips if not NAMED[name].lapse]
            if habits and not taught and luck.random() < HOLDS:
                self.slips.add(luck.choice(habits))

    def sleep(self):
        """What was practised on more days fades more slowly."""
        for id_, days in self.days.items():
            self.knows[id_] *= 1 - self.fades / (1 + len(days))

    def does(self, puzzle, level, at, day):
        """One answer, judged by the puzzle itself. They then learn from being shown the way."""
        skill = SKILLS[puzzle.practises]
        press = self._press(puzzle, skill, level, at)
        done = Progress(puzzle, Policy(), source="practice").after(press)
        ready = min((self.knows[id_] for id_ in skill.before), default=1)
        self.knows[skill.id] += self.pace * (0.15 + 0.85 * ready) * (1 - self.knows[skill.id])
        self.days[skill.id].add(day)
        if self.luck.random() < MENDS:
            self.slips -= done.slips
        return done

    def _press(self, puzzle, skill, level, at):
        luck = self.luck
        gives = {slip: slipped(puzzle, slip) for slip in sorted(self.slips)}
        self.invited.update(slip for slip in gives if gives[slip])
        habitual = [answer for answers in gives.values() for answer in answers]
        if habitual and luck.random() < USES:
            return Press(at, "answer", luck.choice(habitual))
        if luck.random() < (1 - CARELESS) * self.knows[skill.id] ** (0.4 + 0.2 * level):
            return Press(at, "answer", puzzle.right)
        if puzzle.choices:
            return Press(at, "answer", luck.choice(list(puzzle.choices)))
        if puzzle.kind != "missing":
            return Press(at, "skip")
        one_off = luck.random() < ONE_OFF and slipped(puzzle, luck.choice(skill.slips))
        near = signed(puzzle.explain().value + luck.choice([-10, -3, -2, -1, 1, 2, 3, 10]))
        return Press(at, "answer", luck.choice(one_off or [near]))


def slipped(puzzle, name):
    """The wrong answers that a slip's own rule gives."""
    slip, asked = NAMED[name], puzzle.question
    if puzzle.kind == "relation":
        claims = {sign: replace(asked, relation=sign) for sign in puzzle.choices}
        given = [s for s, claim in claims.items() for w in workings(slip, claim) if w.answer]
    elif puzzle.kind == "missing":
        worked = workings(slip, asked.left if isinstance(asked.right, Gap) else asked)
        values = (each.answer for each in worked if not isinstance(each.answer, bool))
        given = [signed(value) for value in values if value != puzzle.explain().value]
    else:
        given = []
    return [answer for answer in given if answer != puzzle.right]
