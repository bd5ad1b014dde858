"""Minus-Plusus, as the table sees it."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from ..arithmetic import drawing
from ..chance import Chance
from ..language.phrases import _
from ..play.game import Game, Move, Sight, Timer
from ..puzzles.hints import NO_HINT
from ..puzzles.puzzle import Kinds
from . import bots, rules, scene, throwing
from .options import Options
from .state import Setting, State


class MinusPlususGame(Game[Options, State, State]):
    name = "minus_plusus"
    title = _("Minus-Plusus")
    board = "minus-plusus"
    projector, cutouts = f"{__package__}.projector", f"{__package__}.cutouts"
    box, review = f"{__package__}.box", f"{__package__}.review"
    for_everybody, races = ("give_up",), ("call",)
    unhurried = MappingProxyType({"pace": "untimed"})
    seats = range(1, 11)
    option_type, setting_type = Options, Setting
    setting: Setting
    choices = scene.CHOICES

    def __init__(self, players: object, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        throwing.check_dice(self.options)

    @classmethod
    def puzzles(cls) -> Kinds:
        from .tutor.puzzles import KINDS

        return KINDS

    def start(self) -> State:
        return rules.start(self.setting)

    def play(self, state: State, move: Move) -> State:
        return rules.play(self.setting, state, move)

    def chance(self, state: State, chance: Chance) -> Move | None:
        return rules.chance(self.setting, state, chance)

    def clock(self, state: State) -> Timer | None:
        return rules.clock(self.setting, state)

    def moment(self, state: State) -> object:
        """Within a round nobody's move makes another's late: the rules say who was first."""
        return len(state.played), state.phase

    def view(self, state: State, seat: int | None) -> State:
        """All that is on the table, but for dive-in statements until every one is in."""
        if (now := state.round) is None:
            return state
        if seat is not None and rules.waits_to_enter(self.setting, state, seat):
            now = now.called_by(seat)
        elif state.phase == "entering" and seat not in (None, now.caller):
            now = replace(now, miss=now.miss if now.miss and now.miss.seat == seat else None)
            now = replace(now, hint=NO_HINT)
        own = tuple(call for call in now.found if call.seat == seat)
        return replace(state, round=replace(now, found=own, aside=()))

    def bot(self, view: State, seat: int, chance: Chance) -> Timer | None:
        return bots.plan(self.setting, view, seat, chance)

    def scores(self, view: State) -> tuple[int, ...]:
        return view.scores

    def winners(self, view: State) -> tuple[int, ...]:
        return self.setting.winners(view)

    def scene(self, view: State, sight: Sight) -> scene.MinusPlususScene:
        return scene.Scene(self.setting, view, sight).drawn()

    def picture(self, scene: Any) -> str:
        rolls, dice = self.options.rolls, scene["dice"]
        still_to_come = rolls and not scene["round"]
        return drawing.dice(
            rolls[0].split() if still_to_come else [*dice["faces"], dice["relation"]]
        )


GAME = MinusPlususGame
