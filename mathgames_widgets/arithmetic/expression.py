"""The one expression tree that checking, solving and explaining share."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ..language.notation import FRACTION_BAR
from ..language.phrases import Maths, _
from . import drawing
from .written import Exact as Exact
from .written import Written, written_like

GAP = "□"
Path = tuple[str, ...]
"""The way from a tree down to one of its parts, such as ("left", "inside")."""

OPPOSITE = {"+": "−", "−": "+", "×": "÷", "÷": "×"}
RANK = {"+": 1, "−": 1, "×": 2, "÷": 2}
RELATIONS: dict[str, Callable[[Exact, Exact], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}
TURNED = {"=": "=", "<": ">", ">": "<", "≤": "≥", "≥": "≤"}
BY_ZERO = _("{part} has no answer. We cannot divide by zero.")
_SIGNS: dict[str, Callable[[Exact, Exact], Exact]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "÷": Fraction,
}


def signed(number: Exact) -> str:
    """In the standard signs."""
    return str(number).replace("-", "−").replace("/", FRACTION_BAR)


def size(number: Exact) -> Exact:
    """How far from zero."""
    return number if number >= 0 else -number


def calculate(left: Exact, sign: str, right: Exact) -> Exact:
    """One operation. A whole result is an int; dividing by zero raises ZeroDivisionError."""
    result = _SIGNS[sign](left, right)
    if result.denominator == 1:
        return result.numerator
    return written_like(result, left, right) if Written in (type(left), type(right)) else result


class Tree:
    """What every expression and statement can do: write, draw and convert itself."""

    def __str__(self) -> str:
        return _write(self, None)

    def __repr__(self) -> str:
        return f"<{self}>"

    def around(self, path: Path) -> tuple[str, str, str]:
        """The text before the part at `path`, the part, and the text after it."""
        before, part, after = _write(self, path).split("|")
        return before, part, after

    def _repr_html_(self) -> str:
        return drawing.card(drawing.line(Maths(self)))

    def _sympy_(self) -> Any:
        return to_sympy(self)


@dataclass(frozen=True, repr=False)
class Number(Tree):
    value: Exact

    def __eq__(self, other: object) -> bool:
        """0.5 and 1⁄2 are worked in different ways, so a cache must tell them apart."""
        if not isinstance(other, Number) or type(other) is not type(self):
            return False
        same = self.value == other.value
        return same and (type(self.value) is type(other.value) is int or str(self) == str(other))


@dataclass(frozen=True, repr=False, eq=False)
class Gap(Number):
    """The number that is missing. Its value means nothing: `gaps.undo` finds it."""

    value: Exact = 0


@dataclass(frozen=True, repr=False)
class Operation(Tree):
    left: Expression
    sign: str
    right: Expression

    @property
    def value(self) -> Exact:
        return calculate(self.left.value, self.sign, self.right.value)


@dataclass(frozen=True, repr=False)
class Brackets(Tree):
    """Brackets stay in the tree, needed or not, so that it is worked as it was written."""

    inside: Operation

    @property
    def value(self) -> Exact:
        return self.inside.value


Expression = Number | Operation | Brackets


@dataclass(frozen=True, repr=False)
class Statement(Tree):
    left: Expression
    relation: str
    right: Expression

    @property
    def value(self) -> bool:
        return RELATIONS[self.relation](self.left.value, self.right.value)


def join(left: Expression, sign: str, right: Expression) -> Operation:
    """`left sign right`, with just the brackets that keep each side in one piece."""
    if isinstance(left, Operation) and RANK[left.sign] < RANK[sign]:
        left = Brackets(left)
    if isinstance(right, Operation) and RANK[right.sign] <= RANK[sign]:
        right = Brackets(right)
    return Operation(left, sign, right)


def compared(left: Expression, right: Expression) -> Statement:
    """The two, with whichever of <, = and > is true between them."""
    one, other = left.value, right.value
    return Statement(left, "=" if one == other else "<" if one < other else ">", right)


def bare(tree: Expression) -> Number | Operation:
    """The tree without brackets round the whole of it."""
    return tree.inside if isinstance(tree, Brackets) else tree


def sides_of(tree: Expression | Statement) -> list[Expression]:
    """An expression is its own one side."""
    return [tree.left, tree.right] if isinstance(tree, Statement) else [tree]


def has_gap(tree: Expression | Statement) -> bool:
    if isinstance(tree, Number):
        return isinstance(tree, Gap)
    inside = tree.inside if isinstance(tree, Brackets) else tree
    return has_gap(inside.left) or has_gap(inside.right)


def has_brackets(tree: Expression) -> bool:
    """Those that are written round one number, as in 5 − (−3), do not count."""
    if isinstance(tree, Operation):
        return has_brackets(tree.left) or has_brackets(tree.right)
    return isinstance(tree, Brackets)


def numbers(tree: Expression) -> list[Exact]:
    """The numbers in it, from left to right."""
    tree = bare(tree)
    return [tree.value] if isinstance(tree, Number) else numbers(tree.left) + numbers(tree.right)


def to_sympy(tree: Tree, leaf: Callable[[Any], Any] | None = None) -> Any:
    """With nothing worked out yet. It is built part by part, since sympy's parser runs `eval`."""
    import sympy  # slow to import

    match tree:
        case Gap():
            return sympy.Symbol("x")
        case Number(value):
            return leaf(value) if leaf else sympy.Rational(value.numerator, value.denominator)
        case Brackets(inside):
            return to_sympy(inside, leaf)
        case Statement(left, relation, right):
            sign = {"=": "==", "≤": "<=", "≥": ">="}.get(relation, relation)
            return sympy.Rel(to_sympy(left, leaf), to_sympy(right, leaf), sign, evaluate=False)
        case Operation(left, sign, right):
            second = to_sympy(right, leaf)
            if sign == "−":
                second = -second if second.is_Number else sympy.Mul(-1, second, evaluate=False)
            elif sign == "÷":
                second = sympy.Pow(second, -1, evaluate=False)
            whole = sympy.Add if sign in "+−" else sympy.Mul
            return whole(to_sympy(left, leaf), second, evaluate=False)


def _write(tree: Tree, mark: Path | None, after_sign: str = "") -> str:
    """Write a tree, with a bar on each side of the part at `mark`."""
    match tree:
        case Gap():
            text = GAP
        case Number():
            text = signed(tree.value)
            if (after_sign and tree.value < 0) or (after_sign == "÷" and FRACTION_BAR in text):
                text = f"({text})"
        case Operation():
            first = _write(tree.left, _into(mark, "left"), after_sign)
            text = f"{first} {tree.sign} {_write(tree.right, _into(mark, 'right'), tree.sign)}"
        case Brackets():
            text = f"({_write(tree.inside, _into(mark, 'inside'))})"
        case Statement():
            first = _write(tree.left, _into(mark, "left"))
            text = f"{first} {tree.relation} {_write(tree.right, _into(mark, 'right'))}"
    return f"|{text}|" if mark == () else text


def _into(mark: Path | None, name: str) -> Path | None:
    return mark[1:] if mark and mark[0] == name else None
