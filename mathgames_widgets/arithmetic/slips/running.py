"""Runs a slip, or two: every working that a child who had them might write."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from ...language.phrases import Maths, Words
from .. import slips
from ..expression import RANK, Exact, Number, Operation, Path, Statement, has_gap
from ..gaps import answer_in, steps_of
from ..steps import Step, put
from .slip import AnySlip, Asked, Comparing, Ranks, Reading, Sum, Undoing, WholeSum

MAX_STEPS = 12
"""In a longer working some slip fits almost any answer, so none is tried."""
MAX_STEPS_FOR_TWO = 3


class Rewritten(NamedTuple):
    """A line with a gap, written again with nothing worked out."""

    before: Asked
    after: Asked
    path: Path
    part: Operation

    @property
    def gives(self) -> Words:
        return Maths(self.after)


class Made(NamedTuple):
    slip: AnySlip
    part: Operation | None = None
    """The step that it was made in, if in one."""


@dataclass(frozen=True)
class Working:
    """What is done, which has brought the child to `at`; from there on they make no slip."""

    at: Asked
    done: tuple[Step | Rewritten, ...] = ()
    made: tuple[Made, ...] = ()
    ranks: Ranks = field(default_factory=lambda: RANK)
    says: bool | None = None
    """What they make of the last line, if they compare its sides wrongly."""

    @cached_property
    def ahead(self) -> tuple[Step, ...]:
        return tuple(islice(steps_of(self.at, self.ranks), MAX_STEPS + 1))

    @property
    def steps(self) -> tuple[Step | Rewritten, ...]:
        return self.done + self.ahead

    @property
    def end(self) -> Asked:
        return self.ahead[-1].after if self.ahead else self.at

    @cached_property
    def answer(self) -> Exact | bool | None:
        """None if it is too long, or comes to a step that has no result."""
        if len(self.ahead) > MAX_STEPS or (self.ahead and self.ahead[-1].result is None):
            return None
        return answer_in(self.end) if self.says is None else self.says

    def slipping(self, place: int, wrong: Step | Rewritten, *made: Made) -> Working:
        """With this in place of one of the steps ahead."""
        done = (*self.done, *self.ahead[:place], wrong)
        return Working(wrong.after, done, self.made + made, self.ranks)


@lru_cache(16)
def _right(tree: Asked) -> Working:
    """Every slip starts from it."""
    return Working(tree)


def workings(slip: AnySlip, tree: Asked) -> Iterator[Working]:
    """They may slip just once, or wherever the same kind of step comes up."""
    for once in _slipping(slip, _right(tree)):
        for working in (once, _always(slip, once)) if once.done else (once,):
            if working.answer is not None:
                yield working


@lru_cache(64)
def with_one_slip(tree: Asked) -> tuple[Working, ...]:
    return tuple(working for slip in slips.SLIPS for working in workings(slip, tree))


@lru_cache(64)
def with_two_slips(tree: Asked) -> tuple[Working, ...]:
    """Only habits, in short workings, or else nearly any answer would have its story."""
    right, habits = _right(tree), [slip for slip in slips.SLIPS if not slip.lapse]
    return tuple(
        both
        for first in (habits if len(right.ahead) <= MAX_STEPS_FOR_TWO else ())
        for once in _slipping(first, right)
        if once.answer != right.answer
        for second in habits
        if second is not first
        for both in _slipping(second, once)
        if both.answer not in (None, once.answer)
    )


def _slipping(slip: AnySlip, so_far: Working) -> Iterator[Working]:
    """Each way to go on that makes this slip once."""
    end = so_far.end
    if so_far.answer is None or so_far.says is not None:
        return
    if isinstance(slip, Reading):
        for tree, ranks in () if so_far.made else slip.rule(so_far.at):
            yield Working(tree, made=(Made(slip),), ranks=ranks)
    elif isinstance(slip, Comparing):
        if isinstance(end, Statement) and not has_gap(end):
            says = slip.rule(end.left.value, end.relation, end.right.value)
            if says is not None:
                yield replace(so_far, made=(*so_far.made, Made(slip)), says=says)
    else:
        for place, step in enumerate(so_far.ahead):
            for wrong in _instead_of(step, slip):
                yield so_far.slipping(place, wrong, Made(slip, wrong.part))


def _always(slip: AnySlip, working: Working) -> Working:
    for place, step in enumerate(working.ahead):
        # A rule with many possible results is a lapse and no habit.
        if 0 < len(wrong := _instead_of(step, slip)) <= 2:
            return _always(slip, working.slipping(place, wrong[0]))
    return working


def _instead_of(step: Step, slip: AnySlip) -> list[Step | Rewritten]:
    if step.result is None:
        return []
    if not isinstance(slip, Undoing):
        # Undoing leaves its result on the side that has no gap.
        across = ("right",) if step.path == ("left",) else ("left",)
        tree, path = (step.after, across) if step.undone else (step.before, step.path)
        return [
            replace(step, result=wrong, after=put(tree, path, Number(wrong)))
            for wrong in _results(slip, step.part)
            if wrong != step.result
        ]
    if not (side := step.undone):
        return []
    both = slip.rule(side, Number(step.calculation.total))
    sides = both if step.path == ("left",) else ((other, gap) for gap, other in both)
    return [
        Rewritten(step.before, Statement(left, "=", right), step.path, side)
        for left, right in sides
    ]


def _results(slip: AnySlip, part: Operation) -> Iterable[Exact]:
    with suppress(ZeroDivisionError):  # a faulty rule may divide where the right one does not
        match slip, part.left.value, part.right.value:
            case Sum(rule), a, b:
                yield from rule(a, part.sign, b)
            case WholeSum(whole_rule), int(a), int(b):
                yield from whole_rule(a, part.sign, b)
