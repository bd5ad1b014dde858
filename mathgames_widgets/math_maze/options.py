"""The ways to play, a teacher's own decks, and a set deal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from .. import arguments
from ..arithmetic.expression import Exact
from ..arithmetic.symbols import SPELLINGS
from ..errors import BadValue
from ..storage.shapes import Json
from .aim import SIGNS, read_signs
from .cards import MAX_HAND, read_cards, stored
from .versions import CHOICE, HAND, MOST_CARDS, ORIGINAL, VERSIONS, Numbers

BARS = {"standard": f"+ − × ÷ {CHOICE}", "beginners": "+ −"}
HIGHEST_CARD = 100
MAX_VALUES = 40
MAX_TURNS = 10_000
_CARDS = {
    ORIGINAL: f"whole numbers from 1 to {HIGHEST_CARD}",
    "signed": "whole numbers other than 0",
    "fractions": "whole numbers and fractions above 0",
}


class UsualDeck(tuple[Exact, ...]):
    """A version's own deck. If another version is chosen, it gives way to that one's."""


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
    green: Sequence[Exact] = UsualDeck()
    red: Sequence[Exact] = UsualDeck()
    hands: Sequence[Sequence[Exact]] = ()
    reds: Sequence[Exact] = ()
    draws: Sequence[Exact] = ()
    rolls: Sequence[str] = ()
    version: str = ORIGINAL

    def __post_init__(self) -> None:
        for name in ("open_hands", "hints", "red_first", "failed_solver_creates"):
            arguments.yes_or_no(name, getattr(self, name))
        arguments.whole_number("min_cards", self.min_cards, 1, MOST_CARDS)
        arguments.whole_number("max_turns", self.max_turns, 1, MAX_TURNS)
        box = VERSIONS[arguments.one_of("version", self.version, VERSIONS)]
        hands = arguments.a_list("hands", self.hands, "[[7, 5, 9], [2, 4, 6]]", 6)
        tidy = {
            "bar": " ".join(_read_faces("bar", BARS.get(str(self.bar), self.bar))),
            "operations": read_signs(self.operations),
            "green": self._deck("green", self.green, box.green),
            "red": self._deck("red", self.red, box.red),
            "hands": tuple(self._cards("Each of hands", hand) for hand in hands),
            "reds": self._cards("reds", self.reds),
            "draws": self._cards("draws", self.draws),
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
    def numbers(self) -> Numbers:
        return VERSIONS[self.version].numbers

    @property
    def stored(self) -> Json:
        rows = {name: getattr(self, name) for name in ("green", "red", "reds", "draws")}
        cards = {name: list(map(stored, row)) for name, row in rows.items()}
        hands = [list(map(stored, hand)) for hand in self.hands]
        return {**asdict(self), **cards, "hands": hands, "rolls": list(self.rolls)}

    @property
    def set_greens(self) -> list[Exact]:
        return [card for hand in (*self.hands, self.draws) for card in hand]

    def check_seats(self, players: int) -> None:
        if len(self.hands) > players:
            raise BadValue(f"There are {len(self.hands)} set hands, but {players} players.")
        needed = len(self.set_greens) + HAND * (players - len(self.hands))
        if needed > len(self.green):
            raise BadValue(
                f"{players} players need {needed} green cards, and the deck has {len(self.green)}."
            )

    def _cards(self, name: str, given: object) -> tuple[Exact, ...]:
        cards = read_cards(name, given, HIGHEST_CARD)
        for card in (card for card in cards if not (card and self.numbers.allow(card))):
            others = [other for other, box in VERSIONS.items() if card and box.numbers.allow(card)]
            advice = "".join(f' For that card, give version="{other}".' for other in others)
            raise BadValue(f"{name} takes {_CARDS[self.version]}, not {card}.{advice}")
        return cards

    def _deck(self, name: str, deck: object, copies: Mapping[Exact, int]) -> tuple[Exact, ...]:
        """The cards themselves, how many of each card, or how many of each of the usual ones."""
        usual = UsualDeck(sorted(Counter(copies).elements()))
        if isinstance(deck, UsualDeck):
            return usual
        if isinstance(deck, int):
            each = arguments.whole_number(name, deck, 1, MAX_HAND // len(copies))
            deck = dict.fromkeys(copies, each)
        if isinstance(deck, Mapping):
            deck = [
                card
                for card, count in deck.items()
                for _ in range(arguments.whole_number(f"A count in {name}", count, 0, MAX_HAND))
            ]
        cards = tuple(sorted(self._cards(name, deck)))
        if not 0 < (values := len(set(cards))) <= MAX_VALUES:
            raise BadValue(f"{name} needs 1 to {MAX_VALUES} different cards, not {values}.")
        return usual if cards == usual else cards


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
