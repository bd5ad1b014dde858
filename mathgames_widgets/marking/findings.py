"""What the marks say of the class: its skills, its slips, and the lesson to teach next."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from .. import registry
from ..arithmetic.slips import NAMED
from ..classbook.marks import Mark
from ..language.phrases import Words, _
from ..puzzles.progress import Attempt
from ..roster.pupils import counted

# For each lesson: its title, and the slips that it helps with. A kind of puzzle names its own.
LESSONS = {
    "what-equals-means": (_("What does = mean?"), "answer_comes_next"),
    "tens-and-ones": (
        _("Tens and ones"),
        "smaller_from_larger drops_the_carry borrows_for_free digits_side_by_side lines_up_left"
        " loses_a_zero tens_by_tens",
    ),
    "which-sign-goes-first": (
        _("Which sign goes first?"),
        "left_to_right multiplies_first adds_first adds_before_times",
    ),
    "greater-and-less": (
        _("Greater, less and the longest statement"),
        "excludes_equal reverses_relation",
    ),
    "fact-families": (
        _("Making problems, and fact families"),
        "turns_it_round zero_and_one table_neighbour other_operation",
    ),
    "working-back": (_("Working back from the target"), "does_the_sign_shown opposite_sign_anyway"),
    "two-steps-back": (_("Undoing two steps"), "undoes_one_step undoes_in_order"),
    "brackets": (_("What do brackets do?"), "ignores_brackets"),
    "below-zero": (_("Which is greater below zero?"), "negatives_by_size"),
    "across-zero": (
        _("Adding across zero"),
        "drops_the_sign wrong_way counts_the_start skips_zero wrong_sign",
    ),
    "taking-away": (_("Taking away past zero"), "two_minuses"),
    "taking-away-a-negative": (
        _("Taking away a negative"),
        "minus_negative_goes_down minus_negative_is_negative",
    ),
    "sign-of-a-product": (_("The sign of a product"), "sign_of_a_product"),
    "adding-fractions": (
        _("Adding fractions"),
        "tops_and_bottoms keeps_the_tops changes_one_top larger_bottom adds_to_top_and_bottom"
        " changes_top_or_bottom smaller_fraction_from_larger loses_the_wholes",
    ),
    "parts-of-parts": (
        _("Parts of parts"),
        "keeps_the_bottom scales_top_and_bottom scales_the_bottom stops_at_one_part"
        " times_the_bottom takes_the_bottom_away divides_top_and_bottom turns_over_wrongly"
        " wholes_or_fraction",
    ),
    "two-dice": (_("What can two dice do?"), ""),
}
SECURE = 0.9
"""The share of the points above which a skill needs no lesson."""


class SharedSlip(NamedTuple):
    name: str
    examples: Sequence[Attempt]
    """One from each pupil who made it."""

    @property
    def about(self) -> Words:
        return NAMED[self.name].about


class NextLesson(NamedTuple):
    file: str
    """Empty, for a skill that has no lesson."""
    title: Words
    why: Words


def shares(marks: Iterable[Mark]) -> dict[str, float]:
    """For each kind of puzzle that was tried, the share of its points that was earned."""
    tried = defaultdict(list)
    for item, at in (each for mark in marks for each in mark.scored):
        if at.attempts:
            tried[item.kind].append((item.earned(at), item.points))
    return {
        kind: sum(earned for earned, __ in tried[kind]) / sum(worth for __, worth in tried[kind])
        for kind in registry.in_order(tried)
    }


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
    name = slip and next((name for name in LESSONS if slip.name in LESSONS[name][1].split()), "")
    if slip and name and 5 * len(slip.examples) >= len(marks):
        why = _(
            "{pupils} could use help with {slip}.",
            pupils=counted(len(slip.examples)),
            slip=slip.about,
        )
        return NextLesson(f"lessons/{name}.ipynb", LESSONS[name][0], why)
    skills = shares(marks)
    weakest = min(skills, key=skills.__getitem__, default=None)
    if weakest is None or skills[weakest] >= SECURE:
        return None
    kind = registry.kind_named(weakest)
    why = _("“{skill}” is not secure yet, at {share:.0%}.", skill=kind.title, share=skills[weakest])
    title = LESSONS[kind.lesson][0] if kind.lesson in LESSONS else kind.title
    return NextLesson(kind.lesson and f"lessons/{kind.lesson}.ipynb", title, why)
