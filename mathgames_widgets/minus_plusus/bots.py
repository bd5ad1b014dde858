"""Bots that play like children of about 7, 10 and 13."""

from __future__ import annotations

from dataclasses import dataclass

from ..chance import Chance
from ..play.game import Move, Timer
from . import solver
from .roll import Roll
from .rules import may_act
from .state import Setting, State


@dataclass(frozen=True)
class Child:
    seconds: tuple[float, float]
    """How long it thinks, at least and at most."""
    dice: int
    """The length it looks for. It takes a longer statement only if there is no other."""
    effort: int
    """The hardest layout that it can work; see `layouts.effort`."""
    luck: float
    """How often it finds what is within its reach."""


CHILDREN = {
    "easy": Child(seconds=(50, 90), dice=6, effort=20, luck=0.8),
    "medium": Child(seconds=(30, 55), dice=8, effort=40, luck=0.95),
    "hard": Child(seconds=(15, 30), dice=11, effort=1000, luck=1),
}
SECONDS_ALONE = 2.0
"""With no person left to race, nobody wants to watch a bot think."""


def plan(setting: Setting, view: State, seat: int, chance: Chance) -> Timer | None:
    now = view.round
    if now is None or not may_act(setting, view, seat):
        return None
    child = CHILDREN[setting.players[seat].bot or ""]
    chance = chance.stream(f"round {len(view.played)}")
    seconds = chance.between(*child.seconds)
    found = find(child, now.roll, setting.options.needs_two_digits(now.roll.relation), chance)
    move = Move(seat, "lay", str(found)) if found else Move(seat, "give_up")
    if now.out.issuperset(setting.people):
        return Timer("alone", SECONDS_ALONE + seconds / 100, move)
    paced = setting.options.paced(seconds)
    # A hint starts it afresh, which buys time to read the hint.
    return Timer(f"racing {now.hint.rung}", paced, move) if paced else None


def find(child: Child, roll: Roll, two_digit: bool, chance: Chance) -> solver.TrueRow | None:
    """A statement with whole steps that suits the child, if it sees one."""
    if chance.between(0, 1) >= child.luck:
        return None
    within_reach = [
        batch
        for batch in solver.batches(roll, two_digit)
        if batch.gentle and batch.shape.effort <= child.effort
    ]
    within_reach.sort(
        key=lambda batch: (
            max(batch.shape.points - child.dice, 0),
            batch.shape.effort == 0,  # 2 < 4236 is legal, but no fun to lose to
            -batch.shape.points,
            batch.shape.effort * chance.between(1, 2),
        )
    )
    return next((chance.pick(batch) for batch in within_reach if batch), None)
