"""3 ÷ (1⁄2) is how many halves fit in 3."""

from math import ceil, floor

from ....language.phrases import _
from ...expression import Exact, signed
from ...written import fraction, top_and_bottom
from ..fraction_bars import TALL, FractionBars, fits
from ..marks import Box, Label
from ..renaming import on_fractions, shared_bottom
from ..way import CLUMSY, NEAT, USUAL, Calculation, Chalkboard

TITLE = _("See how many fit")
EXAMPLE = "3 ÷ (1⁄2)"
MOST_COPIES = 20


def _longest(step: Calculation) -> Exact:
    return ceil(step.result) * step.b


def fit(step: Calculation) -> float:
    if not on_fractions(step, "÷") or isinstance(step.b, int) or step.result > MOST_COPIES:
        return 0
    if not fits(_longest(step), shared_bottom(step)):
        return 0
    if isinstance(step.result, int):
        return NEAT
    return USUAL if _longest(step) * shared_bottom(step) <= 24 else CLUMSY - 1


def work(step: Calculation, on: Chalkboard) -> None:
    a, b, bottom = step.a, step.b, shared_bottom(step)
    have, each = int(a * bottom), int(b * bottom)
    bars = FractionBars(on, _longest(step))
    bars.lay(a, b)
    last, says = step, _("How many times does {b} fit in {a}?")
    if each > 1:
        bars.recut(0, a, bottom)
        bars.recut(1, b, bottom)
        last = Calculation(have, "÷", each)
        says = _("How many lots of {each} pieces fit in {have} pieces?")
        if have < each:
            says = _("Only a part fits: {have} of its {each} pieces. What fraction is that?")
        elif have % each:
            says = _("How many lots of {each} pieces fit in {have}? Part of a lot counts too.")
    elif isinstance(a, int) and a > 1:
        bars.cut(0, 1, bottom, 1)
        on.ask_for(
            _("How many times does {b} fit in one whole?", b=b), f"□ × {signed(b)} = 1", bottom
        )
        last, says = Calculation(a, "×", bottom), _("So how many fit in {a} wholes?")
    bars.cut(0, a, bottom, top_and_bottom(a)[1])
    # Copies of b, end to end. The last is left empty where it sticks out.
    middles = []
    for n in range(ceil(step.result)):
        start, end = n * b, min(a, (n + 1) * b)
        bars.shade(2, start, end, "gold" if n % 2 else "peach", f"copy {n}" if n else "b")
        x, right = bars.x(start), bars.x(start + b, ending=True)
        on.draw(Box(x, bars.y(2), right - x, TALL, ink="orange", dashed=end < start + b))
        middles.append(((x + bars.x(end, ending=True)) / 2, bars.x(end, ending=True) - x))
    bars.name(2, "?")
    says = says.fill(a=a, b=b, have=have, each=each)
    on.ask_for(says, f"{last} = □", step.result, None if last is step else last)
    bars.name(2, step.result)
    for n, (x, room) in enumerate(middles, 1):
        count = n if n <= floor(step.result) else fraction(have % each, each)
        if room >= (12 if n < 10 and count == n else 21):
            on.draw(Label(x, bars.y(2) + TALL / 2, count, 24, room=room))
