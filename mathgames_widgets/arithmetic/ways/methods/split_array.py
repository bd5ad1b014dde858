"""7 × 8 is 5 × 8 and 2 × 8."""

from ....language.phrases import Maths, _
from ..marks import WIDE, Dot, Label, Paint
from ..way import NEAT, Calculation, Chalkboard

TITLE = _("Split the dots")
EXAMPLE = "7 × 8"
TOP, TALL, APART = 42, 190, 70


def fit(step: Calculation) -> float:
    few, many = sorted(step.wholes("×") or (0, 0))
    return NEAT - 0.5 if few >= 3 and 6 <= many <= 12 and 10 not in (few, many) else 0


def work(step: Calculation, on: Chalkboard) -> None:
    few, many = sorted((int(step.a), int(step.b)))
    split, rows = (few, many) if few > 5 and many < 10 else (many, few)
    known = 10 if split > 10 else 5
    cell = min(40, TALL / rows, 360 / split)
    left, top = (WIDE - split * cell - APART) / 2, TOP + (TALL - rows * cell) / 2
    on.draw(Label(left - 14, TOP + TALL / 2, rows, 28, align="end"))

    def block(start: int, columns: int, paint: Paint) -> float:
        """Draws it, and returns its middle."""
        x = left + start * cell + APART * (paint == "orange")
        for n in range(columns * rows):
            across, down = divmod(n, rows)
            dot = Dot(
                x + (across + 0.5) * cell, top + (down + 0.5) * cell, 0.4 * cell, paint, "none"
            )
            on.draw(dot, f"dot {start * rows + n}")
        on.draw(Label(x + columns * cell / 2, top - 20, columns, 28, paint))
        return x + columns * cell / 2

    first = _("Split {split} into {known} and {rest}. Start with the blue dots.")
    first = first.fill(split=split, known=known, rest=split - known)
    blocks: list[tuple[int, float, Paint]] = [
        (known, block(0, known, "blue"), "blue"),
        (split - known, block(known, split - known, "orange"), "orange"),
    ]
    y = top + rows * cell + 24
    for (columns, x, ink), says in zip(blocks, (first, _("Now the orange dots.")), strict=True):
        on.draw(Label(x, y, "?", 30, ink), ink)
        a, b = (columns, rows) if split == step.a else (rows, columns)
        on.draw(Label(x, y, on.ask(says, a, "×", b), 30, ink), ink)
    on.draw(Label(blocks[0][1] + (split * cell / 2 + APART) / 2, y, "+", 30))
    on.ask(_("Put the two parts together."), known * rows, "+", (split - known) * rows)
    on.draw(Label(blocks[1][1] + 28, y, Maths(f"= {step.result}"), 30, align="start"))
