"""The class challenge: one roll or hand, a clock, and every answer to find."""

import time
from collections.abc import Callable

from ..activity import scene
from ..arguments import clock_seconds, one_of
from ..chance import Chance
from ..play import wording as shared
from ..play.game import Json
from . import wording
from .countdown import Countdown
from .games import GAMES, HUNTING
from .revealing import uncovered
from .tally import Tally
from .tool import Easel, choice, read_out, tabs

MINUTE = 60
CLOCKS = (120, 180, 300, 600, None)


class Challenge(Easel):
    title = wording.CHALLENGE
    rules = wording.CHALLENGE_RULES

    def __init__(
        self,
        game: object,
        version: object,
        seconds: float | None,
        seed: int,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.game = one_of("game", game, list(HUNTING))
        self._version = one_of("version", version, list(HUNTING[self.game].versions))
        clock_seconds("seconds", seconds)
        self._seconds = seconds
        self._clocks = sorted({*CLOCKS, seconds}, key=lambda length: length or float("inf"))
        self._chance, self._now = Chance(seed), now
        self._clock = Countdown(None, now)
        self.tally: Tally | None = None
        self._hunted = self.game
        """The game of the tally, which lasts while another is being chosen."""
        self._choosing, self._finished = True, False
        self._rounds = 0
        self._notes: Json = {}

    def _obey(self, message: Json) -> None:
        if message.get("do") == "choose":
            self._choosing = True
        elif message.get("do") == "begin" and (self._choosing or self._finished):
            self._begin()
        elif self._choosing or not self.tally:
            self._set(message)
        else:
            self._play(self.tally, message)

    def _set(self, message: Json) -> None:
        match message:
            case {"do": "set", "option": "game", "value": game}:
                self.game = one_of("game", game, list(HUNTING))
                if self._version not in HUNTING[self.game].versions:
                    self._version = "original"
            case {"do": "set", "option": "version", "value": version}:
                self._version = one_of("version", version, list(HUNTING[self.game].versions))
            case {"do": "set", "option": "seconds", "value": seconds} if seconds in self._clocks:
                self._seconds = seconds
            case {"do": "back"} if self.tally:
                self._choosing = False

    def _begin(self) -> None:
        self._rounds += 1
        chance = self._chance.stream(f"round {self._rounds}")
        self.tally = Tally(HUNTING[self.game].begin(self._version, chance))
        self._hunted, self._notes = self.game, {}
        self._choosing = self._finished = False
        self._clock = Countdown(self._seconds, self._now)

    def _play(self, tally: Tally, message: Json) -> None:
        match message, self._finished:
            case {"do": "call", "what": str(text)}, False:
                note = tally.call(text)
                self._notes = {"notes": [note], "said": [note["text"], self._count(tally)]}
                if not tally.hidden:
                    self._finish(tally)
            case {"do": "longer"}, False:
                self._clock.lengthen(MINUTE)
                self._notes = {"said": [wording.time_left(self._clock.left)]}
            case {"do": "no_clock"}, False:
                self._clock.turn_off()
                self._notes = {"said": [wording.time_left(None)]}
            case {"do": "finish"}, False:
                self._finish(tally)
            case {"do": "back"}, True if tally.hidden and not tally.shown:
                self._finished, self._notes = False, {}
            case {"do": "reveal"}, True if tally.hidden:
                tally.show(next_one := tally.hidden[:1])
                self._explain(tally, *next_one)
            case {"do": "reveal_all"}, True:
                rest = tally.hidden
                tally.show(rest)
                tally.marked = None
                self._notes = {"said": [wording.missed([tally.shown[n].text for n in rest])]}
            case {"do": "explain", "place": int(place)}, _ if place in tally.found | tally.shown:
                self._explain(tally, place)

    def _finish(self, tally: Tally) -> None:
        self._finished, self._notes, tally.marked = True, {"said": [self._count(tally)]}, None
        self._clock.turn_off()

    def _explain(self, tally: Tally, place: int) -> None:
        tally.marked = place
        heading = wording.OURS if place in tally.found else wording.MISSED
        # The wall shows it already, so it is not laid out again.
        self._notes = {**uncovered((tally.found | tally.shown)[place], heading), "laid": []}

    def _count(self, tally: Tally) -> str:
        return wording.we_found(len(tally.found), tally.total)

    def _shown(self) -> Json:
        blank = {"dice": None, "cards": None, "clock": None, "wake_in": None, "tally": None}
        tally = None if self._choosing else self.tally
        game = self._hunted if tally else self.game
        drawn: Json = {**blank, "game": game, "badge": GAMES[game].title, "round": self._rounds}
        if tally is None:
            return {**drawn, **self._choosing_scene()}
        drawn["tally"] = {
            "text": self._count(tally),
            "share": len(tally.found) / tally.total,
            "taken": tally.taken,
            "wall": tally.wall(),
        }
        return drawn | (self._finished_scene(tally) if self._finished else self._hunt_scene(tally))

    def _choosing_scene(self) -> Json:
        hunting = HUNTING[self.game]
        clocks = {seconds: wording.clock(seconds) for seconds in self._clocks}
        back = [scene.button(wording.GO_BACK, "back")] if self.tally else []
        return {
            "choosing": True,
            "prompt": wording.READY,
            "tip": wording.READY_TIP,
            "said": [GAMES[self.game].title + ".", wording.READY],
            "pieces": [hunting.face_down],
            "tabs": tabs(HUNTING),
            "choices": [
                choice("version", wording.VERSION, hunting.versions, self._version),
                choice("seconds", wording.CLOCK, clocks, self._seconds),
            ],
            "actions": [*back, scene.button(hunting.button, "begin", main=True)],
        }

    def _hunt_scene(self, tally: Tally) -> Json:
        position, clock = tally.hunt.position, self._clock.scene()
        said = [position.question, *map(read_out, position.pieces), position.tip]
        given = [wording.time_left(self._seconds)] if clock["wake_in"] else []
        off = [scene.button(wording.NO_CLOCK, "no_clock")] if clock["clock"] else []
        drawn = {
            **clock,
            **tally.hunt.set_out(tally.miss),
            "prompt": position.question,
            "tip": position.tip,
            "said": [*said, self._count(tally), *given],
            "actions": [
                scene.button(wording.LONGER, "longer"),
                *off,
                scene.button(wording.FINISH, "finish"),
                scene.button(shared.CHECK, "call", main=True, fill=True),
            ],
            **self._notes,
        }
        if clock["clock"] and not clock["wake_in"]:
            drawn["tip"] = wording.TIME_UP
            drawn["said"] = [*drawn["said"], wording.TIME_UP]
        return drawn

    def _finished_scene(self, tally: Tally) -> Json:
        actions = [scene.button(wording.ANOTHER, "begin", main=not tally.hidden)]
        if tally.hidden:
            back = [] if tally.shown else [scene.button(wording.KEEP_LOOKING, "back")]
            show_all = scene.button(wording.SHOW_ALL, "reveal_all")
            actions += [*back, show_all, scene.button(wording.SHOW_MISSED, "reveal", main=True)]
        return {
            "prompt": tally.hunt.position.question,
            "tip": wording.TAP_FOR_STEPS if tally.wall() else "",
            "pieces": tally.hunt.position.pieces,
            "actions": actions,
            **self._notes,
        }
