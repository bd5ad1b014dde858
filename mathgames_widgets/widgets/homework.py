"""A pupil's homework."""

from __future__ import annotations

import sys
from pathlib import Path

import traitlets

from ..arithmetic import drawing
from ..errors import BadValue
from ..homework import wording
from ..homework.activity import Desk
from ..homework.sheet import Sheet, read_sheet
from ..homework.shelf import Shelf
from ..puzzles.wording import YOU
from ..storage import document as formats
from .panel import Panel


class Homework(Panel[Desk]):
    """One pupil's homework, saved at every attempt.

    sheet: the text that `mathgames assign` puts in a pupil's notebook. Left out, a short sample.
    size: as for every board.

    Observe `name`, the pupil's; and `done`, how many puzzles are finished.
    """

    _board = "homework"

    name = traitlets.Unicode(read_only=True)
    done = traitlets.Int(read_only=True)

    def __init__(self, sheet: str | None = None, *, size: str = "normal") -> None:
        read = _sample() if sheet is None else _read(sheet)
        # A browser's Python has no lasting files of its own, so there the browser keeps the work.
        shelf = None if sys.platform == "emscripten" else Shelf(Path.cwd(), read)
        super().__init__(Desk(read, shelf), size)

    @staticmethod
    def points(sheet: str) -> float:
        """What the work on this sheet earns that lies in the current folder. nbgrader calls it."""
        from ..marking.marks import points_in

        return points_in(_read(sheet), Path.cwd())

    def _publish(self) -> None:
        super()._publish()
        self.set_trait("name", self._scene["name"])
        self.set_trait("done", sum(each.done for each in self._stage.progress))

    def _still(self) -> str:
        return drawing.card(
            f"{drawing.line(self._stage.sheet.title)} &nbsp; {drawing.text(self.name)}",
            drawing.dice("?+?=?"),
            drawing.paragraph(wording.STILL),
        )

    def __repr__(self) -> str:
        return f"<{self._stage.sheet.title}: {self._scene['badge']}>"


def _read(text: object) -> Sheet:
    try:
        sheet = read_sheet(formats.parse(str(text)))
        with formats.whole():
            for item in sheet.items:
                item.puzzle  # noqa: B018 (posing it is the check)
    except BadValue as error:
        raise BadValue(wording.DAMAGED.format(cause=error)) from None
    return sheet


def _sample() -> Sheet:
    from ..homework.assignment import assignment_of
    from ..homework.dealing import Dealer
    from ..homework.setting import sheet_of

    tasks = [{"kind": kind} for kind in ("missing", "reach", "land")]
    sample = assignment_of({"title": wording.SAMPLE, "task": tasks})
    return sheet_of(sample, Dealer(sample, 1).deal(), YOU)
