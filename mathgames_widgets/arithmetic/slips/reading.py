"""Slips in reading a line: what = means, and which sign goes first."""

from collections.abc import Iterator
from dataclasses import replace

from ...language.phrases import _
from ..expression import (
    RANK,
    Brackets,
    Expression,
    Gap,
    Number,
    Operation,
    Statement,
    bare,
    has_gap,
    join,
)
from .slip import Asked, Ranks, Reading

Readings = Iterator[tuple[Asked, Ranks]]
_IN_TURN = _("They go from left to right, so do {part} first.")
_OUTRANKS = _("But {sign} comes first, so do {part} first.")


@Reading.told(
    _("what = means"),
    _("It looks as if you read = as “the answer comes next”."),
    _("Sam read = as “the answer comes next”."),
    _("It means “is the same as”."),
    "scales bar_model",
)
def answer_comes_next(tree: Asked) -> Readings:
    match tree:
        case Statement(Operation() as left, "=", Operation() as right):
            first = _first(right)
            if isinstance(first, Gap) or not has_gap(right):
                yield replace(tree, right=first), RANK
            if isinstance(first, Gap):  # some go on through everything in sight
                yield Statement(_instead_of_first(right, left), "=", first), RANK
        case Statement(Number() as left, "=", Operation() as right) if _first(right) == Gap():
            yield Statement(_instead_of_first(right, left), "=", Gap()), RANK


@Reading.told(
    _("which sign goes first"),
    _("It looks as if you went from left to right."),
    _("Sam went from left to right."),
    _OUTRANKS,
)
def left_to_right(tree: Asked) -> Readings:
    return _regrouped(tree, dict.fromkeys(RANK, 1))


@Reading.told(
    _("brackets"),
    _("It looks as if you missed the brackets."),
    _("Sam missed the brackets."),
    _("Work out what is inside them first."),
)
def ignores_brackets(tree: Asked) -> Readings:
    return _regrouped(tree, RANK, brackets=False)


@Reading.told(
    _("the order of ÷ and ×"),
    _("It looks as if you did × before ÷."),
    _("Sam did × before ÷."),
    _IN_TURN,
)
def multiplies_first(tree: Asked) -> Readings:
    return _regrouped(tree, {**RANK, "×": 3})


@Reading.told(
    _("the order of − and +"),
    _("It looks as if you did + before −."),
    _("Sam did + before −."),
    _IN_TURN,
)
def adds_first(tree: Asked) -> Readings:
    return _regrouped(tree, {**RANK, "−": 0})


@Reading.told(
    _("doing × and ÷ before + and −"),
    _("It looks as if you did + or − before × or ÷."),
    _("Sam did + or − before × or ÷."),
    _OUTRANKS,
)
def adds_before_times(tree: Asked) -> Readings:
    return _regrouped(tree, {**RANK, "+": 3, "−": 3})


def _first(tree: Expression) -> Number:
    tree = bare(tree)
    return tree if isinstance(tree, Number) else _first(tree.left)


def _instead_of_first(tree: Expression, first: Expression) -> Expression:
    tree = bare(tree)
    if isinstance(tree, Number):
        return first
    return join(_instead_of_first(tree.left, first), tree.sign, tree.right)


def _regrouped(tree: Asked, ranks: Ranks, *, brackets: bool = True) -> Readings:
    """The same line of writing, grouped as the child groups it."""

    def line(tree: Expression, sign: str = "") -> list[tuple[str, Expression]]:
        """Each number or pair of brackets from left to right, with the sign before it."""
        if isinstance(tree, Operation):
            return line(tree.left, sign) + line(tree.right, tree.sign)
        if isinstance(tree, Brackets):
            if not brackets:
                return line(tree.inside, sign)
            inside = group(line(tree.inside))
            assert isinstance(inside, Operation)
            return [(sign, Brackets(inside))]
        return [(sign, tree)]

    def group(parts: list[tuple[str, Expression]]) -> Expression:
        if len(parts) == 1:
            return parts[0][1]
        last = min(reversed(range(1, len(parts))), key=lambda place: ranks[parts[place][0]])
        return Operation(group(parts[:last]), parts[last][0], group(parts[last:]))

    if not isinstance(tree, Statement):
        yield group(line(tree)), ranks
    elif not has_gap(tree):  # the child's number is put in a gap before the line is read
        yield Statement(group(line(tree.left)), tree.relation, group(line(tree.right))), ranks
