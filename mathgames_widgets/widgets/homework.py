"""A pupil's homework."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import traitlets

from ..errors import BadValue
from ..homework.activity import HomeworkActivity, Whereabouts
from ..homework.folder import COPY, PUPILS
from ..homework.sheet import Sheet
from ..language.phrases import _
from ..pupils.sign_in import NOBODY
from ..storage.document import whole
from ..storage.stores import FolderStore
from .widget import Widget


class Homework(Widget[HomeworkActivity]):
    """One pupil's homework, saved at every attempt.

    sheet: the text that `mathgames assign` puts in a pupil's notebook. Left out, a short sample.
    size, language, notation: as for every board.

    Observe `name`, the pupil's; and `done`, how many puzzles are finished.
    """

    name = traitlets.Unicode(read_only=True)
    done = traitlets.Int(read_only=True)

    def __init__(
        self,
        sheet: str | None = None,
        *,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        read = _sample() if sheet is None else _read(sheet)
        super().__init__(
            HomeworkActivity(read, FolderStore(Path.cwd()), _whereabouts()),
            size,
            language,
            notation,
        )

    @staticmethod
    def points(sheet: str) -> float:
        """What the work on this sheet earns that lies in the current folder. nbgrader calls it."""
        from ..marking.nbgrader import points_in

        return points_in(_read(sheet), Path.cwd())

    def _following(self) -> dict[str, Any]:
        name, done = self._activity.standing(self._viewer)
        return {"name": name, "done": done}

    def __repr__(self) -> str:
        return f"<{self._scene['title']}: {self._scene['badge']}>"


def _whereabouts() -> Whereabouts:
    here = Path.cwd()
    if here.parent.name == "source":  # nbgrader copies all that lies there to every pupil
        return "teacher"
    return "either" if here.name == PUPILS and (here.parent / COPY).exists() else "pupil"


def _read(text: object) -> Sheet:
    try:
        sheet = Sheet.read(str(text))
        sheet.check_kinds()
        with whole():
            sheet.begun_by("")  # posing its puzzles is the check
    except BadValue as error:
        says = _("This homework will not open. {cause} Ask your teacher for a new copy.")
        raise BadValue(says.fill(cause=error.says)) from None
    return sheet


def _sample() -> Sheet:
    from ..homework.assignment import assignment_of
    from ..homework.dealing import one_sheet
    from ..homework.setting import sheet_of

    tasks = [{"kind": kind} for kind in ("missing", "reach", "land")]
    sample = assignment_of({"title": "Sample homework", "task": tasks})
    return sheet_of(sample, one_sheet(sample), NOBODY)
