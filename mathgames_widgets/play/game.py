"""The contract between a game and the table. A game is pure: no clock, file or global chance."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeVar

from ..activity.scene import Choice
from ..arguments import known_names
from ..chance import Chance
from ..errors import BadValue
from ..language.phrases import Words, _
from ..puzzles.puzzle import Kinds
from ..storage.document import Entry
from ..storage.shapes import Json, storable
from .players import COLOURS, Bot, Player, seated

ANYONE: Final = "anyone"
"""Whoever is at the table, for moves such as rolling that belong to no seat."""
CHANCE: Final = "chance"
CLOCK: Final = "clock"


@dataclass(frozen=True)
class Move(Entry):
    by: int | str
    """A seat, ANYONE, CHANCE or CLOCK."""
    kind: str
    what: Any = None
    """JSON from a browser or a file, so the rules must check it."""


@dataclass(frozen=True)
class Timer:
    """A move that is made when its time is up. It runs on for as long as its name is unchanged."""

    name: str
    seconds: float
    move: Move


class Sight(NamedTuple):
    """How one screen looks at a view."""

    seats: frozenset[int]
    """Those that it moves for. It is offered no other seat's moves, pieces or hints."""
    asked: object = None
    """What it has asked the solver."""
    curtain: Words = ""
    """While the curtain is down, what is said in place of the prompt."""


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
    def called(self) -> list[Words]:
        """The names as they are read: Blue and Robot are in the reader's language."""
        return [player.called for player in self.players]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]


@dataclass(frozen=True)
class NoOptions:
    pass


class Game(ABC, Generic[Options, State, View]):
    """One game's rules, for these players and these options. The class declares all it can do."""

    name: ClassVar[str]
    """Its id, in code and in files."""
    title: ClassVar[Words]
    topic: ClassVar[Words] = ""
    """What its puzzles practise, in a word or two."""
    seats: ClassVar[range]
    option_type: ClassVar[type[Any]] = NoOptions
    """A frozen dataclass of JSON values that checks itself."""
    setting_type: ClassVar[type[Any]] = Setting
    choices: ClassVar[Sequence[Choice]] = ()
    """The options that can be chosen on the board."""
    board: ClassVar[str] = "plain-game"
    """Its module in web/boards. That one has a prompt, notes, buttons and a box to type in."""
    projector: ClassVar[str] = ""
    """The module with its PROJECTION, if it has one. Like the next, it loads only when needed."""
    cutouts: ClassVar[str] = ""
    """The module with the `parts` of its paper kit."""
    box: ClassVar[str] = ""
    """The module with its INVENTORY, if a teacher may enter the pieces of a real box."""
    review: ClassVar[str] = ""
    """The package with its part in the review after a game, which review.py describes."""
    for_everybody: ClassVar[Sequence[str]] = ()
    """The moves by ANYONE that speak for every seat, which one seat alone may not make."""
    races: ClassVar[Sequence[str]] = ()
    """The moves that only the first to press may make. A host evens out slow connections."""
    unhurried: ClassVar[Mapping[str, Any]] = {}
    """The options that turn its clocks off."""

    def __init__(self, players: object, options: Mapping[str, Any]) -> None:
        known_names(options, [field.name for field in fields(self.option_type)])
        self.players: tuple[Player, ...] = seated(players, self.seats)
        self.options: Options = self.option_type(**options)
        self.setting: Any = self.setting_type(self.players, self.options)
        if not self.has_bots() and any(player.bot for player in self.players):
            raise BadValue(_("{game} has no robots.", game=self.title))

    @cached_property
    def stored_options(self) -> Json:
        return dict(storable(asdict(self.options)))  # type: ignore[call-overload]

    @classmethod
    def puzzles(cls) -> Kinds:
        """It is a method, so that a board need not wait for them to load."""
        return ()

    @classmethod
    def has_bots(cls) -> bool:
        return cls.bot is not Game.bot

    @classmethod
    def usual_players(cls) -> list[str | Bot]:
        """Those on the new-game form at first."""
        names: list[str | Bot] = [colour.title() for colour in COLOURS]
        players = [names[0], Bot("easy"), *names[1:]] if cls.has_bots() else names
        return players[: min(max(2, cls.seats[0]), cls.seats[-1])]

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def play(self, state: State, move: Move) -> State:
        """The state after the move. Raises Refusal, also for a move that makes no sense."""

    def chance(self, state: State, chance: Chance) -> Move | None:
        """The roll or shuffle that the state is waiting for, as a move by CHANCE."""
        return None

    def clock(self, state: State) -> Timer | None:
        """The clock that is running, if any."""
        return None

    def moment(self, state: State) -> object:
        """What stays the same while several may move at once. With None, each move is a new one."""
        return None

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What one seat may know, or for None, what anyone may."""

    def secret(self, state: State) -> int | None:
        """The seat that needs a shared screen to itself. A curtain falls until it has it."""
        return None

    def bot(self, view: View, seat: int, chance: Chance) -> Timer | None:
        """What the bot in this seat means to do, and how long it thinks first."""
        return None

    @abstractmethod
    def scores(self, view: View) -> tuple[int, ...]: ...

    @abstractmethod
    def winners(self, view: View) -> tuple[int, ...]:
        """The seats that won; none until the game is over."""

    @abstractmethod
    def scene(self, view: View, sight: Sight) -> Any:
        """A GameScene, with whatever more its own board draws."""

    def picture(self, scene: Any) -> str:
        """The pieces on the table, as HTML for a still."""
        return ""


AnyGame = Game[Any, Any, Any]
GameType = type[AnyGame]
