"""43 + 5 is 40, and 3 + 5. 40 − 7 is 30, and 10 − 7."""

from ....language.phrases import Maths, Words, _
from ...expression import GAP, Exact
from ..marks import Box, Label, Paint, Stroke
from ..place_value import parts, unit
from ..way import USUAL, Calculation, Chalkboard

TITLE = _("Split off a part")
EXAMPLE = "43 + 5"
LEFT, MIDDLE, RIGHT, CARD = 165, 265, 365, 150


def _split(step: Calculation) -> tuple[int, int, int]:
    """What is kept, the part that is worked with, and what is added to it or taken from it."""
    a, b = int(step.a), int(step.b)
    if step.sign == "+" and len(parts(b)) > 1:
        a, b = b, a
    part = a // unit(b) % 10 * unit(b)
    if step.sign == "−" and part < b:
        part += 10 * unit(b)
    return a - part, part, b


def fit(step: Calculation) -> float:
    if not step.wholes("+−") or max(step.a, step.result) >= 10**6:
        return 0
    kept, part, amount = _split(step)
    if not (kept and part) or len(parts(amount)) > 1 or kept == step.result:
        return 0
    return USUAL + (0.3 if part + amount > 10 * unit(amount) and amount < 10 else 0.6)


def work(step: Calculation, on: Chalkboard) -> None:
    kept, part, amount = _split(step)
    _card(on, MIDDLE, 8, kept + part, "white")
    for x in (LEFT, RIGHT):
        on.draw(Stroke(MIDDLE, 52, x - MIDDLE, 26))
    _card(on, LEFT, 78, kept, "sky")
    _card(on, RIGHT, 78, part, "peach")
    change = Maths(f"{step.sign} {amount}")
    on.draw(Label(RIGHT + CARD / 2 + 12, 100, change, 30, "orange", "start", room=140))
    on.draw(Stroke(RIGHT, 126, 0, 22, "orange", 3, arrow=True))
    _card(on, RIGHT, 154, "?", "peach")
    says = _("Split {whole} into {large} and {small}. Take {amount} from the {part}.")
    if step.sign == "+":
        says = _("Split {whole} into {large} and {small}. Add {amount} to the {part}.")
    small, large = sorted((kept, part))
    says = says.fill(whole=kept + part, large=large, small=small, part=part, amount=amount)
    made = on.ask(says, part, step.sign, amount)
    _card(on, RIGHT, 154, made, "peach")
    on.draw(Stroke(LEFT, 126, 0, 22, "blue", 3, arrow=True))
    _card(on, LEFT, 154, kept, "sky")
    on.draw(Label(MIDDLE, 176, Maths("+"), 30))
    for x in (LEFT, RIGHT):
        on.draw(Stroke(x, 198, MIDDLE - x, 28))
    _card(on, MIDDLE, 226, "?", "gold")
    says = _("Put {kept} and {made} together.", kept=kept, made=made)
    on.ask_for(says, f"{step} = {GAP}", step.result, Calculation(kept, "+", made))
    _card(on, MIDDLE, 226, step.result, "gold")


def _card(on: Chalkboard, x: float, y: float, words: Words | Exact, paint: Paint) -> None:
    on.draw(Box(x - CARD / 2, y, CARD, 44, paint, radius=10), f"card {x} {y}")
    on.draw(Label(x, y + 22, words, 30, room=CARD - 10), f"on card {x} {y}")
