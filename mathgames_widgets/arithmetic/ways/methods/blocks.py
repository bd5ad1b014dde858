"""40 + 7 and 47 − 7 need no exchange, so the answer can be read off the blocks."""

from ....language.phrases import Maths, _
from ...expression import GAP
from ..block_mat import MOST_PLACES, BlockMat
from ..marks import WIDE, Label
from ..place_value import parts
from ..way import CLUMSY, NEAT, Calculation, Chalkboard

TITLE = _("See it in blocks")
EXAMPLE = "40 + 7"


def fit(step: Calculation) -> float:
    if not step.wholes("+−") or not 20 < max(step.a, step.result) < 10**MOST_PLACES:
        return 0
    # One of the three numbers is the whole, and the other two are its parts.
    *pieces, whole = sorted(int(each) for each in (step.a, step.b, step.result))
    if sum(map(int, "".join(map(str, pieces)))) != sum(map(int, str(whole))):
        return 0
    return NEAT + 0.3 if {*parts(pieces[0]), *parts(pieces[1])} == {*parts(whole)} else CLUMSY


def work(step: Calculation, on: Chalkboard) -> None:
    a, b = int(step.a), int(step.b)
    places = len(str(max(a, b)))
    mat = BlockMat(on, places)
    mat.lay(a, 0, "sky")
    if step.sign == "+":
        mat.lay(b, 1, "peach")
        says = _("Put out {a} and {b} in blocks. Count each kind. What number do they make?")
    else:
        for place in range(places):
            mat.take(place, b // 10**place % 10)
        says = _("Put out {a} in blocks, and cross out {b}. What number is left?")
    line = Label(WIDE / 2, 260, Maths(step), 28)
    on.draw(line, "sum")
    on.ask_for(says.fill(a=a, b=b), f"{step} = {GAP}", step.result)
    on.draw(line._replace(words=Maths(f"{step} = {step.result}")), "sum")
