"""2⁄3 × 3⁄4 is two of the three rows of 3⁄4. So too 5 × 2⁄3 is five rows, and 1⁄2 ÷ 3 is one."""

from fractions import Fraction
from itertools import product
from math import ceil

from ....language.phrases import Maths, Words, _
from ...expression import Exact
from ...written import fraction, top_and_bottom
from ..marks import Box, Label, Paint, Stroke
from ..renaming import as_fraction, on_fractions, simplify
from ..way import CLUMSY, NEAT, Calculation, Chalkboard

TITLE = _("Cut and shade")
EXAMPLE = "2⁄3 × 3⁄4"
LEFT, TOP, ACROSS, DOWN, APART, BESIDE = 120, 70, 290, 198, 5, 505


def _sides(step: Calculation) -> tuple[Exact, Exact]:
    """How far down, and how far across."""
    if step.sign == "÷":
        return Fraction(1, int(step.b)), step.a
    return (step.b, step.a) if isinstance(step.b, int) else (step.a, step.b)


def fit(step: Calculation) -> float:
    if not on_fractions(step, "×÷") or (step.sign == "÷" and not isinstance(step.b, int)):
        return 0
    down, across = _sides(step)
    rows, columns = (ceil(side) * top_and_bottom(side)[1] for side in (down, across))
    if not 1 < rows <= 16 or columns > 20 or ceil(down) * ceil(across) > 12:
        return 0
    return NEAT if rows * columns <= 80 else CLUMSY + 1


def _draw(on: Chalkboard, down: Exact, across: Exact, *, taken: bool) -> None:
    """Wholes a little apart, shaded so far across. What is `taken` is gold, so far down."""
    rows, columns = top_and_bottom(down)[1], top_and_bottom(across)[1]
    high, wide = (DOWN + APART) / ceil(down) - APART, (ACROSS + APART) / ceil(across) - APART
    for row, column in product(range(ceil(down)), range(ceil(across))):
        x, y, key = LEFT + column * (wide + APART), TOP + row * (high + APART), f"{row} {column}"
        shaded, gold = float(min(1, across - column)) * wide, float(min(1, down - row)) * high
        on.draw(Box(x, y, shaded, high, "sky", "none"), f"shade {key}")
        on.draw(Box(x, y, shaded, gold, "gold" if taken else "none", "none"), f"gold {key}")
        for n in range(1, columns):
            on.draw(Stroke(x + n * wide / columns, y, 0, high, weight=1.5), f"down {key} {n}")
        for n in range(1, rows):
            on.draw(Stroke(x, y + n * high / rows, wide, 0, "orange", 1.5), f"across {key} {n}")
        on.draw(Box(x, y, wide, high), f"whole {key}")


def work(step: Calculation, on: Chalkboard) -> None:
    down, across = _sides(step)
    far, deep = ACROSS * float(across / ceil(across)), DOWN * float(down / ceil(down))

    def above(words: Words | Exact) -> None:
        on.draw(Label(LEFT + far / 2, 30, words, 26, "blue", room=200), "across")

    def beside(words: Words | Exact) -> None:
        on.draw(Label(56, TOP + deep / 2, words, 26, "orange", room=100), "down")

    def count(y: float, what: Words, words: Words | Exact, ink: Paint = "ink") -> None:
        on.draw(Label(BESIDE, y, what, 17, "soft", room=170), f"what {y}")
        on.draw(Label(BESIDE, y + 32, words, 30, ink, room=170), f"count {y}")

    def found(words: Words) -> None:
        on.draw(Label(BESIDE, 232, words, 34, room=170), "found")

    _draw(on, down, across, taken=False)
    on.draw(Stroke(LEFT, TOP - 9, far, 0, "blue", 4))
    on.draw(Stroke(LEFT - 9, TOP, 0, deep, "orange", 4))
    above(across)
    beside(Maths(f"÷ {step.b}") if step.sign == "÷" else down)
    top, columns = top_and_bottom(as_fraction(on, across, above))
    taken, rows = top_and_bottom(as_fraction(on, down, beside))
    whole, gold = _("in one whole"), _("gold pieces")
    if rows > 1:
        count(130, whole, "?", "orange")
        says = _("Shade {across}. Cut it into {rows} rows. How many pieces make one whole?")
        on.ask(says.fill(across=across, rows=rows), rows, "×", columns)
    count(130, whole, rows * columns)
    _draw(on, down, across, taken=True)
    if step.sign == "×":
        count(50, gold, "?", "orange")
        says = _("Take {down} of the shaded part. How many pieces is that?")
        if rows == 1:
            says = _("Here are {down} lots of {across}. How many pieces are gold?")
        on.ask(says.fill(down=down, across=across), taken, "×", top)
        says = _("Write the gold pieces as a fraction of one whole.")
    else:
        says = _("One gold row is one share. What fraction of one whole is it?")
    count(50, gold, taken * top)
    found("?")
    shaded = on.ask_for(says, f"{step} = □", fraction(taken * top, rows * columns))
    simplify(on, shaded, step.result, found)
