"""23 × 14 is a rectangle, cut by place value into four that are easier."""

from ....language.phrases import Maths, _, listed
from ..area import Area, pieces
from ..way import USUAL, Calculation, Chalkboard

TITLE = _("Cut up a rectangle")
EXAMPLE = "23 × 14"


def fit(step: Calculation) -> float:
    numbers = step.wholes("×")
    return USUAL if numbers and 1 not in numbers and max(len(pieces(n)) for n in numbers) > 1 else 0


def _cuts(a: int, b: int) -> tuple[list[int], list[int]]:
    """Both are cut if that makes just four pieces. Otherwise it is the one that makes fewer."""
    one, other = pieces(a), pieces(b)
    if len(one) == len(other) == 2:
        return one, other
    return (one, [b]) if len(other) == 1 or 1 < len(one) < len(other) else (other, [a])


def work(step: Calculation, on: Chalkboard) -> None:
    columns, rows = _cuts(int(step.a), int(step.b))
    area = Area(on, columns, rows)
    cells = {(x, y): wide * high for y, high in enumerate(rows) for x, wide in enumerate(columns)}
    for x, y in cells:
        area.over(x, columns[x])
        area.cell(x, y, "", "white")
    area.foot(Maths(step))
    says = _("Cut {number} into {parts}. Find the first piece.")
    if rows[1:]:
        says = _("Cut both numbers by their places. Find the first piece.")
    says = says.fill(number=sum(columns), parts=listed(columns))
    for x, y in cells:
        area.cell(x, y, "?", "gold")
        a, b = (columns[x], rows[y]) if sum(columns) == step.a else (rows[y], columns[x])
        area.cell(x, y, int(on.ask(says, a, "×", b)), "sky")
        says = _("Find the next piece.")
    total, says = cells.pop((0, 0)), _("Now add up the pieces.")
    area.cell(0, 0, total, "peach")
    for (x, y), piece in cells.items():
        area.cell(x, y, piece, "peach")
        area.foot(Maths(f"{total} + {piece} = ?"))
        total = int(on.ask(says, total, "+", piece))
        says = _("Add on the next piece.")
    area.foot(Maths(f"{step} = {total}"))
