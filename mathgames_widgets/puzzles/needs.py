"""Which skill a sum needs most. It is read off the sum, so anybody's puzzle counts towards one."""

from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import (
    RANK,
    Brackets,
    Exact,
    Expression,
    Gap,
    Number,
    Operation,
    Statement,
    bare,
    has_gap,
    numbers,
    sides_of,
)
from ..arithmetic.gaps import filled
from ..arithmetic.written import is_decimal, is_fraction, is_mixed

TABLES = 12
"""The times tables go up to this."""
_VERBS = {"+": "add", "−": "subtract", "×": "multiply", "÷": "divide"}


def skill_for(asked: Expression | Statement) -> str:
    """Nothing, if there is nothing to work out."""
    if Explanation(asked).value is None:
        return ""
    if isinstance(asked, Statement) and asked.relation != "=":
        return skill_to_compare(asked)
    sides = sides_of(asked)
    undone = [side for side in sides if has_gap(side) and not isinstance(side, Gap)]
    if undone and len(_operations(undone[0])) > 1:
        return "two_step_equations"
    if order := _order(sides):
        return order
    if isinstance(asked, Statement) and has_gap(asked):
        sides = sides_of(filled(asked, Number(Explanation(asked).value or 0)))
    steps = [step for side in sides for step in _operations(side)]
    if beyond := next(filter(None, map(_beyond_whole_numbers, reversed(steps))), ""):
        return beyond
    if not steps:
        return skill_to_compare(asked) if isinstance(asked, Statement) else ""
    if len(sides) > 1 and all(map(_operations, sides)):
        return "equals_sign"
    if undone:
        bond = steps[0].sign == "+" and (steps[0].value <= 20 or steps[0].value in (100, 1000))
        return "number_bonds" if bond else "missing_number"
    return _in_whole_numbers(steps[-1])


def skill_to_compare(asked: Statement) -> str:
    sides = sides_of(asked)
    met = [*(side.value for side in sides), *(n for side in sides for n in numbers(side))]
    if any(map(is_fraction, met)):
        return "compare_fractions"
    if any(map(is_decimal, met)):
        return "compare_decimals"
    return _order(sides) or ("compare_integers" if min(met) < 0 else "compare_numbers")


def _operations(tree: Expression) -> list[Operation]:
    """The last to be done comes last."""
    tree = bare(tree)
    return (
        []
        if isinstance(tree, Number)
        else [*_operations(tree.left), *_operations(tree.right), tree]
    )


def _order(sides: list[Expression]) -> str:
    for steps in map(_operations, sides):
        if any(isinstance(part, Brackets) for step in steps for part in (step.left, step.right)):
            return "work_brackets"
        signs = {step.sign for step in steps}
        if len({RANK[sign] for sign in signs}) > 1 or signs == {"×", "÷"}:
            return "order_of_operations"
    return ""


def _beyond_whole_numbers(step: Operation) -> str:
    a, sign, b = step.left.value, step.sign, step.right.value
    parts: list[Exact] = [number for number in (a, b) if not isinstance(number, int)]
    if any(map(is_mixed, parts)):
        return "mixed_numbers"
    if parts and all(map(is_decimal, parts)):
        return "add_decimals" if sign in "+−" else "multiply_decimals"
    if sign == "×" and len(parts) == 1 and isinstance(step.value, int):
        return "fraction_of_amount"
    if parts:
        return f"{_VERBS[sign]}_fractions"
    if min(a, b, step.value) >= 0:
        return ""
    return "subtract_past_zero" if sign == "−" and b >= 0 else f"{_VERBS[sign]}_integers"


def _in_whole_numbers(step: Operation) -> str:
    a, b, result = step.left.value, step.right.value, step.value
    if step.sign == "+":
        return "add_within_20" if result <= 20 else "add_larger"
    if step.sign == "−":
        return "subtract_within_20" if a <= 20 else "subtract_larger"
    if step.sign == "÷":
        fact = max(b, result) <= TABLES and isinstance(result, int)
        return "division_facts" if fact else "divide_larger"
    if max(a, b) <= TABLES:
        return "times_tables"
    in_tens = all(int(str(number).rstrip("0") or 0) <= TABLES for number in (a, b))
    return "multiply_by_tens" if in_tens else "multiply_larger"
