"""What a classbook says now: its pupils, its weeks, and whose each piece of work is.

Everything but sheets and work is something that was *said* of a subject, in a *step*. The latest
word stands, unless its step has been undone.
"""

from __future__ import annotations

import json
import os
import uuid
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import BadValue
from ..language.catalogue import languages
from ..language.language import Language, language_of
from ..language.phrases import _
from ..pupils.names import likeness, tidy
from ..roster.pupils import OUR_ID, Pupil
from ..storage import files
from ..storage.document import timestamp
from .checking import check, earned
from .file import ENDING, BookFile

OF_ONE_WEEK = f"marks{ENDING}"
"""Homework that is set for no class has a book to itself, in its own folder."""
MAX_CLASS_NAME = 60
HOMEWORK, LESSON, PRACTICE, JOURNAL = "homework", "lesson", "practice", "journal"
CARRIED = "was"


class Said(NamedTuple):
    at: int
    step: str
    value: Any


@dataclass(eq=False)
class Member:
    """A pupil of the class, for life. Two who turned out to be one have both `ids`."""

    ids: list[str]
    name: str
    names: set[str]
    """Every name that they have had."""
    details: dict[str, str]
    level: int | None
    left: bool
    joined: int
    label: str = ""
    """Their name, numbered if an earlier pupil has it too."""
    file: str = ""

    @property
    def id(self) -> str:
        return self.ids[0]

    @property
    def pupil(self) -> Pupil:
        details = {**self.details, OUR_ID: self.id}
        return Pupil(self.name, details, self.level, tuple(self.names), self.left)


@dataclass(eq=False)
class Week:
    id: str
    at: int
    title: str
    out_of: float
    puzzles: int
    for_all: bool
    folder: Path
    folders: set[Path]
    """Every place where it has been known to lie."""
    label: str = ""
    sheets: dict[str, str] = field(default_factory=dict)
    """Each with its pupil's id; the one sheet for all has none."""

    def __eq__(self, other: object) -> bool:
        """It is the same week after the book has been read again."""
        return isinstance(other, Week) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)


class Piece(NamedTuple):
    """One copy of somebody's work, as it came back."""

    id: str
    kind: str
    sheet: str
    """For homework. A lesson has its name here."""
    name: str
    earned: list[float | None]
    """What its attempts earn at each puzzle, so that a year's need not be marked again."""

    @property
    def carried(self) -> bool:
        """Whether it is only a mark that the first release gave, with no attempts."""
        return self.id.startswith(CARRIED)


def new_id() -> str:
    return uuid.uuid4().hex[:16]


def way_to(path: Path, start: Path) -> str:
    """A path as it is stored, so that the teacher's folder can move."""
    try:
        return Path(os.path.relpath(path, start)).as_posix()
    except ValueError:  # on another drive
        return str(path.resolve())


def classes_in(home: Path) -> list[Path]:
    return sorted(home.glob(f"*{ENDING}"))


def class_path(home: Path, name: object) -> Path:
    if not isinstance(name, str) or not 0 < len(tidy(name)) <= MAX_CLASS_NAME:
        says = _("A class needs a name of 1 to {most} letters, such as 4B.", most=MAX_CLASS_NAME)
        raise BadValue(says)
    file = files.file_name(tidy(name).removesuffix(ENDING)) + ENDING
    if file.casefold() == OF_ONE_WEEK:
        raise BadValue(_("A class cannot be called {name}. Choose another name.", name=name))
    # As Windows and macOS read a name, so that 4b is not another class than 4B.
    there = (path for path in classes_in(home) if path.name.casefold() == file.casefold())
    return next(there, home / file)


class Book:
    def __init__(self, path: Path) -> None:
        self.path, self.file = path, BookFile(path)
        self.name = path.stem
        self.alone = path.name == OF_ONE_WEEK
        self._stamp: bytes | None = None
        self._read: tuple[list[Any], ...] = ()
        self._latest = 0
        self.refresh()

    def refresh(self) -> None:
        """Take in what another window has done."""
        if self._stamp != (stamp := self.file.stamp()):
            self.load()
            self._stamp = stamp

    @contextmanager
    def changing(self) -> Iterator[None]:
        try:
            with self.file.opened(to_change=True):
                self.load()
                yield
        finally:
            self._stamp = None
            self.refresh()

    def step(self, did: str = "", about: str = "") -> str:
        """One that says what it `did` can be undone."""
        step = new_id()
        if did:
            self.say(step, step, "did", [did, about])
        return step

    def say(self, step: str, subject: str, what: str, value: object) -> None:
        """`load` then shows it."""
        self._latest = timestamp(after=self._latest)
        self.file.add("said", step, self._latest, subject, what, json.dumps(value))

    def said(self, what: str, *subjects: str) -> Said | None:
        heard = self._said.get(what, {})
        words = [heard[subject][-1] for subject in subjects if subject in heard]
        return max(words, key=lambda each: each[:2], default=None)

    def value(self, what: str, *subjects: str) -> Any:
        return word.value if (word := self.said(what, *subjects)) else None

    def every(self, what: str) -> dict[str, Any]:
        return {subject: words[-1].value for subject, words in self._said.get(what, {}).items()}

    @property
    def last_step(self) -> tuple[str, str, str] | None:
        """The one to undo: its id, what it did, and the id of the pupil or week it was about."""
        word = self.said("did", *self._said.get("did", ()))
        return (word.step, word.value[0], word.value[1]) if word else None

    def undo(self, step: str) -> None:
        with self.changing():
            self.say(self.step(), step, "undone", True)

    @property
    def language(self) -> Language | None:
        """What its pupils and their parents read, if the teacher has said."""
        code, notation = self.value("language", "class") or ("", "")
        return language_of(code, notation) if code in languages() else None

    def speak(self, language: Language | None) -> None:
        with self.changing():
            chosen = language and [language.code, language.own_notation]
            self.say(self.step(), "class", "language", chosen)

    @property
    def current(self) -> list[Member]:
        return [member for member in self.members if not member.left]

    def member(self, id_: str) -> Member | None:
        return self._by_id.get(id_)

    def ever_called(self, name: str) -> list[Member]:
        """However it is spelt."""
        return self._by_name.get(likeness(name), [])

    def named(self, name: str) -> Member:
        """The pupil whom a teacher means."""
        exact = [each for each in self.members if each.label == tidy(name)]
        exact = exact or [each for each in self.members if likeness(each.label) == likeness(name)]
        if len(exact) != 1:
            says = _("{name} is not in {book}. Give the name as the gradebook has it.")
            raise BadValue(says.fill(name=name, book=self.name))
        return exact[0]

    def week_of(self, sheet: str) -> Week | None:
        return self._week_of.get(sheet)

    def decided(self, piece: Piece) -> Said | None:
        """Whose it is. The teacher's word comes before ours, and an empty one is "nobody's"."""
        week = self.week_of(piece.sheet)
        if week and week.sheets[piece.sheet]:
            return Said(0, "", week.sheets[piece.sheet])
        words = filter(None, (self.said("owner", piece.id), self.said("found", piece.id)))
        return next((word for word in words if word.value or not self._since(word, piece)), None)

    def _since(self, nobodys: Said, piece: Piece) -> bool:
        """Whether a pupil of its name has joined, since it was said to be nobody's."""
        newer = (member for member in self.members if member.joined > nobodys.at)
        return any(likeness(member.name) == likeness(piece.name) for member in newer)

    def erased(self, id_: str) -> bool:
        return bool(self.file.rows("SELECT 1 FROM erased WHERE id = ?", id_))

    def owner(self, piece: Piece) -> Member | None:
        return self.member(word.value) if (word := self.decided(piece)) else None

    def sheet(self, id_: str) -> str:
        with self.file.reading():
            return str(self.file.rows("SELECT body FROM sheets WHERE id = ?", id_)[0][0])

    def body(self, piece: Piece) -> bytes:
        with self.file.reading():
            ((body,),) = self.file.rows("SELECT body FROM work WHERE id = ?", piece.id)
            return zlib.decompress(body)

    def files_of(self, *pieces: Piece) -> list[str]:
        query = "SELECT name FROM files WHERE work = ?"
        found = (self.file.rows(query, each.id) or [("?",)] for each in pieces)
        return sorted({str(name) for rows in found for (name,) in rows})

    def load(self) -> None:
        """Read it again, unless nothing has changed since: a marking asks a dozen times."""
        if (rows := self._rows()) == self._read:
            return
        with self.file.reading():
            check(*rows)
        said, sheets, work = self._read = rows
        undone = {subject for __, __, subject, what, __ in said if what == "undone"}
        self._said: dict[str, dict[str, list[Said]]] = defaultdict(lambda: defaultdict(list))
        for step, at, subject, what, value in said:
            self._latest = max(self._latest, at)
            if step not in undone:
                self._said[what][subject].append(Said(at, step, json.loads(value)))
        weeks, self._week_of = {week.id: week for week in self._weeks()}, {}
        for id_, week, pupil in sheets:
            weeks[week].sheets[id_], self._week_of[id_] = pupil, weeks[week]
        self.pieces = [Piece._make((*head, earned(points))) for *head, points in work]
        self.weeks = self._in_use(list(weeks.values()))
        self.members = self._members({pupil for __, __, pupil in sheets})
        self._by_id = {id_: member for member in self.members for id_ in member.ids}
        self._by_name: dict[str, list[Member]] = defaultdict(list)
        for member in self.members:
            for name in set(map(likeness, member.names)):
                self._by_name[name].append(member)

    def _rows(self) -> tuple[list[Any], ...]:
        if not (self.file.in_use or (self.path.exists() and self.path.stat().st_size)):
            return [], [], []
        with self.file.opened():
            return (
                self.file.rows("SELECT * FROM said ORDER BY at, step"),
                self.file.rows("SELECT id, week, pupil FROM sheets ORDER BY rowid"),
                self.file.rows("SELECT id, kind, sheet, name, earned FROM work ORDER BY id"),
            )

    def _weeks(self) -> list[Week]:
        weeks = []
        for id_, words in self._said["week"].items():
            said = (word.value for word in self._said["folder"][id_])
            folders = [Path(os.path.normpath(self.path.parent / path)) for path in said]
            weeks.append(Week(id_, folder=folders[-1], folders=set(folders), **words[0].value))
        return sorted(weeks, key=lambda week: week.at)

    def _in_use(self, weeks: list[Week]) -> list[Week]:
        """One whose folder was deleted and set afresh is dropped, unless it has marks."""
        marked = {self.week_of(piece.sheet) for piece in self.pieces}
        given = {subject.split()[0] for subject in self.every("mark")}
        taken = sorted(weeks, key=lambda week: self._said["folder"][week.id][-1].at)
        latest = {week.folder: week for week in taken}
        weeks = [w for w in weeks if latest[w.folder] is w or w in marked or w.id in given]
        for place, week in enumerate(weeks):
            week.label = files.unused(week.title, (each.label for each in weeks[:place]))
        return weeks

    def _members(self, with_sheets: set[str]) -> list[Member]:
        names = self._said["name"]
        same = {id_: [id_] for id_ in names}
        for pair in (pair.split() for pair, one in self.every("same").items() if one):
            ids = sorted({id_ for each in pair for id_ in same.get(each, ())}, key=[*names].index)
            same |= dict.fromkeys(ids, ids)
        members, labels, taken = [], set[str](), set[str]()
        wanted = with_sheets | {*self.every("owner").values(), *self.every("found").values()}
        for ids in (ids for id_, ids in same.items() if id_ == ids[0]):
            left = self.value("left", *ids)
            if left is None and wanted.isdisjoint(ids):  # their joining has been undone
                continue
            name = self.value("name", *ids)
            known = {word.value for id_ in ids for word in names[id_]}
            details, level = self.value("details", *ids) or {}, self.value("level", *ids)
            member = Member(
                ids, name, known, details, level, left is not False, names[ids[0]][0].at
            )
            member.label, member.file = _unused(name, labels), _unused(files.file_name(name), taken)
            members.append(member)
        return members


def _unused(name: str, taken: set[str]) -> str:
    free = files.unused(name, taken) if name.casefold() in taken else name
    taken.add(free.casefold())
    return free
