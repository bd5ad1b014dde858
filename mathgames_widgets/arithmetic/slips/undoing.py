"""Slips in finding the number for a gap."""

from collections.abc import Iterator
from dataclasses import replace

from ...language.phrases import _
from ..expression import OPPOSITE, Expression, Number, Operation, bare, has_gap, join
from ..written import in_fractions, top_and_bottom
from .slip import Undoing

Sides = Iterator[tuple[Expression, Expression]]


@Undoing.told(
    _("undoing a sum"),
    _("It looks as if you did the sign that you saw."),
    _("Sam did the sign that was there."),
    _("To find the gap, undo it."),
    "bar_model work_backwards scales",
)
def does_the_sign_shown(side: Operation, total: Number) -> Sides:
    gap, known = _parts(side)
    if side.sign in "+×" or has_gap(side.left):
        yield gap, Operation(total, side.sign, known)
        if side.sign in "−÷" and 0 < total.value < known.value:
            yield gap, Operation(known, side.sign, total)


@Undoing.told(
    _("a gap after − or ÷"),
    _("It looks as if you used the opposite sign."),
    _("Sam used the opposite sign."),
    _("Here the gap comes second, so try your number in it."),
    "bar_model",
)
def opposite_sign_anyway(side: Operation, total: Number) -> Sides:
    gap, known = _parts(side)
    if side.sign in "−÷" and has_gap(side.right):
        yield gap, Operation(total, OPPOSITE[side.sign], known)


@Undoing.told(
    _("undoing every step"),
    _("It looks as if you undid only one step."),
    _("Sam undid only one step."),
    _("Undo each of them, the last one first."),
    "work_backwards scales bar_model",
)
def undoes_one_step(side: Operation, total: Number) -> Sides:
    if isinstance(inner := _parts(side)[0], Operation):
        yield _around(side, _parts(inner)[0]), total
        yield inner, total


@Undoing.told(
    _("which step to undo first"),
    _("It looks as if you undid the steps in the wrong order."),
    _("Sam undid the steps in the wrong order."),
    _("Undo the last one first."),
    "work_backwards scales bar_model",
)
def undoes_in_order(side: Operation, total: Number) -> Sides:
    if isinstance(inner := _parts(side)[0], Operation):
        gap, known = _parts(inner)
        if inner.sign in "+×" or has_gap(inner.left):
            yield _around(side, gap), Operation(total, OPPOSITE[inner.sign], known)


@Undoing.told(
    _("making equal fractions"),
    _("It looks as if you added the same to the top and the bottom."),
    _("Sam added the same to the top and the bottom."),
    _("For an equal fraction, multiply or divide them both."),
    "bar_model work_backwards",
)
def adds_to_top_and_bottom(side: Operation, total: Number) -> Sides:
    for given, like, unlike in _equal_fractions(side, total):
        if (wrong := unlike + given - like) > 0:
            yield _parts(side)[0], Number(wrong)


@Undoing.told(
    _("changing top and bottom together"),
    _("It looks as if you changed only the top, or only the bottom."),
    _("Sam changed only the top, or only the bottom."),
    _("For an equal fraction, multiply or divide them both."),
    "bar_model work_backwards",
)
def changes_top_or_bottom(side: Operation, total: Number) -> Sides:
    for *__, unlike in _equal_fractions(side, total):
        yield _parts(side)[0], Number(unlike)


def _equal_fractions(side: Operation, total: Number) -> Iterator[tuple[int, int, int]]:
    """For □ ÷ 8 = 3⁄4: the 8, the 4 that matches it, and the 3 that matches the gap."""
    given = _parts(side)[1].value
    if side.sign == "÷" and isinstance(given, int) and in_fractions(total.value):
        top, bottom = top_and_bottom(total.value)
        yield (given, bottom, top) if has_gap(side.left) else (given, top, bottom)


def _parts(side: Operation) -> tuple[Expression, Expression]:
    """The one with the gap, and the other."""
    return (bare(side.left), side.right) if has_gap(side.left) else (bare(side.right), side.left)


def _around(side: Operation, gap: Expression) -> Operation:
    """With this in place of the part that has the gap."""
    side = replace(side, left=gap) if has_gap(side.left) else replace(side, right=gap)
    return join(side.left, side.sign, side.right)
