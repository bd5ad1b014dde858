"""8 + 7 is double 7, and 1 more."""

from ....language.phrases import Maths, _
from ..marks import WIDE, Box, Dot, Label
from ..way import NEAT, USUAL, Calculation, Chalkboard

TITLE = _("Use a double")
EXAMPLE = "8 + 7"
PITCH, ROWS = 54, (92, 152)


def fit(step: Calculation) -> float:
    low, high = sorted((step.a, step.b))
    if not step.wholes("+") or low < 3 or high > 9:
        return 0
    return NEAT if high - low == 1 else USUAL if high - low == 2 else 0


def work(step: Calculation, on: Chalkboard) -> None:
    low, high = sorted((int(step.a), int(step.b)))
    extra, left = high - low, (WIDE + 40 - high * PITCH) / 2
    on.draw(Box(left, 58, low * PITCH, 128, ink="blue", radius=18))
    for count, y in zip((int(step.a), int(step.b)), ROWS, strict=True):
        on.draw(Label(left - 30, y, count, 34))
        for n in range(count):
            x = left + (n + 0.5) * PITCH + 6 * (n >= low)
            on.draw(Dot(x, y, 21, "sky" if n < low else "peach"))
    under = Label(left + low * PITCH / 2, 220, Maths(f"{low} + {low}"), 30, "blue")
    on.draw(under, "double")
    says = _("{high} is just {extra} more than {low}. What is double {low}?")
    double = on.ask(says.fill(high=high, extra=extra, low=low), low, "+", low)
    on.draw(under._replace(words=double), "double")
    x = left + (low + extra / 2) * PITCH + 6
    on.draw(Label(x, 220, Maths(f"+ {extra}"), 30, "orange"))
    on.ask(_("Now add the extra {extra}.", extra=extra), double, "+", extra)
    on.draw(Label(WIDE / 2, 28, Maths(f"{step} = {step.result}"), 30))
