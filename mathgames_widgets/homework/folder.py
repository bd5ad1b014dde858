"""An assignment's folder: the names of its files, and the teacher's own copy of every puzzle."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from ..errors import BadValue
from ..language.phrases import _
from ..pupils.names import MAX_NAME
from ..roster.pupils import Pupil
from ..storage import files
from ..storage.document import Document, Entry
from .sheet import MAX_TITLE, Sheet

COPY = "assignment.json"
SOURCE = "assignment.toml"
PUPILS = "pupils"
"""All that is handed out. The rest is the teacher's."""
POINTER = "classbook.txt"
"""Where its class's book lies, if it has a class."""
CODES = "site codes.txt"
PRINT, WORKSHEETS, ANSWER_KEY = "print", "worksheets.pdf", "answer-key.pdf"
FEEDBACK = "feedback"


@dataclass(frozen=True)
class Place(Entry):
    """A pupil's place in the assignment. With no name, it is the one sheet for all."""

    name: str
    details: dict[str, str]
    level: int | None
    file: str
    """What their files are called, without the ending."""
    sheets: tuple[Sheet, ...]
    """The last is theirs now. Earlier ones are from before a change of level, and still count."""

    def __post_init__(self) -> None:
        named = len(self.name) <= MAX_NAME and 0 < len(self.file) <= 2 * MAX_NAME
        if not (named and self.sheets and Path(self.file).name == self.file):
            raise ValueError

    @property
    def pupil(self) -> Pupil:
        return Pupil(self.name, self.details, self.level)

    @property
    def sheet(self) -> Sheet:
        return self.sheets[-1]


@dataclass(frozen=True)
class TeachersCopy(Document):
    id: str
    title: str
    places: tuple[Place, ...]

    format = "mathgames assignment"
    other_format = _("It does not hold an assignment.")
    most_bytes = 200_000_000

    def __post_init__(self) -> None:
        if not self.places or len(self.title) > MAX_TITLE:
            raise ValueError


@dataclass
class Folder:
    path: Path
    id: str
    title: str
    places: list[Place] = field(default_factory=list)

    @property
    def for_all(self) -> bool:
        """Whether it was set with no class list."""
        return not self.places[0].name

    def notebook(self, place: Place) -> Path:
        return self.path / PUPILS / f"{place.file}.ipynb"

    def save(self) -> None:
        copy = TeachersCopy(self.id, self.title, tuple(self.places))
        files.write(self.path / COPY, copy.written())


def open_folder(path: Path) -> Folder:
    if not (path / COPY).is_file():
        says = _(
            "{path} has no {copy}. Name the folder that `mathgames assign` wrote, "
            "which is the one that holds {pupils}."
        )
        raise BadValue(says.fill(path=path, copy=COPY, pupils=PUPILS))
    data = files.read(path / COPY, TeachersCopy.most_bytes)
    try:
        copy = TeachersCopy.read(data)
        for sheet in (sheet for place in copy.places for sheet in place.sheets):
            sheet.check_kinds()
    except BadValue as error:
        raise BadValue(
            _("{file} cannot be opened. {cause}", file=path / COPY, cause=error.says)
        ) from None
    return Folder(path, copy.id, copy.title, list(copy.places))
