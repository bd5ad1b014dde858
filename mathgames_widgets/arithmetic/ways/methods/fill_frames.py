"""4 + 5 and 17 − 4 can be seen at a glance, in rows of five."""

from ....language.phrases import Maths, _
from ...expression import GAP
from ..ten_frames import TenFrames
from ..way import USUAL, Calculation, Chalkboard

TITLE = _("See it in ten frames")
EXAMPLE = "4 + 5"


def fit(step: Calculation) -> float:
    return USUAL + 0.7 if step.wholes("+−") and max(step.a, step.result) <= 20 else 0


def work(step: Calculation, on: Chalkboard) -> None:
    a, b = int(max(step.a, step.b)), int(min(step.a, step.b))
    frames = TenFrames(on, max(a, int(step.result)))
    frames.above(Maths(step))
    frames.show(a, step.sign, b)
    frames.below(_("A full row is five."))
    says = _("Put out {a}, and cross out {b}. How many are left?")
    if step.sign == "+":
        says = _("Put out {a}, and then {b} more. How many are there?")
    on.ask_for(says.fill(a=a, b=b), f"{step} = {GAP}", step.result)
    frames.above(Maths(f"{step} = {step.result}"))
