"""Minus-Plusus, as the table sees it."""

from collections.abc import Mapping
from typing import Any

from ..chance import Chance
from ..play.game import Game, Json, Move, Timer
from . import bots, rules, scene, throwing
from .options import Options
from .state import Round, Setting, State


class MinusPlususGame(Game[Options, State, State]):
    name = "minus_plusus"
    title = "Minus-Plusus"
    seats = range(1, 11)
    option_type = Options
    choices = scene.CHOICES

    def __init__(self, players: object, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        throwing.check_dice(self.options)
        self.setting = Setting(self.players, self.options)

    def start(self) -> State:
        return rules.start(self.setting)

    def play(self, state: State, move: Move) -> State:
        return rules.play(self.setting, state, move)

    def chance(self, state: State, chance: Chance) -> Move | None:
        return rules.chance(self.setting, state, chance)

    def clock(self, state: State) -> Timer | None:
        return rules.clock(self.setting, state)

    def view(self, state: State, seat: int | None) -> State:
        """All that is on the table, but for dive-in statements until every one is in."""
        now = state.round
        if now:
            own = self.setting.people if seat is None and len(self.setting.people) == 1 else [seat]
            now = Round(
                roll=now.roll,
                void=now.void,
                found=tuple(call for call in now.found if call.seat in own),
                miss=now.miss,
                caller=now.caller,
                out=now.out,
                hint=now.hint,
            )
        return State(state.phase, state.scores, now, state.played)

    def bot(self, view: State, seat: int, chance: Chance) -> Timer | None:
        return bots.plan(self.setting, view, seat, chance)

    def scores(self, view: State) -> tuple[int, ...]:
        return view.scores

    def winners(self, view: State) -> tuple[int, ...]:
        return self.setting.winners(view)

    def scene(self, view: State, question: Any) -> Json:
        return scene.Scene(self.setting, view, question).drawn()
