"""A duel at the front of the class, tapped in from a real table."""

from collections.abc import Iterator, Sequence

from ...arithmetic.line import signed
from ...errors import BadValue
from ...play.game import Json
from ...play.position import Position, group, numbers_in, slot
from .. import duel
from ..cards import DECKS, Card, read_table
from ..duel import Throw
from ..state import SEATS
from ..tutor.material import DIE
from . import wording as words
from .answers import Meeting

COLOURS = ("blue", "red")
MOST_DICE = 4
SLOTS = [
    *(
        slot("card", map(signed, DECKS["all"]), words.CARD.format(name=name), 1, colour)
        for name, colour in zip(words.NAMES, COLOURS, strict=True)
    ),
    *(slot("pips", DIE, words.DICE.format(name=name), MOST_DICE) for name in words.NAMES),
]


def pieces(meeting: Meeting) -> Iterator[Json]:
    for seat in SEATS:
        name = meeting.names[seat]
        label = words.CARD.format(name=name)
        yield group("card", [meeting.cards[seat]], label, meeting.colours[seat])
        if faces := [face for each in meeting.throws if each.seat == seat for face in each.faces]:
            yield group("pips", faces, words.DICE.format(name=name))


def tapped(texts: Sequence[str], version: str) -> Position:
    numbers = list(map(numbers_in, texts, SLOTS))
    for card, place in zip(numbers[:2], SLOTS[:2], strict=True):
        if not card:
            raise BadValue(words.NO_CARD.format(label=place["label"]))
    table = read_table(None, ())
    cards = [table[number] for (number,) in numbers[:2]]
    meeting = Meeting(cards, _throws(cards, numbers[2:]), words.NAMES, COLOURS)
    if not meeting.throws:
        return Position(words.BEFORE, list(pieces(meeting)), list(meeting.possible()))
    return Position(words.AFTER, list(pieces(meeting)), [*meeting.rolled(), *meeting.chances()])


def _throws(cards: Sequence[Card], faces: Sequence[Sequence[int]]) -> Sequence[Throw]:
    """The throws in the order of the rules, as far as the dice go."""
    throws: Sequence[Throw] = ()
    left = list(faces)
    while (due := duel.next_throw(cards, throws)) and len(left[due[0]]) >= len(due[1]):
        seat, count = due[0], len(due[1])
        throws = duel.thrown(cards, throws, seat, left[seat][:count])
        left[seat] = left[seat][count:]
    if not any(left):
        return throws
    if duel.stuck(cards, throws):
        raise BadValue(words.NEVER_ROLLS.format(stuck=words.NAMES[throws[0].seat]))
    too_many = [each.seat for each in throws if left[each.seat]]
    seat = too_many[0] if too_many or not due else due[0]
    name = words.NAMES[seat]
    if not faces[seat]:
        raise BadValue(words.ROLLS_FIRST.format(name=name))
    raise BadValue(words.dice_count(name, cards[seat], cards[1 - seat], len(faces[seat])))
