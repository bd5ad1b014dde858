"""One roll or hand for all. Each pupil hunts on their own device, and the wall gathers it all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from ...activity.activity import Activity, Download, Viewer, Visit
from ...activity.protocol import message
from ...activity.scene import Action, Choice, button, choice
from ...arguments import one_of
from ...arithmetic.expression import Expression, Number, Statement
from ...arithmetic.reader import read_number
from ...chance import Chance
from ...forms.form import Field, pressed
from ...language.phrases import Words, _, joined
from ...play.journal import SOURCE, attempt
from ...play.projection import Hunt
from ...projector.challenge import ChallengeScene, ChallengeTool, huntings
from ...projector.tally import ClassTally
from ...projector.tool import VERSION
from ...puzzles.evidence import AGAIN, Evidence, latest_in_a_game
from ...puzzles.progress import Progress
from ...puzzles.verdict import Verdict
from ...puzzles.wording import CHECK
from ...questions.claims import claimed
from ...registry import game_named
from ...storage.document import timestamp
from ...storage.shapes import Json
from ...storage.stores import MemoryStore
from ..glance import FoundAnswer
from ..records import Plan, RoomSeat
from ..register import Register
from ..station import FRONT, Station, Terms, alone
from .task import Library, LiveTask

HUNTING, FINISHED = 0, 1
"""The plan's steps. Each one after these shows an answer that was missed."""
OVER = _("The challenge is over.")


class LedChallenge(ChallengeTool):
    """The teacher's page steers it, and not the board."""

    allowed: ClassVar[Sequence[str]] = ("explain", "how", "follow")
    rules = (
        _("Everybody has the same roll or hand. It has 10 to 40 answers."),
        _("Find as many as you can. Each new one goes on the class’s wall."),
        _("The same answer in another order is a repeat: 2 + 3 and 3 + 2 count once."),
    )
    tally: ClassTally

    def __init__(self, chosen: Json, tally: ClassTally) -> None:
        super().__init__(chosen["game"], chosen["version"], None, 0)
        self._set_out(tally)

    def receive(self, message: Any, viewer: Viewer) -> Download | None:
        allowed = isinstance(message, dict) and message.get("do") in self.allowed
        return super().receive(message, viewer) if allowed else None

    def go_to(self, step: int) -> None:
        self._finished = step >= FINISHED
        self._show()

    def _actions(self, tally: ClassTally) -> list[Action]:
        return []

    def _scene(self, visit: Visit) -> ChallengeScene:
        return {**super()._scene(visit), "steered": False}


class OwnTally(ClassTally):
    @property
    def count(self) -> Words:
        return _("You found {n} of {total}.", n=len(self.found), total=self.total)


class OwnChallenge(LedChallenge):
    allowed = (*LedChallenge.allowed, "call")
    on_call: Callable[[str, bool], None]
    """It is given the call, and whether they had made it already."""

    @message
    def call(self, visit: Visit, what: str) -> None:
        miss, found = self.tally.miss, len(self.tally.found)
        super().call(visit, what)
        self.on_call(what, what == miss if self.tally.miss else found == len(self.tally.found))

    def _actions(self, tally: ClassTally) -> list[Action]:
        return [] if self._finished else [button(CHECK, "call", main=True, fill=True)]

    def _scene(self, visit: Visit) -> ChallengeScene:
        scene = super()._scene(visit)
        if self._finished and self.tally.hidden:
            scene["prompt"] = OVER
            if self._explained is None:
                scene["speech"] = joined(OVER, self.tally.count, scene["tip"])
        return scene


class ClassWall(LedChallenge):
    def go_to(self, step: int) -> None:
        super().go_to(step)
        tally = self.tally
        tally.show(tally.hidden[: max(0, step - FINISHED - len(tally.shown))])
        if tally.shown:
            tally.marked = [*tally.shown][-1]
            self._show(explained=tally.marked)

    def _scene(self, visit: Visit) -> ChallengeScene:
        scene = super()._scene(visit)
        scene["building"] = {}
        if not self._finished:
            left = len(self.tally.hidden)
            says = _("The solver knows {n} more that nobody has yet.", n=left)
            scene["pieces"] = self.tally.hunt.position.pieces
            scene["tip"] = joined(self.tally.hunt.position.tip, says if left else "")
        else:  # the question stays, as the class will talk about its answers
            scene["tip"] = joined(OVER, scene["tip"])
        return scene


class HuntStation(Station):
    def __init__(self, plan: Plan, who: str, hunt: Hunt) -> None:
        super().__init__(plan.id, f"{who}/challenge {plan.id}", alone(who))
        self._who, self._own = who, OwnChallenge(plan.chosen, OwnTally(hunt))
        self._own.on_call = self._called

    def _open(self, store: MemoryStore) -> list[Activity]:
        for found in self._glances[self._who].found:
            self._own.tally.call(found.text)
        return [self._own]

    def _follow(self, was: Terms) -> None:
        if self._terms.step != was.step:
            self._own.go_to(self._terms.step or HUNTING)

    def _called(self, text: str, again: bool) -> None:
        who, tally, now = self._who, self._own.tally, timestamp()
        verdict = tally.hunt.check(text)
        if verdict.ok and not again:
            found = FoundAnswer(now, [*tally.found][-1], text)
            self._change(who, found=(*self._glances[who].found, found))
        if progress := next(_attempts(tally.hunt, verdict), None):
            progress = replace(progress, again=again)
            self._attempted(who, progress)
            self._journal(who, latest_in_a_game(progress))
        else:  # it broke a rule, or claims no sum, so it says nothing of their arithmetic
            asked = " ".join(face for each in tally.hunt.position.pieces for face in each["faces"])
            call = Evidence(now, SOURCE, "", verdict.ok, asked=asked, answer=" ".join(text.split()))
            self._journal(who, replace(call, aside=AGAIN if again else verdict.kind))

    def _done(self, who: str, scenes: Mapping[int, Json]) -> bool:
        return self._terms.step == FINISHED or not self._own.tally.hidden


class WallStation(Station):
    def __init__(self, plan: Plan, hunt: Hunt) -> None:
        super().__init__(plan.id, f"{FRONT}/challenge {plan.id}", alone(FRONT, "large"))
        self._wall = ClassWall(plan.chosen, ClassTally(hunt))

    def _open(self, store: MemoryStore) -> list[Activity]:
        return [self._wall]

    def _follow(self, was: Terms) -> None:
        for text in (text for text in self._terms.found if text not in was.found):
            self._wall.tally.call(text)
        self._wall.go_to(self._terms.step or HUNTING)


class ChallengeTask(LiveTask):
    kind, label = "challenge", _("Challenge")

    def __init__(self, plan: Plan, register: Register, home: Path) -> None:
        super().__init__(plan, register, home)
        hunting = huntings()[one_of("game", plan.chosen["game"], huntings())]
        self._hunt = hunting.begin(plan.chosen["version"], Chance(plan.seed))
        self.title, self.front = ChallengeTool.title, WallStation(plan, self._hunt)

    @classmethod
    def choices(cls, chosen: Json, library: Library) -> list[Choice]:
        games = {game: game_named(game).title for game in huntings()}
        versions = huntings()[chosen.get("game") or next(iter(games))].versions
        return [choice("game", _("Game"), games), choice("version", VERSION, versions)]

    def terms(self, station: Station) -> Terms:
        if station is not self.front:
            return Terms(step=min(self.plan.step, FINISHED))
        return Terms(step=self.plan.step, found=tuple(self._found().values()))

    def controls(self) -> list[Field]:
        step, found, total = self.plan.step, len(self._found()), len(self._hunt.answers)
        count = _("The class has found {n} of {total}.", n=found, total=total)
        fields = [Field("count", "words", count)]
        if step == HUNTING:
            return [*fields, pressed("finish", _("Finish"), partial(self._go, FINISHED), main=True)]
        if step == FINISHED:
            fields.append(pressed("hunt", _("Keep looking"), partial(self._go, HUNTING)))
        if step - FINISHED < total - found:
            fields.append(pressed("missed", _("Show one we missed"), partial(self._go, step + 1)))
        return fields

    def detail(self, seat: RoomSeat) -> Words:
        report = self.report(seat)
        return _("{n} found", n=len(report.glance.found)) if report else ""

    def _found(self) -> dict[int, str]:
        """Each as it was first given. One that a pupil who has left found stays on the wall."""
        reports = (each for own in self._own.values() for each in own.reports.values())
        every = (found for report in reports for found in report.glance.found)
        first: dict[int, str] = {}
        for found in sorted(every, key=lambda found: found.at):
            first.setdefault(found.place, found.text)
        return first

    def _station_for(self, seat: RoomSeat) -> Station:
        return HuntStation(self.plan, seat.id, self._hunt)


def _attempts(hunt: Hunt, verdict: Verdict) -> Iterator[Progress]:
    """A call claims a sum. One with no = says that it makes the target."""
    tree = verdict.tree if verdict.kind in ("correct", "false") else None
    targets = [each["faces"][0] for each in hunt.position.pieces if each["kind"] == "number"]
    if isinstance(tree, Expression) and targets:
        tree = Statement(tree, "=", Number(read_number(targets[0])))
    return map(attempt, claimed(0, tree, 0) if isinstance(tree, Statement) else ())
