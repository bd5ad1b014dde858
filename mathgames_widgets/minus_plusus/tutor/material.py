"""Statements that suit each level. The sums are patterns: see `puzzles.patterns`."""

from dataclasses import replace

from ...arithmetic import slips
from ...arithmetic.expression import Expression, Number, Operation, Statement
from ...chance import Chance
from ...puzzles.patterns import Pattern, pattern, sizes

_SIDES = {  # the side that sets the level, and the other
    1: (["10 + 10", "20 − 9"], ["20", "20", "20", "5 + 5", "10 − 5"]),
    2: (["60 + 39", "89 + 9", "99 − 60", "99 − 9"], ["99", "60 + 39", "99 − 60"]),
    3: (["12 × 12", "12 × 12", "144 ÷ 12"], ["144", "12", "60 + 60", "99 − 60", "12 × 12"]),
    4: (
        [
            *("40 + 12 × 12", "99 − 12 × 12", "40 + 144 ÷ 12", "60 − 144 ÷ 12"),
            *("(30 − 24) × 12", "12 × (12 + 12)", "(60 + 60) ÷ 12", "144 ÷ (30 − 24)"),
        ],
        ["12", "144", "60 + 60", "99 − 60", "12 × 12"],
    ),
    5: (
        [
            *("−30 + 12 × (−12)", "30 − 12 × (−12)", "−12 × (−12) − 60", "−30 − (−144) ÷ 12"),
            *(
                "(12 − 24) × (−12)",
                "−12 × (−18 + 18)",
                "(−60 − 60) ÷ (−12)",
                "−144 ÷ (−18 − (−18))",
            ),
            *("−12 × 12 − 144 ÷ (−12)", "30 − (−18 + 18) × (−12)"),
        ],
        ["−144", "144", "−60 + 60", "−60 − (−60)", "−12 × 12", "60 + (−60)"],
    ),
}
_TEMPTING = (
    *("left_to_right", "ignores_brackets", "multiplies_first", "adds_first", "turns_it_round"),
    *("smaller_from_larger", "drops_the_carry", "counts_the_start", "table_neighbour"),
    *("sign_of_a_product", "minus_negative_goes_down", "two_minuses", "drops_the_sign"),
)
"""Slips whose answers look likely. Nobody is tempted by 27 + 15 = 312."""


def some_statement(level: int, relation: str, chance: Chance) -> Statement | None:
    """A true one. Its shape is settled first, and so says nothing of its relation."""
    firsts, others = _SIDES[level]
    shape = pattern(chance.pick(firsts))
    other = chance.pick([each for each in map(pattern, others) if each.answers & shape.answers])
    turned = chance.pick([False, False, True])
    value = chance.pick(sorted(shape.answers & other.answers))
    if (first := shape.making(value, chance)) is None:
        return None
    if relation != "=":
        near = _tempting(first, other, above=(relation == "<") != turned)
        if not near:
            return None
        value = chance.pick(near)
    second = other.making(value, chance, sizes(first))
    if second is None or (isinstance(second, Number) and sizes(second) <= sizes(first)):
        return None
    return Statement(second, relation, first) if turned else Statement(first, relation, second)


def _tempting(side: Expression, other: Pattern, above: bool) -> list[int]:
    """Values for the other side: what slips make of this one, and the nearest that there is."""
    value = int(side.value)
    beyond = {n for n in other.answers if (n > value if above else n < value)}
    slipped = (
        working.answer for name in _TEMPTING for working in slips.workings(slips.NAMED[name], side)
    )
    nearest = sorted(beyond, key=lambda n: abs(n - value))[:1]
    return [*(int(n) for n in slipped if n in beyond), *nearest]


def runs_on(made: Statement) -> Statement:
    """8 + 4 < 9 + 5 as 8 + 4 < 12 + 5, which tempts a child who thinks the answer comes next."""
    left, right = made.left, made.right
    if isinstance(left, Operation) and isinstance(right, Operation) and right.sign == "+":
        return Statement(left, "<", replace(right, left=Number(left.value)))
    return made
