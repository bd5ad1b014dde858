"""□ − 4 = 9 is a whole bar, whose parts are 9 and 4."""

from ....language.phrases import Words, _
from ...expression import Exact, has_gap
from ..marks import WIDE, Box, Label, Paint, Stroke
from ..tiles import heading, tile, unknown
from ..way import NEAT, Calculation, Chalkboard

TITLE = _("Draw a bar")
EXAMPLE = "□ − 4 = 9"
LEFT, LONG, THICK, UPPER, LOWER = 20, WIDE - 40, 70, 76, 154
MOST_PARTS = 12


def fit(step: Calculation) -> float:
    if not step.undoes or min(step.a, step.b, step.result) <= 0:
        return 0
    count = step.result if _counts_parts(step) else step.b
    return NEAT if step.sign in "+−" or (isinstance(count, int) and count > 1) else 0


def _counts_parts(step: Calculation) -> bool:
    """In 12 ÷ □ = 3 the size of a part is known, and not how many there are."""
    return bool(step.undoes and step.undoes.sign == "÷" and has_gap(step.undoes.right))


def work(step: Calculation, on: Chalkboard) -> None:
    says = {
        "+": _("The parts are {a} and {b}. Add them to find the whole."),
        "−": _("The whole is {a}. One part is {b}. Take it away to find the other part."),
        "×": _("There are {b} equal parts, and each is {a}. Multiply to find the whole."),
        "÷": _("The whole is {a}. Share it into {b} equal parts. How big is one part?"),
    }[step.sign]
    if _counts_parts(step):
        says = _("The whole is {a}. Each part is {b}. How many parts fit?")
    _draw(step, on, unknown(step))
    found = on.ask(says.fill(a=step.a, b=step.b), step.a, step.sign, step.b)
    on.rub_out(*on.frames[-1])
    _draw(step, on, found)


def _draw(step: Calculation, on: Chalkboard, gap: Words | Exact) -> None:
    heading(on, step, found=isinstance(gap, Exact))
    whole_is_missing = step.sign in "+×"
    bar = Box(LEFT, UPPER, LONG, THICK, "gold" if whole_is_missing else "sky", radius=6)
    tile(on, "whole", bar, gap if whole_is_missing else step.a)
    if step.sign == "+":
        _two_parts(on, step.a / step.result, (step.a, "sky"), (step.b, "peach"))
    elif step.sign == "−":
        _two_parts(on, step.b / step.a, (step.b, "peach"), (gap, "gold"))
    elif step.sign == "×":
        _equal_parts(on, step.b, step.a, "peach")
    elif _counts_parts(step):
        _equal_parts(on, gap, step.b, "peach")
    else:
        _equal_parts(on, step.b, gap, "gold")


def _two_parts(on: Chalkboard, share: float | Exact, *parts: tuple[Words | Exact, Paint]) -> None:
    """To scale, unless a part would be too short for its number."""
    first = LONG * min(max(float(share), 0.2), 0.8)
    for (words, paint), x, wide in zip(parts, (0, first), (first, LONG - first), strict=True):
        tile(on, f"part {paint}", Box(LEFT + x, LOWER, wide, THICK, paint, radius=6), words)


def _equal_parts(on: Chalkboard, count: Words | Exact, each: Words | Exact, paint: Paint) -> None:
    """Too many to draw, or a number of them that is still to be found, trail off in dots."""
    most = min(MOST_PARTS, 40 // len(str(each)))
    drawn = count if isinstance(count, int) and count <= most else 0
    wide = LONG / (drawn or 5)
    for n in range(drawn or 1):
        tile(on, f"part {n}", Box(LEFT + n * wide, LOWER, wide, THICK, paint, radius=6), each)
    if not drawn:
        rest = Box(LEFT + wide, LOWER, LONG - wide, THICK, radius=6, dashed=True)
        tile(on, "rest", rest, "…")
    on.draw(Stroke(LEFT, 234, LONG, ink="blue", weight=3), "all")
    on.draw(Label(WIDE / 2, 256, _("{count} equal parts", count=count), 24, "blue"), "count")
