"""3 × 4 is three groups of four, counted in fours."""

from ....language.phrases import Maths, _
from ..groups import MOST, Groups
from ..way import CLUMSY, MADE_FOR_IT, NEAT, Calculation, Chalkboard

TITLE = _("Count equal groups")
EXAMPLE = "3 × 4"


def fit(step: Calculation) -> float:
    if not step.decimals("×"):
        return 0
    if {step.a, step.b} & {0, 1}:
        return MADE_FOR_IT
    few, many = sorted(step.wholes("×") or (0, 0))
    if not 2 <= few <= 5 or many >= 100:
        return 0
    return NEAT if many <= MOST and (few <= 3 or many <= 5 or (few == 5 and many < 10)) else CLUMSY


def _nothing(step: Calculation, on: Chalkboard) -> None:
    count = max(step.a, step.b)
    whole = isinstance(count, int) and count > 0
    groups = Groups(on, int(count) if whole else 1)
    groups.head(Maths(f"{step} = ?"))
    for tray in groups.trays:
        groups.fill(tray, 0)
    groups.under(groups.trays[-1], "?")
    says = _("Each group is empty. How many are there in all?")
    on.ask(
        says if whole else _("Take no groups of {count}. What do you have?", count=count), *step[:3]
    )
    groups.under(groups.trays[-1], 0)
    groups.head(Maths(f"{step} = 0"))


def _once(step: Calculation, on: Chalkboard) -> None:
    groups = Groups(on, 1)
    groups.head(Maths(f"{step} = ?"))
    groups.fill(0, step.result)
    on.ask(_("There is just one group. How much is in it?"), *step[:3])
    groups.head(Maths(f"{step} = {step.result}"))


def _count(step: Calculation, on: Chalkboard) -> None:
    count, each = sorted((int(step.a), int(step.b)))
    if count == 5 and each < 10:  # fives are the easier to count in
        count, each = each, count
    groups = Groups(on, count)
    groups.count(count, each)
    for tray in groups.trays:
        groups.fill(tray, each)
    groups.under(0, each)
    says = _("Make {count} groups of {each}. Add the first two.")
    if count == 2:
        says = _("Make {count} groups of {each}. Add them.")
    says = says.fill(count=count, each=each)
    for tray in groups.trays[1:]:
        groups.count_on(says, tray, each)
        says = _("Add the last group.") if tray == count - 2 else _("Add the next group.")
    groups.head(Maths(f"{step} = {step.result}"))


def work(step: Calculation, on: Chalkboard) -> None:
    (_nothing if step.result == 0 else _once if 1 in (step.a, step.b) else _count)(step, on)
