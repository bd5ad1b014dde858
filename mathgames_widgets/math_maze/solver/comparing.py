"""Shows, with a letter for each card, why two solutions are or are not the same."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from ...arithmetic import drawing
from ...arithmetic.explanation import explain
from ...arithmetic.expression import (
    Brackets,
    Expression,
    Number,
    Operation,
    Statement,
    numbers,
    to_sympy,
)
from ...errors import BadValue
from ...language.phrases import Maths, Words, _
from ..aim import MAX_CARDS
from .formula import formula_of

LETTERS = "abcdef"


@dataclass(frozen=True, repr=False)
class Comparison:
    same: bool
    says: Words
    formulas: tuple[Any, ...] = ()
    """The two as sympy expressions in a, b, c…, if they use the same cards."""
    lines: tuple[tuple[str, str], ...] = ()
    """Each solution, beside itself in letters."""

    @property
    def value(self) -> bool:
        return self.same

    @property
    def message(self) -> str:
        return str(self.says)

    def __bool__(self) -> bool:
        return self.same

    def __repr__(self) -> str:
        return f"<{self.message}>"

    def _repr_html_(self) -> str:
        rows = [
            f"<div>{drawing.line(Maths(f'{cards}  →  {letters}'))}</div>"
            for cards, letters in self.lines
        ]
        return drawing.card(*rows, drawing.paragraph(self.says))


def same(one: object, other: object) -> Comparison:
    """Whether two solutions, or texts such as "9 + 6 − 5", are the same formula, and why."""
    import sympy  # slow to import

    first, second = _expression(one), _expression(other)
    cards = numbers(first)
    if sorted(cards) != sorted(numbers(second)):
        return Comparison(False, _("They use different cards, so they are different solutions."))
    # Trees whose numbers are places in `cards`. Equal cards may swap places.
    lettered = _renumbered(first, iter(range(len(cards))))
    tries = [
        _renumbered(second, iter(places))
        for places in permutations(range(len(cards)))
        if [cards[place] for place in places] == numbers(second)
    ]
    match = next((tree for tree in tries if formula_of(tree) == formula_of(lettered)), tries[0])
    letters = sympy.symbols(list(LETTERS))
    formulas = tuple(to_sympy(tree, letters.__getitem__).doit() for tree in (lettered, match))
    forms = [sympy.expand(formula) for formula in formulas]
    alike = sympy.cancel(formulas[0] - formulas[1]) == 0
    lines = tuple(
        (str(tree), re.sub(r"\d", lambda place: LETTERS[int(place[0])], str(places)))
        for tree, places in ((first, lettered), (second, match))
    )
    says = _("With a letter for each card, they come to {one} and {other}. They are different.")
    if alike:
        says = _("With a letter for each card, both come to {one}. They are the same solution.")
    one, other = map(Maths, map(_written, forms))
    return Comparison(alike, says.fill(one=one, other=other), formulas, lines)


def _expression(solution: object) -> Expression:
    tree = explain(solution).tree
    if isinstance(tree, Statement) or len(numbers(tree)) > MAX_CARDS:
        raise BadValue(f'Give up to {MAX_CARDS} cards with signs and no =, such as "9 + 6 − 5".')
    return tree


def _renumbered(tree: Any, places: Iterator[int]) -> Any:
    if isinstance(tree, Number):
        return Number(next(places))
    if isinstance(tree, Brackets):
        return Brackets(_renumbered(tree.inside, places))
    return Operation(_renumbered(tree.left, places), tree.sign, _renumbered(tree.right, places))


def _written(formula: Any) -> str:
    return str(formula).replace("*", " × ").replace("/", " ÷ ").replace("-", "−")
