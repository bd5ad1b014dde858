"""A station is the boards of one pupil, of one table or of the projector, with their own store.

It is worked in a thread, one job at a time, so a slow search there holds up nobody else. The room
sees only what a job returns.
"""

from __future__ import annotations

import logging
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from ..activity.activity import Activity, Download, Viewer, Visit
from ..activity.protocol import any_time
from ..activity.scene import Action
from ..cells.notebook import ScreenItem
from ..errors import WENT_WRONG, PlainError
from ..language.language import Language, default
from ..language.phrases import Words
from ..play.activity import GameActivity
from ..pupils.activity import KeptActivity
from ..pupils.hosting import Hosting, hosted
from ..puzzles.evidence import Evidence, evidence_of, latest_in_a_game
from ..puzzles.journal import Journal
from ..puzzles.progress import Progress
from ..puzzles.question import Question
from ..storage.document import Damaged
from ..storage.keeper import Keeper
from ..storage.shapes import Json
from ..storage.stores import MemoryStore
from .file import Changes
from .glance import Glance
from .records import read, written
from .screen import StationScene

FRONT = "front"
"""Who is at the projector."""
ME = "Me"
"""The name in a pupil's documents until they are handed in, so that renaming touches none."""
_log = logging.getLogger("mathgames_widgets")


@dataclass(frozen=True)
class Terms:
    """All that a station is told of the room."""

    paused: bool = False
    step: int | None = None
    """None where pupils go at their own pace."""
    revealed: bool = False
    names: tuple[str, ...] = ()
    away: tuple[str, ...] = ()
    found: tuple[str, ...] = ()
    languages: tuple[tuple[str, str], ...] = ()
    """Of those who have chosen one."""


class Report(NamedTuple):
    scene: Json
    glance: Glance
    done: bool
    awaited: bool
    """Whether the next move is theirs."""
    shared: Sequence[Any]
    """Their part in the class's chart."""


class Outcome(NamedTuple):
    result: Any
    trouble: str
    reports: dict[str, Report]
    changes: Changes


class Station(Activity):
    board = ""
    lesson, title = "live", ""
    """What its quizzes' answers are kept as."""

    def __init__(self, plan: str, folder: str, viewers: Mapping[str, Viewer]) -> None:
        super().__init__()
        self.plan, self.folder, self.viewers = plan, folder, viewers
        self.reports: dict[str, Report] = {}
        self.terms: Terms | None = None
        """The room's own note of those in the last job. None until it has been opened."""
        self.trouble = ""
        self._store: MemoryStore | None = None
        self._begun = False
        self._kept: dict[str, bytes] = {}
        self._terms = Terms()
        self._boards: Sequence[Activity] = ()
        self._glances: dict[str, Glance] = {}
        self._drawn: dict[tuple[str, int], Json] = {}
        """The scenes of this job, so that none is made twice."""

    def work(self, job: Callable[[], Any], terms: Terms, held: dict[str, bytes]) -> Outcome:
        """`held` is what the room's file has of it. That is read only by the first job."""
        result, trouble, self._drawn = None, "", {}
        fresh = not self._begun
        if self._store is None:
            self._store, self._kept = MemoryStore(dict(held)), held
        with hosted(Hosting(self._store, ME, self.lesson, self.title)):
            try:
                was, self._terms = self._terms, terms
                if terms.languages != was.languages:
                    self.viewers = {
                        who: replace(viewer, language=self._language(who))
                        for who, viewer in self.viewers.items()
                    }
                if fresh or terms.names != was.names:
                    self._begin()
                    self._begun = True
                if fresh or terms != was:
                    self._follow(was)
                result = job()
                reports = {who: self._report(who) for who in self.viewers}
            except Exception as error:  # a teacher's own cells may raise anything
                _log.debug("A job failed at %s", self.folder, exc_info=True)
                cause = error.says if isinstance(error, PlainError) else repr(error)
                trouble, reports = str(WENT_WRONG.fill(cause=cause)), {}
        return Outcome(result, trouble, reports, self._changes(self._store))

    def hear(self, who: str, said: Any) -> Download | None:
        return self.receive(said, Viewer(who, language=self._language(who)))

    def snapshot(self, who: str) -> ScreenItem | None:
        """The board that they touched last, with no name on it."""
        places = [each for each in self._layout(who) if isinstance(each, int)]
        last = self._glances[who].board
        if not places:
            return None
        place = last if last in places else places[0]
        return {"board": self._boards[place].board, "scene": self._board_scene(who, place)}

    def races(self, said: Any) -> bool:
        """Whether this message is a press that only the first may make. Any thread may ask."""
        return False

    @any_time
    def on_board(self, visit: Visit, key: str, said: Any) -> Download | None:
        who = visit.viewer.who
        in_sight = (each for each in self._layout(who) if isinstance(each, int))
        if (place := next((each for each in in_sight if self._key(each) == key), None)) is None:
            return None
        reply = self._boards[place].receive(said, self.viewers[who])
        self._touched(place)
        scene, glance = self._board_scene(who, place), self._glances[who]
        if scene["turn"] != glance.turns.get(str(place)) and said["do"] != "wake":
            self._glances[who] = replace(glance.shown(scene), board=place)
        return reply

    @abstractmethod
    def _open(self, store: MemoryStore) -> Sequence[Activity]:
        """Its boards, as they were left."""

    def _layout(self, who: str) -> Sequence[int | ScreenItem]:
        """What is in sight, with each board by its number."""
        return range(len(self._boards))

    def _follow(self, was: Terms) -> None:
        """The terms have changed."""
        for board in self._boards:
            if isinstance(board, GameActivity) and was.paused != self._terms.paused:
                board.rest(self._terms.paused)

    def _touched(self, place: int) -> None:
        """That board has had a message."""

    def _steps(self, who: str) -> tuple[Words, Sequence[Action]]:
        """Where they are, and the buttons to go on by."""
        return "", []

    def _done(self, who: str, scenes: Mapping[int, Json]) -> bool:
        return False

    def _shared(self, who: str) -> Sequence[Any]:
        return ()

    def _at(self, viewer: Viewer) -> str:
        return next(who for who, each in self.viewers.items() if each == viewer)

    def _heard_of(self, board: Activity, viewer: Viewer, progress: Progress) -> None:
        if not progress.attempts:
            return
        self._attempted(who := self._at(viewer), progress)
        if isinstance(board, GameActivity):
            # Two people at one device may be two pupils, so nothing is concluded of either.
            shared = viewer.seats is None and board.table.game.setting.people[1:]
            evidence = latest_in_a_game(progress)
            self._journal(who, replace(evidence, aside="shared") if shared else evidence)

    def _attempted(self, who: str, progress: Progress) -> None:
        self._glances[who] = self._glances[who].attempted(progress)
        # A question is stored without the working that says which skill it needs.
        if isinstance(progress.puzzle, Question) and not (progress.held or progress.attempts[1:]):
            self._journal(who, evidence_of(progress))

    def _journal(self, who: str, evidence: Evidence | None) -> None:
        """For attempts that no document of their own holds."""
        if self._store and evidence:
            file = Keeper(self._store, f"journal {who}.json", Journal)
            file.sync(Journal(ME, (evidence,)))

    def _change(self, who: str, **changes: Any) -> None:
        self._glances[who] = replace(self._glances[who], **changes)

    def _begin(self) -> None:
        assert self._store
        for who in self.viewers:
            kept = self._store.held.get(f"glance {who}")
            glance = Glance()
            with suppress(Damaged):  # it holds no work, so it can begin afresh
                glance = read(kept, Glance) if kept else glance
            same = glance.plan == self.plan
            self._glances[who] = glance if same else Glance(self.plan, step=glance.step)
        self._boards = self._open(self._store)
        for place, board in enumerate(self._boards):
            if isinstance(board, KeptActivity):
                board.on_attempt = partial(self._heard_of, board)
            if isinstance(board, GameActivity):
                board.on_aside = lambda viewer, said: self._journal(self._at(viewer), said)
            for who, viewer in self.viewers.items():
                board.count_from(self._glances[who].turns.get(str(place), 0), viewer)

    def _language(self, who: str) -> Language:
        return default().changed_to(dict(self._terms.languages).get(who))

    def _key(self, place: int | str) -> str:
        return f"{self.plan} {self.folder} {place}"

    def _board_scene(self, who: str, place: int) -> Json:
        if (who, place) not in self._drawn:
            self._drawn[who, place] = self._boards[place].scene(self.viewers[who])
        return self._drawn[who, place]

    def _items(self, who: str) -> Iterator[ScreenItem]:
        for each in self._layout(who):
            if isinstance(each, int):
                board, scene = self._boards[each].board, self._board_scene(who, each)
                yield {"key": self._key(each), "board": board, "scene": scene}
            else:
                yield each

    def _scene(self, visit: Visit) -> StationScene:
        where, actions = self._steps(who := visit.viewer.who)
        return {"where": where, "items": list(self._items(who)), "actions": actions}

    def _report(self, who: str) -> Report:
        drawn = self.scene(Viewer(who, language=self._language(who)))
        scene = {part: drawn[part] for part in StationScene.__annotations__}
        scenes = {place: each for (whose, place), each in self._drawn.items() if whose == who}
        turns = {str(place): each["turn"] for place, each in scenes.items()}
        self._change(who, turns=self._glances[who].turns | turns)
        awaited = any(map(_awaits, scenes.values()))
        return Report(
            scene, self._glances[who], self._done(who, scenes), awaited, self._shared(who)
        )

    def _changes(self, store: MemoryStore) -> Changes:
        for who, glance in self._glances.items():
            store.write(f"glance {who}", written(glance))
        before, self._kept = self._kept, dict(store.held)
        changed = (name for name in before | store.held if before.get(name) != store.held.get(name))
        return {f"{self.folder}/{name}": store.held.get(name) for name in changed}

    def still(self, viewer: Viewer) -> str:
        return ""  # it is never in a notebook


def alone(who: str, size: str = "normal") -> dict[str, Viewer]:
    """One screen with the station to itself, and so with every seat of a game."""
    return {who: Viewer(size=size)}


def _awaits(scene: Json) -> bool:
    return bool(scene.get("open")) or any(each["main"] for each in scene.get("actions", ()))
