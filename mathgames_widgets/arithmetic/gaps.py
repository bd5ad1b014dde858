"""Finds the number for a gap exactly: what has no gap is worked out, and the rest is undone."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from .expression import (
    OPPOSITE,
    RANK,
    Brackets,
    Exact,
    Expression,
    Gap,
    Number,
    Operation,
    Path,
    Statement,
    bare,
    has_gap,
)
from .steps import Step, put, work


def steps_of(tree: Expression | Statement, ranks: Mapping[str, int] = RANK) -> Iterator[Step]:
    """A statement with a gap is undone, and anything else is worked."""
    return undo(tree) if isinstance(tree, Statement) and has_gap(tree) else work(tree, ranks)


def answer_in(last_line: Expression | Statement) -> Exact | bool:
    """Once no step is left: the number, the gap's number, or whether the statement is true."""
    if isinstance(last_line, Statement) and has_gap(last_line):
        return (last_line.right if isinstance(last_line.left, Gap) else last_line.left).value
    return last_line.value


def undo(tree: Statement) -> Iterator[Step]:
    """Every step, until the gap stands alone. Stops where no one number will do."""
    side, other = ("left", "right") if has_gap(tree.left) else ("right", "left")
    known = [((other,), getattr(tree, other)), *_known(getattr(tree, side), (side,))]
    for place, part in known:
        for step in work(part):
            path = (*place, *step.path)
            after = tree if step.result is None else put(tree, path, Number(step.result))
            yield replace(step, before=tree, after=after, path=path)
            if step.result is None:
                return
            tree = after
    while isinstance(last := bare(getattr(tree, side)), Operation):
        inner, total = (last.left if has_gap(last.left) else last.right), getattr(tree, other)
        part = inverse_of(last, total)
        # 0 ÷ □ = 5 would give 0, by which nothing can be divided.
        if (part.sign == "÷" and not part.right.value) or _by_zero(last, part):
            yield Step("undo", tree, tree, (side,), part, None, last.sign)
            return
        left, right = (bare(inner), Number(part.value))[:: 1 if side == "left" else -1]
        after = Statement(left, "=", right)
        yield Step("undo", tree, after, (side,), part, part.value, last.sign)
        tree = after


def filled(tree: Statement, number: Number) -> Statement:
    """With a number in its gap."""

    def fill(part: Expression) -> Expression:
        if isinstance(part, Operation):
            return Operation(fill(part.left), part.sign, fill(part.right))
        if isinstance(part, Brackets):
            inside = part.inside
            return Brackets(Operation(fill(inside.left), inside.sign, fill(inside.right)))
        return number if isinstance(part, Gap) else part

    return Statement(fill(tree.left), tree.relation, fill(tree.right))


def inverse_of(last: Operation, total: Number) -> Operation:
    """The sum that gives the part of `last` with the gap, if `last` is to make the total."""
    if has_gap(last.left):
        return Operation(total, OPPOSITE[last.sign], last.right)
    if last.sign in "−÷":
        return Operation(last.left, last.sign, total)
    return Operation(total, OPPOSITE[last.sign], last.left)


def _known(tree: Expression, path: Path) -> Iterator[tuple[Path, Expression]]:
    """The largest parts with no gap in them."""
    if not has_gap(tree):
        yield path, tree
    elif isinstance(tree, Brackets):
        yield from _known(tree.inside, (*path, "inside"))
    elif isinstance(tree, Operation):
        yield from _known(tree.left, (*path, "left"))
        yield from _known(tree.right, (*path, "right"))


def _by_zero(last: Operation, inverse: Operation) -> bool:
    return last.sign == "÷" and not (last.right if has_gap(last.left) else inverse).value
