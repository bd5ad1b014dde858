"""The form that sets homework, previews it and prints it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from ..chance import MAX_SEED
from ..errors import BadValue
from ..homework.assignment import Assignment, assignment_of
from ..homework.dealing import Dealer
from ..homework.folder import PUPILS, SOURCE, open_folder
from ..homework.setting import assign, sheet_of
from ..homework.toml_file import open_assignment
from ..language.phrases import Words, _, joined, pgettext
from ..marking.report import preview
from ..puzzles.puzzle import LEVELS
from ..roster.pupils import Pupil, counted
from ..roster.reading import Roster, read_roster
from ..storage import files
from ..storage.document import fingerprint
from ..storage.shapes import Json
from .form import HOME, Field, Form, Section, Upload, bound, pressed
from .task_fields import TaskFields

_FEEDBACK = {"at_once": _("At once"), "held": _("Held until I mark it")}
_PAPER = {"a4": _("A4"), "letter": pgettext("a size of paper", "Letter")}
_COLUMNS = {
    "id": "ID",
    "sis_id": "SIS User ID",
    "login": "Login",
    "email": "Email",
    "section": "Section",
    "level": "Level",
}
_read_roster = lru_cache(1)(read_roster)


class SettingForm(Form):
    title = _("Set homework")

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._values: Json = {"title": str(_("Week {n}", n=1)), "feedback": "at_once", "seed": 0}
        self._values |= {"names": "", "pupil": 0, "nbgrader": False, "paper": "a4"}
        self._tasks = [TaskFields()]
        self._opened: Path | None = None
        self._upload: Upload | None = None
        self._levels: dict[tuple[int, str], int | None] = {}

    def sections(self) -> dict[str, Section]:
        values, tasks = self._values, self._tasks
        about = [
            bound("text", _("Title"), values, "title"),
            bound("choice", _("Feedback"), values, "feedback", _FEEDBACK),
        ]
        if folders := self.folders():
            options: list[tuple[Path | None, Words]] = [(None, _("No")), *folders.items()]
            about.append(
                Field(
                    "open", "choice", _("Open one that is set"), self._opened, self._open, options
                )
            )
        sections = {"homework": Section(_("Homework"), about)}
        for n, task in enumerate(tasks, 1):
            remove = (
                [pressed("remove", _("Remove"), partial(tasks.remove, task))] if tasks[1:] else []
            )
            sections[f"task {n}"] = Section(_("Task {n}", n=n), task.fields() + remove)
        trying = [
            pressed("add", _("Add a task"), lambda: tasks.append(TaskFields())),
            pressed("preview", _("Preview"), self._preview),
            pressed("other", _("Other puzzles"), self._reshuffle),
        ]
        setting = [
            pressed("set", _("Set the homework"), self._set, main=True),
            bound("choice", _("Paper"), values, "paper", _PAPER),
            pressed("print", _("Print worksheets"), self._print),
            pressed("print pieces", _("Print dice, cards and mats"), self._print_pieces),
            *self.downloads(),
        ]
        return sections | {
            "try": Section("", trying),
            "class": Section(_("Class"), self._class_fields()),
            "set": Section(_("Set and print"), setting),
        }

    def _class_fields(self) -> list[Field]:
        values = self._values
        given = [
            bound("lines", _("Paste the names, one to a line"), values, "names"),
            Field("roster", "file", _("Or choose a class list"), change=self._take),
        ]
        if self._upload:
            given = [pressed("no roster", _("Remove {file}", file=self._upload[0]), self._take)]
        try:
            roster = self._roster()
        except BadValue as error:
            return [*given, Field("about", "words", error.says)]
        if roster is None:
            for_all = _(
                "With no names there is one notebook for all, in which pupils type their name."
            )
            nbgrader = bound("tick", _("For nbgrader"), values, "nbgrader")
            return [*given, Field("about", "words", for_all), nbgrader]
        pupils = roster.pupils
        values["pupil"] = chosen = min(values["pupil"], len(pupils) - 1)
        names = {
            place: _("{name} (level {n})", name=each.name, n=each.level)
            if each.level
            else each.name
            for place, each in enumerate(pupils)
        }
        change = partial(self._levels.__setitem__, (chosen, pupils[chosen].name))
        levels = [(None, _("As the tasks say")), *LEVELS.items()]
        return [
            *given,
            Field(
                "about", "words", joined(_("{pupils}.", pupils=counted(len(pupils))), *roster.notes)
            ),
            bound("choice", _("One pupil"), values, "pupil", names),
            Field("level", "choice", _("Their own level"), pupils[chosen].level, change, levels),
        ]

    def _take(self, upload: Upload | None = None) -> None:
        self._upload = upload

    def _roster(self) -> Roster | None:
        name, data = self._upload or (_("What was pasted"), self._values["names"].encode())
        if not (self._upload or data.strip()):
            return None
        roster = _read_roster(data, name)
        pupils = [
            replace(pupil, level=self._levels.get((place, pupil.name), pupil.level))
            for place, pupil in enumerate(roster.pupils)
        ]
        return replace(roster, pupils=pupils)

    def _open(self, folder: Path | None) -> None:
        if folder:
            set_ = open_assignment(folder / SOURCE)
            feedback = "held" if set_.held else "at_once"
            self._values |= {"title": set_.title, "seed": set_.seed, "feedback": feedback}
            self._tasks[:] = map(TaskFields, set_.tasks)
            pupils = [place.pupil for place in open_folder(folder).places]
            self._upload, self._values["names"] = None, _pasted(pupils)
            self.tell(
                [
                    _(
                        "Add late joiners to the names, or give it a new title to set it afresh. "
                        "Then press Set the homework."
                    )
                ]
            )
        self._opened = folder

    def _assignment(self) -> Assignment:
        given = {key: self._values[key] for key in ("title", "seed", "feedback")}
        return assignment_of({**given, "task": [task.table() for task in self._tasks]})

    def _folder(self) -> Path:
        title = self._assignment().title
        if self._opened and open_folder(self._opened).title == title:
            return self._opened
        return self.home / HOME / files.file_name(title)

    def _preview(self) -> None:
        assignment = self._assignment()
        self.page = preview(sheet_of(assignment, Dealer(assignment, 1).deal()))
        self.tell(
            [_("The preview is below. With a class list, each pupil gets others like these.")]
        )

    def _reshuffle(self) -> None:
        self._values["seed"] = (self._values["seed"] + 1) % MAX_SEED
        self._preview()

    def _set(self) -> None:
        roster = self._roster()
        nbgrader = self._values["nbgrader"] and roster is None
        folder = self._folder()
        self.tell(assign(self._assignment(), roster, folder, nbgrader=nbgrader, track=self.track))
        handed_out = [*(folder / PUPILS).glob("*.ipynb"), *(folder / PUPILS).glob("*.py")]
        self.offer("notebooks", _("Download the notebooks"), handed_out, folder.name)

    def _print(self) -> None:
        from ..paper.printing import print_homework

        folder = open_folder(self._folder()) if self._folder().exists() else None
        if folder is None or folder.id != fingerprint(self._assignment().identity):
            raise BadValue(_("This homework is not set yet, as it stands. Press Set the homework."))
        self.tell(print_homework(folder, self._values["paper"], track=self.track))
        # Apart, so that the key is not posted along with the worksheets.
        self.offer(
            "worksheets", _("Download the worksheets"), folder.path.glob("print/worksheets.pdf")
        )
        self.offer("key", _("Download the answer key"), folder.path.glob("print/answer-key.pdf"))

    def _print_pieces(self) -> None:
        from ..paper.printing import print_pieces

        self.tell(print_pieces(self.home / "pieces", self._values["paper"]))
        self.offer("pieces", _("Download the pieces"), self.home.glob("pieces/*.pdf"), "pieces")


def _pasted(pupils: Sequence[Pupil]) -> str:
    """The class as a list to paste, with its ids and levels if it has any."""
    rows = [{**pupil.details, "level": str(pupil.level or "")} for pupil in pupils]
    used = [key for key in _COLUMNS if any(row.get(key) for row in rows)]
    head = [["Name", *(_COLUMNS[key] for key in used)]] if used else []
    lines = (
        [p.name, *(row.get(key, "") for key in used)] for p, row in zip(pupils, rows, strict=True)
    )
    return "\n".join(map("\t".join, [*head, *lines]))
