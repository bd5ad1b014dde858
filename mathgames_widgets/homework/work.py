"""A pupil's work: all that they did, and no score. Any two copies merge, so none is ever lost."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..arguments import whole_number
from ..arithmetic.symbols import MAX_CHARACTERS
from ..language.phrases import _
from ..pupils.names import tidy
from ..pupils.works import PupilsWork, Works
from ..puzzles.progress import LATEST, Press, PressKind, Progress
from ..storage import files
from ..storage.document import Entry
from ..storage.stores import Store
from .sheet import MAX_PUZZLES, Sheet, check_heading

MAX_MOVES = 5000


@dataclass(frozen=True, order=True)
class PressOnSheet(Entry):
    at: int
    puzzle: int
    """Its place on the sheet."""
    kind: PressKind
    what: str

    def __post_init__(self) -> None:
        whole_number(_("A time"), self.at, 0, LATEST)
        whole_number(_("A puzzle's place"), self.puzzle, 0, MAX_PUZZLES - 1)
        whole_number(_("An answer's length"), len(self.what), 0, MAX_CHARACTERS)


@dataclass(frozen=True)
class Work(PupilsWork):
    assignment: str
    title: str
    sheet: str
    name: str
    moves: tuple[PressOnSheet, ...]

    format = "mathgames answers"
    other_format = _("It does not hold answers.")

    def __post_init__(self) -> None:
        check_heading(self.sheet, self.assignment, self.title, self.name)
        whole_number(_("The number of moves"), len(self.moves), 0, 2 * MAX_MOVES)  # room to merge
        vars(self).update(
            name=tidy(self.name), title=tidy(self.title), moves=tuple(sorted(set(self.moves)))
        )
        if not self.name:
            raise KeyError("name")

    @classmethod
    def on(cls, sheet: Sheet, name: str) -> Work:
        return cls(sheet.assignment, sheet.title, sheet.id, name, ())

    @property
    def begun(self) -> bool:
        return bool(self.moves)

    @property
    def file_stem(self) -> str:
        """It has the sheet's id in it, by which it is found again however it is renamed."""
        return f"{files.file_name(self.title)} - {files.file_name(self.name)} - {self.sheet}"

    def merged(self, other: Work) -> Work:
        new = set(other.moves) - set(self.moves)
        return replace(self, moves=(*self.moves, *new)[: 2 * MAX_MOVES]) if new else self

    def progress(self, sheet: Sheet) -> list[Progress]:
        """Where each puzzle stands. The pupil's board and the teacher's marking both ask this."""
        presses: list[list[Press]] = [[] for __ in range(MAX_PUZZLES)]
        for move in self.moves:
            presses[move.puzzle].append(Press(move.at, move.kind, move.what))
        progress: list[Progress] = []
        for begun, its_own in zip(sheet.begun_by(self.name), presses, strict=False):
            progress.append(begun.following(progress).replayed(its_own))
        return progress


class SheetWorks(Works[Work]):
    """All the work on one sheet, a browser's downloaded "(1)" copies too."""

    def __init__(self, store: Store, sheet: Sheet) -> None:
        super().__init__(store, Work, sheet.id)
        self._sheet = sheet

    def key(self, name: str) -> str:
        return super().key(self._sheet.name or name)

    def _may_hold(self, file: str) -> bool:
        return self._sheet.id in file and file.endswith(".json")

    def _belongs(self, work: Work) -> bool:
        return work.sheet == self._sheet.id

    def _file_stem(self, work: Work, room: int) -> str:
        end = f" - {work.sheet}"
        return files.shortened(work.file_stem.removesuffix(end), room - len(end)) + end
