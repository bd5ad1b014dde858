"""4 × 50 is 4 × 5 tens, and 600 ÷ 30 is 60 ÷ 3. Ten itself only slides the digits along."""

from ....language.phrases import _
from ...expression import Exact
from ..scaling import work_in
from ..sliding import MOST_COLUMNS, columns, slide
from ..way import CLUMSY, MADE_FOR_IT, NEAT, Calculation, Chalkboard

TITLE = _("Use the tens")
EXAMPLE = "4 × 50"


def _zeros(number: Exact) -> int:
    return len(str(number)) - len(str(number).rstrip("0"))


def _slid(step: Calculation) -> tuple[Exact, Exact] | None:
    """The number that slides, and the 10 or 100 that slides it."""
    for number, by in [(step.a, step.b), (step.b, step.a)][: 1 + (step.sign == "×")]:
        tens = by > 1 and by == 10 ** _zeros(by)
        if tens and number and len(columns(number, step.result)) <= MOST_COLUMNS:
            return number, by
    return None


def _powers(step: Calculation) -> tuple[int, int]:
    a, b = _zeros(step.a), _zeros(step.b)
    if step.sign == "×":
        return a, b
    return (min(a, b),) * 2 if a and b else (_zeros(step.result), 0)


def fit(step: Calculation) -> float:
    if step.decimals("×÷") and _slid(step):
        return MADE_FOR_IT - 1
    if not step.wholes("×÷") or 1 in (step.a, step.b, step.result) or not any(_powers(step)):
        return 0
    return CLUMSY if step.result == 10 else NEAT + 0.5


def work(step: Calculation, on: Chalkboard) -> None:
    if slid := _slid(step):
        slide(on, step, *slid)
    else:
        work_in(on, step, *_powers(step))
