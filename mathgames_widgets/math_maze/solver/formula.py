"""When two expressions are the same formula, if each card were a letter of its own.

A formula is flattened into sums of products of sums, and sorted. Its sign is kept apart, since
(a − b) × (c − d) is (b − a) × (d − c).
"""

from typing import Any, NamedTuple

from ...arithmetic.expression import Exact, Expression, Number, bare


class Formula(NamedTuple):
    sign: int
    """1 or −1; or 0 if swapping equal cards changes the sign, as in 5 − 5."""
    kind: str
    parts: tuple[Any, ...]
    """A card's value; a sum's terms; or a product's factors above and below the line."""


def card(value: Exact) -> Formula:
    return Formula(1, "card", (value,))


def combine(left: Formula, sign: str, right: Formula) -> Formula:
    if sign in "+−":
        terms = sorted(_terms(left, 1) + _terms(right, 1 if sign == "+" else -1))
        flipped = sorted(Formula(-way, kind, parts) for way, kind, parts in terms)
        return Formula((terms > flipped) - (terms < flipped), "sum", tuple(max(terms, flipped)))
    (above, below), (up, down) = _factors(left), _factors(right)
    if sign == "÷":
        up, down = down, up
    parts = tuple(sorted(above + up)), tuple(sorted(below + down))
    return Formula(left.sign * right.sign, "product", parts)


def formula_of(tree: Expression) -> Formula:
    tree = bare(tree)
    if isinstance(tree, Number):
        return card(tree.value)
    return combine(formula_of(tree.left), tree.sign, formula_of(tree.right))


def _terms(formula: Formula, way: int) -> list[Formula]:
    if formula.kind != "sum":
        return [Formula(formula.sign * way, formula.kind, formula.parts)]
    way *= formula.sign or 1
    return [Formula(sign * way, kind, parts) for sign, kind, parts in formula.parts]


def _factors(formula: Formula) -> tuple[Any, ...]:
    if formula.kind == "product":
        return formula.parts
    return (Formula(1, formula.kind, formula.parts),), ()
