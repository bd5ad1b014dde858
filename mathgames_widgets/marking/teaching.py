"""The lesson and the way that help with a skill or a slip."""

from ..arithmetic.school import school
from ..arithmetic.slips import NAMED
from ..arithmetic.ways.choosing import every_method
from ..language.phrases import Words, _
from ..skills.map import SKILLS

LESSONS = {
    "what-equals-means": _("What does = mean?"),
    "tens-and-ones": _("Tens and ones"),
    "which-sign-goes-first": _("Which sign goes first?"),
    "greater-and-less": _("Greater, less and the longest statement"),
    "fact-families": _("Making problems, and fact families"),
    "working-back": _("Working back from the target"),
    "two-steps-back": _("Undoing two steps"),
    "brackets": _("What do brackets do?"),
    "below-zero": _("Which is greater below zero?"),
    "across-zero": _("Adding across zero"),
    "taking-away": _("Taking away past zero"),
    "taking-away-a-negative": _("Taking away a negative"),
    "sign-of-a-product": _("The sign of a product"),
    "adding-fractions": _("Adding fractions"),
    "parts-of-parts": _("Parts of parts"),
    "two-dice": _("What can two dice do?"),
}


def lesson_for(skill: str, slip: str = "") -> Words | None:
    """Its title. A slip that was made outside its own skill is taught in that one."""
    homes = [id_ for id_, each in SKILLS.items() if slip in each.slips]
    known = SKILLS.get(skill if skill in homes or not homes else homes[0])
    return LESSONS[known.lesson] if known else None


def way_for(skill: str, slip: str) -> Words:
    """The best that mends it, among those that the school teaches. Some slips have none."""
    first, never = school().using("first"), school().using("never")
    own = SKILLS[skill].ways if skill in SKILLS else ()
    mending = (name for name in NAMED[slip].mended_by if name not in never)
    best = min(mending, key=lambda name: (name not in own, name not in first), default=None)
    return every_method()[best].TITLE if best else ""
