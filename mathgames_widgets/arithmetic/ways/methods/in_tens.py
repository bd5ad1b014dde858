"""30 + 50 is 3 tens and 5 tens. So too 0.7 + 0.5 is 7 tenths and 5 tenths."""

from ....language.phrases import Maths, Series, Words, _
from ...expression import GAP
from ..marks import WIDE, Box, Label, Stroke
from ..place_names import counted, lined_up, worth
from ..ten_frames import TenFrames
from ..way import CLUMSY, NEAT, USUAL, Calculation, Chalkboard

TITLE = _("Count in tens, hundreds or tenths")
EXAMPLE = "30 + 50"


def _counts(step: Calculation) -> tuple[int, int, int]:
    """In the largest place that will do for both."""
    a, b, place = lined_up(step) or (0, 0, 0)
    while 0 <= place < 3 and a % 10 == b % 10 == 0:
        a, b, place = a // 10, b // 10, place + 1
    return a, b, place


def _most(a: int, sign: str, b: int) -> int:
    return a + b if sign == "+" else a


def fit(step: Calculation) -> float:
    a, b, place = _counts(step)
    most = _most(a, step.sign, b)
    if not (a and b and place and step.result) or most >= 10**9 or place < -3:
        return 0
    return NEAT + 0.5 if most <= 20 else USUAL + 0.2 if most <= 100 else CLUMSY


def work(step: Calculation, on: Chalkboard) -> None:
    a, b, place = _counts(step)
    one, other = counted(a, place), counted(b, place)
    most = _most(a, step.sign, b)
    if most <= 20:
        # In 300 − 200, what is written on the counters would be the answer.
        frames = TenFrames(on, most, "" if worth(place) == step.result else worth(place))
        frames.show(a, step.sign, b)
    else:
        _rename(on, 155, Maths(step.a), one)
        _rename(on, 445, Maths(step.b), other)
        on.draw(Label(WIDE / 2, 165, Maths(step.sign), 28))
    _write(on, 34, Maths(step))
    _write(on, 236, Series([one, Maths(step.sign), other], " ") if most <= 20 else "?")
    says = _("{a} is {one}. Take away {b}, which is {other}.")
    if step.sign == "+":
        says = _("{a} is {one}. Add {b}, which is {other}.")
    says = says.fill(a=step.a, one=one, b=step.b, other=other)
    total = counted(int(on.ask(says, a, step.sign, b)), place)
    _write(on, 236, total)
    says = _("That makes {total}. What number is that?", total=total)
    on.ask_for(says, f"{step} = {GAP}", step.result)
    _write(on, 236, Series([total, Maths(f"= {step.result}")], " "))


def _write(on: Chalkboard, y: float, words: Words) -> None:
    on.draw(Label(WIDE / 2, y, words, 32, "blue" if y > 99 else "ink", room=WIDE - 30), f"at {y}")


def _rename(on: Chalkboard, x: float, number: Words, count: Words) -> None:
    on.draw(Label(x, 84, number, 28, room=250))
    on.draw(Stroke(x, 104, 0, 26, "soft", 3, arrow=True))
    on.draw(Box(x - 128, 138, 256, 54, "sky" if x < WIDE / 2 else "peach", radius=10))
    on.draw(Label(x, 165, count, 26, room=246))
