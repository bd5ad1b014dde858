"""Puzzles for one child, at the level that suits them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import traitlets

from ..arithmetic import drawing
from ..practice import pupil
from ..practice.activity import PracticeGame
from ..puzzles.wording import YOU
from .board import FilePath, Scored


class Practice(Scored):
    """Puzzles one after another. The level follows the child, and recurring slips come back.

    game: "minus_plusus", "math_maze" or "math_eclipse". Left out, all three.
    kinds: only these kinds of puzzle, such as ["reach", "brackets"].
    level: where to start, from 1 to 5.
    count: the puzzles between two summaries.
    hints: False turns them off.
    name: the child's name.
    autosave: a file that keeps their progress, from which they go on another day.
    seed, size: as for every board.

    Observe `level`; `skills`, each with how many were right first time and out of how many; and
    `slips`, the names of those that keep coming back.
    """

    _board = "practice"
    _game_type = PracticeGame

    level = traitlets.Int(read_only=True)
    skills: traitlets.Dict[str, tuple[int, int]] = traitlets.Dict(read_only=True)
    slips: traitlets.List[str] = traitlets.List(read_only=True)

    def __init__(
        self,
        game: str | None = None,
        *,
        kinds: Sequence[str] = (),
        level: int = 2,
        count: int = 10,
        hints: bool = True,
        name: str = YOU,
        seed: int | None = None,
        autosave: FilePath | None = None,
        size: str = "normal",
    ) -> None:
        options = {"game": game, "kinds": kinds, "level": level, "count": count, "hints": hints}
        super().__init__([name], seed=seed, autosave=autosave, size=size, **options)

    def _publish(self) -> None:
        super()._publish()
        state = self._stage.table.state
        self.set_trait("level", state.go.level)
        self.set_trait("skills", state.skills)
        self.set_trait("slips", pupil.recurring(state.finished))

    def _picture(self, scene: Mapping[str, Any]) -> str:
        return drawing.dice("?+?=?")
