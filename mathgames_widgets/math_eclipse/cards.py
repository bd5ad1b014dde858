"""The cards, and the table that says which dice each one shows."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from types import MappingProxyType
from typing import Any

from ..arguments import one_of, shown, whole_number
from ..arithmetic.expression import signed
from ..errors import BadType, BadValue
from .versions import ORIGINAL, SIGNED, SUBTRACTION, VERSIONS, Direction, direction_of

Die = tuple[int, ...]
Dice = tuple[Die, ...]

NEGATIVE = tuple(range(-10, 0))
POSITIVE = tuple(range(1, 11))
DECKS = {"all": NEGATIVE + POSITIVE, "positive": POSITIVE, "negative": NEGATIVE}
CARD_DICE: Mapping[int, str] = MappingProxyType(
    {
        **dict.fromkeys(range(-10, -5), "2d6 then 2d6"),
        **dict.fromkeys(range(-5, 0), "2d6 then d6"),
        **dict.fromkeys(POSITIVE, "2d6"),
    }
)
MAX_DICE = 6
MAX_LISTED_FACES = 20
MAX_MOVE = 100
MAX_LETTERS = 1000

_DICE = re.compile(r"([0-9]{0,3}) ?(?:d([0-9]{1,4})|\[((?:[ ,]*[0-9]{1,3}\b)*) ?\])")
_EXAMPLES = '"2d6", "d8 + d4", "[0 0 1 1 2 2]" or "2d6 then d6"'


@dataclass(frozen=True)
class Card:
    number: int
    first: Dice
    second: Dice = ()
    """Step 2, which is rolled only by a card that has to get out."""
    version: str = ORIGINAL

    @property
    def direction(self) -> Direction:
        return direction_of(self.version)

    def is_out(self, number: int) -> bool:
        """Whether a token there has reached 0, or passed it."""
        return number * self.direction.step >= 0

    def must_escape(self, other: "Card") -> bool:
        return self.number * other.number < 0 and not self.is_out(self.number)

    def hops(self, dice: Dice) -> Dice:
        """How far right each face takes a player who goes the way that wins."""
        return tuple(tuple(abs(face) * self.direction.step for face in die) for die in dice)

    @property
    def steps(self) -> list[Dice]:
        return [dice for dice in (self.first, self.second) if dice]

    @property
    def text(self) -> str:
        """Its dice, as `card_dice` gives them."""
        return " then ".join(map(written, self.steps))

    def __str__(self) -> str:
        return signed(self.number)


def plain(die: Die) -> bool:
    """Whether a die runs 1, 2, 3 and so on, signs apart."""
    return tuple(map(abs, die)) == tuple(range(1, len(die) + 1))


def written(dice: Dice) -> str:
    """Dice as `card_dice` gives them."""
    kinds = []
    for die, alike in groupby(dice):
        many = len(list(alike))
        listed = f"[{' '.join(map(signed, die))}]"
        faces = f"d{len(die)}" if plain(die) and min(die) > 0 else listed
        kinds.append(f"{many}{faces}" if many > 1 else faces)
    return " + ".join(kinds)


def card_number(name: str, value: object) -> int:
    if whole_number(name, value, NEGATIVE[0], POSITIVE[-1]) == 0:
        raise BadValue("There is no card 0. The cards are −10 to −1 and 1 to 10.")
    assert isinstance(value, int)
    return value


def read_table(
    card_dice: object, needed: Iterable[int], version: str = ORIGINAL
) -> Mapping[int, Card]:
    """Every card of a table, which must hold the needed ones. It is given as the printed game's."""
    one_of("version", version, VERSIONS)
    if card_dice is None:
        return _OUR_TABLES[version]
    if not isinstance(card_dice, Mapping):
        raise BadType(
            'card_dice gives each card its dice, such as {**math_eclipse.CARD_DICE, 5: "d12"}, '
            f"not {shown(card_dice)}."
        )
    table = {n: _read_card(n, dice) for key, dice in card_dice.items() for n in _numbers(key)}
    for number in needed:
        if (given := number * direction_of(version).step) not in table:
            why = f", whose dice card {signed(number)} rolls" if given != number else ""
            raise BadValue(
                f'card_dice has no card {signed(given)}{why}. Add it, as {given}: "2d6".'
            )
    cards = (_in_version(card, version) for card in table.values())
    return {card.number: card for card in sorted(cards, key=lambda card: card.number)}


def _in_version(card: Card, version: str) -> Card:
    number, dice = -card.number if version == SUBTRACTION else card.number, card.first + card.second
    if version == SIGNED:
        dice = tuple(signed_die(die, place) for place, die in enumerate(dice))
    return Card(number, dice[: len(card.first)], dice[len(card.first) :], version)


def signed_die(die: Iterable[int], place: int) -> Die:
    """By turns, a die's odd faces are negative, or its even ones."""
    return tuple(-face if (face + place) % 2 else face for face in die)


def _numbers(key: Any) -> Iterable[int]:
    if isinstance(key, str) and re.fullmatch(r"[-−]?[0-9]{1,2}", key):  # JSON's keys are text
        key = int(key.replace("−", "-"))
    several = key if isinstance(key, range | tuple) else [key]
    return (card_number("A card in card_dice", number) for number in several)


def _read_card(number: int, text: object) -> Card:
    card = f"Card {signed(number)}"
    if not isinstance(text, str):
        raise BadType(f"{card} needs its dice as text, such as {_EXAMPLES}, not {shown(text)}.")
    if len(text) > MAX_LETTERS:
        raise BadValue(f"{card} has its dice in over {MAX_LETTERS:,} characters. Use fewer.")
    steps = " ".join(text.lower().split()).split("then")
    if len(steps) > (2 if number < 0 else 1):
        raise BadValue(f"{card} has too many steps. A negative card has up to two, a positive one.")
    first, *second = (_read_step(card, step) for step in steps)
    return Card(number, first, second[0] if second else ())


def _read_step(card: str, text: str) -> Dice:
    dice: list[Die] = []
    for term in text.split("+"):
        found = _DICE.fullmatch(term.strip())
        if not found or int(found[1] or 1) == 0:
            raise BadValue(f"{card} cannot roll {shown(term.strip())}. Write {_EXAMPLES}.")
        if found[2]:
            die = tuple(range(1, int(found[2]) + 1))
        else:
            die = tuple(sorted(map(int, found[3].replace(",", " ").split())))
        if not die:
            raise BadValue(f'{card} has a die with no sides. Give it some, as in "d6".')
        if len(die) > MAX_LISTED_FACES and not plain(die):
            raise BadValue(f"{card} lists too many faces. List at most {MAX_LISTED_FACES} a die.")
        dice += [die] * int(found[1] or 1)
        if len(dice) > MAX_DICE:
            raise BadValue(f"{card} rolls too many dice. A step has at most {MAX_DICE}.")
    if sum(map(max, dice)) > MAX_MOVE:
        raise BadValue(f"{card} can move too far. A step's dice add up to at most {MAX_MOVE}.")
    return tuple(dice)


_OUR_TABLES = {version: read_table(CARD_DICE, (), version) for version in VERSIONS}
