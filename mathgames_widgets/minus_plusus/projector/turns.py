"""A played game, round by round."""

from collections.abc import Iterable, Iterator

from ...play.game import Move
from ...play.position import Deed, Step, Turn
from .. import wording
from ..checking import judge
from ..game import MinusPlususGame
from ..state import Round
from . import wording as words
from .positions import position


def turns(game: MinusPlususGame, steps: Iterable[Step]) -> Iterator[Turn]:
    """Only finished rounds, so that a game in progress is not given away."""
    deeds: list[Deed] = []
    for before, move, after in steps:
        if before.round:
            deeds += _deeds(game, before.round, move)
        if len(after.played) > len(before.played):
            title = words.ROUND.format(number=len(after.played))
            deeds = deeds or [
                Deed(seat, words.NONE.format(name=name))
                for seat, name in enumerate(game.setting.names)
            ]
            yield Turn(title, position(after.played[-1].roll, game.options), deeds, after)
            deeds = []


def _deeds(game: MinusPlususGame, now: Round, move: Move) -> Iterator[Deed]:
    names = game.setting.names
    match move:
        case Move(int(seat), "lay", str(text)):
            verdict = judge(text, now.roll, game.options)
            line = wording.LAID if verdict.ok else words.TRIED
            points = wording.points(verdict.points)
            said = line.format(name=names[seat], statement=verdict.tree, points=points)
            yield Deed(seat, said, verdict.ok)
        case Move(by, "give_up"):
            for seat in [by] if isinstance(by, int) else set(game.setting.people) - now.out:
                yield Deed(seat, words.GAVE_UP.format(name=names[seat]))
        case Move(_, "time_up") if now.caller is not None:
            yield Deed(now.caller, words.TOO_LATE.format(name=names[now.caller]))
