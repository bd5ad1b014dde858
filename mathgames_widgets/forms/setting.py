"""The form that sets homework, previews it and prints it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..chance import MAX_SEED
from ..classbook.folders import class_language, follow
from ..errors import BadValue
from ..homework.assignment import Assignment, assignment_of
from ..homework.dealing import one_sheet
from ..homework.folder import ANSWER_KEY, PRINT, PUPILS, SOURCE, WORKSHEETS, open_folder
from ..homework.setting import assign, sheet_of
from ..homework.toml_file import open_assignment
from ..language.language import speaking
from ..language.phrases import Words, _, listed
from ..marking.report import preview
from ..play.box import GameBox
from ..pupils.names import likeness
from ..puzzles.puzzle import LEVELS
from ..roster.pupils import Pupil
from ..roster.reading import Roster
from ..storage import files
from ..storage.document import fingerprint
from ..storage.shapes import Json
from .class_list import ClassListFields
from .form import HOME, PAPERS, Field, Section, bound, pressed
from .job_form import JobForm
from .task_fields import TaskFields, task_sections

_FEEDBACK = {"at_once": _("At once"), "held": _("Held until I mark it")}
Who = tuple[object, ...]


class SettingForm(JobForm):
    title = _("Set homework")

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._values: Json = {"pupil": 0, "nbgrader": False, "paper": "a4"}
        self._tasks: list[TaskFields] = []
        self._opened: Path | None = None
        self._class_list = ClassListFields()
        self._levels: dict[Who, int | None] = {}
        """Those chosen here, which outrank the list's."""
        self._earlier_levels: dict[Who, int | None] = {}
        """Those of the homework that was opened, which the list's outrank."""
        self._levelled: dict[Who, str] = {}
        self._start()

    def _start(self) -> None:
        """Start from the homework that was set last: its class, levels and tasks, a week on."""
        self._values |= {"title": str(_("Week {n}", n=1)), "feedback": "at_once", "seed": 0}
        self._tasks[:] = [TaskFields(self.home)]
        with suppress(BadValue, OSError):
            folders = [folder for folder in self.folders() if (folder / SOURCE).exists()]
            if folders:
                last = self._load(max(folders, key=lambda each: (each / SOURCE).stat().st_mtime))
                # Where pupils had sheets of their own, the commonest now stands for them all.
                tasks = (replace(task, pupils=()) for task in last.tasks_for())
                self._tasks[:] = [TaskFields(self.home, task) for task in tasks]
                title = self.title_after(last.title)
                self._values |= {"title": title, "seed": (last.seed + 1) % MAX_SEED}

    def title_after(self, last: str) -> str:
        taken, title = {folder.name.casefold() for folder in self.folders()}, next_title(last)
        while files.file_name(title).casefold() in taken and len(title) < 90:
            title = next_title(title)
        return title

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
        sections = {"homework": Section(_("Homework"), about), **task_sections(tasks, fewest=1)}
        trying = [
            pressed("add", _("Add a task"), lambda: tasks.append(TaskFields(self.home))),
            pressed("preview", _("Preview"), self._preview),
            pressed("other", _("Other puzzles"), self._reshuffle),
        ]
        setting = [
            pressed("set", _("Set the homework"), self._set, main=True),
            *self._print_fields(),
            pressed("print pieces", _("Print dice, cards and mats"), self._print_pieces),
            *self.downloads(),
        ]
        return sections | {
            "try": Section("", trying),
            "class": Section(_("Class"), self._class_fields()),
            "set": Section(_("Set and print"), setting),
        }

    def _print_fields(self) -> list[Field]:
        return [
            bound("choice", _("Paper"), self._values, "paper", PAPERS),
            pressed("print", _("Print worksheets"), self._print),
        ]

    def _class_fields(self) -> list[Field]:
        values, given = self._values, self._class_list.fields()
        try:
            roster = self._roster()
        except BadValue:
            return given  # which say why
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
        who = _who(pupils)
        levels = [(None, _("As the tasks say")), *LEVELS.items()]
        change = partial(self._give_level, who[chosen], pupils[chosen].name)
        if lost := [name for key, name in self._levelled.items() if key not in who]:
            says = _("A level was chosen for {names}, whom this list does not single out.")
            given.append(Field("about", "words", says.fill(names=listed(lost))))
        return [
            *given,
            bound("choice", _("One pupil"), values, "pupil", names),
            Field("level", "choice", _("Their own level"), pupils[chosen].level, change, levels),
        ]

    def _give_level(self, who: Who, name: str, level: int | None) -> None:
        self._levels[who] = level
        self._levelled.pop(who, None)
        self._levelled |= {who: name} if level else {}

    def _roster(self) -> Roster | None:
        if (roster := self._class_list.roster()) is None:
            return None
        pupils = [
            replace(each, level=self._levels.get(who, each.level or self._earlier_levels.get(who)))
            for who, each in zip(_who(roster.pupils), roster.pupils, strict=True)
        ]
        return replace(roster, pupils=pupils)

    def _load(self, folder: Path) -> Assignment:
        set_ = open_assignment(folder / SOURCE)
        pupils = [place.pupil for place in open_folder(folder).places if place.name]
        feedback = "held" if set_.held else "at_once"
        self._values |= {"title": set_.title, "seed": set_.seed, "feedback": feedback}
        self._tasks[:] = [TaskFields(self.home, task) for task in set_.tasks]
        self._class_list.fill(pupils)
        levelled = {who: p for who, p in zip(_who(pupils), pupils, strict=True) if p.level}
        self._levels, self._earlier_levels = {}, {who: p.level for who, p in levelled.items()}
        self._levelled = {who: pupil.name for who, pupil in levelled.items()}
        return set_

    def _open(self, folder: Path | None) -> None:
        if folder:
            self._load(folder)
            says = _(
                "Add late joiners to the class, or give it a new title to set it afresh. "
                "Then press Set the homework."
            )
            self.tell([says])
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
        self.bring(preview(sheet_of(assignment, one_sheet(assignment))))
        self.tell(
            [_("The preview is below. With a class list, each pupil gets others like these.")]
        )

    def _reshuffle(self) -> None:
        self._values["seed"] = (self._values["seed"] + 1) % MAX_SEED
        self._preview()

    def _set(self) -> None:
        roster, folder = self._roster(), self._folder()
        self.tell(self._assign(roster, folder))
        handed_out = [*(folder / PUPILS).glob("*.ipynb"), *(folder / PUPILS).glob("*.py")]
        self._downloads.clear()  # they are of what was set before
        self.offer("notebooks", _("Download the notebooks"), handed_out, folder.name, folder.name)

    def _assign(self, roster: Roster | None, folder: Path) -> list[Words]:
        nbgrader = self._values["nbgrader"] and roster is None
        said = assign(self._assignment(), roster, folder, nbgrader=nbgrader)
        follow(folder)
        return said

    def _print(self) -> None:
        from ..paper.printing import print_homework

        folder = open_folder(self._folder()) if self._folder().exists() else None
        if folder is None or folder.id != fingerprint(self._assignment().identity):
            raise BadValue(_("This homework is not set yet, as it stands. Press Set the homework."))
        with speaking(class_language(folder.path)):
            said = print_homework(folder, self._values["paper"])
        self.tell(said)
        # Apart, so that the key is not posted along with the worksheets.
        printed, week = folder.path / PRINT, folder.path.name
        self.offer("worksheets", _("Download the worksheets"), printed.glob(WORKSHEETS), week=week)
        self.offer("key", _("Download the answer key"), printed.glob(ANSWER_KEY), week=week)

    def _print_pieces(self) -> None:
        from ..paper.printing import print_pieces

        self.tell(print_pieces(self.home / "pieces", self._values["paper"], GameBox(self.home)))
        self.offer("pieces", _("Download the pieces"), self.home.glob("pieces/*.pdf"), "pieces")


def next_title(title: str) -> str:
    """After Week 1 comes Week 2, and after Fractions, Fractions 2."""
    found = re.fullmatch(r"(.*)\b(\d{1,3})\b(.*)", title)
    return f"{found[1]}{int(found[2]) + 1}{found[3]}" if found else f"{title} 2"


def _who(pupils: Sequence[Pupil]) -> list[Who]:
    """What each is known by, wherever they stand: their name, and more if another shares it."""
    names = Counter(likeness(pupil.name) for pupil in pupils)
    marks = [
        (name, *sorted(pupil.details.items()))
        if names[name := likeness(pupil.name)] > 1
        else (name,)
        for pupil in pupils
    ]
    alike, seen = Counter(marks), Counter[Who]()
    keys: list[Who] = []
    for mark in marks:
        seen[mark] += 1
        keys.append((mark, seen[mark], alike[mark]))
    return keys
