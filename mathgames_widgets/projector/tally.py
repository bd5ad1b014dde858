"""What a class has found of a hunt's answers, and which of the others it has been shown."""

from dataclasses import replace
from typing import TypedDict

from ..activity.scene import Note, note
from ..errors import BadValue
from ..language.phrases import Maths, Words, _
from ..play.position import Answer
from ..play.projection import Hunt


class OnTheWall(TypedDict):
    place: int
    text: Words
    found: bool
    marked: bool


class TallyScene(TypedDict):
    text: Words
    share: float
    taken: int
    wall: list[OnTheWall]


class ClassTally:
    def __init__(self, hunt: Hunt) -> None:
        self.hunt = hunt
        self._answers = hunt.answers
        self.total = len(self._answers)
        self.found: dict[int, Answer] = {}
        """By their place among the answers, in the order and the form that they were called."""
        self.shown: dict[int, Answer] = {}
        self.marked: int | None = None
        """The answer that is being talked about."""
        self.miss = ""
        """The last call, if it was wrong. It stays on the rail, to be mended."""
        self.taken = 0
        """How many true calls there have been, repeats too."""

    def call(self, text: str) -> Note:
        """Check a call, and return the note that answers it."""
        verdict = self.hunt.check(text)
        if verdict.kind == "unreadable":
            raise BadValue(verdict.says)
        if not verdict.ok:
            self.miss, self.marked = text, None
            return verdict.note()
        place, said = self.hunt.place(verdict), str(verdict.tree)
        self.miss, self.marked = "", place
        self.taken += 1
        if place in self.found:
            earlier = self.found[place].text
            says = _("True, but {said} is a repeat. It is {earlier}, put another way.")
            says = _("True, but we have {said} already.") if said == earlier else says
            return note("plain", says.fill(said=Maths(said), earlier=Maths(earlier)))
        self.found[place] = replace(
            self._answers[place], text=said, says=Maths(f"{said}."), lines=verdict.explain().lines()
        )
        return note("good", _("Yes! {answer} is a new one.", answer=Maths(said)))

    @property
    def hidden(self) -> list[int]:
        """Neither found nor shown. The shortest come first, as the nearest misses."""
        places = set(range(self.total)) - self.found.keys() - self.shown.keys()
        return sorted(places, key=lambda place: (self._answers[place].size, place))

    def show(self, places: list[int]) -> None:
        self.shown |= {place: self._answers[place] for place in places}

    @property
    def count(self) -> Words:
        says = (
            _("We found {n} of {total}.")
            if self.total > len(self.found)
            else _("We found all {total}!")
        )
        return says.fill(n=len(self.found), total=self.total)

    def scene(self) -> TallyScene:
        wall: list[OnTheWall] = [
            {
                "place": n,
                "text": Maths(answer.text),
                "found": n in self.found,
                "marked": n == self.marked,
            }
            for n, answer in (self.found | self.shown).items()
        ]
        return {
            "text": self.count,
            "share": len(self.found) / self.total,
            "taken": self.taken,
            "wall": wall,
        }
