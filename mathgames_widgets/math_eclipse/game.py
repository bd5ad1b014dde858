"""Math Eclipse, as the table sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..play.chance import Chance
from ..play.game import CHANCE, Game, Json, Move, Timer
from . import rules, scene
from .options import Options
from .state import Setting, State

BOT_SECONDS = {"easy": 1.6, "medium": 1.2, "hard": 0.8}
"""The game has no decisions in it, so a level is only a pace."""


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
        if state.phase == "shuffling":
            top = rules.set_cards(self.setting, state)
            rest = [card for card in state.mats[state.seat].wins if card not in top]
            return Move(CHANCE, "shuffled", top + chance.shuffled(rest))
        if state.phase == "rolling":
            thrown = map(chance.pick, rules.dice_due(self.setting, state))
            return Move(CHANCE, "rolled", list(rules.set_roll(self.setting, state) or thrown))
        return None

    def view(self, state: State, seat: int | None) -> State:
        """Anyone can count which cards are in a deck, but nobody knows their order."""
        mats = tuple(replace(mat, deck=tuple(sorted(mat.deck))) for mat in state.mats)
        return replace(state, mats=mats)

    def bot(self, view: State, seat: int, chance: Chance) -> Timer | None:
        if view.seat != seat or view.phase not in ("flip", "roll"):
            return None
        name = f"{view.phase} {len(view.played)} {len(view.throws)}"
        return Timer(name, BOT_SECONDS[str(self.players[seat].bot)], Move(seat, view.phase))

    def scores(self, view: State) -> tuple[int, ...]:
        return view.scores

    def winners(self, view: State) -> tuple[int, ...]:
        return view.winners

    def scene(self, view: State, question: Any) -> Json:
        return scene.Scene(self.setting, view, question).drawn()
