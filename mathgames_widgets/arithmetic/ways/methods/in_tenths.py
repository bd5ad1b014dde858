"""2.5 × 4 is 25 tenths × 4, and 3 ÷ 0.5 is 30 tenths ÷ 5 tenths."""

from ....language.phrases import _
from ...written import places
from ..scaling import work_in
from ..way import USUAL, Calculation, Chalkboard

TITLE = _("Make whole numbers")
EXAMPLE = "2.5 × 4"
MOST_PLACES = 3


def fit(step: Calculation) -> float:
    if not step.decimals("×÷") or not (places(step.a) or places(step.b)):
        return 0
    plain = step.result in (0, step.a) or (step.sign == "×" and step.a == 1)
    return 0 if plain else USUAL


def work(step: Calculation, on: Chalkboard) -> None:
    a, b, result = places(step.a) or 0, places(step.b) or 0, places(step.result)
    if step.sign == "×":
        work_in(on, step, -a, -b)
    elif not b and result and result <= max(a, MOST_PLACES):  # small enough parts share out exactly
        work_in(on, step, -max(a, result), 0)
    else:
        work_in(on, step, -max(a, b), -max(a, b))
