"""1⁄2 + 1⁄3 is 3⁄6 + 2⁄6, on bars that are cut into pieces of one size."""

from functools import partial

from ....language.phrases import _
from ...written import fraction, top_and_bottom
from ..fraction_bars import TALL, FractionBars, fits
from ..marks import Stroke
from ..renaming import on_fractions, over, same, shared_bottom, simplify
from ..way import CLUMSY, NEAT, Calculation, Chalkboard

TITLE = _("Cut the bars alike")
EXAMPLE = "1⁄2 + 1⁄3"


def fit(step: Calculation) -> float:
    if not on_fractions(step, "+−"):
        return 0
    longest, bottom = max(step.a, step.result), shared_bottom(step)
    if not fits(longest, bottom):
        return 0
    return NEAT if longest * bottom <= 40 else CLUMSY + 1


def work(step: Calculation, on: Chalkboard) -> None:
    longest, bottom = max(step.a, step.result), shared_bottom(step)
    bars = FractionBars(on, longest)
    bars.lay(step.a, step.b)
    a, b = bars.recut(0, step.a, bottom), bars.recut(1, step.b, bottom)
    _bring_together(step, bars, on)
    bars.cut(2, longest, bottom)
    bars.name(2, "?")
    pieces, alike = (
        Calculation(int(a * bottom), step.sign, int(b * bottom)),
        step._replace(a=a, b=b),
    )
    says = _("Put the pieces together. They stay the same size.")
    if step.sign == "−":
        says = _("Take the orange pieces away. The rest stay the same size.")
    part: Calculation | None = alike
    if not on.small_steps and pieces.result:
        bars.name(2, same(over("?", bottom)))
        count = _("The pieces are all one size. How many are there altogether?")
        if step.sign == "−":
            count = _("The pieces are all one size. Take {b} away. How many are left?", b=pieces.b)
        on.ask(count, pieces.a, step.sign, pieces.b)
        bars.name(2, same(over(pieces.result, "?")))
        says = _("{bottom} pieces make one whole. What fraction is that?", bottom=bottom)
    if str(alike) == str(step):
        part = None
    found = on.ask_for(
        says, f"{alike} = □", pieces.result and fraction(int(pieces.result), bottom), part
    )
    if (fewer := top_and_bottom(step.result)[1]) < bottom and found:
        bars.cut(2, longest, bottom, fewer)
    simplify(on, found, step.result, partial(bars.name, 2))


def _bring_together(step: Calculation, bars: FractionBars, on: Chalkboard) -> None:
    bars.shade(2, 0, step.a, "sky", "a")
    start, end = sorted((step.a, step.result))
    bars.shade(2, start, end, "peach", "b")
    if step.sign == "−":
        x, y = bars.x(start), bars.y(2)
        across = bars.x(end, ending=True) - x
        on.draw(Stroke(x, y, across, TALL, "orange", 3))
        on.draw(Stroke(x, y + TALL, across, -TALL, "orange", 3))
