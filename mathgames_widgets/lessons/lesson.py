"""A lesson's boards share one pupil, and keep that pupil's work together."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from ..activity.activity import Activity
from ..arguments import shown
from ..errors import BadType, BadValue
from ..language.phrases import Words, _
from ..pupils.drafts import Drafts
from ..pupils.hosting import hosting
from ..pupils.known import KnownPupils
from ..pupils.names import MAX_NAME, tidy
from ..pupils.sign_in import SignIn
from ..pupils.works import Works
from ..storage.files import file_name
from ..storage.stores import FolderStore
from . import answers
from .fold import Fold, fold
from .position import Notice
from .work import Answered, LessonWork

FOLDER = "work"


class Lesson:
    """Keeps each pupil's answers and games, in the folder "work" beside the notebook.

    name: what its files are called, such as "across-zero".
    title: what the teacher's results call it.

    Give each board `autosave=lesson.part("Check")`, with a name of its own.
    """

    def __init__(self, name: str, title: str = "") -> None:
        self._name, self._title = _words(name), _words(title or name)
        self._host = host = hosting()
        self._store = host.store if host else FolderStore(Path.cwd() / FOLDER)
        self._works = Works(self._store, LessonWork, file_name(name))
        self._sign_in = SignIn(self._works, KnownPupils(self._store), host.pupil if host else "")
        self._drafts = Drafts(self._store)
        self._parts: dict[str, Activity] = {}
        self._steps: dict[str, Activity | Fold] = {}
        """The parts and the folds, in the order of the page."""
        self._notes = Path.cwd() / f"{file_name(name)}.teacher.md"

    def part(self, name: str) -> LessonPart:
        """The `autosave` for one Quiz, ExpressionBuilder or game."""
        return LessonPart(self, _words(name))

    def fold(self, label: str, *results: object) -> Fold:
        """A `fold` whose results go in the teacher notes too."""
        self._steps[label] = folded = fold(label, *results)
        return folded

    def write_answers(self, position: object = None) -> Notice | None:
        """Renew the answers in NAME.teacher.md, if that is beside the notebook. They never show."""
        try:
            if not self._host:
                answers.write(self._notes, answers.page(str(position or ""), self._steps))
        except BadValue as error:
            return Notice(error.says, _("The answers in the notes are not for this lesson."))
        return None

    def __repr__(self) -> str:
        return f"<Lesson: {self._title}>"


@dataclass(frozen=True)
class LessonPart:
    lesson: Lesson
    name: str

    def join(self, activity: Activity) -> tuple[SignIn, Drafts]:
        self.lesson._parts[self.name] = self.lesson._steps[self.name] = activity
        return self.lesson._sign_in, self.lesson._drafts

    def work(self, pupil: str) -> LessonWork:
        """With whatever another window has added."""
        lesson = self.lesson
        blank = LessonWork(lesson._name, lesson._title, pupil, (), ())
        work = lesson._works.of(pupil) or blank
        return lesson._works.save(work, write=work.begun)

    def keep(self, pupil: str, answered: Answered) -> None:
        lesson = self.lesson
        quizzes = (name for name, each in lesson._parts.items() if hasattr(each, "questions"))
        new = LessonWork(lesson._name, lesson._title, pupil, tuple(quizzes), (answered,))
        old = lesson._works.of(pupil) or new
        parts = tuple(dict.fromkeys((*new.parts, *old.parts)))
        lesson._works.save(replace(old.merged(new), parts=parts))

    def warning(self, pupil: str) -> Words:
        return self.lesson._works.warning(pupil)


def checked_part(autosave: object) -> LessonPart | None:
    if not isinstance(autosave, LessonPart | None):
        example = 'Lesson("fractions").part("Check")'
        raise BadType(f"autosave is a part of a lesson, such as {example}, not {shown(autosave)}.")
    if autosave is None and (host := hosting()):
        host.boards += 1
        return Lesson(host.lesson, host.title).part(f"Board {host.boards}")
    return autosave


def _words(given: object) -> str:
    if not isinstance(given, str) or not 0 < len(words := tidy(given)) <= MAX_NAME:
        raise BadType(f"Give a name of 1 to {MAX_NAME} letters in quotes, not {shown(given)}.")
    return words
