"""A played game, duel by duel. A tie is a turn of its own."""

from collections.abc import Iterable, Iterator

from ...arithmetic.line import signed
from ...play.players import colours
from ...play.position import Deed, Position, Step, Turn
from .. import wording
from ..checking import read_number
from ..game import MathEclipseGame
from . import wording as words
from .answers import Meeting
from .positions import pieces


def turns(game: MathEclipseGame, steps: Iterable[Step]) -> Iterator[Turn]:
    names = game.setting.names
    deeds: list[Deed] = []
    for before, move, after in steps:
        if move.kind == "land" and after.tries > before.tries:
            question, said = before.throws[-1].jump.question, signed(read_number(move.what))
            slip = words.SAID.format(name=names[before.seat], said=said, question=question)
            deeds.append(Deed(before.seat, slip, False))
        decided = len(after.played) > len(before.played)
        if not decided and after.tied is before.tied:
            continue
        done = after.played[-1] if decided else after.tied
        meeting = Meeting(done.cards, done.throws, names, colours(game.players))
        deeds += [Deed(each.seat, wording.moved(names[each.seat], each)) for each in done.throws]
        title = (words.DUEL if decided else words.TIED).format(number=len(before.played) + 1)
        answers = [*meeting.possible(), *meeting.rolled()]
        result = words.WON.format(name=names[done.winner]) if decided else words.NOBODY_WON
        yield Turn(title, Position(result, list(pieces(meeting)), answers), deeds, after)
        deeds = []
