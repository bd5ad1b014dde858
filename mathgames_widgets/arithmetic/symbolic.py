"""Trees as sympy objects. They are built part by part, since sympy's parser runs `eval`."""

from collections.abc import Callable
from typing import Any

import sympy

from .expression import Brackets, Number, Operation, Statement, Tree

_RELATIONS = {"=": sympy.Eq, "<": sympy.Lt, ">": sympy.Gt, "≤": sympy.Le, "≥": sympy.Ge}


def to_sympy(tree: Tree, leaf: Callable[[Any], Any] = sympy.Rational) -> Any:
    """The tree with nothing worked out yet; sympy's `doit()` does that. `leaf` converts numbers."""
    match tree:
        case Number(value):
            return leaf(value)
        case Brackets(inside):
            return to_sympy(inside, leaf)
        case Statement(left, relation, right):
            return _RELATIONS[relation](to_sympy(left, leaf), to_sympy(right, leaf), evaluate=False)
        case Operation(left, sign, right):
            second = to_sympy(right, leaf)
            if sign == "−":
                second = -second if second.is_Number else sympy.Mul(-1, second, evaluate=False)
            elif sign == "÷":
                second = sympy.Pow(second, -1, evaluate=False)
            join = sympy.Add if sign in "+−" else sympy.Mul
            return join(to_sympy(left, leaf), second, evaluate=False)
