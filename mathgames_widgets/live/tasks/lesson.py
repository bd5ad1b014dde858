"""A notebook as a lesson in steps, paced by the teacher or by each pupil."""

import random
import threading
from collections.abc import Mapping, Sequence
from contextlib import chdir
from functools import partial
from pathlib import Path

from ...activity.activity import Activity, Visit
from ...activity.protocol import any_time
from ...activity.scene import Action, Choice, button, choice
from ...arithmetic import drawing
from ...cells.notebook import Ran, ScreenItem, Shown
from ...cells.reading import notebook_at, title_of
from ...chance import repeatably
from ...errors import BadValue
from ...forms.form import Field, pressed
from ...language.phrases import Quoted, Words, _
from ...lessons.quiz import QuizActivity
from ...parts.builder import BuilderActivity
from ...pupils.hosting import Hosting, hosted
from ...pupils.names import MAX_NAME, tidy
from ...storage.document import fingerprint
from ...storage.shapes import Json
from ...storage.stores import MemoryStore
from ..records import Plan, RoomSeat
from ..register import Register
from ..screen import ClassChart
from ..station import FRONT, ME, Station, Terms, alone
from .answers import Given, answers_chart, finished, first_answers
from .task import Library, LiveTask

WHERE = _("Page {n} of {count}")
"""Not "step": a lesson numbers its own parts, and one of those may take several screens."""
_one_at_a_time = threading.Lock()
"""A process has one current folder, and one `random`."""


class TaughtNotebook:
    """It is read once, so that every pupil gets the same. Raises BadValue."""

    def __init__(self, path: Path) -> None:
        self._folder, self._notebook = path.parent, notebook_at(path)
        self.name = tidy(path.stem)[:MAX_NAME] or "lesson"
        self.title = self._notebook.title or self.name

    def run(self, seed: str) -> Ran:
        """With the same seed it deals the same again, so work still fits after a restart."""
        with _one_at_a_time, chdir(self._folder), repeatably(seed):
            random.seed(seed)
            return self._notebook.run()


class LessonStation(Station):
    """The cells are run afresh for each pupil, so that nothing on their boards is shared."""

    def __init__(self, plan: Plan, who: str, notebook: TaughtNotebook) -> None:
        super().__init__(plan.id, f"{who}/lesson {fingerprint(notebook.name)}", alone(who))
        self.lesson, self.title, self._notebook = notebook.name, notebook.title, notebook
        self._who = who

    @any_time
    def turn_to(self, visit: Visit, key: str, step: int) -> None:
        if key == self._key("steps") and self._terms.step is None and 0 <= step < self._count:
            self._change(self._who, step=step, struggle=0)

    @any_time
    def unfold(self, visit: Visit, key: str) -> None:
        for shown in self._ran.steps[self._step]:
            if shown.label and key == self._key(f"cell {shown.number}"):
                unfolded = {*self._glances[self._who].unfolded, shown.number}
                self._change(self._who, unfolded=tuple(unfolded))

    @property
    def _count(self) -> int:
        return len(self._ran.steps)

    @property
    def _step(self) -> int:
        led = self._terms.step
        return min(self._glances[self._who].step if led is None else led, self._count - 1)

    def _open(self, store: MemoryStore) -> Sequence[Activity]:
        self._ran = self._notebook.run(self.folder)
        return self._ran.boards

    def _follow(self, was: Terms) -> None:
        """A guess waits for the teacher in the step that first asks it."""
        super()._follow(was)
        step = self._terms.step
        for place, quiz in _guesses(self._ran).items():
            waits = step == self._ran.first_step(place) and not self._terms.revealed
            quiz.withheld = ["mark"] * waits
        if step is not None and step != self._glances[self._who].step:
            self._change(self._who, step=step, struggle=0)

    def _touched(self, place: int) -> None:
        self._boards[place].on_progress()  # for the notebook's own links and observers

    def _layout(self, who: str) -> list[int | ScreenItem]:
        charted = _guesses(self._ran) if who == FRONT else {}
        shown = (each for each in self._ran.steps[self._step] if each.board not in charted)
        return [self._item(each) if each.board is None else each.board for each in shown]

    def _item(self, shown: Shown) -> ScreenItem:
        """What is folded holds answers, so it is not sent until it is asked for."""
        key = self._key(f"cell {shown.number}")
        if shown.label and shown.number not in self._glances[self._who].unfolded:
            return {"key": key, "press": button(shown.label, "unfold", key=key)}
        if shown.prose:
            return {"key": key, "prose": shown.html}
        return {"key": key, "still": drawing.card(str(shown.html)) if shown.label else shown.html}

    def _steps(self, who: str) -> tuple[Words, list[Action]]:
        step, key = self._step, self._key("steps")
        back = button(_("Back"), "turn_to", key=key, step=step - 1)
        onward = button(_("Next page"), "turn_to", key=key, step=step + 1, main=True)
        actions = [back] * (step > 0) + [onward] * (step + 1 < self._count)
        return WHERE.fill(n=step + 1, count=self._count), actions * (self._terms.step is None)

    def _done(self, who: str, scenes: Mapping[int, Json]) -> bool:
        ends = [_ended(self._boards[place], scene) for place, scene in scenes.items()]
        at_the_end = self._terms.step is not None or self._step + 1 == self._count
        return at_the_end and True in ends and False not in ends

    def _shared(self, who: str) -> list[Given]:
        guesses = _guesses(self._ran).items()
        return [each for place, quiz in guesses for each in first_answers(place, quiz)]


class LessonTask(LiveTask):
    kind, label, lasts = "lesson", _("Lesson"), True

    def __init__(self, plan: Plan, register: Register, home: Path) -> None:
        super().__init__(plan, register, home)
        if not plan.chosen["notebook"]:
            raise BadValue(_("There is no notebook here to teach."))
        self._notebook = notebook = TaughtNotebook(Path(plan.chosen["notebook"]))
        self.title, self.front = Quoted(notebook.title), LessonStation(plan, FRONT, notebook)
        # A trial, so that a fault in a cell is told to the teacher and not to thirty children.
        with hosted(Hosting(MemoryStore(), ME, notebook.name, notebook.title)):
            self._trial = notebook.run(self.front.folder)
        plan.step = min(plan.step, len(self._trial.steps) - 1)

    @classmethod
    def choices(cls, chosen: Json, library: Library) -> list[Choice]:
        titles = {str(path): Quoted(title_of(path)) for path in library.notebooks()}
        paces = {"teacher": _("I move everybody on"), "pupil": _("Each at their own pace")}
        return [
            choice("notebook", _("Lesson"), titles or {"": _("None")}),
            choice("pace", _("Pace"), paces),
        ]

    def terms(self, station: Station) -> Terms:
        led = station is self.front or self.plan.chosen["pace"] == "teacher"
        return super().terms(station) if led else Terms()

    def controls(self) -> list[Field]:
        step, steps, led = self.plan.step, self._trial.steps, self.plan.chosen["pace"] == "teacher"
        where = WHERE.fill(n=step + 1, count=len(steps))
        heading = _("{where}: {heading}", where=where, heading=self._trial.headings[step])
        fields = [Field(f"told {n}", "words", each) for n, each in enumerate(self._trial.notices)]
        fields.append(Field("where", "words", heading))
        if step + 1 < len(steps):
            fields.append(pressed("next", _("Next page"), partial(self._go, step + 1), main=True))
        else:  # so that one press too many does not land on Back
            fields.append(Field("last", "words", _("That is the last page.")))
        if step:
            fields.append(pressed("back", _("Back"), partial(self._go, step - 1)))
        if step in map(self._trial.first_step, self._asked()) and not self.plan.revealed:
            fields.append(pressed("reveal", _("Show the answer"), self._reveal))
        pace = partial(self.plan.chosen.update, pace="pupil" if led else "teacher")
        label = _("Let them go on alone") if led else _("Bring everybody here")
        return [*fields, pressed("pace", label, pace)]

    def detail(self, seat: RoomSeat) -> Words:
        report, score = self.report(seat), super().detail(seat)
        if not report or self.plan.chosen["pace"] == "teacher":
            return score
        says = _("page {n} · {score}") if score else _("page {n}")
        return says.fill(n=report.glance.step + 1, score=score)

    def charts(self) -> list[ClassChart]:
        given = [each for __, report in self.reports() for each in report.shared]
        return [
            answers_chart(
                quiz.questions[0],
                (each for each in given if (each.board, each.number) == (place, 0)),
                bars=True,
                marked=self.plan.revealed or self.plan.step > self._trial.first_step(place),
            )
            for place, quiz in self._asked().items()
        ]

    def _asked(self) -> dict[int, QuizActivity]:
        places = {shown.board for shown in self._trial.steps[self.plan.step]}
        return {place: quiz for place, quiz in _guesses(self._trial).items() if place in places}

    def _station_for(self, seat: RoomSeat) -> Station:
        return LessonStation(self.plan, seat.id, self._notebook)


def _guesses(ran: Ran) -> dict[int, QuizActivity]:
    boards = enumerate(ran.boards)
    return {place: each for place, each in boards if isinstance(each, QuizActivity) and each.guess}


def _ended(board: Activity, scene: Json) -> bool | None:
    """None for a board that has no end, such as dice."""
    if isinstance(board, QuizActivity):
        return finished(board)
    return board.solved if isinstance(board, BuilderActivity) else scene.get("over")
