"""Math Maze, as the table sees it."""

from collections.abc import Mapping
from typing import Any

from ..chance import Chance
from ..play.game import Game, Json, Move, Timer
from . import bots, rules, scene
from .options import Options
from .state import Desk, Setting, State, View


class MathMazeGame(Game[Options, State, View]):
    name = "math_maze"
    title = "Math Maze"
    seats = range(2, 7)
    option_type = Options
    choices = scene.CHOICES

    def __init__(self, players: object, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        self.options.check_seats(len(self.players))
        self.setting = Setting(self.players, self.options)

    def start(self) -> State:
        return State()

    def play(self, state: State, move: Move) -> State:
        return rules.play(self.setting, state, move)

    def chance(self, state: State, chance: Chance) -> Move | None:
        return rules.chance(self.setting, state, chance)

    def view(self, state: State, seat: int | None) -> View:
        seen = self.setting.shown() if seat is None else [seat]
        own_turn = state.public.seat in seen and not self.players[state.public.seat].bot
        return View(
            public=state.public,
            counts=tuple(map(len, state.hands)),
            pile=len(state.pile),
            red=state.reds[0],
            hands={seat: state.hands[seat] for seat in seen},
            desk=state.desk if own_turn else Desk(),
        )

    def viewer(self, state: State) -> int | None:
        seat, over = state.public.seat, state.public.phase == "over"
        secret = seat in self.setting.people and seat not in self.setting.shown()
        return seat if secret and not over else None

    def bot(self, view: View, seat: int, chance: Chance) -> Timer | None:
        return bots.plan(self.setting, view, seat, chance)

    def scores(self, view: View) -> tuple[int, ...]:
        return view.counts

    def winners(self, view: View) -> tuple[int, ...]:
        first = (seat for seat, place in view.places.items() if place == 1)
        return tuple(first) if view.public.phase == "over" else ()

    def scene(self, view: View, question: Any) -> Json:
        return scene.Scene(self.setting, view, question).drawn()
