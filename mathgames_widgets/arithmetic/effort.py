"""How much work a sum is for a child, read off its steps. It has not been fitted to people."""

from math import log2

from .expression import Expression, Statement, size
from .steps import Step, work

SIGN = {"+": 1.0, "−": 1.5, "×": 2.5, "÷": 3.0}
SIZE, CARRY, BELOW_ZERO, FRACTION, OUT_OF_ORDER = 0.6, 1.5, 2.5, 5.0, 1.5


def effort(tree: Expression | Statement) -> float:
    return sum(map(_step_effort, work(tree)))


def _step_effort(step: Step) -> float:
    a, sign, b, result = (
        step.part.left.value,
        step.part.sign,
        step.part.right.value,
        step.result or 0,
    )
    met = (a, b, result)
    carries = sign in "+−" and (a % 10 + b % 10 >= 10 if sign == "+" else a % 10 < b % 10)
    return (
        SIGN[sign]
        + SIZE * (log2(1 + max(map(size, met))) + log2(1 + min(map(size, met))))
        + CARRY * (carries and min(met) >= 0)
        + BELOW_ZERO * (min(met) < 0) * (2 if min(a, result) < 0 < max(a, result) else 1)
        + FRACTION * any(number.denominator > 1 for number in met)
        + OUT_OF_ORDER * ("right" in step.path[1:] or "inside" in step.path or step.kind == "rank")
    )
