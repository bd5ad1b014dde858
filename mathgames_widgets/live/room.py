"""The room: what is running, and the one way in which work is done and kept."""

from __future__ import annotations

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ..classbook.book import Book
from ..errors import PlainError
from ..language.phrases import Words, _
from ..storage.document import Damaged
from ..storage.shapes import MISSHAPEN, Json
from .file import ENDING, RoomFile
from .handing_in import hand_in, owners
from .records import Plan, RoomRecord, RoomSeat, read, written
from .register import FOLDER, Register
from .station import FRONT, Outcome, Station, Terms
from .tasks import TASKS
from .tasks.task import LiveTask

NO_CLASS = "class"
NEW_SITTING = 120
"""Minutes without a server after which the devices may be in other hands."""
THREADS = 40
SLOW = 0.03
T = TypeVar("T")
MOST_HANDICAP = 0.6
"""Seconds. A device that only pretends to be slow can gain no more."""
PAUSED = _("Look at your teacher.")


@dataclass
class Presence:
    """Of a device that is answering."""

    lag: float = 0
    """Seconds there and back."""


class Room:
    """It lives on the event loop. Stations are worked in threads, and only through `work`."""

    def __init__(self, home: Path, book: Book | None = None) -> None:
        self.home, self.book = home, book
        self.file = RoomFile(home / f"{book.name if book else NO_CLASS}{ENDING}")
        kept = self.file.held.get("room")
        try:
            self.record = read(kept, RoomRecord) if kept else RoomRecord()
            self.register = Register(self.file, book)
        except Damaged:
            raise self.file.damaged() from None
        self.present: dict[str, Presence] = {}
        self.moved_at: dict[str, float] = {}
        self.task: LiveTask | None = None
        self.spotlight: Station | None = None
        """What is on the projector in place of the task's own."""
        self.trouble: Words = ""
        self.on_change: Callable[[Iterable[str]], None] = lambda seats: None
        self._threads = ThreadPoolExecutor(THREADS)
        self._lanes: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._queue, self._unasked = asyncio.Lock(), asyncio.Lock()
        """Work that no pupil has asked for has only one place in the queue."""
        self._due: set[Station] = set()
        self._running: set[asyncio.Task[Any]] = set()

    async def open(self) -> None:
        if _minute() - self.record.minute > NEW_SITTING:
            await self.end()
        elif plan := self.record.plan:
            try:
                self.task = self._taken_up(plan)
            except PlainError as error:
                self.trouble = error.says
            except MISSHAPEN:
                self.trouble = _("What was running cannot be taken up again. Its work is kept.")
                self.record.plan = None
        self.settle()

    def _taken_up(self, plan: Plan) -> LiveTask:
        """It is asked once for all that the room will ask, since its plan comes from a file."""
        task = TASKS[plan.kind](plan, self.register, self.home)
        task.tick(set())
        for station in task.stations():
            task.terms(station)
        task.controls()
        task.charts()
        return task

    async def close(self) -> None:
        await self.quiet()
        await self.hand_in()
        self._threads.shutdown()
        self.file.close()

    async def quiet(self) -> None:
        """Wait until all that has been begun is done."""
        while self._running:
            await asyncio.wait(self._running)

    def start(self, plan: Plan | None) -> None:
        """With None, everybody waits. Raises BadValue, and then nothing has changed."""
        self.register.look_again()
        self.task = TASKS[plan.kind](plan, self.register, self.home) if plan else None
        self.record.plan, self.record.paused, self.record.bell = plan, False, 0
        self.spotlight, self.trouble, self.moved_at = None, "", {}
        self.soon(self.hand_in())
        self.settle()

    async def end(self) -> None:
        """Everybody leaves, and the code changes. A class keeps its lessons and Practice."""
        old, self.task, self.spotlight = self.record, None, None
        self.record = RoomRecord(teacher=old.teacher, projector=old.projector, port=old.port)
        seats = self.register.seats
        for seat in seats.values():
            seat.here, seat.token = False, ""
        self.settle()
        await self.hand_in()
        if self.trouble:
            return
        for id_ in [id_ for id_, seat in seats.items() if not seat.here]:
            if not self.register.member(seats[id_]):  # a guest, or a pupil who has been erased
                del seats[id_]
        lasting = [f"{id_}/{kind}" for id_ in seats for kind in TASKS if TASKS[kind].lasts]
        kept = ("room", *lasting, *(f"{FOLDER}/{id_}" for id_ in seats))
        if not self.task:  # or the teacher has been quick to begin again
            self.file.commit({name: None for name in self.file.held if not name.startswith(kept)})

    def settle(self) -> None:
        """After any change to the room: keep it, and bring every station and screen up to it."""
        self.file.commit(self.register.rows())
        self.tick()
        self.on_change(self.register.seats)

    def tick(self) -> None:
        """What follows from the pupils' own moves, or from time."""
        moved = self.task.tick(set(self.present)) if self.task else ()
        self.record.minute = _minute()
        self.file.commit({"room": written(self.record)})
        for station in self._stations():
            self._bring_up(station)
        self.on_change(moved)

    def wake(self, seat: RoomSeat) -> None:
        """A pupil has sat down, and need not wait for the next tick."""
        self.moved_at[seat.id] = time.monotonic()
        if self.task and (station := self.task.station(seat)):
            self._bring_up(station)

    @property
    def front(self) -> Station | None:
        return self.spotlight or (self.task.front if self.task else None)

    async def move(self, seat: RoomSeat, token: str, number: int, said: Any) -> Json:
        """Once, however often it is sent. When this returns, the move is in the file."""
        async with self._lanes[seat.id]:
            station = self.task and self.task.station(seat)
            if seat.token != token or number <= seat.heard:
                return {}
            if station and station.races(said):
                await asyncio.sleep(self._handicap(seat, station))

            def heard() -> Json:
                seat.heard = number if seat.token == token else seat.heard
                return dict(self.register.rows(seat))

            if self.record.paused or not station:
                self.file.commit(heard())
                return {}
            outcome = await self.work(station, lambda: station.hear(seat.id, said), heard)
            return _reply(outcome)

    async def move_at_the_front(self, said: Any) -> Json:
        if not (station := self.front):
            return {}
        return _reply(await self.work(station, lambda: station.hear(FRONT, said)))

    async def work(
        self, station: Station, job: Callable[[], Any], also: Callable[[], Json] = dict
    ) -> Outcome | None:
        """`also` gives rows to be kept in the same commit. None if the station has been left."""
        async with self._lanes[station.folder]:
            if (
                station.plan != (self.task.plan.id if self.task else "")
                and station is not self.spotlight
            ):
                return None
            terms = self._terms(station)
            held = {} if station.terms else self.file.under(station.folder)
            outcome = await self._in_a_thread(partial(station.work, job, terms, held))
            self.file.commit({**outcome.changes, **also()})
            for who, report in outcome.reports.items():
                was = station.reports.get(who)
                if not was or terms != station.terms or report.glance != was.glance:
                    self.moved_at[who] = time.monotonic()
            station.terms, station.trouble = terms, outcome.trouble
            station.reports = outcome.reports or station.reports
        self.on_change(station.viewers)
        return outcome

    async def hand_in(self) -> None:
        async with self._lanes["classbook"]:
            copies = {name: self.file.held[name] for name in self.file.unhanded}
            path = self.book.path if self.book else None
            try:
                self.register.look_again()
                whose = owners(self.register)
                await self._in_a_thread(partial(hand_in, copies, whose, path, self.home))
            except PlainError as error:
                says = _("The work has not been handed in yet, but it is safe. {cause}")
                self.trouble = says.fill(cause=error.says)
            else:
                self.file.handed(copies)
                self.trouble = ""

    def soon(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _in_a_thread(self, job: Callable[[], T]) -> T:
        """One after another, as threads only slow each other; but a slow one is overtaken."""
        async with self._queue:
            running = asyncio.get_running_loop().run_in_executor(self._threads, job)
            await asyncio.wait([running], timeout=SLOW)
        return await running

    def _stations(self) -> list[Station]:
        fronts = [self.spotlight, self.task.front if self.task else None]
        return [*filter(None, fronts), *(self.task.stations() if self.task else ())]

    def _terms(self, station: Station) -> Terms:
        if station is self.spotlight or not self.task:
            return Terms()
        terms, seats = self.task.terms(station), self.register.seats
        own = [(who, seats[who].language) for who in station.viewers if who in seats]
        if languages := tuple(each for each in own if each[1]):
            terms = replace(terms, languages=languages)
        return replace(terms, paused=True) if self.record.paused else terms

    def _bring_up(self, station: Station) -> None:
        if station.terms != self._terms(station) and station not in self._due:
            self._due.add(station)
            self.soon(self._catch_up(station))

    async def _catch_up(self, station: Station) -> None:
        async with self._unasked:
            worked = await self.work(station, lambda: None)
        self._due.discard(station)
        if worked:  # the teacher may have gone on meanwhile
            self._bring_up(station)

    def _handicap(self, seat: RoomSeat, station: Station) -> float:
        """A quick device's buzz waits until it is as late as the slowest at its table would be."""
        lags = {who: self.present[who].lag for who in station.viewers if who in self.present}
        return min(max(lags.values(), default=0) - lags.get(seat.id, 0), MOST_HANDICAP)


def _reply(outcome: Outcome | None) -> Json:
    return {"download": outcome.result, "trouble": outcome.trouble} if outcome else {}


def _minute() -> int:
    return int(time.time() // 60)
