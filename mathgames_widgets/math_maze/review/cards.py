"""The solution in which a player put down most cards, and the turn in which they kept most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...arithmetic.effort import effort
from ...arithmetic.expression import Expression, Number, Statement, numbers
from ...language.phrases import Maths, _, joined
from ...play.position import group
from ...play.review import Again, PlayerCard
from ...play.table import Step
from .. import wording
from ..aim import Aim
from ..solver.search import handfuls, most_cards
from ..state import Setting
from ..tutor.material import MOST_IN_A_PUZZLE
from ..tutor.puzzles import Reach
from ..versions import HAND


class Solving(NamedTuple):
    aim: Aim
    found: Expression | None
    """None if they drew a card."""

    @property
    def used(self) -> int:
        return len(numbers(self.found)) if self.found else 0


def cards(setting: Setting, steps: Sequence[Step], seat: int) -> Iterator[PlayerCard]:
    own = [step for step in steps if step[1].by == seat]
    turns = list(_solving(setting, own, seat))
    yield _best(turns, own)
    yield from _missed(turns)


def _solving(setting: Setting, own: Sequence[Step], seat: int) -> Iterator[Solving]:
    for before, __, after in own:
        if before.public.phase == "solve" != after.public.phase:
            ruling = after.public.events[0].ruling
            aim = setting.aim(before.hands[seat], before.public.problem)
            yield Solving(aim, ruling and ruling.built)


def _best(turns: Sequence[Solving], own: Sequence[Step]) -> PlayerCard:
    if found := [turn.found for turn in turns if turn.found]:
        best = max(found, key=lambda tree: (len(numbers(tree)), effort(tree)))
        says = _("You put down {cards}.", cards=wording.cards(len(numbers(best))))
        return PlayerCard("best", says, [Maths(Statement(best, "=", Number(best.value)))])
    made = [after.public.problem for __, move, after in own if move.kind == "create"]
    if problems := list(filter(None, made)):
        hardest = max(problems, key=lambda problem: effort(problem.sum))
        return PlayerCard("best", _("You made this problem."), [Maths(hardest)])
    return PlayerCard("played", _("You stayed in the game to the end."))


def _missed(turns: Sequence[Solving]) -> Iterator[PlayerCard]:
    chances = [(most_cards(turn.aim), turn) for turn in turns]
    if not (missed := [(most, turn) for most, turn in chances if most > turn.used]):
        return
    most, turn = max(missed, key=lambda chance: chance[0] - chance[1].used)
    # One who drew a card is asked for any way, and not for the longest.
    aim = _in_few_cards(replace(turn.aim, min_cards=most) if turn.used else turn.aim, most)
    assert aim.target is not None
    puzzle = Reach.pose(aim.hand, aim.target, aim.operations, aim.min_cards)
    says = _("You could make {target} with {cards}.", target=aim.target, cards=wording.cards(most))
    says = says if turn.used else _("These cards can make {target}.", target=aim.target)
    tip = _("In the game you used {cards}.", cards=wording.cards(turn.used)) if turn.used else ""
    hand = group("card", puzzle.shown)
    yield PlayerCard("missed", joined(says, tip), pieces=hand, again=[Again(puzzle, tip)])


def _in_few_cards(aim: Aim, most: int) -> Aim:
    """A hand that has outgrown a puzzle keeps the cards that are needed, and some others."""
    if len(aim.hand) <= MOST_IN_A_PUZZLE:
        return aim
    needed = next(
        few for few in handfuls(aim.hand, most) if most_cards(replace(aim, hand=few)) == most
    )
    others = (Counter(aim.hand) - Counter(needed)).elements()
    return replace(aim, hand=tuple(sorted([*needed, *others][:HAND])))
