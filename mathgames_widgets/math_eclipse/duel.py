"""One duel: whose throw is next, where the tokens stand, and who has won."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..arithmetic.line import Jump
from ..chance import Chance
from .cards import Card, Dice


class Throw(NamedTuple):
    seat: int
    start: int
    faces: tuple[int, ...]

    @property
    def jump(self) -> Jump:
        return Jump(self.start, sum(self.faces))


def position(cards: Sequence[Card], throws: Sequence[Throw], seat: int) -> int:
    for throw in reversed(throws):
        if throw.seat == seat:
            return throw.start + sum(throw.faces)
    return cards[seat].number


def places(cards: Sequence[Card], throws: Sequence[Throw]) -> tuple[int, int]:
    return position(cards, throws, 0), position(cards, throws, 1)


def thrown(
    cards: Sequence[Card], throws: Sequence[Throw], seat: int, faces: Iterable[int]
) -> tuple[Throw, ...]:
    """The throws so far, and one more."""
    return *throws, Throw(seat, position(cards, throws, seat), tuple(faces))


def escaper(cards: Sequence[Card]) -> int | None:
    """The seat whose negative card faces a positive one."""
    if cards[0].must_escape(cards[1]):
        return 0
    return 1 if cards[1].must_escape(cards[0]) else None


def stuck(cards: Sequence[Card], throws: Sequence[Throw]) -> bool:
    """Whether step 1 has left a token in the negatives, against a positive card."""
    seat = escaper(cards)
    return seat is not None and bool(throws) and position(cards, throws, seat) < 0


def next_throw(cards: Sequence[Card], throws: Sequence[Throw]) -> tuple[int, Dice] | None:
    """Who rolls which dice now; None when the rolling is done."""
    seat = escaper(cards)
    if seat is None:
        order = [(0, cards[0].first), (1, cards[1].first)]
    elif stuck(cards, throws):
        return None
    else:
        order = [(seat, dice) for dice in (cards[seat].first, cards[seat].second) if dice]
        order.append((1 - seat, cards[1 - seat].first))
    return order[len(throws)] if len(throws) < len(order) else None


def leader(cards: Sequence[Card], throws: Sequence[Throw]) -> int | None:
    """The seat that is further right; None for a tie."""
    one, other = places(cards, throws)
    return None if one == other else int(other > one)


def fits(faces: Sequence[object], dice: Dice) -> bool:
    return len(faces) == len(dice) and all(
        type(face) is int and face in die for face, die in zip(faces, dice, strict=True)
    )


def play_out(cards: Sequence[Card], chance: Chance) -> int:
    """Roll a whole duel, ties and all, and return the winner's seat."""
    while True:
        throws: Sequence[Throw] = ()
        while due := next_throw(cards, throws):
            seat, dice = due
            throws = thrown(cards, throws, seat, map(chance.pick, dice))
        if (winner := leader(cards, throws)) is not None:
            return winner
