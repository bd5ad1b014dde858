"""612 ÷ 6 is 600 ÷ 6 and 12 ÷ 6."""

from ....language.phrases import Maths, _
from ...expression import GAP
from ..area import Area, pieces
from ..groups import MOST
from ..way import USUAL, Calculation, Chalkboard

TITLE = _("Divide in chunks")
EXAMPLE = "612 ÷ 6"


def fit(step: Calculation) -> float:
    return USUAL if step.wholes("÷") and step.b > 1 and pieces(int(step.result))[1:] else 0


def work(step: Calculation, on: Chalkboard) -> None:
    left, b, counts = int(step.a), int(step.b), pieces(int(step.result))
    area, end = Area(on, counts, [b]), len(counts)
    area.foot(Maths(step))
    for column, count in enumerate(counts):
        chunk = count * b
        if chunk < left:
            area.cell(column + 1, 0, "", "white", end)
        if chunk < left and b > MOST:  # beyond the times tables, no chunk can be seen at a glance
            area.cell(column, 0, "?", "gold")
            area.over(column, count)
            says = _("Take {count} groups of {b} out of {left}. How much is that?")
            on.ask(says.fill(count=count, b=b, left=left), count, "×", b)
            area.cell(column, 0, chunk, "sky")
        else:
            area.cell(column, 0, chunk, "sky")
            area.over(column, "?")
            says = _("Take {chunk} out of {left}. It is easy to divide by {b}.")
            says = says.fill(chunk=chunk, left=left, b=b)
            on.ask(says if chunk < left else _("Divide the last chunk."), chunk, "÷", b)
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
