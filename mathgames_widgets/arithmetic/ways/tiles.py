"""Numbers on tiles, under the step that is being worked. A gold tile is the one to find."""

from dataclasses import replace

from ...language.phrases import Maths, Words
from ..expression import GAP, Exact, Number, bare, has_gap
from .marks import WIDE, Box, Label
from .way import Calculation, Chalkboard


def unknown(step: Calculation) -> Words:
    """What a step with a gap finds. In □ × 2 + 4 = 8 it is all of □ × 2."""
    assert step.undoes
    side = step.undoes.left if has_gap(step.undoes.left) else step.undoes.right
    return Maths(str(bare(side)).replace(GAP, "?"))


def heading(on: Chalkboard, step: Calculation, *, found: bool = False) -> None:
    result, undoes = Number(step.result), step.undoes
    if not undoes:
        text = f"{step} = {result if found else GAP}"
    elif not found:
        text = str(step)
    elif has_gap(undoes.left):
        text = str(step._replace(undoes=replace(undoes, left=result)))
    else:
        text = f"{replace(undoes, right=result)} = {Number(step.total)}"
    on.draw(Label(WIDE / 2, 32, Maths(text.replace(GAP, "?")), 30, room=WIDE - 70), "heading")


def tile(on: Chalkboard, key: str, box: Box, words: Words | Exact, size: float = 32) -> None:
    on.draw(box, key)
    x, y = box.x + box.wide / 2, box.y + box.high / 2
    on.draw(Label(x, y, words, size, room=0.9 * box.wide - 4), f"on {key}")
