"""A played game, turn by turn: each problem made, each solved, and each Player's Choice."""

from collections.abc import Iterable, Iterator
from itertools import count

from ..play.position import Deed, Position, Step, Turn, group
from . import front_wording, wording
from .game import MathMazeGame
from .options import Options
from .positions import creating, solving
from .rules import aim_for
from .state import State


def turns(game: MathMazeGame, steps: Iterable[Step]) -> Iterator[Turn]:
    deeds: list[Deed] = []
    numbers = count(1)
    for step in steps:
        was = step.before.public
        if was.phase not in front_wording.DOES:
            continue
        name = game.players[was.seat].name
        if step.after.public.phase != was.phase:
            does = front_wording.DOES[was.phase]
            title = front_wording.TITLE.format(number=next(numbers), name=name, does=does)
            position = _position(step.before, game.options)
            yield Turn(title, position, [*deeds, _ending(name, step)], step.after)
            deeds = []
        elif step.move.kind == was.phase and step.after.desk.miss:
            tried = front_wording.TRIED.format(name=name, text=step.move.what)
            deeds.append(Deed(was.seat, tried, False))


def _position(state: State, options: Options) -> Position:
    public, hand = state.public, state.hands[state.public.seat]
    if public.phase == "create":
        return creating(state.reds[0], public.face, hand, options.red_first)
    if public.phase == "solve" and public.problem:
        return solving(aim_for(hand, public.problem, options))
    return Position(front_wording.CHOICE, [group("card", hand, front_wording.HAND)])


def _ending(name: str, step: Step) -> Deed:
    seat, now = step.before.public.seat, step.after.public
    if step.move.kind == "create":
        return Deed(seat, front_wording.CREATED.format(name=name, problem=now.problem), True)
    event = now.events[0]
    if event.attempt:
        verdict = event.attempt.verdict
        cards = wording.cards(verdict.points)
        said = front_wording.SOLVED.format(name=name, expression=verdict.tree, cards=cards)
        return Deed(seat, said, True)
    return Deed(seat, wording.happened(event.kind, name, event.cards))
