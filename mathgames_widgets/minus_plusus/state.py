"""Where a game stands, and what the players may know of it."""

from dataclasses import dataclass, replace
from typing import Literal

from ..play import game
from ..puzzles.hints import NO_HINT, Hint
from ..puzzles.verdict import Verdict
from .options import Options
from .roll import Roll

Phase = Literal["ready", "rolling", "searching", "entering", "over"]
"""`entering` is dive-in after the bell."""


@dataclass(frozen=True)
class Call:
    seat: int
    verdict: Verdict
    typed: str = ""


@dataclass(frozen=True)
class Round:
    roll: Roll
    void: tuple[str, ...] = ()
    """Why the throws before this one were rolled again."""
    found: tuple[Call, ...] = ()
    miss: Call | None = None
    """The wrong call that is being explained."""
    caller: int | None = None
    """Who is laying out."""
    out: frozenset[int] = frozenset()
    """Who has nothing more to do in this round."""
    hint: Hint = NO_HINT
    """The builder's."""
    aside: tuple[tuple[int, Call | None, Hint], ...] = ()
    """After the bell, the miss and hint of each who enters out of turn, on their own screen."""

    def called_by(self, seat: int) -> "Round":
        """After the bell, the round as it is for one who has still to enter."""
        if seat == self.caller:
            return self
        own = ((miss, hint) for whose, miss, hint in self.aside if whose == seat)
        miss, hint = next(own, (None, NO_HINT))
        return replace(self, caller=seat, miss=miss, hint=hint)


@dataclass(frozen=True)
class State:
    phase: Phase
    scores: tuple[int, ...]
    round: Round | None = None
    """The round being played."""
    played: tuple[Round, ...] = ()


class Setting(game.Setting[Options]):
    @property
    def build_seconds(self) -> float | None:
        return self.options.seconds_to_build(len(self.people))

    @property
    def second_chance(self) -> bool:
        return self.options.may_try_again(len(self.people))

    @property
    def buzzers(self) -> bool:
        """Whether a person must call before laying out. A clock needs a call to start it."""
        return not self.options.dive_in and (len(self.people) > 1 or bool(self.build_seconds))

    def builder(self, state: State) -> int | None:
        """The person who may lay out dice now."""
        if state.round is None:
            return None
        if state.phase == "searching" and len(self.people) == 1 and not self.buzzers:
            return None if self.people[0] in state.round.out else self.people[0]
        return state.round.caller

    def winners(self, state: State) -> tuple[int, ...]:
        top = max(state.scores)
        won = state.phase == "over" and top > 0
        return tuple(seat for seat, score in enumerate(state.scores) if won and score == top)
