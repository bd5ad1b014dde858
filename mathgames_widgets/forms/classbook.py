"""The teacher's one page for a class."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..activity.activity import Visit
from ..classbook.book import Book, class_path, classes_in
from ..classbook.setting import roster_of, set_for
from ..errors import BadValue
from ..homework.assignment import Assignment
from ..homework.folder import SOURCE
from ..language.phrases import Words, _
from ..marking import report
from ..pupils.names import tidy
from ..roster.pupils import counted
from ..roster.reading import Roster
from ..storage import files
from .book_fields import language_section, question_sections, undo_fields
from .copy_fields import CopyFields, copies_of
from .form import Field, Form, FormScene, Section, bound, pressed
from .next_fields import NextFields
from .pupil_fields import PupilFields
from .setting import SettingForm
from .skill_fields import SkillFields
from .week_fields import WeekFields

TABS = {
    "weeks": _("Weeks"),
    "skills": _("Skills"),
    "set": _("Set homework"),
    "marks": _("Change marks"),
    "pupils": _("Pupils"),
    "more": _("Classes and copies"),
}
UNDONE_ON = {
    "weeks": ("doubt", "marks"),
    "marks": ("doubt", "marks"),
    "pupils": ("doubt", "marks", "list", "pupil"),
}
"""The steps that each tab offers to undo."""
NEXT = "next"
"""In place of a tab: the proposal for the next homework."""
FOR_ALL = "*"


class ClassPage(SettingForm):
    """Its tab for setting homework is the form that it is made from."""

    def __init__(self, home: Path, name: str | None) -> None:
        self._book: Book | None = None
        self._next: NextFields | None = None
        self._term: tuple[object, str] = None, ""
        super().__init__(home)
        self._values |= {"class": "", "for": None}
        self._tab = "more"
        if name is not None:
            self._open_class(class_path(home, name))
        elif found := classes_in(home):
            copies = {copy for path in found for copy in copies_of(path)}
            classes = (path for path in found if path not in copies)
            with suppress(BadValue):  # choosing it will say why
                self._open_class(max(classes, key=lambda path: path.stat().st_mtime))

    @property
    def book(self) -> Book:
        assert self._book
        return self._book

    def sections(self) -> dict[str, Section]:
        if not self._book:
            return self._class_sections()
        tabs = [
            Field(tab, "tab", label, tab == self._tab, partial(self._turn_to, tab))
            for tab, label in TABS.items()
            if tab in self._tabs()
        ]
        shown: dict[str, Callable[[], dict[str, Section]]] = {
            "weeks": lambda: self._weeks.sections(self._next_button()),
            "skills": lambda: {
                "skills": Section("", [*self._skills.fields(), self._next_button()])
            },
            NEXT: self._next_sections,
            "set": super().sections,
            "marks": self._weeks.mark_sections,
            "pupils": lambda: question_sections(self.book) | self._pupils.sections(),
            "more": lambda: self._class_sections() | self._copies.sections(Form.folders(self)),
        }
        last = self.book.last_step
        undo = undo_fields(self.book) if last and last[1] in UNDONE_ON.get(self._tab, ()) else []
        return {
            "tabs": Section("", tabs),
            **shown[self._tab if self._tab in (*self._tabs(), NEXT) else "pupils"](),
            **({"undo": Section("", undo)} if undo else {}),
        }

    def _tabs(self) -> list[str]:
        """What cannot be used yet is not shown."""
        weeks, pupils = bool(self.book.weeks), bool(self.book.members)
        can = {"weeks": weeks or pupils, "skills": pupils, "set": pupils}
        can["marks"] = weeks and pupils
        return [tab for tab in TABS if can.get(tab, True)]

    def _turn_to(self, tab: str) -> None:
        self._tab, self.page = tab, ""
        self._weeks.new_batch()

    def _stopped(self) -> None:
        if self._tab in ("skills", NEXT):
            self._turn_to("weeks")

    def _catch_up(self, visit: Visit) -> None:
        if self._book:
            with suppress(BadValue):  # whatever is pressed will say why
                self._book.refresh()

    def _scene(self, visit: Visit) -> FormScene:
        scene = super()._scene(visit)
        if not self._book:
            return {**scene, "title": _("Classbook")}
        book = self._book
        title = _("{name}: {pupils}", name=book.name, pupils=counted(len(book.current)))
        return {**scene, "title": title, "page": self.page or self._tabs_page()}

    def _tabs_page(self) -> str:
        book = self.book
        if self._proposal:
            return self._proposal.page
        if self._tab in ("set", "more") or not book.members:
            return ""
        if self._tab == "skills":
            return self._skills.page
        if self._term[0] is not book.members:  # they are made anew whenever the book changes
            self._term = book.members, report.term(book)
        return self._term[1]

    # The class

    def _class_sections(self) -> dict[str, Section]:
        known = [
            pressed(path.name, path.stem, partial(self._open_class, path))
            for path in classes_in(self.home)
        ]
        new = [
            bound("text", _("Name of a new class, such as 4B"), self._values, "class"),
            pressed(
                "new",
                _("Begin this class"),
                lambda: self._open_class(class_path(self.home, self._values["class"])),
                main=True,
            ),
        ]
        classes = {"classes": Section(_("Classes"), known + new)}
        return classes | ({"language": language_section(self._book)} if self._book else {})

    def _open_class(self, path: Path) -> None:
        self._book = Book(path)
        self._pupils, self._weeks = PupilFields(self, self._book), WeekFields(self, self._book)
        self._copies = CopyFields(self, self._book)
        self._skills, self._next = SkillFields(self, self._book), None
        self._values |= {"class": "", "for": None}
        self._opened = None
        self._downloads.clear()
        self._turn_to("weeks" if self._book.members else "pupils")
        self._start()

    # Setting homework

    def folders(self) -> dict[Path, str]:
        weeks = self._book.weeks[::-1] if self._book else []
        return {week.folder: week.label for week in weeks if (week.folder / SOURCE).exists()}

    def _class_fields(self) -> list[Field]:
        groups = sorted({each.details.get("section", "") for each in self.book.current} - {""})
        whom: dict[str | None, Words] = {None: _("The whole class, with a notebook each")}
        whom |= {FOR_ALL: _("The whole class, with one notebook for all")}
        whom |= {f" {group}": group for group in groups if groups[1:]}
        if self._values["for"] not in whom:
            self._values["for"] = None
        return [bound("choice", _("For"), self._values, "for", whom)]

    def _roster(self) -> Roster | None:
        whom = None if self._proposal else self._values["for"]
        return None if whom == FOR_ALL else roster_of(self.book, whom and whom[1:])

    def _folder(self) -> Path:
        title = self._assignment().title
        known = (week.folder for week in self.book.weeks if week.title == title)
        return next(known, self.home / files.file_name(self.book.name) / files.file_name(title))

    def _assign(self, roster: Roster | None, folder: Path) -> list[Words]:
        return set_for(self.book, self._assignment(), roster, folder)

    # The next homework, which is set and printed as any other

    @property
    def _proposal(self) -> NextFields | None:
        """While it is in sight."""
        if self._tab != NEXT or not self._next:
            return None
        self._next.term = self._skills.term
        return self._next

    def _next_button(self) -> Field:
        return pressed(NEXT, _("Set next homework"), self._propose, main=True)

    def _propose(self) -> None:
        """The teacher's changes are kept until it has been set."""
        if not self._next or self._is_set(self._next):
            last = self.book.weeks[-1].title if self.book.weeks else str(_("Week {n}", n=0))
            self._next = NextFields(self.home, self._skills.term, self.title_after(last))
        self._downloads.clear()
        self._turn_to(NEXT)

    def _is_set(self, proposal: NextFields) -> bool:
        return any(week.title == tidy(proposal.values["title"]) for week in self.book.weeks)

    def _next_sections(self) -> dict[str, Section]:
        assert self._proposal
        fields = [pressed("accept", _("Accept, and set it"), self._accept, main=True)]
        fields += [*self.downloads(), *self._print_fields()] * self._is_set(self._proposal)
        return self._proposal.sections() | {"accept": Section("", fields)}

    def _accept(self) -> None:
        assert self._proposal
        self._set()
        self._proposal.play.keep(self.book)
        self._start()

    def _assignment(self) -> Assignment:
        return self._proposal.assignment() if self._proposal else super()._assignment()
