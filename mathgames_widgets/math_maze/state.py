"""Where a game stands, and what one seat may know of it."""

from dataclasses import dataclass
from typing import Literal

from ..arithmetic.expression import Exact
from ..play import game
from ..puzzles.hints import NO_HINT, Hint
from .aim import Aim
from .checking import NO_STEPS, Ruling, StepsTaken
from .options import Options
from .problems import Creating, Problem
from .versions import MOST_CARDS

Phase = Literal["dealing", "roll", "rolling", "create", "solve", "review", "discard", "over"]
"""In `review`, a person who gave up sees their new card and may ask what was there."""
Hand = tuple[Exact, ...]


@dataclass(frozen=True)
class Event:
    """Something that everyone at the table saw."""

    kind: Literal["choice", "solved", "gave_up", "no_problem", "discarded", "out"]
    seat: int
    ruling: Ruling | None = None
    cards: int = 0
    """How many were drawn or discarded."""


@dataclass(frozen=True)
class Desk:
    """What the player whose turn it is has in front of them. It gives their cards away."""

    work: StepsTaken = NO_STEPS
    miss: Ruling | None = None
    missed: Aim | None = None
    """What was just given up, or solved with fewer cards than could be."""
    hint: Hint = NO_HINT


@dataclass(frozen=True)
class Public:
    phase: Phase = "dealing"
    seat: int = 0
    """Whose turn it is."""
    turns: int = 0
    face: str = ""
    """What the bar shows."""
    problem: Problem | None = None
    """Its green card lies on the table for as long as the phase is `solve`."""
    events: tuple[Event, ...] = ()
    """What has just happened."""
    out: tuple[int, ...] = ()
    """Who has no cards left, in the order they finished."""


@dataclass(frozen=True)
class State:
    public: Public = Public()
    hands: tuple[Hand, ...] = ()
    pile: Hand = ()
    reds: Hand = ()
    """The first lies face up."""
    desk: Desk = Desk()


@dataclass(frozen=True)
class View:
    public: Public
    counts: tuple[int, ...]
    pile: int
    red: Exact
    hands: dict[int, Hand]
    """The hands that may be seen, by seat."""
    desk: Desk

    @property
    def places(self) -> dict[int, int]:
        """Each placed seat's place. At the end, those still in go by fewest cards, and may tie."""
        places = {seat: place for place, seat in enumerate(self.public.out, 1)}
        if self.public.phase == "over":
            for seat, count in enumerate(self.counts):
                places.setdefault(seat, 1 + sum(other < count for other in self.counts))
        return places


class Setting(game.Setting[Options]):
    def aim(self, hand: Hand, problem: Problem) -> Aim:
        options = self.options
        limits = options.min_cards, MOST_CARDS, options.operations
        return Aim(hand, problem.answer, *limits, options.version)

    def creating(self, red: Exact, sign: str, hand: Hand) -> Creating:
        return Creating(red, sign, hand, self.options.red_first, self.options.numbers)
