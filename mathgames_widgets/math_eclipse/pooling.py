"""A game's duels, as trials for a class's chart: does the bigger card win as often as it should?"""

from collections.abc import Iterator

from ..language.phrases import _
from ..play.projection import Pooling, Trial
from .solver.chances import Odds
from .state import State

GAPS = {2: _("1 or 2 apart"), 5: _("3 to 5 apart"), 10: _("6 to 10 apart")}
FURTHER = _("Further apart")


def trials(state: State) -> Iterator[Trial]:
    """A duel of two like cards has no bigger one."""
    for duel in state.played:
        small, big = sorted(duel.cards, key=lambda card: card.number)
        if duel.winner is not None and (gap := big.number - small.number):
            group = sum(gap > most for most in GAPS)
            yield Trial(group, Odds(big, small).win_after_ties, duel.cards[duel.winner] == big)


POOLING = Pooling(_("How often does the bigger card win?"), [*GAPS.values(), FURTHER], trials)
