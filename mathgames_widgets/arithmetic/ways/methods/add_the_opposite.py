"""5 − (−3) is 5 + 3, since 3 is as far above zero as −3 is below it."""

from ....language.phrases import Maths, Words, _
from ...expression import Exact
from ..marks import WIDE, Box, Dot, Label, Stroke
from ..signs import ask_opposite, is_signed, paint
from ..tiles import tile
from ..way import NEAT, Calculation, Chalkboard

TITLE = _("Add the opposite")
EXAMPLE = "5 − (−3)"
UPPER, LOWER, HIGH, LINE, REACH = 12, 112, 56, 228, 130


def fit(step: Calculation) -> float:
    return NEAT + 0.5 if is_signed(step, "−") and step.b < 0 else 0


def work(step: Calculation, on: Chalkboard) -> None:
    a, b = step.a, step.b
    for y, sign in ((UPPER, "−"), (LOWER, "+")):
        tile(on, f"start {y}", Box(14, y, 140, HIGH, paint(a), radius=10), a, 30)
        on.draw(Label(184, y + HIGH / 2, Maths(sign), 40))
    tile(on, "taken", Box(214, UPPER, 140, HIGH, "peach", radius=10), b, 30)
    for x in (184, 284):
        on.draw(Stroke(x, UPPER + HIGH + 8, 0, LOWER - UPPER - HIGH - 16, "soft", 3, arrow=True))
    on.draw(Label(300, 90, _("opposite"), 20, "soft", "start", room=200))
    _mirror(on, b)
    _added(on, "?")
    says = _("Taking away a number is adding its opposite. What is the opposite of {b}?", b=b)
    plain = ask_opposite(on, says, step)
    _added(on, plain.b)
    on.draw(Label(384, LOWER + HIGH / 2, Maths("="), 40))
    answer = Box(414, LOWER, 172, HIGH, "gold", radius=10)
    tile(on, "answer", answer, "?", 30)
    found = on.ask(_("So add {b} to {a}.", a=a, b=plain.b), a, "+", plain.b)
    tile(on, "answer", answer, found, 30)


def _mirror(on: Chalkboard, b: Exact) -> None:
    """Opposites are equally far from zero."""
    middle = WIDE / 2
    on.draw(Stroke(middle - REACH - 60, LINE, 2 * REACH + 120, weight=3))
    on.draw(Stroke(middle, LINE - 12, 0, 24, weight=4))
    on.draw(Label(middle, LINE + 30, 0))
    on.draw(Stroke(middle - 4, LINE - 10, 4 - REACH, 0, "orange", 3, 22, arrow=True))
    on.draw(Stroke(middle + 4, LINE - 10, REACH - 4, 0, "blue", 3, 22, arrow=True))
    on.draw(Dot(middle - REACH, LINE, 7, "orange"))
    on.draw(Dot(middle + REACH, LINE, 7, "blue"))
    on.draw(Label(middle - REACH, LINE + 30, b, 22, "orange", room=200))


def _added(on: Chalkboard, words: Words | Exact) -> None:
    box = Box(214, LOWER, 140, HIGH, "gold" if words == "?" else "sky", radius=10)
    tile(on, "added", box, words, 30)
    on.draw(Label(WIDE / 2 + REACH, LINE + 30, words, 22, "blue", room=200), "opposite")
