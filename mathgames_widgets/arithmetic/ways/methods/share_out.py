"""7 ÷ 2 is three each, and the one that is left is cut up. 2 ÷ 8 is an eighth of each of two."""

from fractions import Fraction

from ....language.phrases import Maths, _
from ...expression import GAP, signed
from ...written import fraction, mixed
from ..groups import MOST, Groups
from ..marks import WIDE, Box, Label, Stroke
from ..way import USUAL, Calculation, Chalkboard

TITLE = _("Share it out")
EXAMPLE = "7 ÷ 2"
LEFT, LONG, THINNEST = 100, 400, 5
MOST_BARS, MOST_CUTS = 7, 20


def fit(step: Calculation) -> float:
    whole = step.decimals("÷") and isinstance(step.a, int) and isinstance(step.b, int)
    return USUAL if whole and step.result.denominator > 1 else 0


def _deal(on: Chalkboard, a: int, b: int) -> None:
    each, over = divmod(a, b)
    groups = Groups(on, b, spare=True, most=MOST if each < 1000 else 6)
    share, part = mixed(*Fraction(a, b).as_integer_ratio()), Fraction(over, b)

    def give(holds: int | str, under: str) -> None:
        for tray in groups.trays:
            groups.fill(tray, holds)
            groups.under(tray, Maths(under))

    groups.head(_("{a} shared between {b}", a=a, b=b))
    give("?", "")
    says = _("{most} of the {a} can be shared evenly. How many does each get?", most=a - over, a=a)
    on.ask_for(says, f"{b} × {GAP} = {a - over}", each, Calculation(a - over, "÷", b))
    groups.head(_("{most} of {a} shared between {b}", most=a - over, a=a, b=b))
    give(each, str(each))
    groups.fill(-1, "?", "orange")
    on.ask(_("How many are left over?"), a, "−", a - over)
    groups.fill(-1, over, "orange")
    groups.under(-1, over)
    on.ask(_("Cut up what is left, and share that too."), over, "÷", b)
    groups.head(Maths(f"{each} + {signed(part)} = ?"))
    groups.fill(-1, 0)
    on.rub_out("tray -1", "under -1")
    give(each, f"+ {signed(part)}")
    for tray in groups.trays:
        groups.add_part(tray, part)
    says = _("Put the wholes and the part together. What does each get?")
    on.ask_for(says, f"{a} ÷ {b} = {GAP}", share)
    groups.head(Maths(f"{a} ÷ {b} = {share}"))


def _cut(on: Chalkboard, a: int, b: int) -> None:
    bars, piece = min(a, MOST_BARS), LONG / b
    pitch = min(70, 150 / bars)

    def bar(y: float, high: float) -> None:
        on.draw(Box(LEFT, y, LONG, high, cells=(b if b <= MOST_CUTS else 1, 1)))

    on.draw(Label(WIDE / 2, 24, _("{a} shared between {b}", a=a, b=b), 26, room=WIDE - 20))
    for n in range(bars):
        y = 125 + (n - bars / 2) * pitch
        if a > bars and n == bars - 2:
            on.draw(Label(WIDE / 2, y + 2, "…", 24, "soft"))
            continue
        bar(y, pitch - 6)
        for key in ("", f"piece {n}"):  # one stays, and one glides down to the share
            on.draw(Box(LEFT, y, max(THINNEST, piece), pitch - 6, "gold"), key)
    on.draw(Label(LEFT / 2, 122, "?", 32, "orange"), "one")
    on.ask(_("Cut one whole into {b} equal pieces. How much is one piece?", b=b), 1, "÷", b)
    on.draw(Label(LEFT / 2, 122, Fraction(1, b), 32, room=LEFT - 10), "one")
    if a == 1:
        return
    on.draw(Stroke(14, 205, WIDE - 28, ink="soft", weight=1, dashed=True))
    bar(216, 46)
    for n in range(a) if b <= MOST_CUTS else [0]:
        wide = piece if b <= MOST_CUTS else max(THINNEST, a * piece)
        on.draw(Box(LEFT + n * piece, 216, wide, 46, "gold"), f"piece {n}")
    on.draw(Label(LEFT / 2, 239, "?", 32, "orange"), "share")
    says = _("You get one piece from each of the {a} wholes. How much is that?", a=a)
    share = on.ask_for(says, f"{a} ÷ {b} = {GAP}", fraction(a, b))
    on.draw(Label(LEFT / 2, 239, share, 32, room=LEFT - 10), "share")
    if Fraction(a, b).denominator < b:
        on.draw(Label(550, 239, Maths(f"= {signed(Fraction(a, b))}"), 32, room=90))


def work(step: Calculation, on: Chalkboard) -> None:
    (_deal if step.a > step.b else _cut)(on, int(step.a), int(step.b))
