"""□ + 5 = 12 balances. Take 5 off one pan and it tips, until 5 comes off the other."""

from ....language.phrases import Maths, Words, _
from ...expression import Exact, signed
from ..marks import WIDE, Box, Dot, Label, Paint, Stroke
from ..tiles import heading, tile, unknown
from ..way import USUAL, Calculation, Chalkboard

TITLE = _("Keep the scales level")
EXAMPLE = "□ + 5 = 12"
PAN, ARM, LEVEL, TIP, TALL = 250, 160, 160, 18, 66
MOST_BOXES = 6
Load = dict[str, tuple[Words | Exact, Paint]]
SAYS = {
    "−": (
        _("We want the box alone. Take {b} off its pan. What is left beside the box?"),
        _("The scales tip! Take {b} off the other pan too."),
    ),
    "+": (
        _("The box has {b} missing. Put {b} back. How much is missing now?"),
        _("The scales tip! Put {b} on the other pan too."),
    ),
    "÷": (
        _("We want one box alone. Divide its pan by {b}. How many boxes are left?"),
        _("The scales tip! Divide the other pan by {b} too."),
    ),
}


def fit(step: Calculation) -> float:
    undoes = step.undoes
    if not undoes or undoes.sign in (step.sign, "÷") or min(step.a, step.b, step.result) <= 0:
        return 0
    most = MOST_BOXES // len(str(unknown(step))) ** 0.5  # a box with more on it is wider
    return USUAL if step.sign != "÷" or (isinstance(step.b, int) and 1 < step.b <= most) else 0


def work(step: Calculation, on: Chalkboard) -> None:
    a, sign, b = step.a, step.sign, step.b
    first, then = (each.fill(b=b) for each in SAYS[sign])
    box: Load = {"box": (unknown(step), "gold")}
    if sign == "÷":
        beside: Load = {f"box {n}": box["box"] for n in range(1, int(b))}
    else:
        beside = {"weight": (b, "peach") if sign == "−" else (Maths(f"− {signed(b)}"), "none")}
    other: Load = {"total": (a, "sky")}
    doing = Maths(f"{sign} {signed(b)}")

    _draw(on, step, box | beside, other, doing)
    on.ask(first, b, "÷" if sign == "÷" else "−", b)
    left = Maths(f"{signed(b)} {'÷' if sign == '÷' else '−'} {signed(b)} = {int(sign == '÷')}")
    _draw(on, step, box, other, left, doing, tip=-TIP if sign == "+" else TIP)
    found = on.ask(then, a, sign, b)
    _draw(on, step, {"box": (found, "gold")}, {"total": (found, "sky")}, doing, doing)
    heading(on, step, found=True)


def _draw(
    on: Chalkboard, step: Calculation, left: Load, right: Load, *done: Words, tip: float = 0
) -> None:
    """What is done to each pan is written under it. A tip above 0 lowers the right pan."""
    on.rub_out(*on.frames[-1])
    heading(on, step)
    middle, pivot = WIDE / 2, LEVEL + 30
    on.draw(Stroke(middle, pivot, 0, 72, "soft", 10), "post")
    on.draw(Stroke(middle - 40, pivot + 74, 80, 0, "soft", 10), "foot")
    on.draw(Stroke(middle - ARM, pivot - tip, 2 * ARM, 2 * tip, weight=7), "beam")
    on.draw(Dot(middle, pivot, 9, "white"), "pivot")
    for side, load in ((-1, left), (1, right)):
        x, y = middle + side * ARM, LEVEL + side * tip
        on.draw(Stroke(x, y, 0, 30, weight=5), f"stem {side}")
        on.draw(Stroke(x - PAN / 2, y, PAN, weight=6), f"pan {side}")
        wide = min(124, PAN / len(load))
        for n, (key, (words, paint)) in enumerate(load.items()):
            at = x + (n - len(load) / 2) * wide + 2
            thing = Box(at, y - TALL - 4, wide - 4, TALL, paint, radius=8, dashed=paint == "none")
            tile(on, key, thing, words, 30)
    for side, words in zip((-1, 1), done, strict=False):
        on.draw(Label(middle + side * 170, 246, words, 28, "orange", room=240), f"done {side}")
