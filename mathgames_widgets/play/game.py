"""The contract between a game and the table. A game is pure: no clock, file or global chance."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Final, Generic, TypeVar

from ..arguments import known_names
from ..chance import Chance
from .players import Player, seated

Json = dict[str, Any]

ANYONE: Final = "anyone"
"""Whoever is at the screen, for moves such as rolling that belong to no seat."""
CHANCE: Final = "chance"
CLOCK: Final = "clock"


@dataclass(frozen=True)
class Move:
    by: int | str
    """A seat, ANYONE, CHANCE or CLOCK."""
    kind: str
    what: Any = None
    """JSON from a browser or a file, so the rules must check it."""


class Refusal(Exception):
    """A move that changes nothing. The message tells a child why."""


@dataclass(frozen=True)
class Timer:
    """A move that is made when its time is up. It runs on for as long as its name is unchanged."""

    name: str
    seconds: float
    move: Move


Options = TypeVar("Options")
State = TypeVar("State")
View = TypeVar("View")


@dataclass(frozen=True)
class Setting(Generic[Options]):
    """The players and the options. Each game adds what follows from the two together."""

    players: tuple[Player, ...]
    options: Options

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]


class Game(ABC, Generic[Options, State, View]):
    """One game's rules, for these players and these options."""

    name: ClassVar[str]
    """What saved games call it."""
    title: ClassVar[str]
    seats: ClassVar[range]
    option_type: ClassVar[type[Any]]
    """A frozen dataclass of JSON values that checks itself."""
    choices: ClassVar[list[Json]]
    """The options that can be chosen on the board; see `scene.choice`."""
    lifelong: ClassVar[bool] = False
    """Whether it is one child's progress: never undone, and carried on under new options."""

    def __init__(self, players: object, options: Mapping[str, Any]) -> None:
        known_names(options, [field.name for field in fields(self.option_type)])
        self.players: tuple[Player, ...] = seated(players, self.seats)
        self.options: Options = self.option_type(**options)

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def play(self, state: State, move: Move) -> State:
        """The state after the move. Raises Refusal, also for a move that makes no sense."""

    @abstractmethod
    def chance(self, state: State, chance: Chance) -> Move | None:
        """The roll or shuffle that the state is waiting for, as a move by CHANCE."""

    def clock(self, state: State) -> Timer | None:
        """The clock that is running, if any."""
        return None

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What one seat may know, or for None, what the shared screen may show."""

    def viewer(self, state: State) -> int | None:
        """The seat that needs the shared screen to itself. A curtain falls until it has it."""
        return None

    @abstractmethod
    def bot(self, view: View, seat: int, chance: Chance) -> Timer | None:
        """What the bot in this seat means to do, and how long it thinks first."""

    @abstractmethod
    def scores(self, view: View) -> tuple[int, ...]: ...

    @abstractmethod
    def winners(self, view: View) -> tuple[int, ...]:
        """The seats that won; none until the game is over."""

    @abstractmethod
    def scene(self, view: View, question: Any) -> Json:
        """What a board draws, with the answer to the question last asked; see `scene.py`."""


GameType = type[Game[Any, Any, Any]]
