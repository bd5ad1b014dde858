"""56 ÷ 7 asks how many sevens make 56."""

from ....language.phrases import Maths, _, joined
from ..groups import MOST, Groups
from ..way import MADE_FOR_IT, NEAT, USUAL, Calculation, Chalkboard

TITLE = _("Think of times")
EXAMPLE = "56 ÷ 7"


def fit(step: Calculation) -> float:
    if not step.decimals("÷"):
        return 0
    if step.b == 1 or step.result in (0, 1):
        return MADE_FOR_IT
    if not step.wholes("÷"):
        return 0
    return NEAT if max(step.b, step.result) <= MOST else USUAL * (step.result < 10)


def _count_up(on: Chalkboard, groups: Groups, count: int, each: int) -> None:
    """From five groups or ten, if it takes more than that."""
    start = 10 if count > 10 else 5 if count > 5 else 1
    for tray in range(start):
        groups.fill(tray, each)
    goal = {"each": each, "total": count * each}
    aim = _("Make groups of {each} until you have {total}.", **goal)
    if start > 1:
        groups.under(start - 1, "?")
        groups.count(start, each)
        on.ask(joined(aim, _("Start with {start} groups.", start=start)), start, "×", each)
        groups.head(Maths(f"? × {each} = {count * each}"))
    groups.under(start - 1, start * each)
    for tray in range(start, count):
        short = _("{made} is not {total} yet.", made=tray * each, **goal)
        groups.count_on(joined(aim if tray == 1 else short, _("Add another group.")), tray, each)


def work(step: Calculation, on: Chalkboard) -> None:
    a, b, count = step.a, step.b, step.result
    groups = Groups(on, 1 if b == 1 else max(1, int(count)))
    fact = f"1 × ? = {a}" if b == 1 else f"? × {b} = {a}"
    groups.head(Maths(fact))
    if b == 1 or count <= 1:
        groups.fill(0, a)
        groups.under(0, a)
    if b == 1:
        says = _("Put it all into one group. How much is in the group?")
    elif count == 0:
        says = _("You have nothing. How many groups of {b} can you make?")
    elif count == 1:
        says = _("How many groups of {b} do you need to make {a}?")
    else:
        _count_up(on, groups, int(count), int(b))
        says = _("You have made {a}. How many groups of {b} did it take?")
    on.ask(says.fill(a=a, b=b), a, "÷", b)
    groups.head(Maths(fact.replace("?", str(count))))
