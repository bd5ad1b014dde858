"""The form that marks homework."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from ..arithmetic.wording import count
from ..errors import BadValue
from ..homework.folder import open_folder
from ..marking import grading
from ..marking.handins import HandIn, in_bytes
from ..play.game import Json
from ..roster.reading import Roster, read_roster
from ..storage import files
from .form import Field, Form, Send, Upload, bound

HANDINS = "handins"
_FORMATS = {"csv": "Spreadsheet (CSV)", "xlsx": "Excel", "canvas": "Canvas", "moodle": "Moodle"}


class MarkingForm(Form):
    title = "Mark homework"

    def __init__(self, home: Path, show: Callable[[], None], send: Send) -> None:
        super().__init__(home, show, send)
        self._values: Json = {"folder": None, "place": "", "format": "csv"}
        self._roster: Roster | None = None

    def sections(self) -> dict[str, list[Field]]:
        values, folders = self._values, self.folders()
        if not folders:
            words = "No homework has been set in this notebook's folder yet."
            return {"": [Field("words", words), Field("button", "Look again")]}
        if values["folder"] not in folders:
            values["folder"] = next(iter(folders))
        roster = [Field("file", "Class list, to match typed names to", change=self._take_roster)]
        if self._roster:
            label = f"Remove the class list of {count(len(self._roster.pupils), 'pupil')}"
            roster = [Field("button", label, change=lambda: self._take_roster([]))]
        return {
            "Homework": [bound("choice", "Assignment", values, "folder", folders)],
            "Hand-ins": [
                Field("files", "Choose the files, or a zip of them", change=self._take_handins),
                bound("text", "Or type where the folder or zip is", values, "place"),
            ],
            "Gradebook": [bound("choice", "Format", values, "format", _FORMATS), *roster],
            "Mark": [Field("main", "Mark the homework", change=self._mark), *self.downloads()],
        }

    def _take_roster(self, uploads: Sequence[Upload]) -> None:
        self._roster = read_roster(uploads[0][1], uploads[0][0]) if uploads else None

    def _take_handins(self, uploads: Sequence[Upload]) -> None:
        """They are kept, so that late work can be added to them. None is ever written over."""
        self._values["folder"] = self._whose(uploads)
        kept = self._values["folder"] / HANDINS
        for name, data in uploads:
            there = [path for path in kept.glob("*") if path.is_file()]
            if not any(p.stat().st_size == len(data) and p.read_bytes() == data for p in there):
                given = PurePosixPath(files.file_name(name))
                stem = files.file_name(given.stem, [path.stem for path in there])
                files.write(kept / f"{stem}{given.suffix}", data)
        self._values["place"] = ""
        self.tell([f"{kept} now holds {count(len(list(kept.glob('*'))), 'file')}."])

    def _whose(self, uploads: Sequence[Upload]) -> Path:
        """The assignment that most of this work is on; the chosen one, if it is among them."""
        found = (each for name, data in uploads for each in in_bytes(name, data))
        sheets = {each.work.sheet for each in found if isinstance(each, HandIn)}

        def holds(path: Path) -> int:
            with suppress(BadValue):
                places = open_folder(path).places
                return sum(sheet.id in sheets for place in places for sheet in place.sheets)
            return 0

        chosen: Path = self._values["folder"]
        return max([chosen, *self.folders()], key=holds)

    def _mark(self) -> None:
        folder = open_folder(self._values["folder"])
        place = self._values["place"].strip().strip('"')  # Windows copies a path in quotes
        if "\0" in place or len(place) > 1000:
            raise BadValue("That is not the name of a folder or a zip.")
        handins = self.home / Path(place).expanduser() if place else folder.path / HANDINS
        if not place:
            handins.mkdir(exist_ok=True)
        format_ = self._values["format"]
        self.tell(grading.grade(folder, handins, self._roster, None, format_, self.track))
        self.page = (folder.path / grading.REPORT).read_text("utf-8")
        self.offer("the gradebook", "", [grading.gradebook_at(folder, None, format_)[0]])
        feedback = (folder.path / grading.FEEDBACK).glob("*.html")
        self.offer("the feedback", f"{folder.title} feedback", feedback)
