"""17⁄36 + 11⁄35 is 595⁄1260 + 396⁄1260. It needs no bars, so any bottoms will do."""

from ....language.phrases import Maths, Words, _, joined
from ...expression import Exact
from ...written import fraction, top_and_bottom
from ..marks import WIDE, Label, Paint, Stroke
from ..renaming import as_fraction, on_fractions, over, rename, same, shared_bottom, simplify
from ..way import CLUMSY, Calculation, Chalkboard

TITLE = _("Make the bottoms the same")
EXAMPLE = "5⁄12 + 3⁄8"
Y = 100


def fit(step: Calculation) -> float:
    return CLUMSY if on_fractions(step, "+−") else 0


def work(step: Calculation, on: Chalkboard) -> None:
    bottom = shared_bottom(step)

    def show(side: int, words: Words | Exact) -> None:
        ink: Paint = "orange" if side else "blue"
        on.draw(Label(150 + 300 * side, Y, words, 40, ink, room=280), f"side {side}")

    def below(words: Words) -> None:
        on.draw(Label(WIDE / 2, 236, words, 36, room=WIDE - 20), "below")

    show(0, step.a)
    show(1, step.b)
    a = as_fraction(on, step.a, lambda words: show(0, words))
    b = as_fraction(on, step.b, lambda words: show(1, words))
    bottoms = top_and_bottom(a)[1], top_and_bottom(b)[1]
    if bottom not in bottoms:
        left, right = (f"{each} × {bottom // each}" for each in bottoms)
        below(same(left, "?", right))
        says = _("Find a bottom that {one} and {other} both go into.")
        on.ask(says.fill(one=bottoms[0], other=bottoms[1]), bottoms[0], "×", bottom // bottoms[0])
        below(same(left, bottom, right))
    for side, number in enumerate((a, b)):
        if (by := bottom // bottoms[side]) > 1:
            x, says = 150 + 300 * side, _("Multiply the top and the bottom of {number} by {by}.")
            if isinstance(number, int):
                says = _("Each whole is {by} pieces. How many pieces make {number}?")
            for way in (-1,) if isinstance(number, int) else (-1, 1):
                on.draw(Stroke(x - 50, Y + 44 * way, 100, 0, "soft", rise=-14 * way, arrow=True))
                on.draw(Label(x, Y + 76 * way, Maths(f"× {by}"), 22, "soft"))
            show(side, same(number, over("?", bottom)))
            show(side, same(number, rename(on, says.fill(number=number, by=by), number, bottom)))
    one, other = int(a * bottom), int(b * bottom)
    alike = Calculation(fraction(one, bottom), step.sign, fraction(other, bottom))
    below(same(str(alike), over("?", bottom)))
    says = _("Add the tops.") if step.sign == "+" else _("Take one top from the other.")
    top = int(on.ask(says, one, step.sign, other))
    below(same(str(alike), over(top, "?")))
    says = _("The bottom stays the same. Write the fraction.")
    found = on.ask_for(says, f"{step} = □", top and fraction(top, bottom))
    simplify(on, found, step.result, lambda words: below(joined(Maths(f"{alike} ="), words)))
