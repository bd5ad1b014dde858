"""Math Maze, as the table sees it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ..arithmetic import drawing
from ..chance import Chance
from ..language.phrases import _
from ..play.game import Game, Move, Sight, Timer
from ..puzzles.puzzle import Kinds
from ..storage.shapes import Json
from . import bots, rules, scene
from .options import Options
from .state import Desk, Setting, State, View
from .versions import HAND


class MathMazeGame(Game[Options, State, View]):
    name = "math_maze"
    title = _("Math Maze")
    board = "math-maze"
    projector, cutouts = f"{__package__}.projector", f"{__package__}.cutouts"
    box, review = f"{__package__}.box", f"{__package__}.review"
    seats = range(2, 7)
    option_type, setting_type = Options, Setting
    setting: Setting
    choices = scene.CHOICES

    def __init__(self, players: object, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        self.options.check_seats(len(self.players))

    @cached_property
    def stored_options(self) -> Json:
        return self.options.stored

    @classmethod
    def puzzles(cls) -> Kinds:
        from .tutor.puzzles import KINDS

        return KINDS

    def start(self) -> State:
        return State()

    def play(self, state: State, move: Move) -> State:
        return rules.play(self.setting, state, move)

    def chance(self, state: State, chance: Chance) -> Move | None:
        return rules.chance(self.setting, state, chance)

    def view(self, state: State, seat: int | None) -> View:
        own = [] if seat is None else [seat]
        open_to_them = self.options.open_hands and seat in (None, *self.setting.people)
        seen = range(len(self.players)) if open_to_them else own
        own_turn = state.public.seat in seen and not self.players[state.public.seat].bot
        return View(
            public=state.public,
            counts=tuple(map(len, state.hands)),
            pile=len(state.pile),
            red=state.reds[0],
            hands={seat: state.hands[seat] for seat in seen},
            desk=state.desk if own_turn else Desk(),
        )

    def secret(self, state: State) -> int | None:
        over = state.public.phase == "over"
        return None if over or self.options.open_hands else state.public.seat

    def bot(self, view: View, seat: int, chance: Chance) -> Timer | None:
        return bots.plan(self.setting, view, seat, chance)

    def scores(self, view: View) -> tuple[int, ...]:
        return view.counts

    def winners(self, view: View) -> tuple[int, ...]:
        first = (seat for seat, place in view.places.items() if place == 1)
        return tuple(first) if view.public.phase == "over" else ()

    def scene(self, view: View, sight: Sight) -> scene.MathMazeScene:
        return scene.Scene(self.setting, view, sight).drawn()

    def picture(self, scene: Any) -> str:
        # A still lasts as long as the notebook, so it shows a hand only if hands are open.
        shown = scene["builder"] and self.options.open_hands
        return drawing.dice(
            [card["face"] for card in scene["builder"]["cards"]] if shown else "?" * HAND
        )


GAME = MathMazeGame
