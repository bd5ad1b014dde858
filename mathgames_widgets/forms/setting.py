"""The form that sets homework, previews it and prints it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from ..arithmetic.wording import count
from ..chance import MAX_SEED
from ..errors import BadValue
from ..homework.assignment import Assignment, assignment_of
from ..homework.dealing import Dealer
from ..homework.folder import PUPILS, SOURCE, open_folder
from ..homework.setting import assign, sheet_of
from ..homework.toml_file import open_assignment
from ..marking.report import preview
from ..play.game import Json
from ..roster.pupils import Pupil
from ..roster.reading import Roster, read_roster
from ..storage import files
from ..storage.document import fingerprint
from .form import HOME, Field, Form, Send, Upload, bound
from .task_fields import LEVELS, TaskFields

_FEEDBACK = {"at_once": "At once", "held": "Held until I mark it"}
_PAPER = {"a4": "A4", "letter": "Letter"}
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
    title = "Set homework"

    def __init__(self, home: Path, show: Callable[[], None], send: Send) -> None:
        super().__init__(home, show, send)
        self._values: Json = {"title": "Week 1", "feedback": "at_once", "seed": 0}
        self._values |= {"names": "", "pupil": 0, "nbgrader": False, "paper": "a4"}
        self._tasks = [TaskFields()]
        self._opened: Path | None = None
        self._upload: Upload | None = None
        self._levels: dict[tuple[int, str], int | None] = {}

    def sections(self) -> dict[str, list[Field]]:
        values = self._values
        about = [
            bound("text", "Title", values, "title"),
            bound("choice", "Feedback", values, "feedback", _FEEDBACK),
        ]
        if folders := self.folders():
            options = [(None, "No"), *folders.items()]
            about.append(Field("choice", "Open one that is set", self._opened, self._open, options))
        sections = {"Homework": about}
        for number, task in enumerate(self._tasks, 1):
            remove = Field("button", "Remove", change=partial(self._tasks.remove, task))
            sections[f"Task {number}"] = task.fields() + [remove] * (len(self._tasks) > 1)
        sections[""] = [
            Field("button", "Add a task", change=lambda: self._tasks.append(TaskFields())),
            Field("button", "Preview", change=self._preview),
            Field("button", "Other puzzles", change=self._reshuffle),
        ]
        sections["Class"] = self._class_fields()
        sections["Set and print"] = [
            Field("main", "Set the homework", change=self._set),
            bound("choice", "Paper", values, "paper", _PAPER),
            Field("button", "Print worksheets", change=self._print),
            Field("button", "Print dice, cards and mats", change=self._print_pieces),
            *self.downloads(),
        ]
        return sections

    def _class_fields(self) -> list[Field]:
        values = self._values
        if self._upload:
            given = [Field("button", f"Remove {self._upload[0]}", change=lambda: self._take([]))]
        else:
            given = [
                bound("lines", "Paste the names, one to a line", values, "names"),
                Field("file", "Or choose a class list", change=self._take),
            ]
        try:
            roster = self._roster()
        except BadValue as error:
            return [*given, Field("words", str(error))]
        if roster is None:
            words = "With no names there is one notebook for all, in which pupils type their name."
            return [
                *given,
                Field("words", words),
                bound("tick", "For nbgrader", values, "nbgrader"),
            ]
        pupils = roster.pupils
        values["pupil"] = chosen = min(values["pupil"], len(pupils) - 1)
        names = {
            place: pupil.name + f" (level {pupil.level})" * bool(pupil.level)
            for place, pupil in enumerate(pupils)
        }
        change = partial(self._levels.__setitem__, (chosen, pupils[chosen].name))
        levels = [(None, "As the tasks say"), *LEVELS.items()]
        return [
            *given,
            Field("words", " ".join([f"{count(len(pupils), 'pupil')}.", *roster.notes])),
            bound("choice", "One pupil", values, "pupil", names),
            Field("choice", "Their own level", pupils[chosen].level, change, levels),
        ]

    def _take(self, uploads: Sequence[Upload]) -> None:
        self._upload = uploads[0] if uploads else None

    def _roster(self) -> Roster | None:
        name, data = self._upload or (
            "What was pasted",
            self._values["names"].encode(errors="replace"),
        )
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
            self.said = [
                "Add late joiners to the names, or give it a new title to set it afresh. "
                "Then press Set the homework."
            ]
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
        self.said = ["The preview is below. With a class list, each pupil gets others like these."]

    def _reshuffle(self) -> None:
        self._values["seed"] = (self._values["seed"] + 1) % MAX_SEED
        self._preview()

    def _set(self) -> None:
        roster = self._roster()
        nbgrader = self._values["nbgrader"] and roster is None
        folder = self._folder()
        self.tell(assign(self._assignment(), roster, folder, nbgrader=nbgrader, track=self.track))
        self.offer("the notebooks", folder.name, (folder / PUPILS).glob("*.ipynb"))

    def _print(self) -> None:
        from ..paper.printing import print_homework

        folder = open_folder(self._folder()) if self._folder().exists() else None
        if folder is None or folder.id != fingerprint(self._assignment().identity):
            raise BadValue("This homework is not set yet, as it stands. Press Set the homework.")
        self.tell(print_homework(folder, self._values["paper"], track=self.track))
        # Apart, so that the key is not posted along with the worksheets.
        self.offer("the worksheets", "", folder.path.glob("print/worksheets.pdf"))
        self.offer("the answer key", "", folder.path.glob("print/answer-key.pdf"))

    def _print_pieces(self) -> None:
        from ..paper.printing import print_pieces

        self.tell(print_pieces(self.home / "pieces", self._values["paper"]))
        self.offer("the pieces", "pieces", self.home.glob("pieces/*.pdf"))


def _pasted(pupils: Sequence[Pupil]) -> str:
    """The class as a list to paste, with its ids and levels if it has any."""
    rows = [{**pupil.details, "level": str(pupil.level or "")} for pupil in pupils]
    used = [key for key in _COLUMNS if any(row.get(key) for row in rows)]
    head = [["Name", *(_COLUMNS[key] for key in used)]] if used else []
    lines = (
        [p.name, *(row.get(key, "") for key in used)] for p, row in zip(pupils, rows, strict=True)
    )
    return "\n".join(map("\t".join, [*head, *lines]))
