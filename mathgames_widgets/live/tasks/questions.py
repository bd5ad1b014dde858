"""A question that the teacher types, or one of their sets, for all."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from ...activity.activity import Activity
from ...activity.scene import Choice, choice
from ...errors import BadValue
from ...forms.form import Field, pressed
from ...language.phrases import Words, _, joined
from ...lessons.lesson import checked_part
from ...lessons.quiz import MAX_QUESTIONS, QuizActivity
from ...pupils.names import MAX_NAME
from ...puzzles.puzzle import Puzzle
from ...questions.sets import QuestionSet, set_named, sets_near
from ...storage.shapes import Json
from ...storage.stores import MemoryStore
from ..records import Plan, RoomSeat
from ..register import Register
from ..screen import ClassChart
from ..station import Station, Terms, alone
from .answers import Given, answers_chart, finished, first_answers
from .task import Library, LiveTask


class QuizStation(Station):
    def __init__(self, plan: Plan, who: str, title: str, puzzles: Sequence[Puzzle]) -> None:
        super().__init__(plan.id, f"{who}/questions {plan.id}", alone(who))
        self.lesson, self.title, self._puzzles = f"quiz {title}"[:MAX_NAME], title, puzzles

    def _open(self, store: MemoryStore) -> list[Activity]:
        self._quiz = QuizActivity(self._puzzles, part=checked_part(None))
        return [self._quiz]

    def _done(self, who: str, scenes: Mapping[int, Json]) -> bool:
        return finished(self._quiz)

    def _shared(self, who: str) -> list[Given]:
        return list(first_answers(0, self._quiz))


class QuestionsTask(LiveTask):
    """The projector goes through the class's answers, one question at a time."""

    kind, label = "questions", _("Questions")

    def __init__(self, plan: Plan, register: Register, home: Path) -> None:
        super().__init__(plan, register, home)
        chosen = plan.chosen
        if chosen["set"] and not chosen.get("kept"):  # so that editing the set changes no quiz
            chosen |= {"typed": set_named(chosen["set"], home).text, "kept": True}
        questions = QuestionSet(chosen["typed"]).usable()
        if questions.faults and not chosen["set"]:
            raise BadValue(joined(*questions.faults[:3]))
        self._puzzles = questions.puzzles
        if len(self._puzzles) > MAX_QUESTIONS:
            raise BadValue(_("A live class takes up to {n} questions at once.", n=MAX_QUESTIONS))
        self.title = chosen["set"][:MAX_NAME] or self.label

    @classmethod
    def choices(cls, chosen: Json, library: Library) -> list[Choice]:
        sets: dict[str, Words] = {"": _("What I type here")}
        sets |= {name: name for name in sets_near(library.home)}
        typed = choice("typed", _("Questions, one on each line"), {}, "")
        return [choice("set", _("Ask"), sets), *([] if chosen.get("set") else [typed])]

    def terms(self, station: Station) -> Terms:
        return Terms()

    def controls(self) -> list[Field]:
        step, count = self.plan.step, len(self._puzzles)
        where = _("The projector has question {n} of {count}.", n=step + 1, count=count)
        fields = [Field("where", "words", where)]
        if step + 1 < count:
            fields.append(pressed("next", _("Next question"), partial(self._go, step + 1)))
        if step:
            fields.append(pressed("back", _("Back"), partial(self._go, step - 1)))
        if not self.plan.revealed:
            fields.append(pressed("reveal", _("Show the answers"), self._reveal, main=True))
        return fields

    def charts(self) -> list[ClassChart]:
        step, revealed = self.plan.step, self.plan.revealed
        given = (each for __, report in self.reports() for each in report.shared)
        own = (each for each in given if each.number == step)
        return [answers_chart(self._puzzles[step], own, bars=revealed, marked=revealed)]

    def _station_for(self, seat: RoomSeat) -> Station:
        return QuizStation(self.plan, seat.id, str(self.title), self._puzzles)
