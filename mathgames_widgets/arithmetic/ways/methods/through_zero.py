"""−6 + 8 is 6 to reach zero, and the rest beyond it. −4 − 5 is 4 and 5 below zero."""

from ....language.phrases import Maths, Words, _, joined
from ...expression import GAP, Exact, Number, signed, size
from ..signed_line import SignedLine
from ..signs import ask_opposite, change, is_signed, sizes, with_opposite
from ..tiles import heading
from ..way import NEAT, Calculation, Chalkboard

TITLE = _("Use zero on the line")
EXAMPLE = "−6 + 8"
TURNING = {
    "+": _("Adding a negative goes left, like taking away. How far left?"),
    "−": _("Taking away a negative goes the other way: right, like adding. How far right?"),
}
GOING = {"+": _("Start on {a}. Go {b} to the right."), "−": _("Start on {a}. Go {b} to the left.")}


def fit(step: Calculation) -> float:
    return NEAT if is_signed(step, "+−") else 0


def work(step: Calculation, on: Chalkboard) -> None:
    a, end = step.a, step.result
    line = SignedLine(on, [a, end])
    heading(on, step)
    line.mark(a)
    plain = step
    if step.b < 0:
        line.arrow(a, end, Maths(f"{with_opposite(step).sign} ?"))
        plain = ask_opposite(on, TURNING[step.sign], step)
        on.rub_out("arrow", "move")
    if a * end < 0:
        _across(plain, on, line)
    elif min(a, end) < 0 and a and end and step.b:
        _below(plain, on, line)
    else:
        _at_once(plain, on, line)
    line.mark(end)
    heading(on, step, found=True)


def _at_once(step: Calculation, on: Chalkboard, line: SignedLine) -> None:
    """It starts on zero, ends on it, or never goes below it."""
    a, sign, b = step[:3]
    says = joined(GOING[sign].fill(a=a, b=b), _("Where do you land?"))
    if b:
        line.jump(a, step.result, _move(sign, b))
        line.stop(step.result, known=False)
    else:
        says = _("Start on {a}, and do not move at all. Where are you?", a=a)
    on.ask(says, a, sign, b)


def _across(step: Calculation, on: Chalkboard, line: SignedLine) -> None:
    (a, sign, b), end = step[:3], step.result
    line.arrow(a, end, _move(sign, b))
    line.jump(a, 0, "?")
    says = joined(GOING[sign].fill(a=a, b=b), _("Stop at zero first. How far is that?"))
    used = on.ask_for(says, f"{Number(a)} {sign} {GAP} = 0", size(a))
    line.jump(a, 0, _move(sign, used))
    line.jump(0, end, "?")
    says = _("You have gone {used} of the {b}. How far past zero does the rest go?", used=used, b=b)
    far = on.ask(says, b, "−", used)
    line.jump(0, end, _move(sign, far))
    if end < 0:
        line.land_below(far)


def _below(step: Calculation, on: Chalkboard, line: SignedLine) -> None:
    a, b, end = step.a, step.b, step.result
    line.jump(a, end, _move(step.sign, b))
    if change(step) < 0:
        says = _("Start {far} below zero. Go {b} further left. How far below zero is that?")
        known, wanted = line.over, line.under
    else:
        says = _("Start {far} below zero. Go {b} to the right. How far below zero are you still?")
        known, wanted = line.under, line.over
    known(a, 0, size(a))
    wanted(end, 0, "?")
    far = on.ask(says.fill(b=b, far=size(a)), *sizes(step))
    wanted(end, 0, far)
    line.land_below(far)


def _move(sign: str, by: Exact) -> Words:
    return Maths(f"{sign} {signed(by)}")
