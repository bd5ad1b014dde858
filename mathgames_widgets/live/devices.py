"""The devices that are connected, whatever carries their words. web/live/line.js is the other end.

A device says hello with a code, a seat's token or a page's secret. After that it is that seat or
that page, and nothing in a message can make it another.
"""

from __future__ import annotations

import asyncio
import hmac
import json
import random
import time
from collections import defaultdict, deque
from collections.abc import Iterable
from statistics import median
from typing import Any, Protocol

from ..activity.activity import Viewer
from ..activity.protocol import worded
from ..activity.scene import language_scene
from ..errors import Refusal
from ..language.catalogue import languages
from ..language.language import Language, default, speaking
from ..language.phrases import Words, _
from ..pupils.names import likeness, words
from ..storage.shapes import MISSHAPEN, Json, storable
from .allowance import Allowance
from .network import Network, is_local
from .records import MOST_NUMBER, RoomSeat
from .room import Presence, Room
from .screen import NOTHING, DoorScene
from .screens import projectors_screen, pupils_screen
from .teacher import TeachersPage

MOST_BYTES = 4_000
"""In a pupil's message."""
MESSAGES = 40, 2
WRONG_CODES = 10, 60
JOINS = 60, 600
"""Each is so many, in so many seconds. The last two are for one address."""
MOST_FROM_ONE = 60
MOST_DEVICES = 900
MOST_HAD = 5
REPAINT = 0.5
BEAT = 2
AWAY = 7
GONE = 30
"""Seconds between heartbeats; and of silence, before a device is away, and before it is dropped."""
ENDED = _("The class has ended. Its work is kept.")


class Connection(Protocol):
    def send(self, text: str) -> None: ...

    def hang_up(self) -> None: ...


class Devices:
    def __init__(self, room: Room, network: Network, page: TeachersPage) -> None:
        self.room, self.network, self.page = room, network, page
        self.every: set[Device] = set()
        self.seated: dict[str, Device] = {}
        self.wrong: dict[str, Allowance] = defaultdict(lambda: Allowance(*WRONG_CODES))
        self.joins: dict[str, Allowance] = defaultdict(lambda: Allowance(*JOINS))
        self._due = 0.0
        room.on_change, network.on_close = self._show_seats, self._shut_out

    def admits(self, address: str) -> bool:
        """The teacher's own computer always has room."""
        own = sum(device.address == address for device in self.every)
        return is_local(address) or (own < MOST_FROM_ONE and len(self.every) < MOST_DEVICES)

    def tick(self) -> None:
        """Many moves cost the teacher's page one repaint, and the more pupils, the more moves."""
        for device in list(self.every):
            device.beat()
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + REPAINT * max(1, len(self.seated) / 70)
            self.room.tick()
            self.show_pages()

    def show_pages(self) -> None:
        for device in list(self.every):
            if not device.seat:
                device.show()

    def _show_seats(self, seats: Iterable[str]) -> None:
        for device in [self.seated[id_] for id_ in seats if id_ in self.seated]:
            device.show()

    def _shut_out(self) -> None:
        for device in [each for each in self.every if not is_local(each.address)]:
            device.drop()


class Device:
    def __init__(self, devices: Devices, line: Connection, address: str) -> None:
        self._devices, self._room, self._line, self.address = devices, devices.room, line, address
        self.seat: RoomSeat | None = None
        self._in = self._room.record
        """The class in which it sat down."""
        self._token = self._code = self._page = self._typed = ""
        self._chosen = self._told = ""
        """The language that was chosen at this screen, and the one that it has been sent."""
        self._door: DoorScene | None = None
        self._had: list[str] = []
        """The tokens that its browser has kept from other tabs."""
        self._last: Json = {}
        self._items: dict[str, Json] = {}
        """What it has been sent already."""
        self._allowance = Allowance(*MESSAGES)
        self._heard_at = time.monotonic()
        self._beat_at = self._heard_at - BEAT * random.random()  # so that they do not come at once
        self._beats: deque[float] = deque(maxlen=GONE)
        self._lags: deque[float] = deque(maxlen=5)
        self._busy = False
        devices.every.add(self)

    async def hear(self, text: str | bytes) -> None:
        """One at a time, so a device that floods only waits for itself."""
        if len(text) > MOST_BYTES and self._page != "teacher":
            return self.drop()
        if wait := self._allowance.take():
            await asyncio.sleep(wait)
        try:
            message = storable(json.loads(text))
        except MISSHAPEN:
            return None
        self._busy = True
        try:
            if self in self._devices.every:
                await self._obey(message)
        finally:
            self._busy, self._heard_at = False, time.monotonic()
        return None

    def beat(self) -> None:
        """A sleeping tablet's socket looks open, so only its answers show that it is there."""
        now = time.monotonic()
        silent = 0 if self._busy else now - self._heard_at
        if silent > GONE:
            return self.drop()
        if self.seat and silent > AWAY:
            self._room.present.pop(self.seat.id, None)
        if now - self._beat_at >= BEAT:
            self._beat_at = now
            self._beats.append(now)
            self._send({"beat": now})
        return None

    def drop(self) -> None:
        self.gone()
        self._line.hang_up()

    def gone(self) -> None:
        self._devices.every.discard(self)
        self._get_up()

    @property
    def _language(self) -> Language:
        return default().changed_to(self.seat.language if self.seat else self._chosen)

    def show(self) -> None:
        with speaking(self._language):
            self._show()

    def _show(self) -> None:
        room = self._room
        if self.seat and self.seat.token != self._token:
            self._get_up()
            self._knock("", _("You have left the class.") if self._in is room.record else ENDED)
        elif self.seat:
            self._draw(pupils_screen(room, self.seat))
        elif self._page == "projector":
            self._draw(projectors_screen(room, self._devices.network))
        elif self._page == "teacher":
            page = self._devices.page
            item = {
                "key": "teacher",
                "board": page.board,
                "scene": page.scene(Viewer(language=self._language)),
            }
            around = {"title": str(page.title), "name": "", "says": "", "front": None}
            self._draw({**NOTHING, **around, "items": [item]})
        elif self._door and self._door["asks"] == "name":
            self._knock(self._code, self._door["says"])

    async def _obey(self, message: Any) -> None:
        nobody = not (self.seat or self._page)
        match message:
            case {"speak": str(code)} if code in languages():
                self._speak(code)
            case {"n": int(number), "said": dict(said)} if not nobody and 0 < number < MOST_NUMBER:
                self._send({"heard": number, **await self._move(number, said)})
            case {"beat": float(sent)} if sent in self._beats:
                self._lags.append(time.monotonic() - sent)
                if self.seat:
                    self._room.present[self.seat.id] = Presence(median(self._lags))
            case {"page": "teacher" | "projector" as page, "secret": str(secret)} if nobody:
                self._open(page, secret)
            case {"token": str(token)} if nobody and (
                seat := self._room.register.with_token(token)
            ):
                self._sit(seat)
            case {"code": str(code)} if nobody:
                self._had = (
                    [*map(str, had)][:MOST_HAD]
                    if type(had := message.get("had")) is list
                    else self._had
                )
                self._try("".join(code.split()))
            case {"name": str(name)} if nobody and self._code:
                self._join(name)

    async def _move(self, number: int, said: Json) -> Json:
        if self.seat:
            return await self._room.move(self.seat, self._token, number, said)
        if self._page == "projector":
            reply = await self._room.move_at_the_front(said)
        else:
            reply = self._devices.page.obey(said.get("said"))
            self._room.settle()
        self._devices.show_pages()
        return reply

    def _speak(self, code: str) -> None:
        self._chosen = code
        if self._door:
            says, self._door = self._door["says"], None
            self._knock(self._code, says)
        elif self.seat:
            self.seat.language = code
            self._room.file.commit(self._room.register.rows(self.seat))
            self._room.wake(self.seat)
        self.show()

    def _open(self, page: str, secret: str) -> None:
        if hmac.compare_digest(secret.encode(), getattr(self._room.record, page).encode()):
            self._page = page
            self._send({"welcome": {"token": "", "heard": None}})
            self.show()
        else:
            says = _("This page needs the whole link that the teacher was given.")
            door: DoorScene = {"asks": "nothing", "says": says, "names": [], "ended": False}
            self._send({"door": worded(door)})

    def _try(self, code: str) -> None:
        """While an address has no tries left even the right code fails, or guessing would work."""
        wrong = self._devices.wrong[self.address]
        if code and wrong.spent:
            self._knock("", _("That is too many wrong codes. Wait a minute, and try again."))
        elif code and code != self._room.record.code:
            wrong.take()
            self._knock("", _("That is not the code. Look at the board, and try again."))
        else:
            self._knock(code)

    def _knock(self, code: str, says: Words = "") -> None:
        room = self._room
        self._code = code if code == room.record.code else ""
        free = room.register.offered(set(room.present), room.record.locked, self._typed)
        names = sorted({*free, *self._own_seats()}, key=words) if self._code else []
        door: DoorScene = {
            "asks": "name" if self._code else "code",
            "says": says,
            "names": names,
            "ended": says is ENDED,
        }
        if door != self._door or not code:
            self._door, self._last, self._items = door, {}, {}
            with speaking(self._language):
                self._send({"door": worded(door)})

    def _own_seats(self) -> dict[str, RoomSeat]:
        return {seat.name: seat for seat in map(self._room.register.with_token, self._had) if seat}

    def _join(self, name: str) -> None:
        room, joins = self._room, self._devices.joins[self.address]
        for seat in self._own_seats().values():
            if likeness(seat.name) == likeness(name):
                return self._sit(seat)
        try:
            if self._code != room.record.code:
                raise Refusal(_("That class has ended. Type the new code."))
            if joins.spent and not is_local(self.address):
                raise Refusal(_("Too many have joined from this device. Ask your teacher."))
            seat = room.register.join(name, set(room.present), room.record.locked)
        except Refusal as refusal:
            self._door, self._typed = None, name
            self._knock(self._code, refusal.says)
        else:
            joins.take()
            room.file.commit(room.register.rows(seat))
            self._sit(seat)
        return None

    def _sit(self, seat: RoomSeat) -> None:
        if other := self._devices.seated.get(seat.id):
            other._get_up()
            other._knock("", _("You are in the class on another screen now."))
        self.seat, self._token, self._door, self._typed = seat, seat.token, None, ""
        self._in = self._room.record
        self._devices.seated[seat.id], self._room.present[seat.id] = self, Presence()
        self._send({"welcome": {"token": seat.token, "heard": seat.heard}})
        if self._chosen:
            self._speak(self._chosen)
        self.show()
        self._room.wake(seat)

    def _get_up(self) -> None:
        if self.seat:
            del self._devices.seated[self.seat.id]
            self._room.present.pop(self.seat.id, None)
            self.seat = None

    def _draw(self, screen: Json) -> None:
        if screen != self._last:
            had, items = self._items, screen["items"]
            self._last, self._items = screen, {item["key"]: item for item in items}
            new = [{"key": it["key"]} if had.get(it["key"]) == it else it for it in items]
            self._send({"screen": {**screen, "items": new}})

    def _send(self, message: Json) -> None:
        if self._told != (language := self._language).code and "beat" not in message:
            self._told, message = language.code, {**message, "language": language_scene(language)}
        self._line.send(json.dumps(message, ensure_ascii=False, separators=(",", ":")))
