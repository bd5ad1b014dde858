"""17⁄36 × 11⁄35 is 17 × 11 over 36 × 35."""

from ....language.phrases import Maths, Words, _
from ...expression import Exact
from ...written import fraction, top_and_bottom
from ..marks import WIDE, Label, Stroke
from ..renaming import as_fraction, on_fractions, simplify
from ..way import CLUMSY, Calculation, Chalkboard

TITLE = _("Multiply tops and bottoms")
EXAMPLE = "5⁄8 × 3⁄7"


def fit(step: Calculation) -> float:
    return CLUMSY if on_fractions(step, "×") else 0


def work(step: Calculation, on: Chalkboard) -> None:
    def show(side: int, words: Words | Exact) -> None:
        on.draw(Label(190 + 220 * side, 48, words, 36, room=180), f"side {side}")

    def row(under: bool, one: int, other: int, words: object) -> None:
        text, y = Maths(f"{one} × {other} = {words}"), 174 if under else 122
        on.draw(Label(WIDE / 2, y, text, 32, "orange" if under else "blue", room=560), f"row {y}")

    def found(words: Words) -> None:
        on.draw(Label(WIDE / 2, 238, words, 34, room=560), "found")

    show(0, step.a)
    on.draw(Label(WIDE / 2, 48, Maths("×"), 36))
    show(1, step.b)
    a = top_and_bottom(as_fraction(on, step.a, lambda words: show(0, words)))
    b = top_and_bottom(as_fraction(on, step.b, lambda words: show(1, words)))
    on.draw(Stroke(170, 148, 260, weight=3))
    row(False, a[0], b[0], "?")
    row(True, a[1], b[1], "?")
    row(False, a[0], b[0], top := on.ask(_("Multiply the tops."), a[0], "×", b[0]))
    says = _("Multiply the bottoms.")
    if 1 in (a[1], b[1]):
        says = _("Multiply the bottoms. A whole number has a bottom of 1.")
    row(True, a[1], b[1], bottom := on.ask(says, a[1], "×", b[1]))
    found("?")
    says = _("Write the new top over the new bottom.")
    simplify(
        on, on.ask_for(says, f"{step} = □", fraction(int(top), int(bottom))), step.result, found
    )
