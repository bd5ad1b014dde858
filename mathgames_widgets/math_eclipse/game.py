"""Math Eclipse, as the table sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..chance import Chance
from ..play.game import Game, Json, Move, Timer
from . import bots, rules, scene
from .options import Options
from .state import Setting, State


class MathEclipseGame(Game[Options, State, State]):
    name = "math_eclipse"
    title = "Math Eclipse"
    seats = range(2, 3)
    option_type = Options
    choices = scene.CHOICES

    def __init__(self, players: object, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        self.setting = Setting(self.players, self.options)

    def start(self) -> State:
        return rules.start(self.setting)

    def play(self, state: State, move: Move) -> State:
        return rules.play(self.setting, state, move)

    def chance(self, state: State, chance: Chance) -> Move | None:
        return rules.chance(self.setting, state, chance)

    def view(self, state: State, seat: int | None) -> State:
        """Anyone can count which cards are in a deck, but nobody knows their order."""
        mats = tuple(replace(mat, deck=tuple(sorted(mat.deck))) for mat in state.mats)
        return replace(state, mats=mats)

    def bot(self, view: State, seat: int, chance: Chance) -> Timer | None:
        return bots.plan(self.setting, view, seat)

    def scores(self, view: State) -> tuple[int, ...]:
        return view.scores

    def winners(self, view: State) -> tuple[int, ...]:
        return view.winners

    def scene(self, view: State, question: Any) -> Json:
        return scene.Scene(self.setting, view, question).drawn()
