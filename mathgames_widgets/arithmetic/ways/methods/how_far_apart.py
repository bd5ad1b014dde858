"""5 − (−3) is how far it is from −3 up to 5, and so is the gap in −3 + □ = 5."""

from ....language.phrases import Maths, _
from ...expression import GAP, Number, has_gap, signed
from ..signed_line import SignedLine
from ..signs import is_signed
from ..tiles import heading
from ..way import NEAT, Calculation, Chalkboard

TITLE = _("Count up on the line")
EXAMPLE = "5 − (−3)"


def fit(step: Calculation) -> float:
    if step.undoes:
        a, b = step.a, step.b
        from_below = step.undoes.sign == "+" and has_gap(step.undoes.right) and b < min(a, 0)
        return NEAT if from_below and a and isinstance(a, int) and isinstance(b, int) else 0
    return NEAT + 0.2 if is_signed(step, "−") and step.b < 0 < step.a else 0


def work(step: Calculation, on: Chalkboard) -> None:
    a, b = step.a, step.b
    line = SignedLine(on, [a, b])
    heading(on, step)
    line.mark(a)
    line.mark(b)
    line.under(b, a, "?")
    if a < 0:
        says = _("{b} is {far} below zero, and {a} is {near} below. How far apart are they?")
        line.under(b, a, on.ask(says.fill(a=a, b=b, near=-a, far=-b), -b, "−", -a))
        heading(on, step, found=True)
        return
    line.jump(b, 0, "?")
    says = _("This asks how far it is from {b} up to {a}. How far is it to zero?", a=a, b=b)
    first = on.ask_for(says, f"{Number(b)} + {GAP} = 0", -b)
    line.jump(b, 0, Maths(f"+ {signed(first)}"))
    line.jump(0, a, Maths(f"+ {signed(a)}"))
    line.under(b, a, on.ask(_("Then it is {a} more. Add up the jumps.", a=a), first, "+", a))
    heading(on, step, found=True)
