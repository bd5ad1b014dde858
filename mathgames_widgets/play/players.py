"""Who sits at the table: people, known by their names, and bots."""

import unicodedata
from dataclasses import dataclass
from itertools import count
from typing import Any

from ..arguments import a_list, one_of, shown
from ..arithmetic.symbols import visible
from ..errors import BadType, BadValue
from . import wording

LEVELS = ("easy", "medium", "hard")
MAX_NAME = 40


@dataclass(frozen=True)
class Bot:
    """A computer player: `Bot("easy")`, `Bot("medium")` or `Bot("hard", name="Ada")`."""

    level: str = "medium"
    name: str | None = None

    def __post_init__(self) -> None:
        one_of("A bot's level", self.level, LEVELS)
        if self.name is not None:
            _tidy(self.name)

    def __repr__(self) -> str:
        return f"Bot({self.level!r}" + (f", name={self.name!r})" if self.name else ")")


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    """The bot's level, or None for a person."""


def seated(players: object, seats: range) -> tuple[Player, ...]:
    """Names and Bots as players, each with a name of their own."""
    given = a_list("players", players, '["Red", Bot("easy")]', most=10**6)
    if len(given) not in seats:
        raise BadValue(wording.player_count(seats, len(given)))
    taken: set[str] = set()
    table = []
    for player in given:
        name, level = (player.name, player.level) if isinstance(player, Bot) else (player, None)
        name = "" if level and name is None else _tidy(name)
        if name and _likeness(name) in taken:
            raise BadValue(wording.SAME_NAME.format(name=name))
        taken.add(_likeness(name))
        table.append(Player(name, level))
    robots = (wording.ROBOT + (f" {n}" if n > 1 else "") for n in count(1))
    free = (name for name in robots if _likeness(name) not in taken)
    return tuple(player if player.name else Player(next(free), player.bot) for player in table)


def from_json(players: Any) -> list[str | Bot]:
    """Players as a saved game or a board's form gives them."""
    return [Bot(p["bot"], p["name"] or None) if p["bot"] else p["name"] for p in players]


def colours(players: tuple[Player, ...]) -> list[str]:
    """A colour for each player. One who is called Red gets red."""
    named = {name.casefold(): colour for colour, name in wording.COLOURS.items()}
    own = [named.get(player.name.casefold()) for player in players]
    spare = (colour for colour in wording.COLOURS if colour not in own)
    return [colour or next(spare) for colour in own]


def drawn(players: tuple[Player, ...]) -> list[dict[str, Any]]:
    both = zip(players, colours(players), strict=True)
    return [{**vars(player), "colour": colour} for player, colour in both]


def _tidy(name: object) -> str:
    if not isinstance(name, str):
        raise BadType(f'A player is a name in quotes or a Bot("easy"), not {shown(name)}.')
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    broken = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
    if broken or len(name) > MAX_NAME or not _likeness(name):
        raise BadValue(wording.BAD_NAME.format(limit=MAX_NAME))
    return name


def _likeness(name: str) -> str:
    return visible(name).strip().casefold()
