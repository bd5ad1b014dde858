"""Who sits at the table: people, known by their names, and bots."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import TypedDict

from ..arguments import a_list, one_of, shown
from ..arithmetic.symbols import visible
from ..errors import BadType, BadValue
from ..language.phrases import Words, _
from ..pupils.names import likeness

BOT_LEVELS = {"easy": _("Easy robot"), "medium": _("Medium robot"), "hard": _("Hard robot")}
COLOURS: dict[str, Words] = {
    "blue": _("Blue"),
    "red": _("Red"),
    "green": _("Green"),
    "purple": _("Purple"),
    "orange": _("Orange"),
    "pink": _("Pink"),
    "teal": _("Teal"),
    "brown": _("Brown"),
    "yellow": _("Yellow"),
    "grey": _("Grey"),
}
"""Each is also offered as a name, which is stored in English and read in any language."""
_USUAL = {colour.title(): words for colour, words in COLOURS.items()}
_USUAL |= {"You": _("You"), "Robot": _("Robot")}
_USUAL |= {f"Robot {n}": _("Robot {n}", n=n) for n in range(2, 11)}
MAX_NAME = 40


@dataclass(frozen=True)
class Bot:
    """A computer player: `Bot("easy")`, `Bot("medium")` or `Bot("hard", name="Ada")`."""

    level: str = "medium"
    name: str | None = None

    def __post_init__(self) -> None:
        one_of("A bot's level", self.level, BOT_LEVELS)
        if self.name is not None:
            checked_name(self.name)

    def __repr__(self) -> str:
        return f"Bot({self.level!r}" + (f", name={self.name!r})" if self.name else ")")


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    """The bot's level, or None for a person."""

    @property
    def called(self) -> Words:
        return _USUAL.get(self.name, self.name)


class ColouredPlayer(TypedDict):
    name: Words
    stored: str
    bot: str | None
    colour: str


def seated(players: object, seats: range) -> tuple[Player, ...]:
    """Names and Bots as players, each with a name of their own."""
    given = a_list("players", players, '["Red", Bot("easy")]', most=10**6)
    if len(given) not in seats:
        between = _("This game is for {fewest} to {most} players, not {given}.")
        says = between if seats[1:] else _("This game is for {most} players, not {given}.")
        raise BadValue(says.fill(fewest=seats[0], most=seats[-1], given=len(given)))
    taken: set[str] = set()
    table = []
    for player in given:
        name, level = (player.name, player.level) if isinstance(player, Bot) else (player, None)
        name = "" if level and name is None else checked_name(name)
        if name and _likeness(name) in taken:
            raise BadValue(
                _("Two players are called {name}. Give each a different name.", name=name)
            )
        taken.add(_likeness(name))
        table.append(Player(name, level))
    robots = (f"Robot {n}" if n > 1 else "Robot" for n in count(1))
    free = (name for name in robots if _likeness(name) not in taken)
    return tuple(player if player.name else Player(next(free), player.bot) for player in table)


def as_given(players: Iterable[Player]) -> list[str | Bot]:
    """The players of a saved game or a board's form, to be seated and checked again."""
    return [Bot(each.bot, each.name or None) if each.bot else each.name for each in players]


def colours(players: tuple[Player, ...]) -> list[str]:
    """A colour for each player. One who is called Red gets red."""
    own = [name if (name := each.name.casefold()) in COLOURS else None for each in players]
    spare = (colour for colour in COLOURS if colour not in own)
    return [colour or next(spare) for colour in own]


def coloured(players: tuple[Player, ...]) -> list[ColouredPlayer]:
    both = zip(players, colours(players), strict=True)
    return [
        {"name": each.called, "stored": each.name, "bot": each.bot, "colour": colour}
        for each, colour in both
    ]


def named(players: tuple[Player, ...]) -> dict[int, str]:
    """The people who gave a name of their own, and not a colour, by seat."""
    people = {seat: each.name for seat, each in enumerate(players) if not each.bot}
    return {seat: name for seat, name in people.items() if name.casefold() not in COLOURS}


def pupils_among(players: tuple[Player, ...], known: Iterable[str]) -> dict[int, str]:
    """The known pupils at the table, by seat, each with their name as it is known."""
    spelt = {likeness(name): name for name in known}
    own = {seat: likeness(name) for seat, name in named(players).items()}
    return {seat: spelt[name] for seat, name in own.items() if name in spelt}


def checked_name(name: object) -> str:
    if not isinstance(name, str):
        raise BadType(f'A player is a name in quotes or a Bot("easy"), not {shown(name)}.')
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    broken = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
    if broken or len(name) > MAX_NAME or not _likeness(name):
        raise BadValue(_("Every player needs a name of 1 to {limit} letters.", limit=MAX_NAME))
    return name


def _likeness(name: str) -> str:
    """Two players at one table need only look different. Pupils are matched more loosely."""
    return visible(name).strip().casefold()
