"""One duel rolled many times, with the frequency of wins along the way."""

from ...arguments import whole_number
from ...chance import Chance
from ...errors import BadValue
from ...play.game import Json
from .. import duel
from . import wording as words
from .chances import Odds

MAX_RUN = 100_000
MAX_DUELS = 1_000_000


class Experiment:
    def __init__(self, odds: Odds, chance: Chance) -> None:
        self.odds, self._chance = odds, chance
        self.duels = self.wins = 0
        self._trail: list[tuple[int, float]] = []
        """Each duel at first and then ever fewer, so that it stays short."""

    def run(self, duels: int) -> None:
        if self.duels + whole_number("duels", duels, 1, MAX_RUN) > MAX_DUELS:
            raise BadValue(words.ENOUGH.format(limit=MAX_DUELS))
        cards = self.odds.card, self.odds.other
        due = self._trail[-1][0] * 1.04 if self._trail else 0
        for _ in range(duels):
            self.wins += duel.play_out(cards, self._chance) == 0
            self.duels += 1
            if self.duels > due:
                self._trail.append(self._point())
                due = self.duels * 1.04

    def chart(self) -> Json:
        """What a widget draws. The exact chance stays out of it until some duels have been run."""
        card, other, exact = self.odds.card, self.odds.other, self.odds.win_after_ties
        before = {
            "title": words.AGAINST.format(card=card, other=other),
            "cards": [card.number, other.number],
            "lines": [words.GUESS.format(card=card, other=other)],
            "trail": [],
            "exact": None,
        }
        if not self.duels:
            return before
        return {
            **before,
            "lines": [words.tally(card, self.wins, self.duels), words.exactly(exact)],
            "trail": [*self._trail, self._point()],
            "exact": float(exact),
        }

    def _point(self) -> tuple[int, float]:
        return self.duels, round(self.wins / self.duels, 4)
