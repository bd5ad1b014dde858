"""2 × (−4), 1 × (−4) and 0 × (−4) go up in fours, and so do −1 × (−4), −2 × (−4) and −3 × (−4)."""

from ....language.phrases import Maths, Words, _
from ...expression import GAP, Number, signed, size
from ..marks import HIGH, Box, Label, Stroke
from ..signs import are_whole, ask_result, ink, is_signed, sizes
from ..way import NEAT, USUAL, Calculation, Chalkboard

TITLE = _("Carry on a pattern")
EXAMPLE = "−3 × (−4)"
MOST_BELOW = 4
"""With more rows below zero than this, those between are left out."""
NOTICE = {
    "+": _("Now {one} is {before}, and {none} is {after}. How much did the answer go up?"),
    "−": _("Now {one} is {before}, and {none} is {after}. How much did the answer go down?"),
}
CARRY_ON = {
    "+": _("The answers go up by {by} each time. What comes after {before}?"),
    "−": _("The answers go down by {by} each time. What comes after {before}?"),
}


def _counts_down_first(step: Calculation) -> bool:
    """In a product, it is the negative number that is nearer zero which counts down."""
    return step.sign == "×" and (step.b >= 0 or step.b <= step.a < 0)


def fit(step: Calculation) -> float:
    if not (is_signed(step, "+−×") and are_whole(step.a, step.b, up_to=999)):
        return 0
    count, other = (step.a, step.b) if _counts_down_first(step) else (step.b, step.a)
    if step.sign != "×":
        return USUAL if -MOST_BELOW <= count < 0 and other > 1 else 0
    if count < -12 or other == 1:
        return 0
    return NEAT if other < 0 else USUAL


class Rows:
    """A row for each count, from 2 down to the step's own."""

    def __init__(self, on: Chalkboard, step: Calculation) -> None:
        self._on, self._step, self._first = on, step, _counts_down_first(step)
        self.last = int(step.a if self._first else step.b)
        self.skips = self.last < -MOST_BELOW
        rows = [2, 1, 0, -1, None, self.last] if self.skips else range(2, self.last - 1, -1)
        high = min(50, (HIGH - 14) / len(rows))
        self._y = {n: HIGH / 2 + (at - (len(rows) - 1) / 2) * high for at, n in enumerate(rows)}
        on.draw(Box(30, self._y[self.last] - high / 2 + 1, 386, high - 2, "gold", "none", 8))
        for n, y in self._y.items():
            words = "⋮" if n is None else Maths(f"{self.row(n)} =")
            on.draw(Label(200 if n is None else 300, y, words, 26, align="end", room=240))

    def row(self, n: int) -> Calculation:
        return self._step._replace(a=n) if self._first else self._step._replace(b=n)

    def answer(self, n: int, *, known: bool = True) -> None:
        result = self.row(n).result
        label = Label(402, self._y[n], result, 26, ink(result), "end", room=88)
        self._on.draw(label if known else label._replace(words="?", ink="ink"), f"answer {n}")

    def arrow(self, start: int, end: int, words: Words) -> None:
        top, down = self._y[start] + 4, self._y[end] - self._y[start] - 8
        self._on.draw(Stroke(432, top, 0, down, "soft", 3, arrow=True), f"arrow {end}")
        label = Label(448, top + down / 2, words, 22, "soft", "start", room=136)
        self._on.draw(label, f"by {end}")


def work(step: Calculation, on: Chalkboard) -> None:
    table = Rows(on, step)
    two, one, none = map(table.row, (2, 1, 0))
    sign, by = "+" if none.result > one.result else "−", size(none.result - one.result)
    each = Maths(f"{sign} {signed(by)}")
    table.answer(2, known=False)
    on.ask(_("Start with one that you know, at the top of the list."), two.a, two.sign, two.b)
    for n in (2, 1, 0):
        table.answer(n)
    if by != step.result:  # which is asked for last
        table.arrow(2, 1, Maths(f"{sign} ?"))
        table.arrow(1, 0, Maths(f"{sign} ?"))
        says = NOTICE[sign].fill(
            one=Maths(one), none=Maths(none), before=one.result, after=none.result
        )
        on.ask_for(says, f"{Number(one.result)} {sign} {GAP} = {Number(none.result)}", by)
    table.arrow(2, 1, each)
    table.arrow(1, 0, each)
    for n in [-1] if table.skips else range(-1, table.last - 1, -1):
        table.arrow(n + 1, n, each)
        table.answer(n, known=False)
        ask_result(on, CARRY_ON[sign].fill(by=by, before=table.row(n + 1).result), table.row(n))
        table.answer(n)
    if table.skips:
        table.answer(table.last, known=False)
        says = _("Your row is {rows} rows past zero. Each row moves {by}. How far is that in all?")
        far = on.ask(says.fill(rows=-table.last, by=by), *sizes(step))
        if step.result < 0:
            on.draw(Label(448, HIGH - 30, _("{far} in all", far=far), 22, "soft", "start", 136))
            ask_result(on, _("The answers went down, to {far} below zero.", far=far), step)
        table.answer(table.last)
