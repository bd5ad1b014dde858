"""Questions like the teacher's at one pupil's level, made as homework and Practice make them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...activity.scene import Choice, choice
from ...chance import Chance
from ...language.phrases import _
from ...practice.course import puzzle_for
from ...puzzles.evidence import Evidence
from ...puzzles.progress import Policy, Progress
from ...puzzles.puzzle import LEVELS, Puzzle, posed
from ...puzzles.question import Question
from ...questions.alike import more_like
from ...registry import kind_named
from ...skills.map import SKILLS
from ...skills.planning import Need, level_for, year_of
from ...skills.profile import Profile
from ...storage.document import timestamp
from ...storage.shapes import Json


@dataclass(frozen=True)
class OwnQuestion:
    kind: str
    material: Json
    level: int
    """Within its skill, or 0 if it was not made for one."""

    @property
    def puzzle(self) -> Puzzle:
        return posed(kind_named(self.kind), self.material)


def level_choice() -> Choice:
    return choice("level", _("Level, for a pupil who has none"), LEVELS, 2)


def like_these(
    models: Sequence[Puzzle], level: int, known: Sequence[Evidence], chance: Chance
) -> list[OwnQuestion]:
    """One for each model, in their order. `level` is the pupil's in the classbook."""
    profile, now = Profile(known), timestamp()
    done: list[Progress] = []
    dealt = []
    for model in models:
        within = 0
        if "statement" in model.material and (skill := SKILLS.get(model.practises)):
            within = level_for(profile, now, skill, year_of(level))
            puzzle = puzzle_for(Need(skill.id, within, "again"), done, chance)
        elif isinstance(model, Question) or "statement" in model.material:
            # Other sizes of number might not fit the teacher's words.
            puzzle = [*more_like(model, 1, chance, [each.puzzle for each in done]), model][0]
        else:
            puzzle = model.make(level, chance)
        done.append(Progress(puzzle, Policy()))
        dealt.append(OwnQuestion(puzzle.kind, puzzle.material, within))
    return dealt
