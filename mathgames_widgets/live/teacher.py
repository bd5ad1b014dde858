"""The teacher's page: a form over the room."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ..activity.activity import Download, Viewer
from ..errors import WENT_WRONG
from ..forms.form import Field, Form, Section, bound, pressed
from ..language.phrases import Maths, Words, _, commas, pgettext, side_by_side
from ..pupils.names import words
from ..storage.shapes import Json
from .choosing import NextTask
from .glance import SeenSlip
from .network import Network, own_addresses
from .records import RoomSeat
from .room import Room
from .slip_names import SLIP_NAMES
from .spotlight import show_a_way, show_work
from .standing import STATES, shared_slips, slips_of, standing
from .tasks.task import Library

TIMERS = (1, 2, 3, 5, 10)
SLIPS_IN_SIGHT = 3


class TeachersPage(Form):
    title = _("Live class")

    def __init__(self, room: Room, network: Network, library: Library) -> None:
        super().__init__(room.home)
        self._room, self._network, self.next = room, network, NextTask(room, library)
        self._addresses = own_addresses()
        self._typed: Json = {"name": "", "sum": ""}
        self._picked: RoomSeat | None = None
        self._choosing = self._ending = self._removing = False
        self._plan = room.record.plan

    def obey(self, message: object) -> Json:
        """A fault here must not cut the teacher off from the class."""
        before = self._room.record.plan and replace(self._room.record.plan)
        try:
            self.receive(message, Viewer())
            if self._room.record.plan != before:  # the projector goes on with the class
                self._room.spotlight = None
        except Exception as error:
            logging.getLogger("mathgames_widgets").debug("Could not obey", exc_info=True)
            return {"trouble": str(WENT_WRONG.fill(cause=repr(error)))}
        return {}

    def receive(self, message: Any, viewer: Viewer) -> Download | None:
        """Next keeps its place, so a press made before the new step was drawn would skip it."""
        match message:
            case {"section": "now", "turn": turn} if turn != self._visit(viewer).turn:
                return None
        return super().receive(message, viewer)

    def _moment(self, viewer: Viewer) -> object:
        plan = self._room.record.plan
        return plan and (plan.id, plan.step)

    def sections(self) -> dict[str, Section]:
        room, task, picked = self._room, self._room.task, self._picked
        if self._plan is not room.record.plan:
            self._plan, self._choosing = room.record.plan, False
        sections = {"room": Section("", self._the_room())}
        if picked and picked.here:
            sections["pupil"] = Section(picked.name, self._one_pupil(picked))
        elif task and not self._choosing:
            sections["now"] = Section(task.title, [*task.controls(), *self._leaving()])
            sections["front"] = Section(_("On the projector"), self._the_projector())
        else:
            back = [pressed("back", _("Cancel"), partial(self._choose, False))] if task else []
            sections["tabs"] = Section("", self.next.tabs())
            sections["next"] = Section("", [*self.next.fields(), *back])
        sections["pupils"] = self._pupils()
        if 0 < len(absent := room.register.absent) <= len(room.register.here):
            says = _("Not here: {names}.", names=commas(absent))
            sections["pupils"].fields.append(Field("absent", "words", says))
        if slips := self._slips():
            sections["slips"] = Section(_("Slips that they share"), slips)
        return sections

    def _the_room(self) -> list[Field]:
        room, network, record = self._room, self._network, self._room.record
        if self._ending:
            sure = _("Everybody will be signed out, and their work handed in.")
            cancel = pressed("cancel", _("Cancel"), partial(self._ask_to_end, False))
            return [
                Field("sure", "words", sure),
                pressed("yes", _("Yes, end it"), self._end),
                cancel,
            ]
        said = [network.state, room.file.trouble, room.trouble]
        if not (network.is_open or self._addresses):
            said[0] = _("This computer is on no network, so only it can reach the class.")
        projector = network.url("projector", record.projector)
        return [
            *(Field(f"said {n}", "words", each) for n, each in enumerate(said) if each),
            *self._opening(),
            Field("projector", "link", _("Projector"), projector),
            self._switch("paused", _("Pause all screens"), _("Go on")),
            self._switch("locked", _("Lock the room"), _("Unlock the room")),
            pressed("end", _("End the class"), partial(self._ask_to_end, True)),
        ]

    def _opening(self) -> list[Field]:
        network = self._network
        if network.is_open:
            return (
                [] if network.fixed else [pressed("close", _("Close to the room"), network.close)]
            )
        says = _("Open on {address}") if self._addresses[1:] else _("Open to the room")
        return [
            pressed(each, says.fill(address=each), partial(network.open, each), main=True)
            for each in self._addresses
        ]

    def _switch(self, name: str, to_set: Words, to_clear: Words) -> Field:
        on = getattr(self._room.record, name)

        def flip() -> None:
            setattr(self._room.record, name, not on)

        return pressed(f"{name} {on}", to_clear if on else to_set, flip, main=on)

    def _leaving(self) -> list[Field]:
        return [
            pressed("other", _("Run something else"), partial(self._choose, True)),
            pressed("stop", _("Stop"), partial(self._room.start, None)),
        ]

    def _the_projector(self) -> list[Field]:
        room, record = self._room, self._room.record

        def time_it(minutes: int | None) -> None:
            if minutes is not None:
                record.bell = minutes and time.time() + 60 * minutes

        timers: list[tuple[int | None, Words]] = [(None, _("Running"))] * bool(record.bell)
        timers += [(0, pgettext("no timer", "None")), *((n, _("{n} min", n=n)) for n in TIMERS)]
        return [
            bound("cell", _("A sum"), self._typed, "sum"),
            pressed("way", _("Show a way"), lambda: show_a_way(room, self._typed["sum"])),
            Field("timer", "choice", _("Timer"), timers[0][0], time_it, timers),
            bound("tick", _("Leaderboard"), vars(record), "leaders"),
            *self._clearing(),
        ]

    def _clearing(self) -> list[Field]:
        clear = partial(setattr, self._room, "spotlight", None)
        return [pressed("clear", _("Take it off the projector"), clear)] * bool(
            self._room.spotlight
        )

    def _pupils(self) -> Section:
        room, tiles = self._room, []
        counts = Counter[str]()
        for seat in sorted(room.register.here, key=lambda seat: words(seat.name)):
            state, why = standing(room, seat)
            lines = [STATES[state], why or (room.task.detail(seat) if room.task else "")]
            pick, options = partial(self._pick, seat), [(None, line) for line in lines]
            tiles.append(Field(seat.id, "pupil", seat.name, state, pick, options))
            counts[state] += 1
        each = _("{n} {state:lower}")
        summed = [each.fill(n=counts[s], state=label) for s, label in STATES.items() if counts[s]]
        nobody = _("Nobody has joined yet. The code is {code}.", code=room.record.code)
        code = _("Code: {code}", code=room.record.code)  # a locked room's projector hides it
        return Section(side_by_side([*summed, code]) if tiles else nobody, tiles)

    def _one_pupil(self, seat: RoomSeat) -> list[Field]:
        room, task = self._room, self._room.task
        if self._removing:
            return [
                Field("sure", "words", _("They will be signed out. Their work is kept.")),
                pressed("yes", _("Yes, remove them"), partial(self._remove, seat)),
                pressed("cancel", _("Cancel"), partial(self._ask_to_remove, False)),
            ]
        fields = [field for slip in slips_of(room, seat)[-1:] for field in self._slip(slip, "")]
        if task and task.report(seat):
            show = pressed("show", _("Show their work"), lambda: room.soon(show_work(room, seat)))
            fields += [show, *self._clearing()]
        free = [pressed("free", _("Let them change device"), partial(self._free, seat))]
        return [
            *fields,
            *(task.controls_for(seat) if task else ()),
            bound("text", _("Name"), self._typed, "name"),
            pressed("rename", _("Rename"), lambda: room.register.rename(seat, self._typed["name"])),
            *free * bool(seat.token),
            pressed("remove", _("Remove"), partial(self._ask_to_remove, True)),
            pressed("close", _("Close"), partial(self._pick, None), main=True),
        ]

    def _slips(self) -> list[Field]:
        shared = shared_slips(self._room)[:SLIPS_IN_SIGHT]
        each = (self._slip(slip, commas(seat.name for seat in by[:12])) for slip, by in shared)
        return [field for fields in each for field in fields]

    def _slip(self, slip: SeenSlip, names: Words) -> list[Field]:
        says = _("{names}: {about}, as in {asked} → {answer}.")
        says = says if names else _("Last slip: {about}, in {asked} → {answer}.")
        gaps = {"asked": Maths(slip.asked), "answer": Maths(slip.answer)}
        said = says.fill(names=names, about=SLIP_NAMES[slip.name], **gaps)
        way: Callable[[], None] = partial(show_a_way, self._room, slip.about, slip.name)
        return [Field(slip.name, "words", said), pressed(f"way {slip.name}", _("Show a way"), way)]

    def _pick(self, seat: RoomSeat | None) -> None:
        self._picked, self._removing = None if seat is self._picked else seat, False
        self._typed["name"] = seat.name if seat else ""

    def _choose(self, choosing: bool) -> None:
        self._choosing = choosing

    def _free(self, seat: RoomSeat) -> None:
        seat.token = ""

    def _ask_to_remove(self, removing: bool) -> None:
        self._removing = removing

    def _remove(self, seat: RoomSeat) -> None:
        """Their work is kept, so they can come back to it unless the room is locked."""
        seat.here, seat.token = False, ""
        self._pick(None)

    def _ask_to_end(self, ending: bool) -> None:
        self._ending = ending

    def _end(self) -> None:
        async def end() -> None:
            await self._room.end()
            self.tell([] if self._room.trouble else [_("The class has ended. Its work is kept.")])

        async def close() -> None:
            self._network.close()

        self._ending = False
        self._room.soon(end())
        self._room.soon(close())  # once the pupils have been told, but before the handing in ends
