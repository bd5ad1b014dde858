"""2⁄3 + 0, 0 × 2⁄3 and 0 ÷ (2⁄3), beside a bar in which nothing is shaded."""

from ....language.phrases import Words, _
from ...expression import GAP, Exact
from ...written import top_and_bottom
from ..fraction_bars import FractionBars, fits
from ..marks import Paint
from ..renaming import has_fraction
from ..way import MADE_FOR_IT, Calculation, Chalkboard

TITLE = _("Zero is no pieces")
EXAMPLE = "2⁄3 + 0"


def fit(step: Calculation) -> float:
    suits = has_fraction(step) and not step.undoes and min(step.a, step.b) == 0 <= step.result
    return MADE_FOR_IT if suits else 0


def work(step: Calculation, on: Chalkboard) -> None:
    other = max(step.a, step.b)
    bottom = top_and_bottom(other)[1]
    drawable = fits(other, bottom)
    length = max(other, 1) if drawable else 1
    bars = FractionBars(on, length)

    def show(row: int, number: Exact, paint: Paint) -> None:
        if drawable:
            bars.shade(row, 0, number, paint, f"shade {row}")
        if drawable or not number:
            bars.cut(row, length, bottom if drawable else 1)
        bars.name(row, number)

    show(0, step.a, "sky")
    show(1, step.b, "peach")
    bars.name(2, "?")
    show(2, on.ask_for(_says(step), f"{step} = {GAP}", step.result), "gold")


def _says(step: Calculation) -> Words:
    return {
        "+": _("You have {other}, and no more pieces. How much is that?"),
        "−": _("You have {other}, and take no pieces away. How much is left?"),
        "×": _("Take {other} no times at all. How much do you have?"),
        "÷": _("There is nothing to fill. How many times does {other} fit in?"),
    }[step.sign].fill(other=max(step.a, step.b))
