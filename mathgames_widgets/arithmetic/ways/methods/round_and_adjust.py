"""198 + 57 is 57 + 200, less 2."""

from ....language.phrases import _
from ...written import decimal
from ..empty_line import EmptyLine
from ..place_names import lined_up, number_of
from ..place_value import parts, unit
from ..way import CLUMSY, MADE_FOR_IT, NEAT, Calculation, Chalkboard

TITLE = _("Round, then put it right")
EXAMPLE = "198 + 57"


def _short_by(number: int) -> int:
    """How far it is below the next number with just one digit that is not 0."""
    return -number % max(10, unit(number))


def _rounded(step: Calculation) -> tuple[int, int, int]:
    """The start, the number that is rounded up, and by how much, all in their last place."""
    a, b, __ = lined_up(step) or (0, 0, 0)
    if step.sign == "+" and 0 < _short_by(a) < (_short_by(b) or a):
        a, b = b, a
    return a, b, _short_by(b)


def fit(step: Calculation) -> float:
    a, b, place = lined_up(step) or (0, 0, 0)
    if not (a and b) or a + b * (step.sign == "+") >= 10**6 or place < -3:
        return 0
    start, number, extra = _rounded(step)
    near = len(parts(extra)) == 1 and extra <= (3 if number < 90 else number // 9) and number >= 8
    if not near or len(parts(start)) < 2 or (step.sign == "−" and number + extra > start):
        return 0
    if number < 10:
        return CLUMSY + 1 + (extra == 1)
    if extra <= 3 and number > 90:
        return MADE_FOR_IT - 0.5
    return NEAT if extra == 1 else CLUMSY + 1.5


def work(step: Calculation, on: Chalkboard) -> None:
    place = (lined_up(step) or (0, 0, 0))[2]
    start, number, extra = (number_of(each, place) for each in _rounded(step))
    round_ = decimal(number + extra)
    line = EmptyLine(on, [start, step.result, start + (round_ if step.sign == "+" else -round_)])
    line.stop(start)
    if step.sign == "+":
        first = _("{number} is nearly {round}. Start on {start}, and add {round}.")
        then, back = _("That was {extra} too many. Go back {extra}."), "−"
    else:
        first = _("{number} is nearly {round}. Start on {start}, and take away {round}.")
        then, back = _("That took {extra} too many. Put {extra} back."), "+"
    first = first.fill(number=number, round=round_, start=start)
    over = line.land(first, start, step.sign, round_, rise=105)
    line.land(then.fill(extra=extra), over, back, extra, rise=14)
