"""The teacher's one page for a class."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ..activity.activity import Visit
from ..classbook import handins
from ..classbook.book import Book, Week, class_path
from ..classbook.collecting import Collected, collect
from ..classbook.file import ENDING
from ..classbook.folders import is_free, merge, take_folder
from ..classbook.setting import roster_of, set_for
from ..errors import BadValue
from ..homework.assignment import Assignment
from ..homework.folder import SOURCE, open_folder
from ..language.phrases import Words, _, ngettext
from ..marking import grading, report
from ..marking.marks import marking_of, not_handed_in
from ..pupils.names import tidy
from ..roster.pupils import counted
from ..roster.reading import Roster
from ..storage import files
from .book_fields import FORMATS, MarkCells, question_sections, undo_fields
from .form import Field, FormScene, Section, Upload, bound, pressed
from .next_fields import NextFields
from .pupil_fields import PupilFields
from .setting import SettingForm
from .skill_fields import SkillFields

TABS = {
    "weeks": _("Weeks"),
    "skills": _("Skills"),
    "set": _("Set homework"),
    "marks": _("Change marks"),
    "pupils": _("Pupils"),
    "more": _("Classes and copies"),
}
NEXT = "next"
"""In place of a tab: the proposal for the next homework."""
WEEKS_CHASED = 3
FOR_ALL = "*"


class ClassPage(SettingForm):
    """Its tab for setting homework is the form that it is made from."""

    def __init__(self, home: Path, name: str | None) -> None:
        self._book: Book | None = None
        self._next: NextFields | None = None
        self._term: tuple[object, str] = None, ""
        super().__init__(home)
        self._values |= {"class": "", "place": "", "week": "", "format": "csv", "for": None}
        self._tab = "more"
        if name is not None:
            self._open_class(class_path(home, name))
        elif classes := [path for path in self._classes() if not self._copied_from(path)]:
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
            "weeks": self._week_sections,
            "skills": lambda: {
                "skills": Section("", [*self._skills.fields(), self._next_button()])
            },
            NEXT: self._next_sections,
            "set": super().sections,
            "marks": self._mark_sections,
            "pupils": lambda: question_sections(self.book) | self._pupils.sections(),
            "more": lambda: self._class_sections() | self._copy_sections(),
        }
        undo = undo_fields(self.book) if self._tab in ("weeks", "marks", "pupils") else []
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
        self._tab, self.page, self._batch = tab, "", Collected()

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

    def _classes(self) -> list[Path]:
        return sorted(self.home.glob(f"*{ENDING}"))

    def _copied_from(self, copy: Path) -> list[Path]:
        """A sync program adds to the name of a conflicted copy, as in "4B-LAPTOP" or "4B (1)"."""
        return [
            path
            for path in self._classes()
            if re.match(rf"{re.escape(path.stem)} ?[-(.]", copy.stem)
        ]

    def _class_sections(self) -> dict[str, Section]:
        known = [
            pressed(path.name, path.stem, partial(self._open_class, path))
            for path in self._classes()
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
        return {"classes": Section(_("Classes"), known + new)}

    def _open_class(self, path: Path) -> None:
        self._book = Book(path)
        self._pupils, self._cells = PupilFields(self, self._book), MarkCells()
        self._skills, self._next = SkillFields(self, self._book), None
        self._values |= {"class": "", "week": "", "for": None, "title": str(_("Week {n}", n=1))}
        self._opened = None
        self._downloads.clear()
        self._turn_to("weeks" if self._book.members else "pupils")
        self._start()

    def _copy_sections(self) -> dict[str, Section]:
        ours = {week.folder for week in self.book.weeks}
        take = [
            pressed(name, _("Take in {folder}", folder=name), partial(self._take, path))
            for path, name in super().folders().items()
            if path not in ours and is_free(self.book, path)
        ]
        copies = [
            pressed(path.name, _("Merge in {file}", file=path.name), partial(self._merge, path))
            for path in self._classes()
            if self.book.path in self._copied_from(path)
        ]
        chosen = Field(
            "copy", "file", _("Or choose a copy of this classbook"), change=self._merge_upload
        )
        earlier = {"take": Section(_("Homework that was set with no class"), take)} if take else {}
        return earlier | {"merge": Section(_("A conflicted copy, or a backup"), [*copies, chosen])}

    def _take(self, path: Path) -> None:
        week = take_folder(self.book, open_folder(path))
        kept = path / grading.HANDINS
        batch = collect(
            self.book, grading.found_in(kept, self.track) if kept.is_dir() else (), self.track
        )
        taken = _("{week} is in {name}.", week=week.label, name=self.book.name)
        self.tell([taken, *(remark.says for remark in batch.remarks)])

    def _merge(self, path: Path) -> None:
        merge(self.book, path)
        self.tell([_("{path} is merged in, and can be deleted.", path=path.name)])

    def _merge_upload(self, upload: Upload) -> None:
        with TemporaryDirectory() as folder:
            files.write(path := Path(folder, files.file_name(upload[0])), upload[1])
            self._merge(path)

    # The weeks

    def _week_sections(self) -> dict[str, Section]:
        book, values = self.book, self._values
        collecting = [
            Field("files", "files", _("Choose the files, or a zip of them"), change=self._upload),
            bound("text", _("Or type where the folder or zip is"), values, "place"),
            pressed("collect", _("Collect"), self._collect_place),
            *[self._next_button()] * bool(book.pieces),
        ]
        sections = question_sections(book) | {
            "collect": Section(_("Collect homework, lessons, Practice and journals"), collecting)
        }
        if copies := [p.name for p in self._classes() if book.path in self._copied_from(p)]:
            says = _("{files} may be a conflicted copy. Merge it in, under Classes and copies.")
            sections["copies"] = Section("", [Field("says", "words", says.fill(files=copies[0]))])
        if late := not_handed_in(book)[:WEEKS_CHASED]:
            chased = [Field(f"late {n}", "words", words) for n, words in enumerate(late)]
            sections["late"] = Section(_("Still to come"), chased)
        if book.weeks:
            out = [
                bound("choice", _("Format"), values, "format", FORMATS),
                pressed(
                    "term",
                    _("Download the term’s gradebook"),
                    partial(self._gradebook, None),
                    main=True,
                ),
            ]
            one = [
                self._week_field(),
                pressed("gradebook", _("Its gradebook"), partial(self._gradebook, self._week())),
                pressed("report", _("Its report"), self._report),
                pressed("feedback", _("Its feedback"), self._feedback),
            ]
            sections |= {"out": Section(_("The term"), out), "one": Section(_("One week"), one)}
        return sections

    def _week(self) -> Week:
        weeks = self.book.weeks
        return next((week for week in weeks if week.id == self._values["week"]), weeks[-1])

    def _week_field(self) -> Field:
        weeks: list[tuple[str, Words]] = [(week.id, week.label) for week in self.book.weeks[::-1]]
        change = partial(self._values.__setitem__, "week")
        return Field("week", "choice", _("Week"), self._week().id, change, weeks)

    def _mark_sections(self) -> dict[str, Section]:
        saved = partial(self.tell, [_("The marks are saved.")])
        cells = self._cells.fields(self.book, self._week(), saved)
        return {"week": Section("", [self._week_field()]), "marks": Section(_("Marks"), cells)}

    def _upload(self, upload: Upload) -> None:
        self._collect(handins.in_bytes(tidy(upload[0]), upload[1]))

    def _collect_place(self) -> None:
        self._batch = Collected()
        self._collect(grading.found_in(self.place(self._values["place"]), self.track))

    def _collect(self, found: Iterable[handins.Found]) -> None:
        """Files come one by one, so what is said of them adds up until another tab is opened."""
        new, batch = collect(self.book, found, self.track), self._batch
        batch.remarks = list(dict.fromkeys([*batch.remarks, *new.remarks]))
        batch.blanks, batch.taken = batch.blanks + new.blanks, batch.taken + new.taken
        self.page = ""
        empty = _("{file} holds no answers.")
        self.tell(
            [
                ngettext(
                    "{n:,} file is collected and marked.",
                    "{n:,} files are collected and marked.",
                    batch.taken,
                ),
                *(remark.says for remark in batch.remarks),
                *(empty.fill(file=blank.file) for blank in batch.blanks),
            ]
        )

    def _gradebook(self, week: Week | None) -> None:
        book, weeks = self.book, [week] if week else self.book.weeks
        out, format_ = grading.gradebook_at(book, weeks, None, self._values["format"], not week)
        self.tell(grading.write_gradebook(book, weeks, out, format_, not week))
        self.send_files([out], "")

    def _report(self) -> None:
        with self.book.file.opened():
            self.page = report.class_report(marking_of(self.book, self._week(), self._batch))

    def _feedback(self) -> None:
        week = self._week()
        grading.write_up(self.book, [week], self._batch, self.track)
        if not (pages := grading.feedback_of(self.book, week)):
            raise BadValue(_("Nothing has been handed in for {week}.", week=week.label))
        self.send_files(pages, str(_("{title} feedback", title=week.label)))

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
        return set_for(self.book, self._assignment(), roster, folder, track=self.track)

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
