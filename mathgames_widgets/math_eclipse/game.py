"""Math Eclipse, as the table sees it."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from ..arithmetic import drawing, pictures
from ..arithmetic.line import Jump
from ..chance import Chance
from ..language.phrases import _
from ..play.game import Game, Move, Sight, Timer
from ..puzzles.puzzle import Kinds
from ..storage.shapes import Json
from . import bots, rules, scene
from .options import Options
from .state import Setting, State
from .versions import ORIGINAL


class MathEclipseGame(Game[Options, State, State]):
    name = "math_eclipse"
    title = _("Math Eclipse")
    board = "math-eclipse"
    projector, cutouts = f"{__package__}.projector", f"{__package__}.cutouts"
    box, review = f"{__package__}.box", f"{__package__}.review"
    seats = range(2, 3)
    option_type, setting_type = Options, Setting
    setting: Setting
    choices = scene.CHOICES

    @cached_property
    def stored_options(self) -> Json:
        """The printed game names no version: a lesson finds its saved games by these."""
        stored = super().stored_options.items()
        return {key: value for key, value in stored if (key, value) != ("version", ORIGINAL)}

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

    def scene(self, view: State, sight: Sight) -> scene.MathEclipseScene:
        return scene.Scene(self.setting, view, sight).drawn()

    def picture(self, scene: Any) -> str:
        drawn = ""
        for name, mat in zip(self.setting.called, scene["mats"], strict=True):
            jumps = list(map(Jump.of, mat["arcs"]))
            card = mat["card"] and _("{name}: {says}", name=name, says=mat["card"]["says"])
            drawn += drawing.paragraph(card or name)
            drawn += pictures.number_line(scene["low"], scene["high"], [mat["token"]], jumps)
        return drawn


GAME = MathEclipseGame
