"""A whole game as a widget."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

import traitlets

from ..arithmetic import drawing
from ..chance import checked_seed
from ..play import wording
from ..play.activity import Screen
from ..play.game import GameType
from ..play.players import Bot
from ..play.saving import GameFile
from ..play.table import Table
from .panel import Panel

FilePath = str | os.PathLike[str]


class Scored(Panel[Screen]):
    """What the three games share with Practice: scores, hints and a file to be kept in."""

    _game_type: ClassVar[GameType]

    scores: traitlets.Dict[str, int] = traitlets.Dict(
        read_only=True, help="Each player's score, by name."
    )
    hints_used: traitlets.Dict[str, int] = traitlets.Dict(read_only=True)

    def __init__(
        self,
        players: Sequence[str | Bot] | None = None,
        *,
        seed: int | None = None,
        autosave: FilePath | None = None,
        size: str = "normal",
        **options: Any,
    ) -> None:
        seats = [wording.COLOURS["blue"], Bot("easy")] if players is None else players
        table = Table(self._game_type(seats, options), checked_seed(seed))
        file = None if autosave is None else GameFile(autosave, self._game_type)
        super().__init__(Screen(table, choosing=players is None, autosave=file), size)

    @classmethod
    def load(cls, path: FilePath, *, size: str = "normal") -> Self:
        """The game that `save` or `autosave` wrote, where it was left."""
        table = GameFile(path, cls._game_type).load()
        board = cls.__new__(cls)
        Panel.__init__(board, Screen(table, choosing=False), size)
        return board

    def save(self, path: FilePath) -> None:
        """Write the game to a file. It replaces a saved game, but never any other file."""
        GameFile(path, self._game_type).save(self._stage.table)

    def _publish(self) -> None:
        table = self._stage.table
        game, view = table.game, table.view()
        names = [player.name for player in game.players]
        super()._publish()
        self.set_trait("scores", dict(zip(names, game.scores(view), strict=True)))
        self.set_trait("hints_used", table.hints_used)

    def _picture(self, scene: Mapping[str, Any]) -> str:
        """The pieces on the table, for the still."""
        return ""

    def _still(self) -> str:
        scene = self._scene
        seats = zip(scene["players"], scene["seats"], strict=True)
        scores = " · ".join(f"{player['name']} {seat['score']}" for player, seat in seats)
        lines = [
            scene["warning"],
            scene["notice"],
            "" if scene["choosing"] else scores,
            wording.STILL,
        ]
        return drawing.card(
            f"{drawing.line(scene['title'])} &nbsp; {drawing.text(scene['badge'])}",
            self._picture(scene),
            *(drawing.paragraph(line) for line in lines if line),
        )

    def __repr__(self) -> str:
        scores = ", ".join(f"{name} {score}" for name, score in self.scores.items())
        return f"<{self._scene['title']}: {scores}. {self._stage.warning}".rstrip(". ") + ">"


class Board(Scored):
    winners: traitlets.List[str] = traitlets.List(
        read_only=True, help="Who won; empty until the game is over."
    )

    def undo(self) -> None:
        """Take back the last move that a person made, and whatever followed from it."""
        self._stage.undo()
        self._publish()

    def _publish(self) -> None:
        super()._publish()
        game, view = self._stage.table.game, self._stage.table.view()
        self.set_trait("winners", [game.players[seat].name for seat in game.winners(view)])
