"""The part of the teacher's page on which the next thing to run is chosen."""

from functools import partial

from ..activity.scene import Choice
from ..forms.form import Field, bound, pressed
from ..language.phrases import _
from ..storage.shapes import Json
from .records import Plan
from .room import Room
from .tasks import TASKS
from .tasks.task import Library


class NextTask:
    def __init__(self, room: Room, library: Library) -> None:
        self._room, self._library = room, library
        self.chosen: dict[str, Json] = {kind: {} for kind in TASKS}
        self.turn_to(room.task.kind if room.task else next(iter(TASKS)))

    def turn_to(self, kind: str) -> None:
        """The files are looked for now, and not at each of the page's many repaints."""
        self._kind, chosen = kind, self.chosen[kind]
        self._choices = TASKS[kind].choices(chosen, self._library)
        for each in self._choices:
            values = [value["value"] for value in each["values"]]
            if each["option"] not in chosen or (values and chosen[each["option"]] not in values):
                usual = each["chosen"] in values or not values
                chosen[each["option"]] = each["chosen"] if usual else values[0]

    def plan(self) -> Plan:
        chosen = self.chosen[self._kind]
        return Plan(self._kind, {each["option"]: chosen[each["option"]] for each in self._choices})

    def tabs(self) -> list[Field]:
        return [
            Field(kind, "tab", task.label, kind == self._kind, partial(self.turn_to, kind))
            for kind, task in TASKS.items()
        ]

    def fields(self) -> list[Field]:
        start = pressed("start", _("Start"), lambda: self._room.start(self.plan()), main=True)
        return [*map(self._field, self._choices), start]

    def _field(self, choice: Choice) -> Field:
        option, chosen = choice["option"], self.chosen[self._kind]
        if not choice["values"]:
            return bound("lines", choice["label"], chosen, option)

        def choose(value: object) -> None:
            chosen[option] = value
            self.turn_to(self._kind)

        options = [(each["value"], each["label"]) for each in choice["values"]]
        return Field(option, "choice", choice["label"], chosen[option], choose, options)
