"""What a class has found of a hunt's answers, and which of the others it has been shown."""

from dataclasses import replace

from ..activity import scene
from ..errors import BadValue
from ..play.game import Json
from ..play.position import Answer, Hunt
from . import wording


class Tally:
    def __init__(self, hunt: Hunt) -> None:
        self.hunt = hunt
        self._answers = list(hunt.position.answers or ())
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

    def call(self, text: str) -> Json:
        """Check a call, and return the note that answers it."""
        verdict = self.hunt.check(text)
        if verdict.kind == "unreadable":
            raise BadValue(verdict.message)
        if not verdict.ok:
            self.miss, self.marked = text, None
            return scene.verdict_note(verdict)
        place, said = self.hunt.place(verdict), str(verdict.tree)
        self.miss, self.marked = "", place
        self.taken += 1
        if place in self.found:
            return scene.note("plain", wording.repeat(said, self.found[place].text))
        self.found[place] = replace(
            self._answers[place], text=said, says=f"{said}.", lines=verdict.explain().lines()
        )
        return scene.note("good", wording.NEW.format(answer=said))

    @property
    def hidden(self) -> list[int]:
        """Neither found nor shown. The shortest come first, as the nearest misses."""
        places = set(range(self.total)) - self.found.keys() - self.shown.keys()
        return sorted(places, key=lambda place: (self._answers[place].size, place))

    def show(self, places: list[int]) -> None:
        self.shown |= {place: self._answers[place] for place in places}

    def wall(self) -> list[Json]:
        return [
            {
                "place": place,
                "text": answer.text,
                "found": place in self.found,
                "marked": place == self.marked,
            }
            for place, answer in (self.found | self.shown).items()
        ]
