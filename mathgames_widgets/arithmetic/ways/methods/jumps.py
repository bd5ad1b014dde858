"""36 + 47 is 47 + 30, then on to 80, then the rest."""

from itertools import accumulate

from ....language.phrases import _
from .. import place_value
from ..empty_line import EmptyLine
from ..place_value import parts
from ..way import CLUMSY, USUAL, Calculation, Chalkboard

TITLE = _("Jump along a line")
MOST_JUMPS = 5


def _jumps(step: Calculation) -> tuple[int, list[int]]:
    """The start, and each jump."""
    a, b = int(step.a), int(step.b)
    start, amount = (max(a, b), min(a, b)) if step.sign == "+" else (a, b)
    return start, place_value.jumps(start, step.sign, amount)


def fit(step: Calculation) -> float:
    if not step.wholes("+−") or max(step.a, step.result) >= 10**5:
        return 0
    jumps = _jumps(step)[1]
    if not 2 <= len(jumps) <= MOST_JUMPS:
        return 0
    return USUAL + 0.5 if max(jumps) < 100 and len(jumps) <= 3 else CLUMSY + 1


def work(step: Calculation, on: Chalkboard) -> None:
    (at, jumps), way = _jumps(step), 1 if step.sign == "+" else -1
    line = EmptyLine(on, accumulate((way * jump for jump in jumps), initial=at))
    line.stop(at)
    amount = left = sum(jumps)
    for jump in jumps:
        if left == amount and way > 0:
            says = _("Start on {start}. Add {amount} in parts. Jump on {jump} first.")
        elif left == amount:
            says = _("Start on {start}. Take away {amount} in parts. Jump back {jump} first.")
        elif left == jump:
            says = _("There is {jump} left to jump.")
        elif jump in parts(amount):
            says = _("Now jump {jump}.")
        else:
            says = _("Jump {jump}, to reach a round number.")
        at = int(line.land(says.fill(start=at, amount=amount, jump=jump), at, step.sign, jump))
        left -= jump
