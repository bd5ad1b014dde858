"""36 + 47 is 47 + 30, then on to 80, then the rest."""

from itertools import accumulate

from ....language.phrases import Words, _, joined
from ...written import decimal
from ..empty_line import EmptyLine
from ..place_names import lined_up, number_of
from ..place_value import jumps, parts, unit
from ..way import CLUMSY, USUAL, Calculation, Chalkboard

TITLE = _("Jump along a line")
EXAMPLE = "36 + 47"
MOST_JUMPS = 5


def _counts(step: Calculation) -> tuple[int, int, int]:
    """The start and the amount, counted in their last place."""
    a, b, place = lined_up(step) or (0, 0, 0)
    return max(a, b), min(a, b), place


def fit(step: Calculation) -> float:
    start, amount, place = _counts(step)
    if not (amount and step.result) or start + amount * (step.sign == "+") >= 10**5 or place < -3:
        return 0
    each = jumps(start, step.sign, amount)
    if not 2 <= len(each) <= MOST_JUMPS:
        return 0
    if step.sign == "+" and len(parts(start)) == 1 and (place or amount < unit(start)):
        return 0  # in 100 + 23, or 5 + 1.9, the parts are no easier than the whole
    return USUAL + 0.5 if max(each) < 100 and len(each) <= 3 and not place else CLUMSY + 1


def work(step: Calculation, on: Chalkboard) -> None:
    start, amount, place = _counts(step)
    each = [number_of(jump, place) for jump in jumps(start, step.sign, amount)]
    split_at = len(each) - 2 if len(each) > len(parts(amount)) else None
    at, way = number_of(start, place), 1 if step.sign == "+" else -1
    line = EmptyLine(on, accumulate((way * jump for jump in each), initial=at))
    line.stop(at)
    for n, jump in enumerate(each):
        go = _("Jump on {jump}.") if way > 0 else _("Jump back {jump}.")
        says: Words = go.fill(jump=jump)
        if n == split_at:
            split = _("Split {last} into {jump} and {rest}.")
            says = joined(split.fill(last=decimal(jump + each[-1]), jump=jump, rest=each[-1]), says)
        elif not n:
            plan = _("Add {amount} in parts.") if way > 0 else _("Take away {amount} in parts.")
            says = joined(plan.fill(amount=number_of(amount, place)), says)
        if not n:
            says = joined(_("Start on {start}.", start=at), says)
        at = line.land(says, at, step.sign, jump)
