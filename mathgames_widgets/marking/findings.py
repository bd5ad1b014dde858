"""What the marks say of the class: its skills, its slips, and the lesson to teach next."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..arithmetic.wording import SLIP_NAMES, count
from ..homework.progress import Progress, Try
from ..puzzles.puzzle import Puzzle
from ..registry import KINDS
from .marks import Mark

# For each lesson: its title, and the slips and kinds of puzzle that it helps with.
LESSONS = {
    "what-equals-means": ("What does = mean?", "answer_comes_next find missing true_or_false"),
    "tens-and-ones": ("Tens and ones", "smaller_from_larger drops_the_carry"),
    "which-sign-goes-first": (
        "Which sign goes first?",
        "left_to_right multiplies_first adds_first",
    ),
    "greater-and-less": (
        "Greater, less and the longest statement",
        "excludes_equal reverses_relation longest relation",
    ),
    "fact-families": (
        "Making problems, and fact families",
        "turns_it_round zero_and_one table_neighbour make_a_problem",
    ),
    "working-back": ("Working back from the target", "reach three_cards"),
    "brackets": ("What do brackets do?", "ignores_brackets brackets"),
    "below-zero": ("Which is greater below zero?", "negatives_by_size who_wins"),
    "across-zero": (
        "Adding across zero",
        "drops_the_sign wrong_way counts_the_start skips_zero land roll_needed",
    ),
    "two-dice": ("What can two dice do?", "chance"),
}
SECURE = 0.9
"""The share of the points above which a skill needs no lesson."""


@dataclass(frozen=True)
class Example:
    pupil: str
    puzzle: Puzzle
    given: Try


@dataclass(frozen=True)
class Slip:
    name: str
    examples: Sequence[Example]
    """One from each pupil who made it."""

    @property
    def about(self) -> str:
        return SLIP_NAMES[self.name]


@dataclass(frozen=True)
class Lesson:
    file: str
    title: str
    why: str


def shares(progress: Iterable[Progress]) -> dict[str, float]:
    """For each kind of puzzle that was tried, the share of its points that was earned."""
    tried = defaultdict(list)
    for at in (at for at in progress if at.tries):
        tried[at.item.kind].append(at)
    return {
        kind: sum(at.points for at in tried[kind]) / sum(at.item.points for at in tried[kind])
        for kind in KINDS
        if kind in tried
    }


def slips(marks: Iterable[Mark]) -> list[Slip]:
    """Those that most pupils made come first."""
    made: dict[str, dict[str, Example]] = defaultdict(dict)
    for mark in marks:
        for at in mark.progress:
            for given in at.tries:
                if given.verdict.slip:
                    example = Example(mark.pupil.name, at.item.puzzle, given)
                    made[given.verdict.slip.name].setdefault(mark.file, example)
    found = (Slip(name, list(examples.values())) for name, examples in made.items())
    return sorted(found, key=lambda slip: -len(slip.examples))


def next_lesson(marks: Sequence[Mark]) -> Lesson | None:
    """For the commonest slip, if a fifth of the class made it; or else for the weakest skill."""
    commonest = next(iter(slips(marks)), None)
    if commonest and 5 * len(commonest.examples) >= len(marks):
        pupils = count(len(commonest.examples), "pupil")
        return _lesson(commonest.name, f"{pupils} could use help with {commonest.about}.")
    skills = shares(at for mark in marks for at in mark.progress)
    weakest = min(skills, key=skills.__getitem__, default=None)
    if weakest is None or skills[weakest] >= SECURE:
        return None
    why = f"“{KINDS[weakest].skill}” is not secure yet, at {skills[weakest]:.0%}."
    return _lesson(weakest, why)


def _lesson(need: str, why: str) -> Lesson:
    return next(
        Lesson(f"lessons/{file}.ipynb", title, why)
        for file, (title, needs) in LESSONS.items()
        if need in needs.split()
    )
