"""3 × (−4) is three jumps of −4 from zero."""

from itertools import pairwise

from ....language.phrases import Maths, _
from ...expression import Exact, signed, size
from ..signed_line import SignedLine
from ..signs import is_signed
from ..tiles import heading
from ..way import NEAT, Calculation, Chalkboard

TITLE = _("Jump left from zero")
EXAMPLE = "3 × (−4)"
MOST_JUMPS = 9


def _lots(step: Calculation) -> tuple[Exact, Exact]:
    """How many, and of what."""
    return max(step.a, step.b), min(step.a, step.b)


def fit(step: Calculation) -> float:
    count, each = _lots(step)
    if not (is_signed(step, "×") and isinstance(count, int) and 1 < count <= MOST_JUMPS):
        return 0
    return NEAT if count * len(signed(each)) <= 27 and len(signed(each)) <= 6 else 0


def work(step: Calculation, on: Chalkboard) -> None:
    (count, each), end = _lots(step), step.result
    stops = [n * each for n in range(int(count) + 1)]
    line = SignedLine(on, stops)
    heading(on, step)
    for start, stop in pairwise(stops):
        line.jump(start, stop, Maths(signed(each)))
    line.under(end, 0, "?")
    says = _("This is {count} lots of {each}. Jump left from zero {count} times. How far is that?")
    far = on.ask(says.fill(count=count, each=each), count, "×", size(each))
    line.under(end, 0, far)
    line.land_below(far)
    heading(on, step, found=True)
