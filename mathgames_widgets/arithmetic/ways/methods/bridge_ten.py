"""9 + 6 is 9 + 1, and 5 more. 15 − 7 is 15 − 5, and 2 less."""

from ....language.phrases import Maths, _
from ...expression import GAP
from ..ten_frames import TenFrames
from ..way import NEAT, Calculation, Chalkboard

TITLE = _("Go through ten")
EXAMPLE = "9 + 6"


def fit(step: Calculation) -> float:
    if not step.wholes("+−"):
        return 0
    a, b = step.a, step.b
    if step.sign == "−":
        return NEAT if 10 < a < 10 + b < 20 else 0
    return 0 if not max(a, b) < 10 < a + b else NEAT + 0.5 if max(a, b) >= 8 else NEAT - 0.5


def work(step: Calculation, on: Chalkboard) -> None:
    frames = TenFrames(on, 20)
    frames.above(Maths(step))
    a, b = int(max(step.a, step.b)), int(min(step.a, step.b))
    (_add if step.sign == "+" else _take)(a, b, frames, on)
    frames.above(Maths(f"{step} = {step.result}"))


def _add(a: int, b: int, frames: TenFrames, on: Chalkboard) -> None:
    needed, rest = 10 - a, a + b - 10
    frames.put(range(a), "sky")
    frames.put(range(10, 10 + b), "peach")
    frames.count(0, a)
    frames.count(1, b, "orange")
    on.ask_for(_("How many more does {a} need, to make 10?", a=a), f"{a} + {GAP} = 10", needed)
    frames.put(range(a, 10), "peach", first=10 + rest)
    frames.count(0, Maths(f"{a} + {needed} = 10"))
    frames.count(1, Maths(f"{b} − {needed}"), "orange")
    on.ask(
        _("Move {needed} across. How many of the {b} are left?", needed=needed, b=b), b, "−", needed
    )
    frames.count(0, 10)
    frames.count(1, rest, "orange")
    on.ask(_("Now you have a full ten, and {rest} more.", rest=rest), 10, "+", rest)


def _take(a: int, b: int, frames: TenFrames, on: Chalkboard) -> None:
    over, rest = a - 10, b - (a - 10)
    frames.put(range(a), "sky")
    on.ask_for(_("Go down to 10 first. How many do you take?"), f"{a} − {GAP} = 10", over)
    frames.cross_out(range(10, a))
    frames.count(0, 10)
    frames.count(1, Maths(f"− {over}"), "orange")
    says = _("You must take {b}, and have taken {over}. How many more?", b=b, over=over)
    on.ask(says, b, "−", over)
    frames.cross_out(range(10 - rest, 10))
    frames.count(0, Maths(f"10 − {rest}"))
    on.ask(_("Take {rest} from the full ten.", rest=rest), 10, "−", rest)
    frames.count(0, Maths(f"10 − {rest} = {a - b}"))
