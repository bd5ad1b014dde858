"""A position's answers, uncovered one at a time. None is in a scene before it is asked for."""

from bisect import bisect_right
from typing import Literal

from ..activity.scene import Note, button, grave, note
from ..language.phrases import Series, Words, _, joined
from ..play.position import Answer, TablePosition
from .tool import ToolScene

Reveal = Literal["next", "previous", "shorter"]


class Revealing:
    def __init__(self, position: TablePosition) -> None:
        self.position = position
        self._answers = position.answers or ()
        self._place: int | None = None

    def go(self, which: Reveal) -> None:
        if which not in self._offers():
            return
        if self._place is None:
            self._place = 0
        elif which == "shorter":
            size = self._answers[self._place].size
            self._place = bisect_right(self._answers, -size, key=lambda answer: -answer.size)
        else:
            self._place += 1 if which == "next" else -1

    def on(self, scene: ToolScene, first: Words, *, main: bool) -> ToolScene:
        """`first` labels the button that asks for the first answer."""
        actions = [
            grave(button(label or first, "reveal", which=which, main=main and which == "next"))
            for which, label in self._offers().items()
        ]
        if self._place is not None and not self._answers:
            none = _("There is no answer. It cannot be done.")
            scene = {**scene, "notes": [note("plain", none)], "speech": none}
        elif self._place is not None:
            heading = _(
                "Answer {place:,} of {count:,}:", place=self._place + 1, count=len(self._answers)
            )
            scene = uncovered(scene, self._answers[self._place], heading)
        return {**scene, "actions": actions}

    def _offers(self) -> dict[Reveal, Words]:
        place, answers = self._place, self._answers
        if place is None:
            return {} if self.position.answers is None else {"next": ""}
        offers: dict[Reveal, Words] = {}
        if place > 0:
            offers["previous"] = _("Previous answer")
        if answers and answers[-1].size < answers[place].size:
            offers["shorter"] = _("A shorter one")
        if place + 1 < len(answers):
            offers["next"] = _("Next answer")
        return offers


def uncovered(scene: ToolScene, answer: Answer, heading: Words) -> ToolScene:
    """With an answer laid out on the felt, and its steps beneath."""
    text, first = joined(heading, answer.says), answer.lines[0]
    steps: Note = {**note("plain", text), "lines": answer.lines, "stepped": len(answer.lines) > 1}
    speech = joined(text, _("{line}.", line=Series(first["pieces"], "")), first["why"])
    return {**scene, "laid": answer.laid, "line": answer.line, "notes": [steps], "speech": speech}
