"""The ways to play."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .. import arguments
from ..arithmetic.expression import signed
from ..errors import BadValue
from . import counting, duel
from .cards import DECKS, MAX_DICE, MAX_MOVE, Card, card_number, read_table, written
from .versions import ORIGINAL, SIGNED, VERSIONS

MAX_DUELS = 39
MAX_SET_ROLLS = 200


@dataclass(frozen=True)
class Options:
    cards: str = "all"
    duels: int | None = None
    guided: bool = True
    hints: bool = True
    card_dice: Mapping[Any, str] | None = None
    deal: Sequence[Sequence[int]] = ()
    rolls: Sequence[Sequence[int]] = ()
    version: str = ORIGINAL

    def __post_init__(self) -> None:
        arguments.one_of("version", self.version, VERSIONS)
        arguments.one_of("cards", self.cards, list(DECKS))
        arguments.yes_or_no("guided", self.guided)
        arguments.yes_or_no("hints", self.hints)
        if self.duels is not None:
            arguments.whole_number("duels", self.duels, 1, MAX_DUELS)
        counting.refuse_endless_ties(self.deck)
        printed = read_table(self.card_dice, ())
        dice = {str(number): card.text for number, card in printed.items()}
        rolls = () if self.rolls is None else self.rolls
        rolls = arguments.a_list("rolls", rolls, "[(3, 5), (1, 4)]", MAX_SET_ROLLS)
        object.__setattr__(self, "card_dice", dice)
        object.__setattr__(self, "deal", self._read_deal(() if self.deal is None else self.deal))
        object.__setattr__(self, "rolls", tuple(map(self._read_roll, rolls)))
        self._check_rolls()

    @cached_property
    def table(self) -> Mapping[int, Card]:
        return read_table(self.card_dice, DECKS[self.cards], self.version)

    @property
    def deck(self) -> list[Card]:
        return [self.table[number] for number in DECKS[self.cards]]

    @cached_property
    def line(self) -> tuple[int, int]:
        """The ends of a line that holds zero, every card and every landing."""
        places = {0, *DECKS[self.cards]}
        for card in self.deck:
            escaping = any(map(card.must_escape, (self.deck[0], self.deck[-1])))
            places |= {*counting.landed(card, escaping)}
            if self.version == SIGNED:  # a player may go left, with step 1 or else from 0
                first, second = (sum(map(max, card.hops(d))) for d in (card.first, card.second))
                places |= {card.number - first, -second * escaping}
        return min(places), max(places)

    def _read_deal(self, deal: object) -> tuple[tuple[int, ...], ...]:
        pairs: list[tuple[int, ...]] = []
        for given in arguments.a_list("deal", deal, "[(-6, 2)]", len(self.deck)):
            pair = arguments.a_list("Each duel in deal", given, "(-6, 2)", 2)
            if len(pair) != 2:
                raise BadValue("Each duel in deal needs a card for each player, such as (-6, 2).")
            for seat, card in enumerate(pair):
                if card_number("A card in deal", card) not in DECKS[self.cards]:
                    raise BadValue(f'Card {signed(card)} is not in this deck. Use cards="all".')
                if any(earlier[seat] == card for earlier in pairs):
                    raise BadValue(f"deal gives a player card {signed(card)} twice. They have one.")
            pairs.append(tuple(pair))
        return tuple(pairs)

    def _check_rolls(self) -> None:
        """Each set roll must suit some card, and where the cards are set too, the one in play."""
        left = list(self.rolls)
        for pair in self.deal:
            cards = [self.table[number] for number in pair]
            throws: Sequence[duel.Throw] = ()
            while left and (due := duel.next_throw(cards, throws)):
                (seat, dice), faces = due, tuple(left.pop(0))
                if not duel.fits(faces, dice):
                    raise BadValue(
                        f"The set roll {list(faces)} falls to card {cards[seat]}, which rolls "
                        f"{written(dice)} there. Give one of its faces for each die."
                    )
                throws = duel.at_best(duel.thrown(cards, throws, seat, faces))
                if not duel.next_throw(cards, throws) and duel.leader(cards, throws) is None:
                    throws = ()
        steps = {dice for card in self.deck for dice in card.steps}
        for roll in left:
            if not any(duel.fits(roll, dice) for dice in steps):
                raise BadValue(
                    f"No card can roll {list(roll)}. Give one face for each of its dice."
                )

    def _read_roll(self, roll: object) -> tuple[int, ...]:
        if isinstance(roll, str) and re.fullmatch(r"([ ,]*[-−]?[0-9]{1,3}\b){1,20} *", roll):
            roll = [int(face) for face in re.findall(r"-?[0-9]+", roll.replace("−", "-"))]
        faces = arguments.a_list(
            "A roll", [roll] if type(roll) is int else roll, "(3, 5)", MAX_DICE
        )
        low = -MAX_MOVE if self.version == SIGNED else 0
        return tuple(arguments.whole_number("A face in rolls", n, low, MAX_MOVE) for n in faces)
