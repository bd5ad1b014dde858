"""The form that marks homework."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path, PurePosixPath

from ..errors import BadValue
from ..homework.folder import open_folder
from ..language.phrases import Words, _, ngettext
from ..marking import grading
from ..marking.handins import HandIn, in_bytes
from ..roster.pupils import counted
from ..roster.reading import Roster, read_roster
from ..storage import files
from ..storage.shapes import Json
from .form import Field, Form, Section, Upload, bound, pressed

HANDINS = "handins"
_FORMATS: dict[str, Words] = {
    "csv": _("Spreadsheet (CSV)"),
    "xlsx": "Excel",
    "canvas": "Canvas",
    "moodle": "Moodle",
}


class MarkingForm(Form):
    title = _("Mark homework")

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._values: Json = {"folder": None, "place": "", "format": "csv"}
        self._roster: Roster | None = None

    def sections(self) -> dict[str, Section]:
        values, folders = self._values, self.folders()
        if not folders:
            none = Field(
                "none", "words", _("No homework has been set in this notebook's folder yet.")
            )
            return {"none": Section("", [none, Field("look", "button", _("Look again"))])}
        if values["folder"] not in folders:
            values["folder"] = next(iter(folders))
        roster = Field(
            "roster", "file", _("Class list, to match typed names to"), change=self._take_roster
        )
        if self._roster:
            label = _("Remove the class list of {pupils}", pupils=counted(len(self._roster.pupils)))
            roster = pressed("no roster", label, self._take_roster)
        handins = [
            Field(
                "files", "files", _("Choose the files, or a zip of them"), change=self._take_handin
            ),
            bound("text", _("Or type where the folder or zip is"), values, "place"),
        ]
        mark = pressed("mark", _("Mark the homework"), self._mark, main=True)
        return {
            "homework": Section(
                _("Homework"), [bound("choice", _("Assignment"), values, "folder", folders)]
            ),
            "handins": Section(_("Hand-ins"), handins),
            "gradebook": Section(
                _("Gradebook"), [bound("choice", _("Format"), values, "format", _FORMATS), roster]
            ),
            "mark": Section(_("Mark"), [mark, *self.downloads()]),
        }

    def _take_roster(self, upload: Upload | None = None) -> None:
        self._roster = read_roster(upload[1], upload[0]) if upload else None

    def _take_handin(self, upload: Upload) -> None:
        """They are kept, so that late work can be added to them. None is ever written over."""
        name, data = upload
        self._values |= {"folder": self._whose(upload), "place": ""}
        kept = self._values["folder"] / HANDINS
        there = [path for path in kept.glob("*") if path.is_file()]
        if not any(p.stat().st_size == len(data) and p.read_bytes() == data for p in there):
            given = PurePosixPath(files.file_name(name))
            stem = files.unused(given.stem, [path.stem for path in there])
            files.write(kept / f"{stem}{given.suffix}", data)
        held = len(list(kept.glob("*")))
        self.tell(
            [
                ngettext(
                    "{path} now holds {n:,} file.", "{path} now holds {n:,} files.", held, path=kept
                )
            ]
        )

    def _whose(self, upload: Upload) -> Path:
        """The assignment that most of this work is on; the chosen one, if it is among them."""
        sheets = {each.work.sheet for each in in_bytes(*upload) if isinstance(each, HandIn)}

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
            raise BadValue(_("That is not the name of a folder or a zip."))
        handins = self.home / Path(place).expanduser() if place else folder.path / HANDINS
        if not place:
            handins.mkdir(exist_ok=True)
        format_ = self._values["format"]
        self.tell(grading.grade(folder, handins, self._roster, None, format_, self.track))
        self.page = (folder.path / grading.REPORT).read_text("utf-8")
        gradebook, __ = grading.gradebook_at(folder, None, format_)
        self.offer("gradebook", _("Download the gradebook"), [gradebook])
        feedback = (folder.path / grading.FEEDBACK).glob("*.html")
        self.offer(
            "feedback",
            _("Download the feedback"),
            feedback,
            str(_("{title} feedback", title=folder.title)),
        )
