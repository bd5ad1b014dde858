"""The ways to play, a teacher's own decks, and a set deal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .. import arguments
from ..arithmetic.symbols import SPELLINGS
from ..errors import BadValue
from .aim import MAX_HAND, SIGNS, read_cards, read_signs

CHOICE = "choice"
BARS = {"standard": f"+ − × ÷ {CHOICE}", "beginners": "+ −"}
HAND = 7
MOST_CARDS = 3
HIGHEST_CARD = 100
MAX_VALUES = 40
MAX_TURNS = 10_000


@dataclass(frozen=True)
class Options:
    bar: str = BARS["standard"]
    operations: str = SIGNS
    open_hands: bool = False
    hints: bool = True
    red_first: bool = False
    min_cards: int = 1
    failed_solver_creates: bool = False
    max_turns: int = 200
    green: Sequence[int] = tuple(sorted([*range(1, 11)] * 6))
    red: Sequence[int] = tuple(sorted([*range(1, 11)] * 2))
    hands: Sequence[Sequence[int]] = ()
    reds: Sequence[int] = ()
    draws: Sequence[int] = ()
    rolls: Sequence[str] = ()

    def __post_init__(self) -> None:
        for name in ("open_hands", "hints", "red_first", "failed_solver_creates"):
            arguments.yes_or_no(name, getattr(self, name))
        arguments.whole_number("min_cards", self.min_cards, 1, MOST_CARDS)
        arguments.whole_number("max_turns", self.max_turns, 1, MAX_TURNS)
        hands = arguments.a_list("hands", self.hands, "[[7, 5, 9], [2, 4, 6]]", 6)
        tidy = {
            "bar": " ".join(_read_faces("bar", BARS.get(str(self.bar), self.bar))),
            "operations": read_signs(self.operations),
            "green": _read_deck("green", self.green),
            "red": _read_deck("red", self.red),
            "hands": tuple(_cards("Each of hands", hand) for hand in hands),
            "reds": _cards("reds", self.reds),
            "draws": _cards("draws", self.draws),
            "rolls": _read_faces("rolls", self.rolls),
        }
        for name, value in tidy.items():
            object.__setattr__(self, name, value)
        if not self.bar:
            raise BadValue('The bar needs at least one face, such as bar="+ −".')
        if not all(self.hands):
            raise BadValue("Each of hands needs at least one card.")
        for colour, wanted, deck in (
            ("green", self.set_greens, self.green),
            ("red", self.reds, self.red),
        ):
            for card in Counter(wanted) - Counter(deck):
                raise BadValue(
                    f"The set deal needs {wanted.count(card)} of the {colour} {card}, and the deck "
                    f"has {deck.count(card)}. Change the deal, or give a deck as {colour}=[…]."
                )

    @property
    def set_greens(self) -> list[int]:
        return [card for hand in (*self.hands, self.draws) for card in hand]

    def check_seats(self, players: int) -> None:
        if len(self.hands) > players:
            raise BadValue(f"There are {len(self.hands)} set hands, but {players} players.")
        needed = len(self.set_greens) + HAND * (players - len(self.hands))
        if needed > len(self.green):
            raise BadValue(
                f"{players} players need {needed} green cards, and the deck has {len(self.green)}."
            )


def _cards(name: str, cards: object) -> tuple[int, ...]:
    return read_cards(name, cards, 1, HIGHEST_CARD)


def _read_deck(name: str, deck: object) -> tuple[int, ...]:
    """The cards themselves, how many of each card, or how many of each of 1 to 10."""
    if isinstance(deck, int):
        deck = dict.fromkeys(range(1, 11), arguments.whole_number(name, deck, 1, MAX_HAND // 10))
    if isinstance(deck, Mapping):
        deck = [
            card
            for card, copies in deck.items()
            for _ in range(arguments.whole_number(f"A count in {name}", copies, 0, MAX_HAND))
        ]
    cards = tuple(sorted(_cards(name, deck)))
    if not 0 < len(set(cards)) <= MAX_VALUES:
        raise BadValue(f"{name} needs 1 to {MAX_VALUES} different cards, not {len(set(cards))}.")
    return cards


def _read_faces(name: str, faces: object) -> tuple[str, ...]:
    if isinstance(faces, str):
        words = faces.replace(",", " ").split()
        faces = [
            face for word in words for face in (word if set(word) <= SPELLINGS.keys() else [word])
        ]
    listed = arguments.a_list(name, faces, f'["+", "×", "{CHOICE}"]', 100)
    known = [*SIGNS, CHOICE]
    spelt = (SPELLINGS.get(str(face), str(face).lower()) for face in listed)
    hint = ' (or "beginners" for the whole bar)' if name == "bar" else ""
    return tuple(arguments.one_of(f"A face in {name}{hint}", face, known) for face in spelt)
