"""A puzzle's stage is the level of the oldest idea in it. Its work only ranks it within that."""

import re

from ..arithmetic.expression import Expression, Statement, numbers, sides_of
from ..arithmetic.steps import Step, work
from .needs import TABLES

STAGE = 50
"""More than the work of any puzzle that is dealt."""
CUTS = (STAGE, 2 * STAGE, 3 * STAGE, 4 * STAGE)
SMALL = 20


def graded(stage: int, effort: float) -> float:
    """A difficulty to go with `CUTS`."""
    return round(STAGE * (stage - 1) + effort, 3)


def stage_of(tree: Expression | Statement) -> int:
    """That of its steps, or 4 if the order of operations matters."""
    return max(stage_of_steps(tree), 4 if any(map(_out_of_order, sides_of(tree))) else 1)


def stage_of_steps(tree: Expression | Statement) -> int:
    met = [number for side in sides_of(tree) for number in numbers(side)]
    counting = all(number >= 0 and number.denominator == 1 for number in met)
    return max([1 + (max(met) > SMALL) if counting else 3, *map(_stage, work(tree))])


def _out_of_order(side: Expression) -> bool:
    """Whether × or ÷ comes after + or −, or before a bracket."""
    return re.search(r" [+−] .*[×÷]|[×÷] \([^ )]+ ", str(side)) is not None


def _stage(step: Step) -> int:
    a, sign, b, made = step.part.left.value, step.part.sign, step.part.right.value, step.result or 0
    if b < 0 or (a < 0 and sign != "+"):
        return 5
    if min(a, made) < 0 or any(number.denominator > 1 for number in (a, b, made)):
        return 4
    if sign in "×÷":
        return 3 + (max(b, a if sign == "×" else made) > TABLES)
    return 1 + (max(a, made) > SMALL)
