"""□ − 4 = 9 is an arrow from the gap to 9, and + 4 is the arrow back."""

from ....language.phrases import Maths, Words, _, joined
from ...expression import GAP, OPPOSITE, Brackets, Exact, Gap, Number, Operation, has_gap
from ..marks import WIDE, Box, Label, Paint, Stroke
from ..tiles import heading, tile, unknown
from ..way import CLUMSY, Calculation, Chalkboard

TITLE = _("Work backwards")
EXAMPLE = "□ − 4 = 9"
UNDOING = {
    "+": _("Go back from {total}. To undo adding {b}, take away {b}."),
    "−": _("Go back from {total}. To undo taking away {b}, add {b}."),
    "×": _("Go back from {total}. To undo multiplying by {b}, divide by {b}."),
    "÷": _("Go back from {total}. To undo dividing by {b}, multiply by {b}."),
}
BETWEEN = {
    "−": _("Going back, {b} plus the gap makes {a}. So take {b} away from {a}."),
    "÷": _("Going back, {b} times the gap makes {a}. So divide {a} by {b}."),
}


def fit(step: Calculation) -> float:
    return CLUMSY if step.undoes else 0


def work(step: Calculation, on: Chalkboard) -> None:
    assert step.undoes
    sign, gap_first = step.undoes.sign, has_gap(step.undoes.left)
    on_the_arrows = sign in BETWEEN and not gap_first
    says: Words = (BETWEEN if on_the_arrows else UNDOING)[sign].fill(
        a=step.a, b=step.b, total=step.total
    )
    if not (gap_first or on_the_arrows):
        says = joined(_("Either order will do."), says)

    def draw(gap: Exact | None) -> None:
        start, by = (step.a, gap) if on_the_arrows else (gap, step.b)
        heading(on, step, found=gap is not None)
        paint: Paint = "sky" if on_the_arrows else "gold"
        first = unknown(step) if start is None else start
        tile(on, "start", Box(20, 128, 170, 80, paint, radius=14), first)
        tile(on, "end", Box(410, 128, 170, 80, "sky", radius=14), step.total)
        on.draw(Stroke(196, 146, 208, 0, "blue", 4, 24, arrow=True), "there")
        on.draw(Stroke(404, 190, -208, 0, "orange", 4, -24, arrow=True), "back")
        on.draw(Label(WIDE / 2, 94, _doing(step, sign, by), 28, "blue"), "doing")
        on.draw(Label(WIDE / 2, 244, _doing(step, OPPOSITE[sign], by), 28, "orange"), "undoing")

    draw(None)
    draw(on.ask(says, step.a, step.sign, step.b))


def _doing(step: Calculation, sign: str, by: Exact | None) -> Words:
    """Such as × (−3), with the brackets that it has in a sum."""
    assert step.undoes
    done = Operation(Gap(), sign, step.undoes.right if by is None else Number(by))
    if isinstance(done.right, Operation):
        done = Operation(Gap(), sign, Brackets(done.right))
    return Maths(str(done)[2:].replace(GAP, "?"))
