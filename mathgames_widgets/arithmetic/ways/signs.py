"""What the methods for negative numbers share. Below zero is orange, and above it is blue."""

from ...language.phrases import Words
from ..expression import GAP, Exact, Number, size
from .marks import Paint
from .way import Calculation, Chalkboard


def is_signed(step: Calculation, signs: str) -> bool:
    """Whether it has one of these signs, no gap, and a negative number or result."""
    return not step.undoes and step.sign in signs and min(step.a, step.b, step.result) < 0


def are_whole(*numbers: Exact, up_to: float = float("inf")) -> bool:
    return all(isinstance(each, int) and 0 < abs(each) <= up_to for each in numbers)


def ink(number: Exact) -> Paint:
    return "orange" if number < 0 else "blue" if number else "ink"


def paint(number: Exact) -> Paint:
    return "peach" if number < 0 else "sky" if number else "white"


def change(step: Calculation) -> Exact:
    """How far an adding or a taking away goes up."""
    return step.b if step.sign == "+" else -step.b


def with_opposite(step: Calculation) -> Calculation:
    """5 − (−3) as 5 + 3, and 5 + (−3) as 5 − 3."""
    return Calculation(step.a, "−" if step.sign == "+" else "+", -step.b)


def ask_opposite(on: Chalkboard, says: Words, step: Calculation) -> Calculation:
    other = with_opposite(step)
    on.ask_for(says, f"{step} = {Number(step.a)} {other.sign} {GAP}", other.b)
    return other


def sizes(step: Calculation) -> tuple[Exact, str, Exact]:
    """The sum, with no negative in it, that gives the size of the result."""
    a, b = size(step.a), size(step.b)
    if step.sign in "×÷":
        return a, step.sign, b
    return (a, "+", b) if step.a * change(step) >= 0 else (max(a, b), "−", min(a, b))


def ask_result(on: Chalkboard, says: Words, step: Calculation) -> None:
    """The step itself, when all its work is done. So it offers no smaller steps."""
    on.ask_for(says, f"{step} = {GAP}", step.result)
