"""One duel: whose throw is next, where the tokens stand, and who has won."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..arithmetic.line import Jump
from ..chance import Chance
from .cards import Card, Dice
from .versions import ORIGINAL, SIGNED, Sign, direction_of


class Throw(NamedTuple):
    seat: int
    start: int
    faces: tuple[int, ...]
    version: str = ORIGINAL
    signs: tuple[Sign, ...] = ()
    """What has been chosen so far, for signed dice."""

    @property
    def jumps(self) -> list[Jump]:
        """Plain dice make one jump together. Signed dice make one each."""
        if self.version != SIGNED:
            return [Jump(self.start, sum(self.faces), direction_of(self.version).sign)]
        jumps: list[Jump] = []
        for face, sign in zip(self.faces, self.signs, strict=False):
            jumps.append(Jump(jumps[-1].end if jumps else self.start, face, sign))
        return jumps

    @property
    def jump(self) -> Jump:
        return self.jumps[-1]

    @property
    def end(self) -> int:
        if self.version != SIGNED:
            return self.start + sum(self.faces) * direction_of(self.version).step
        return self.jump.end if self.signs else self.start

    @property
    def waiting(self) -> tuple[int, ...]:
        """The signed dice that are still to be added or subtracted."""
        return self.faces[len(self.signs) :] if self.version == SIGNED else ()


def position(cards: Sequence[Card], throws: Sequence[Throw], seat: int) -> int:
    for throw in reversed(throws):
        if throw.seat == seat:
            return throw.end
    return cards[seat].number


def places(cards: Sequence[Card], throws: Sequence[Throw]) -> tuple[int, int]:
    return position(cards, throws, 0), position(cards, throws, 1)


def thrown(
    cards: Sequence[Card], throws: Sequence[Throw], seat: int, faces: Iterable[int]
) -> tuple[Throw, ...]:
    """The throws so far, and one more."""
    return *throws, Throw(seat, position(cards, throws, seat), tuple(faces), cards[seat].version)


def chosen(throws: Sequence[Throw], *signs: Sign) -> tuple[Throw, ...]:
    """The throws, with the next signed dice added or subtracted."""
    *earlier, last = throws
    return *earlier, last._replace(signs=last.signs + signs)


def at_best(throws: Sequence[Throw]) -> tuple[Throw, ...]:
    """The throws, with every waiting die taken the way that wins."""
    last = throws[-1]
    return chosen(throws, *map(direction_of(last.version).sign_for, last.waiting))


def escaper(cards: Sequence[Card]) -> int | None:
    """The seat whose card has to get out, as a negative one must against a positive one."""
    if cards[0].must_escape(cards[1]):
        return 0
    return 1 if cards[1].must_escape(cards[0]) else None


def stuck(cards: Sequence[Card], throws: Sequence[Throw]) -> bool:
    """Whether step 1 has left a token short of 0, when it had to get out."""
    seat = escaper(cards)
    return seat is not None and bool(throws) and not cards[seat].is_out(throws[0].end)


def next_throw(cards: Sequence[Card], throws: Sequence[Throw]) -> tuple[int, Dice] | None:
    """Who rolls which dice now; None when the rolling is done."""
    seat = escaper(cards)
    if seat is None:
        order = [(0, cards[0].first), (1, cards[1].first)]
    elif stuck(cards, throws):
        return None
    else:
        order = [(seat, dice) for dice in cards[seat].steps]
        order.append((1 - seat, cards[1 - seat].first))
    return order[len(throws)] if len(throws) < len(order) else None


def leader(cards: Sequence[Card], throws: Sequence[Throw]) -> int | None:
    """The seat that is ahead; None for a tie."""
    one, other = places(cards, throws)
    return None if one == other else int((other - one) * cards[0].direction.step > 0)


def fits(faces: Sequence[object], dice: Dice) -> bool:
    return len(faces) == len(dice) and all(
        type(face) is int and face in die for face, die in zip(faces, dice, strict=True)
    )


def play_out(cards: Sequence[Card], chance: Chance) -> int:
    """Roll a whole duel with plain dice, ties and all, and return the winner's seat."""
    while True:
        throws: Sequence[Throw] = ()
        while due := next_throw(cards, throws):
            seat, dice = due
            throws = thrown(cards, throws, seat, map(chance.pick, dice))
        if (winner := leader(cards, throws)) is not None:
            return winner
