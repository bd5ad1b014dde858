"""A played game, turn by turn: each problem made, each solved, and each Player's Choice."""

from collections.abc import Iterable, Iterator
from itertools import count

from ...play.position import Deed, Position, Step, Turn, group
from .. import wording
from ..game import MathMazeGame
from ..state import Setting, State
from . import wording as words
from .positions import creating, solving


def turns(game: MathMazeGame, steps: Iterable[Step]) -> Iterator[Turn]:
    deeds: list[Deed] = []
    numbers = count(1)
    for step in steps:
        was = step.before.public
        if was.phase not in words.DOES:
            continue
        name = game.players[was.seat].name
        if step.after.public.phase != was.phase:
            does = words.DOES[was.phase]
            title = words.TITLE.format(number=next(numbers), name=name, does=does)
            position = _position(game.setting, step.before)
            yield Turn(title, position, [*deeds, _ending(name, step)], step.after)
            deeds = []
        elif step.move.kind == was.phase and step.after.desk.miss:
            tried = words.TRIED.format(name=name, text=step.move.what)
            deeds.append(Deed(was.seat, tried, False))


def _position(setting: Setting, state: State) -> Position:
    public, hand = state.public, state.hands[state.public.seat]
    if public.phase == "create":
        return creating(state.reds[0], public.face, hand, setting.options.red_first)
    if public.phase == "solve" and public.problem:
        return solving(setting.aim(hand, public.problem))
    return Position(words.CHOICE, [group("card", hand, words.HAND)])


def _ending(name: str, step: Step) -> Deed:
    seat, now = step.before.public.seat, step.after.public
    if step.move.kind == "create":
        return Deed(seat, words.CREATED.format(name=name, problem=now.problem), True)
    event = now.events[0]
    if event.attempt:
        verdict = event.attempt.verdict
        cards = wording.cards(verdict.points)
        said = words.SOLVED.format(name=name, expression=verdict.tree, cards=cards)
        return Deed(seat, said, True)
    return Deed(seat, wording.happened(event.kind, name, event.cards))
