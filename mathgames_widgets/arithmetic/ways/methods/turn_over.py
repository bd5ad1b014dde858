"""2⁄3 ÷ (3⁄4) is 2⁄3 × 4⁄3."""

from ....language.phrases import Maths, Words, _
from ...expression import Exact, signed
from ...written import fraction, top_and_bottom
from ..marks import Label, Stroke
from ..renaming import as_fraction, on_fractions
from ..way import CLUMSY, Calculation, Chalkboard

TITLE = _("Turn it over and multiply")
EXAMPLE = "2⁄3 ÷ (3⁄4)"
ABOVE, BELOW = 58, 220


def fit(step: Calculation) -> float:
    return CLUMSY if on_fractions(step, "÷") else 0


def work(step: Calculation, on: Chalkboard) -> None:
    def second(y: float, words: Words | Exact) -> None:
        on.draw(Label(320, y, words, 44, "orange", room=150), f"second {y}")

    def result(words: Words) -> None:
        on.draw(Label(410, BELOW, words, 44, align="start", room=180), "result")

    for y, sign in ((ABOVE, "÷"), (BELOW, "×")):
        on.draw(Label(110, y, step.a, 44, "blue", room=160))
        on.draw(Label(218, y, Maths(sign), 44))
    for x in (218, 320):
        on.draw(Stroke(x, ABOVE + 54, 0, BELOW - ABOVE - 108, "soft", 3, arrow=True))
    second(ABOVE, step.b)
    second(BELOW, "?")
    b = as_fraction(on, step.b, lambda words: second(ABOVE, words))
    top, bottom = top_and_bottom(b)

    def check(turned: str) -> None:
        words = Maths(f"{signed(b)} × {turned} = 1")
        on.draw(Label(350, (ABOVE + BELOW) / 2, words, 26, "soft", "start", 240), "check")

    says = _("Turn {b} over: swap its top and its bottom.")
    if bottom == 1:
        says = _("Turn {b} over. A whole number has a bottom of 1.")
    check("?")
    turned = on.ask_for(says.fill(b=b), f"{signed(b)} × □ = 1", fraction(bottom, top))
    check(signed(turned))
    second(BELOW, turned)
    result(Maths("= ?"))
    times = Calculation(step.a, "×", turned)
    says = _("Dividing by {b} is the same as multiplying by {turned}.", b=b, turned=turned)
    on.ask_for(says, f"{times} = □", step.result, times)
    result(Maths(f"= {signed(step.result)}"))
