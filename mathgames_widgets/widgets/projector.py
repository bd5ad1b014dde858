"""The tools for the front of the class."""

from __future__ import annotations

from ..arithmetic import drawing
from ..chance import checked_seed
from ..projector import wording
from ..projector.challenge import Challenge
from ..projector.real_table import TableHelper
from ..projector.replay import Replayer
from ..projector.tool import Easel
from .board import FilePath
from .panel import Panel


class Tool(Panel[Easel]):
    def _still(self) -> str:
        scene = self._scene
        faces = [face or "?" for group in scene["pieces"] for face in group["faces"]]
        # Which saved games lie about is nothing that a picture should depend on.
        prompt = wording.WHICH_GAME if scene.get("shelf") else scene["prompt"]
        return drawing.card(
            f"{drawing.line(scene['title'])} &nbsp; {drawing.text(scene['badge'])}",
            drawing.dice(faces or "?" * 7),
            *map(drawing.paragraph, [prompt, wording.STILL]),
        )

    def __repr__(self) -> str:
        return f"<{': '.join(filter(None, [self._scene['title'], self._scene['badge']]))}>"


class RealTable(Tool):
    """Tap in the dice, hand or cards that lie on a real table, and reveal answers one at a time.

    game: the one to open on: "minus_plusus", "math_maze" or "math_eclipse".
    size: "large" for a projector, or "normal".
    """

    _board = "real-table"

    def __init__(self, game: str = "minus_plusus", *, size: str = "large") -> None:
        super().__init__(TableHelper(game), size)


class ClassChallenge(Tool):
    """One roll or hand with 10 to 40 answers, for a whole class to find against the clock.

    game: "minus_plusus" or "math_maze".
    version: "original", "simplified" (+ and − only), or in Minus-Plusus "inequalities".
    seconds: on the clock; None for no clock.
    seed: the same seed gives the same rolls and hands.
    size: "large" for a projector, or "normal".

    The first three can also be chosen on the board.
    """

    _board = "class-challenge"

    def __init__(
        self,
        game: str = "minus_plusus",
        *,
        version: str = "original",
        seconds: float | None = 300,
        seed: int | None = None,
        size: str = "large",
    ) -> None:
        super().__init__(Challenge(game, version, seconds, checked_seed(seed)), size)


class Replay(Tool):
    """Step through a saved game of any of the three, with what was possible at each turn.

    path: a saved game. Left out, the board lists those that are near the notebook.
    size: "large" for a projector, or "normal".
    """

    _board = "replay"

    def __init__(self, path: FilePath | None = None, *, size: str = "large") -> None:
        super().__init__(Replayer(path), size)
