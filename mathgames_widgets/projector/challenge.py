"""The class challenge: one roll or hand, a clock, and every answer to find."""

import time
from collections.abc import Callable, Sequence
from typing import ClassVar

from ..activity.activity import Visit
from ..activity.protocol import any_time, message
from ..activity.scene import Action, Clock, Note, button, choice, grave
from ..arguments import MAX_SECONDS, clock_seconds, one_of
from ..chance import Chance
from ..errors import NOT_NOW, Refusal
from ..language.phrases import Maths, Series, Words, _, joined
from ..play.projection import Hunting
from ..play.scene import duration
from ..puzzles.pieces import Pieces
from ..puzzles.wording import CHECK
from .revealing import uncovered
from .tally import ClassTally, TallyScene
from .tool import VERSION, Tool, ToolScene, projected, projection, tabs

MINUTE = 60
CLOCKS = (120, 180, 300, 600, None)
NO_CLOCK = _("No clock")


class ChallengeScene(ToolScene):
    round: int
    building: Pieces
    clock: Clock | None
    wake_in: float | None
    tally: TallyScene | None


def huntings() -> dict[str, Hunting]:
    return {game: hunting for game in projected() if (hunting := projection(game).hunting)}


class ChallengeTool(Tool):
    """Its clock can be lengthened or turned off, and running out of time stops nothing."""

    board = "class-challenge"
    title = _("Class challenge")
    rules: ClassVar[Sequence[Words]] = (
        _("The whole class gets one roll or one hand. It has 10 to 40 answers."),
        _("Pupils call out, and you tap or type what they say."),
        _("The same answer in another order is a repeat: 2 + 3 and 3 + 2 count once."),
        _("The bell stops nothing. Press Finish when you are ready to see what was missed."),
    )

    def __init__(
        self,
        game: object,
        version: object,
        seconds: float | None,
        seed: int,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.game = one_of("game", game, huntings())
        self._version = one_of("version", version, huntings()[self.game].versions)
        clock_seconds("seconds", seconds)
        self._seconds = seconds
        self._clocks = sorted({*CLOCKS, seconds}, key=lambda length: length or float("inf"))
        self._chance, self._now = Chance(seed), now
        self._length, self._ends = 0.0, 0.0
        """With no length, the clock is off."""
        self.tally: ClassTally | None = None
        self._hunted = self.game
        """The game of the tally, which lasts while another is being chosen."""
        self._choosing, self._finished = True, False
        self._rounds = 0
        self._show()

    @message
    def choose(self, visit: Visit) -> None:
        self._choosing = True

    @message
    def pick(self, visit: Visit, option: str, value: str | float | bool | None) -> None:
        if not self._choosing:
            return
        if option == "game":
            self.game = one_of("game", value, huntings())
            if self._version not in huntings()[self.game].versions:
                self._version = "original"
        elif option == "version":
            self._version = one_of("version", value, huntings()[self.game].versions)
        elif value in self._clocks:
            self._seconds = self._clocks[self._clocks.index(value)]

    @message
    def begin(self, visit: Visit) -> None:
        if self._choosing or self._finished:
            self._rounds += 1
            chance = self._chance.stream(f"round {self._rounds}")
            self._set_out(ClassTally(huntings()[self.game].begin(self._version, chance)))

    def _set_out(self, tally: ClassTally) -> None:
        self.tally, self._hunted, self._choosing, self._finished = tally, self.game, False, False
        self._length, self._ends = self._seconds or 0, self._now() + (self._seconds or 0)
        self._show()

    @message
    def back(self, visit: Visit) -> None:
        if self.tally and self._choosing:
            self._choosing = False
        elif self.tally and self._finished and self.tally.hidden and not self.tally.shown:
            self._finished = False
            self._show()

    @message
    def call(self, visit: Visit, what: str) -> None:
        tally = self._tally(finished=False)
        answer = tally.call(what)
        self._show(joined(answer["text"], tally.count), notes=[answer])
        if not tally.hidden:
            self.finish(visit)

    @message
    def longer(self, visit: Visit) -> None:
        self._tally(finished=False)
        left = min(self._left + MINUTE, MAX_SECONDS)
        self._length = max(self._length, left) if self._left else left
        self._ends = self._now() + left
        self._show(_time_left(left))

    @message
    def no_clock(self, visit: Visit) -> None:
        self._tally(finished=False)
        self._length = 0
        self._show(_("The clock is off."))

    @message
    def finish(self, visit: Visit) -> None:
        tally = self._tally(finished=False)
        self._finished, self._length, tally.marked = True, 0, None
        self._show(tally.count)

    @message
    def show_missed(self, visit: Visit, every: bool = False) -> None:
        tally = self._tally(finished=True)
        places = tally.hidden if every else tally.hidden[:1]
        tally.show(places)
        tally.marked = None
        if every:
            missed = Series((Maths(tally.shown[place].text) for place in places), "; ")
            self._show(_("We missed {answers}.", answers=missed))
        elif places:
            self.explain(visit, places[0])

    @message
    def explain(self, visit: Visit, place: int) -> None:
        tally = self._tally(finished=self._finished)
        if place in tally.found | tally.shown:
            tally.marked = place
            self._show(explained=place)

    @any_time
    def wake(self, visit: Visit, busy: bool = False) -> None:
        """The next scene says how much time is left."""

    def _tally(self, *, finished: bool) -> ClassTally:
        if self._choosing or not self.tally or self._finished != finished:
            raise Refusal(NOT_NOW)
        return self.tally

    def _show(
        self, said: Words = "", notes: Sequence[Note] = (), explained: int | None = None
    ) -> None:
        """What came of the last press."""
        self._said, self._notes, self._explained = said, notes, explained

    @property
    def _left(self) -> float:
        return max(0.0, self._ends - self._now()) if self._length else 0

    def _scene(self, visit: Visit) -> ChallengeScene:
        tally, left = None if self._choosing else self.tally, self._left
        hunting = tally and not self._finished
        return {
            **(self._hunt_scene(tally) if tally else self._choosing_scene()),
            "round": self._rounds,
            "building": tally.hunt.set_out(tally.miss) if tally and hunting else {},
            "clock": {"left": left, "seconds": self._length} if hunting and self._length else None,
            "wake_in": left if hunting and left else None,
            "tally": tally.scene() if tally else None,
        }

    def _choosing_scene(self) -> ToolScene:
        hunting, ready = huntings()[self.game], _("How many answers can we find together?")
        clocks = {each: NO_CLOCK if each is None else duration(each) for each in self._clocks}
        back = [button(_("Back to the challenge"), "back")] if self.tally else []
        scene = self._blank(ready, _("There will be 10 to 40."), [hunting.face_down], self.game)
        return {
            **scene,
            "choosing": True,
            "speech": joined(_("{line}.", line=scene["badge"]), ready),
            "tabs": tabs(huntings()),
            "choices": [
                choice("version", VERSION, hunting.versions, self._version),
                choice("seconds", _("Clock"), clocks, self._seconds),
            ],
            "actions": [*back, button(hunting.button, "begin", main=True)],
        }

    def _hunt_scene(self, tally: ClassTally) -> ToolScene:
        position, tip = tally.hunt.position, tally.hunt.position.tip
        if self._finished:
            tip = _("Tap an answer to see its steps.") if tally.found or tally.shown else ""
        scene = self._blank(position.question, tip, position.pieces, self._hunted)
        if not self._finished:
            given = _time_left(self._seconds) if self._left and self._seconds else ""
            target = [each for each in position.pieces if each["kind"] == "number"]
            scene |= {"pieces": target, "speech": joined(scene["speech"], tally.count, given)}
        scene |= {"notes": self._notes, "speech": self._said or scene["speech"]}
        if (place := self._explained) is not None:
            heading = _("We found this one.") if place in tally.found else _("We missed this one.")
            # The wall shows it already, so it is not laid out again.
            scene = {**uncovered(scene, (tally.found | tally.shown)[place], heading), "laid": []}
        if self._length and not self._left:
            time_up = _("Time is up! Any last answers?")
            scene |= {"tip": time_up, "speech": joined(scene["speech"], time_up)}
        return {**scene, "actions": self._actions(tally)}

    def _actions(self, tally: ClassTally) -> list[Action]:
        if not self._finished:
            return [
                button(_("Add a minute"), "longer"),
                *([button(NO_CLOCK, "no_clock")] if self._length else []),
                button(_("Finish"), "finish"),
                button(CHECK, "call", main=True, fill=True),
            ]
        actions = [button(_("New challenge"), "begin", main=not tally.hidden)]
        if tally.hidden:
            actions += [] if tally.shown else [button(_("Keep looking"), "back")]
            actions.append(button(_("Show them all"), "show_missed", every=True))
            actions.append(button(_("Show one we missed"), "show_missed", main=True))
        return [grave(each) for each in actions]


def _time_left(seconds: float) -> Words:
    minutes, rest = divmod(round(seconds), MINUTE)
    says = _("{minutes} and {seconds} left.") if rest else _("{minutes} left.")
    return says.fill(minutes=duration(MINUTE * minutes), seconds=duration(rest))
