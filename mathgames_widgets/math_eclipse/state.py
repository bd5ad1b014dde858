"""Where a game stands."""

from dataclasses import dataclass
from typing import Literal

from ..play import game
from ..puzzles.hints import NO_HINT, Hint
from .cards import Card
from .duel import Throw
from .options import Options

Phase = Literal["shuffling", "flip", "place", "roll", "rolling", "choose", "land", "judge", "over"]
"""`shuffling` and `rolling` wait for chance. `place`, `land` and `judge` wait for an answer.
`choose` waits for a signed die to be added or subtracted."""
SEATS = (0, 1)
TIE = "tie"


@dataclass(frozen=True)
class Mat:
    deck: tuple[int, ...] = ()
    """Top card first; in a view, lowest first."""
    card: int | None = None
    wins: tuple[int, ...] = ()
    losses: tuple[int, ...] = ()
    landings: int = 0
    first_time: int = 0
    """How many of those landings were right at the first try."""


@dataclass(frozen=True)
class Duel:
    """A duel whose rolling is done."""

    cards: tuple[Card, ...]
    throws: tuple[Throw, ...]
    winner: int | None


@dataclass(frozen=True)
class State:
    phase: Phase
    seat: int
    """Whose turn it is."""
    mats: tuple[Mat, ...]
    throws: tuple[Throw, ...] = ()
    tied: Duel | None = None
    """The tie that is being played again."""
    played: tuple[Duel, ...] = ()
    miss: int | str | None = None
    """The last wrong answer to the question now asked: a number, or for `judge` a seat or TIE."""
    tries: int = 0
    """How many wrong answers that question has had."""
    hint: Hint = NO_HINT
    shuffled: tuple[int, ...] = ()
    """Who has shuffled since the last duel."""
    set_rolls_used: int = 0

    @property
    def needs_telling(self) -> bool:
        """The game cannot go on without the answer, so a second miss is shown all of it."""
        return self.tries > 1

    @property
    def scores(self) -> tuple[int, ...]:
        """Duels won, which is the cards that the other player has lost."""
        return tuple(len(mat.losses) for mat in reversed(self.mats))

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores
        return tuple(s for s in SEATS if self.phase == "over" and scores[s] > scores[1 - s])


class Setting(game.Setting[Options]):
    def answers(self, seat: int) -> bool:
        """Whether this player moves their own token."""
        return self.options.guided and not self.players[seat].bot

    @property
    def guided(self) -> bool:
        """Whether anyone has to say who won."""
        return any(map(self.answers, SEATS))

    @property
    def opener(self) -> int:
        """Who flips first. It is a person if there is one, so that no bot hurries a result away."""
        return int(bool(self.players[0].bot and not self.players[1].bot))

    def asker(self, state: State) -> int:
        """Whose hint it is. Anyone may say who won, so that one goes to the first person."""
        return self.opener if state.phase == "judge" else state.seat

    def cards(self, state: State) -> tuple[Card, ...]:
        return tuple(self.options.table[mat.card] for mat in state.mats if mat.card)
