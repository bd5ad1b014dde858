"""The fields for who is in a class: its list, a newcomer, and one pupil's own details."""

from __future__ import annotations

from functools import partial

from ..classbook.book import Book, Member
from ..classbook.enrolling import add_pupil, change_pupil, enrol
from ..errors import BadValue
from ..language.phrases import Words, _
from ..marking import pupil_data
from ..pupils.names import MAX_NAME, tidy
from ..puzzles.puzzle import LEVELS
from ..roster.pupils import Pupil
from ..storage.shapes import Json
from .class_list import ClassListFields
from .form import Field, Form, Section, bound, pressed


class PupilFields:
    def __init__(self, form: Form, book: Book) -> None:
        self._form, self._book = form, book
        self._list = ClassListFields()
        self._list.choice = book.value("choice", "list") or {}
        self._values: Json = {"new": "", "pupil": ""}
        self._edits: Json = {}
        self._erasing = False

    def sections(self) -> dict[str, Section]:
        book = self._book
        label = _("Update the class") if book.members else _("Make the class")
        whole = [*self._list.fields(), pressed("enrol", label, self._enrol, main=True)]
        sections = {"list": Section(_("Class list"), whole)}
        if not book.members:
            return sections
        new = [bound("text", _("Name"), self._values, "new"), pressed("add", _("Add"), self._add)]
        return {
            "pupil": Section(_("One pupil"), self._one_pupil()),
            "new": Section(_("A new pupil"), new),
            **sections,
        }

    def _one_pupil(self) -> list[Field]:
        member = self._book.member(self._values["pupil"])
        names: list[tuple[str, Words]] = [("", "")]
        for each in self._book.members:
            names.append(
                (each.id, _("{name} (left)", name=each.label) if each.left else each.label)
            )
        fields = [
            Field("pupil", "choice", _("Pupil"), member.id if member else "", self._choose, names)
        ]
        if not member:
            return fields
        if self._erasing:
            sure = _(
                "Erase {name}, with all their work and marks? This cannot be undone.",
                name=member.label,
            )
            return [
                *fields,
                pressed("keep", _("Keep them"), partial(self._choose, member.id)),
                Field("sure", "words", sure),
                pressed("erase now", _("Yes, erase them for good"), partial(self._erase, member)),
            ]
        now = {
            "name": member.name,
            "group": member.details.get("section", ""),
            "level": member.level,
        }
        self._edits = now | self._edits
        levels = {None: _("As the tasks say")} | LEVELS
        moved = _("They are back") if member.left else _("They have left")
        return [
            *fields,
            bound("text", _("Their name"), self._edits, "name"),
            bound("text", _("Group"), self._edits, "group"),
            bound("choice", _("Their own level"), self._edits, "level", levels),
            pressed("save", _("Save"), partial(self._save, member), main=True),
            pressed("left", moved, partial(change_pupil, self._book, member, left=not member.left)),
            pressed("export", _("Download their data"), partial(self._export, member)),
            pressed("erase", _("Erase…"), partial(setattr, self, "_erasing", True)),
        ]

    def _choose(self, id_: str) -> None:
        self._values["pupil"], self._edits, self._erasing = id_, {}, False

    def _enrol(self) -> None:
        if (roster := self._list.roster()) is None:
            raise BadValue(_("Paste the names, or choose a class list."))
        choice = self._list.choice
        self._form.tell([*roster.notes, *enrol(self._book, roster.pupils, choice=choice)])
        self._list.clear()
        self._list.choice = choice
        self._choose("")

    def _add(self) -> None:
        add_pupil(self._book, Pupil(name := _a_name(self._values["new"])))
        self._values["new"] = ""
        self._form.tell([_("New: {names}.", names=name)])

    def _save(self, member: Member) -> None:
        name, group = _a_name(self._edits["name"]), tidy(self._edits["group"])[:MAX_NAME]
        details = {
            **member.details,
            "section": group,
            **({"listed": ""} if name != member.name else {}),
        }
        details = {key: value for key, value in details.items() if value}
        change_pupil(self._book, member, name=name, details=details, level=self._edits["level"])
        self._choose(member.id)
        self._form.tell([_("{name} is saved.", name=name)])

    def _export(self, member: Member) -> None:
        self._form.send_file(f"{member.file}.zip", pupil_data.exported(self._book, member))

    def _erase(self, member: Member) -> None:
        self._form.tell(pupil_data.erase(self._book, member))
        self._choose("")


def _a_name(typed: str) -> str:
    if not 0 < len(name := tidy(typed)) <= MAX_NAME:
        raise BadValue(_("A pupil needs a name of 1 to {most} letters.", most=MAX_NAME))
    return name
