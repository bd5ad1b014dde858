"""A player's longest statement, and the roll in which they left the most points."""

from collections.abc import Iterator, Sequence

from ...language.phrases import Maths, Words, _, joined, ngettext
from ...play.position import group
from ...play.review import Again, PlayerCard
from ...play.table import Step
from ...puzzles.needs import skill_to_compare
from .. import wording
from ..rules import longest
from ..solver.search import batches
from ..state import Round, Setting
from ..tutor.hints import statement_of
from ..tutor.puzzles import Find

LATEST = 30
"""The rounds that are solved again, so that a very long game's review opens as soon."""


class MissedRoll(Find):
    """A roll of the game, which may show any relation."""

    def __post_init__(self) -> None:
        """The rules have checked it."""

    @property
    def asks(self) -> Words:
        ask = _("Make something true with these dice.")
        if self.points:
            ask = _("Make something true with {n} dice.", n=self.points)
        return joined(ask, wording.TWO_DIGIT_TIP if self.two_digit else "")

    @property
    def practises(self) -> str:
        found = statement_of(self.right)
        return super().practises if found.relation == "=" else skill_to_compare(found)


def cards(setting: Setting, steps: Sequence[Step], seat: int) -> Iterator[PlayerCard]:
    played: Sequence[Round] = steps[-1][-1].played
    yield _best(played, seat)
    yield from _missed(setting, played[-LATEST:], seat)


def _best(played: Sequence[Round], seat: int) -> PlayerCard:
    found = [call.verdict for each in played for call in each.found if call.seat == seat]
    if not found:
        says = ngettext("You played {n} round.", "You played {n} rounds.", len(played))
        return PlayerCard("played", joined(says, _("Now take your time over one.")))
    best = max(found, key=lambda verdict: verdict.points)
    says = _("It is worth {points}.", points=wording.points(best.points))
    return PlayerCard("best", says, [Maths(best.tree)])


def _missed(setting: Setting, played: Sequence[Round], seat: int) -> Iterator[PlayerCard]:
    chances = [(_most_dice(setting, each), longest(each, seat), each.roll) for each in played]
    most, own, roll = max(chances, key=lambda chance: chance[0] - chance[1])
    if most <= own:
        return
    says = _("These dice could score {points}.", points=wording.points(most))
    says = says if own else _("Can you score with these dice?")
    tip = _("In the game you used {n} dice.", n=own) if own else ""
    # One who found nothing here is asked for any, and not for the longest.
    two_digit = setting.options.needs_two_digits(roll.relation)
    puzzle = MissedRoll(str(roll), two_digit, most if own else 0)
    dice = group("die", puzzle.shown)
    yield PlayerCard("missed", joined(says, tip), pieces=dice, again=[Again(puzzle, tip)])


def _most_dice(setting: Setting, played: Round) -> int:
    """Nobody is said to have missed a statement whose steps are fractions or below zero."""
    found = batches(played.roll, setting.options.needs_two_digits(played.roll.relation))
    return next((batch.shape.points for batch in found if batch.gentle and batch), 0)
