"""The size of the answer comes from the sizes of the numbers, and its sign from a rule."""

from itertools import product

from ....language.phrases import Maths, Words, _, joined
from ...expression import Exact, Number, size
from ..marks import Box, Label
from ..signs import ask_opposite, ask_result, change, ink, is_signed, paint, sizes
from ..tiles import heading, tile
from ..way import LAST_RESORT, Calculation, Chalkboard

TITLE = _("Find the size and the sign")
EXAMPLE = "−7 × 8"
CELL, LEFT, TOP, LONG = 58, 24, 80, 250
RULES = {
    "+": _("Adding a negative is taking away its opposite. What is the opposite of {b}?"),
    "−": _("Taking away a negative is adding its opposite. What is the opposite of {b}?"),
}


def fit(step: Calculation) -> float:
    return LAST_RESORT if is_signed(step, "+−×÷") else 0


def work(step: Calculation, on: Chalkboard) -> None:
    heading(on, step)
    if not (step.a and step.b):
        _with_zero(step, on)
    elif step.sign in "×÷":
        _product(step, on)
    else:
        _sum(step, on)
    heading(on, step, found=True)


def _with_zero(step: Calculation, on: Chalkboard) -> None:
    says = {
        "+": _("Adding zero changes nothing."),
        "−": _("Taking away zero changes nothing."),
        "×": _("Zero times any number is nothing at all, even if that number is negative."),
        "÷": _("There is nothing to share, even if you divide by a negative."),
    }[step.sign]
    if step.sign == "−" and step.b:
        says = _("Taking {b} away from zero gives its opposite.", b=step.b)
    for x, number in ((40, step.a), (360, step.b)):
        tile(on, f"number {x}", Box(x, 110, 200, 90, paint(number), radius=12), number, 40)
    on.draw(Label(300, 155, Maths(step.sign), 44))
    ask_result(on, says, step)


def _product(step: Calculation, on: Chalkboard) -> None:
    on.draw(Label(LEFT + CELL / 2, TOP + CELL / 2, Maths(step.sign), 32))
    for row, column in product(range(3), repeat=2):
        a, b = (1, 1, -1)[row], (1, 1, -1)[column]
        ours = (not row or a * step.a > 0) and (not column or b * step.b > 0)
        x, y, sign = LEFT + column * CELL, TOP + row * CELL, Maths("+" if a * b > 0 else "−")
        if row or column:
            box = Box(x, y, CELL, CELL, paint(a * b) if ours else "white", "soft")
            on.draw(box if row and column else box._replace(ink="none", radius=CELL / 2))
            on.draw(Label(x + CELL / 2, y + CELL / 2, sign, 36, ink(a * b) if ours else "soft"))
    if step.result > 0:
        rule = _("The signs are the same, so the answer is positive.")
    else:
        rule = _("The signs are different, so the answer is negative.")
    _finish(step, on, _("Leave out the signs, and find the size."), rule)


def _sum(step: Calculation, on: Chalkboard) -> None:
    a, up = step.a, change(step)
    _bar(on, 0, a, up, a)
    if step.b < 0:
        _bar(on, 1, up, a, "?")
        ask_opposite(on, RULES[step.sign].fill(b=step.b), step)
    _bar(on, 1, up, a, Maths(f"{'+' if up > 0 else '−'} {Number(size(up))}"))
    if a * up > 0:
        how = _("Both go the same way from zero. Add their sizes.")
        rule = _("Both go down, so the answer is negative.") if a < 0 else ""
    else:
        how = _("One goes up and one goes down. Take the smaller size from the larger.")
        rule = _("More goes down than up, so the answer is negative.") if step.result < 0 else ""
    _finish(step, on, how, rule)


def _bar(on: Chalkboard, row: int, number: Exact, other: Exact, words: Words | Exact) -> None:
    long = LONG * max(0.55, min(1, float(size(number) / size(other))))
    tile(on, f"bar {row}", Box(LEFT, 96 + 80 * row, long, 66, paint(number), radius=6), words, 28)


def _finish(step: Calculation, on: Chalkboard, how: Words, rule: Words) -> None:
    """A positive result is its own size, so its sign is settled first."""
    part, negative = Calculation(*sizes(step)), step.result < 0

    def show(found: Words | Exact, sign: str) -> None:
        tile(on, "sign", Box(304, 130, 76, 76, "gold", radius=10), Maths(sign), 40)
        tile(on, "size", Box(388, 130, 196, 76, "gold", radius=10), found, 34)

    on.draw(Label(342, 108, _("sign"), 22, "soft", room=84))
    on.draw(Label(486, 108, _("size"), 22, "soft", room=190))
    on.draw(Label(584, 240, Maths(part), 24, "soft", "end", room=290), "sizes")
    sign = "?" if negative else "+" if step.result else " "
    show("?", sign)
    show(on.ask(how if negative else joined(rule, how), *part[:3]), sign)
    if negative:
        ask_result(on, rule, step)
        show(part.result, "−")
