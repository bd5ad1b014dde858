"""612 ÷ 6 is 600 ÷ 6 and 12 ÷ 6."""

from ....language.phrases import Maths, _
from ...expression import GAP
from ..area import Area, pieces
from ..way import USUAL, Calculation, Chalkboard

TITLE = _("Divide in chunks")


def fit(step: Calculation) -> float:
    return USUAL if step.wholes("÷") and step.b > 1 and pieces(int(step.result))[1:] else 0


def work(step: Calculation, on: Chalkboard) -> None:
    left, b, counts = int(step.a), int(step.b), pieces(int(step.result))
    area, end = Area(on, counts, [b]), len(counts)
    area.foot(Maths(step))
    for column, count in enumerate(counts):
        chunk = count * b
        area.cell(column, 0, chunk, "sky")
        area.over(column, "?")
        says = _("Divide the last chunk.")
        if chunk < left:
            area.cell(column + 1, 0, "", "white", end)
            says = _("Take a big chunk of {left} that is easy to divide by {b}. Take {chunk}.")
        on.ask(says.fill(left=left, b=b, chunk=chunk), chunk, "÷", b)
        area.over(column, count)
        if chunk < left:
            area.cell(column + 1, 0, "?", "gold", end)
            area.foot(Maths(f"{left} − {chunk} = ?"))
            left = int(on.ask(_("How much is left?"), left, "−", chunk))
            area.foot(_("{left} left to divide", left=left))
    total = " + ".join(map(str, counts))
    area.foot(Maths(f"{total} = ?"))
    part = Calculation(counts[0], "+", counts[1]) if end == 2 else None
    on.ask_for(_("Add up the answers along the top."), f"{total} = {GAP}", step.result, part)
    area.foot(Maths(f"{step} = {step.result}"))
