"""Runs a slip: every working that a child who had it might write."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from .expression import Brackets, Exact, Expression, Number, Operation, Statement, numbers
from .slips import AnswerNext, Comparing, Order, Slip, Sum
from .steps import Step, put, work

Asked = Expression | Statement
MAX_STEPS = 12
"""In a longer working some slip fits almost any answer, so none is tried."""


class Working(NamedTuple):
    steps: tuple[Step, ...]
    end: Asked
    answer: Exact | bool
    slipped: Step | None = None
    """The step with a wrong result, if the slip lies in one."""


@lru_cache(16)
def _right_steps(tree: Asked) -> tuple[Step, ...]:
    """Every slip starts from them."""
    return tuple(islice(work(tree), MAX_STEPS + 1))


def workings(slip: Slip, tree: Asked) -> Iterator[Working]:
    steps = _right_steps(tree)
    if len(steps) > MAX_STEPS or (steps and steps[-1].result is None):
        return
    end = steps[-1].after if steps else tree
    match slip:
        case Order():
            yield from _finished(tuple(work(_reread(tree, slip), slip.ranks)), tree)
        case Sum():
            for place, step in enumerate(steps):
                for wrong in _slipped(slip, step):
                    # They may slip just this once, or wherever the same sum comes up.
                    yield from _finished((*steps[:place], wrong, *work(wrong.after)), tree, wrong)
                    yield from _finished(
                        (*steps[:place], wrong, *_always(slip, wrong.after)), tree, wrong
                    )
        case Comparing() if isinstance(end, Statement):
            if (holds := slip.holds(end.left.value, end.relation, end.right.value)) is not None:
                yield Working(steps, end, holds)
        case AnswerNext() if isinstance(tree, Statement) and tree.relation == "=":
            if isinstance(tree.left, Operation) and isinstance(tree.right, Operation):
                stopped = replace(tree, right=Number(numbers(tree.right)[0]))
                yield from _finished(tuple(work(stopped)), stopped)


def _finished(
    steps: tuple[Step, ...], tree: Asked, slipped: Step | None = None
) -> Iterator[Working]:
    if not steps or steps[-1].result is not None:
        end = steps[-1].after if steps else tree
        yield Working(steps, end, end.value, slipped)


def _slipped(slip: Sum, step: Step) -> list[Step]:
    a, b = step.part.left.value, step.part.right.value
    if step.result is None or not (isinstance(a, int) and isinstance(b, int)):
        return []
    return [
        replace(step, result=wrong, after=put(step.before, step.path, Number(wrong)))
        for wrong in slip.results(a, step.part.sign, b)
        if wrong != step.result
    ]


def _always(slip: Sum, tree: Asked) -> Iterator[Step]:
    while step := next(work(tree), None):
        # A rule with many possible results is a lapse and no habit.
        wrong = _slipped(slip, step)
        step = wrong[0] if 0 < len(wrong) <= 2 else step
        yield step
        if step.result is None:
            return
        tree = step.after


def _reread(tree: Asked, slip: Order) -> Asked:
    """The same line of writing, grouped as the child groups it."""
    if isinstance(tree, Statement):
        left, right = (_group(_line(side, slip), slip.ranks) for side in (tree.left, tree.right))
        return Statement(left, tree.relation, right)
    return _group(_line(tree, slip), slip.ranks)


def _line(tree: Expression, slip: Order, sign: str = "") -> list[tuple[str, Expression]]:
    """Each number or pair of brackets from left to right, with the sign before it."""
    if isinstance(tree, Operation):
        return _line(tree.left, slip, sign) + _line(tree.right, slip, tree.sign)
    if isinstance(tree, Brackets):
        if not slip.brackets:
            return _line(tree.inside, slip, sign)
        inside = _group(_line(tree.inside, slip), slip.ranks)
        assert isinstance(inside, Operation)
        return [(sign, Brackets(inside))]
    return [(sign, tree)]


def _group(line: list[tuple[str, Expression]], ranks: Mapping[str, int]) -> Expression:
    if len(line) == 1:
        return line[0][1]
    last = min(reversed(range(1, len(line))), key=lambda place: ranks[line[place][0]])
    return Operation(_group(line[:last], ranks), line[last][0], _group(line[last:], ranks))
