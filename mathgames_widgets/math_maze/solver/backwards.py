"""How one might find a solution: start at the target, and undo one step at a time."""

from collections.abc import Iterator

from ...arithmetic.explanation import Explanation, Row
from ...arithmetic.expression import GAP, Exact, Expression, Gap, Number, Operation, Statement, bare
from ...arithmetic.gaps import inverse_of
from ...language.phrases import _, joined


class WorkingBack(Explanation):
    """It draws itself, and `Steps` can step through it."""

    def __init__(self, tree: Expression) -> None:
        super().__init__(tree)
        self._expression = tree

    def rows(self) -> list[Row]:
        tree = self._expression
        whole = Statement(tree, "=", Number(tree.value))
        last = _("Put the steps together.") if self.steps else _("It is one of the cards.")
        return [*_undo(tree), Row((str(whole) if self.steps else str(tree), "", ""), last)]

    def __repr__(self) -> str:
        return f"<Working back to {self.tree}>"


def _undo(tree: Expression) -> Iterator[Row]:
    tree = bare(tree)
    if isinstance(tree, Number):
        return
    left, right, goal = bare(tree.left), bare(tree.right), Number(tree.value)
    step = Statement(Operation(Number(left.value), tree.sign, Number(right.value)), "=", goal)
    if isinstance(left, Number) == isinstance(right, Number):
        cards = _("To make {goal}, use the cards {one} and {other}.")
        says = (
            cards
            if isinstance(left, Number)
            else _("To make {goal}, first make {one} and {other}.")
        )
        yield Row(step.around(("left",)), says.fill(goal=goal, one=left.value, other=right.value))
    else:
        gap_first = isinstance(right, Number)
        known, needed = (right, left) if gap_first else (left, right)
        before, __, after = step.around(("left", "left" if gap_first else "right"))
        undoing = _undoing(tree.sign, known.value, goal, gap_first)
        keep = _("To make {goal}, keep the {card} for last.", goal=goal, card=known)
        gap = (
            _("The gap is {sum}, so we need {needed}.") if undoing else _("{needed} fits the gap.")
        )
        why = joined(keep, gap.fill(sum=undoing, needed=needed.value))
        yield Row((before, GAP, after), why)
    yield from _undo(left)
    yield from _undo(right)


def _undoing(sign: str, known: Exact, goal: Number, gap_first: bool) -> Operation | None:
    """The sum that fills the gap, unless a zero means that any number would."""
    left, right = (Gap(), Number(known)) if gap_first else (Number(known), Gap())
    undoing = inverse_of(Operation(left, sign, right), goal)
    return None if undoing.sign == "÷" and undoing.right.value == 0 else undoing
