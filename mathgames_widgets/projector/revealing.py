"""A position's answers, uncovered one at a time. None is in a scene before it is asked for."""

from bisect import bisect_right

from ..activity import scene
from ..play.game import Json
from ..play.position import Answer, Position
from . import wording


class Revealing:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._answers = position.answers or ()
        self._place: int | None = None

    def obey(self, do: object) -> None:
        if do not in list(self._offers()):
            return
        if self._place is None:
            self._place = 0
        elif do == "shorter":
            size = self._answers[self._place].size
            self._place = bisect_right(self._answers, -size, key=lambda answer: -answer.size)
        else:
            self._place += 1 if do == "reveal" else -1

    def scene(self, *, first: str = wording.SHOW_ONE, main: bool = True) -> Json:
        """`first` labels the button that asks for the first answer."""
        actions = [
            scene.button(label or first, do, main=main and do == "reveal")
            for do, label in self._offers().items()
        ]
        position = self.position
        drawn = {"prompt": position.question, "tip": position.tip, "pieces": position.pieces}
        if self._place is not None and not self._answers:
            drawn["notes"] = [scene.note("plain", wording.NO_ANSWER)]
        elif self._place is not None:
            heading = wording.ANSWER_OF.format(place=self._place + 1, count=len(self._answers))
            drawn |= uncovered(self._answers[self._place], heading)
        return {**drawn, "actions": actions}

    def _offers(self) -> dict[str, str]:
        place, answers = self._place, self._answers
        if place is None:
            return {} if self.position.answers is None else {"reveal": ""}
        offers = {}
        if place > 0:
            offers["previous"] = wording.PREVIOUS_ANSWER
        if answers and answers[-1].size < answers[place].size:
            offers["shorter"] = wording.SHORTER
        if place + 1 < len(answers):
            offers["reveal"] = wording.NEXT_ANSWER
        return offers


def uncovered(answer: Answer, heading: str) -> Json:
    """An answer laid out on the felt, with its steps beneath."""
    text = f"{heading} {answer.says}"
    note = {**scene.note("plain", text), "lines": answer.lines, "stepped": len(answer.lines) > 1}
    first = answer.lines[0]
    said = [text, f"{''.join(first['pieces'])}.", first["why"]]
    return {"laid": answer.laid, "line": answer.line, "notes": [note], "said": said}
