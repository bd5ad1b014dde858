"""An assignment's folder, and the teacher's own copy of every puzzle in it."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import BadValue
from ..roster.names import MAX_NAME
from ..roster.pupils import Pupil
from ..storage import document as formats
from ..storage import files
from .sheet import MAX_TITLE, Sheet, read_sheet

FORMAT, VERSION = "mathgames assignment", 1
COPY = "assignment.json"
SOURCE = "assignment.toml"
PUPILS = "pupils"
MAX_BYTES = 200_000_000


@dataclass
class Place:
    """A pupil's place in the assignment."""

    pupil: Pupil
    """With no name, if this is the one sheet for all."""
    file: str
    """What their files are called, without the ending."""
    sheets: list[Sheet]
    """The last is theirs now. Earlier ones are from before a change of level, and still count."""

    @property
    def sheet(self) -> Sheet:
        return self.sheets[-1]


@dataclass
class Folder:
    path: Path
    id: str
    title: str
    places: list[Place] = field(default_factory=list)

    @property
    def for_all(self) -> bool:
        """Whether it was set with no class list."""
        return not self.places[0].pupil.name

    def notebook(self, place: Place) -> Path:
        return self.path / PUPILS / f"{place.file}.ipynb"

    def save(self) -> None:
        places = [
            {**vars(place.pupil), "file": place.file, "sheets": [s.stored() for s in place.sheets]}
            for place in self.places
        ]
        head = {"format": FORMAT, "version": VERSION, "id": self.id, "title": self.title}
        text = json.dumps({**head, "places": places}, ensure_ascii=False)
        files.write(self.path / COPY, text.replace('{"name"', '\n{"name"').encode() + b"\n")


def open_folder(path: Path) -> Folder:
    if not (path / COPY).is_file():
        raise BadValue(
            f"{path} has no {COPY}. Name the folder that `mathgames assign` wrote, "
            f"which is the one that holds {PUPILS}."
        )
    text = files.decoded(files.read(path / COPY, MAX_BYTES))
    try:
        with formats.reading(formats.parse(text), FORMAT, VERSION) as stored:
            places = [
                Place(
                    Pupil(
                        formats.text_of(place["name"], MAX_NAME),
                        {key: formats.text_of(v, 1000) for key, v in place["details"].items()},
                        place["level"],
                    ),
                    formats.text_of(place["file"], 2 * MAX_NAME),
                    [read_sheet(sheet) for sheet in place["sheets"]],
                )
                for place in stored["places"]
            ]
            if not places or any(not p.sheets or Path(p.file).name != p.file for p in places):
                raise TypeError
            return Folder(path, stored["id"], formats.text_of(stored["title"], MAX_TITLE), places)
    except BadValue as error:
        raise BadValue(f"{path / COPY} cannot be opened. {error}") from None
