"""What each thing that a teacher can run must say of itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from ...activity.scene import Choice
from ...forms.form import Field
from ...language.phrases import Words, _
from ...storage.shapes import Json
from ..records import Plan, RoomSeat
from ..register import Register
from ..screen import ClassChart
from ..station import Report, Station, Terms


class Library(NamedTuple):
    """Where the teacher's own things are."""

    home: Path
    notebooks: Callable[[], Sequence[Path]]


class LiveTask(ABC):
    """It lives on the event loop, and knows its stations only by their reports.

    All that it must remember is in its plan. Making one raises BadValue if it cannot be run.
    """

    kind: ClassVar[str]
    label: ClassVar[Words]
    lasts: ClassVar[bool] = False
    """Whether a pupil finds their work again on another day."""
    waiting: ClassVar[Words] = _("Getting the pieces out…")
    title: Words
    front: Station | None = None

    def __init__(self, plan: Plan, register: Register, home: Path) -> None:
        self.plan, self.register = plan, register
        self._own: dict[str, Station] = {}

    @classmethod
    @abstractmethod
    def choices(cls, chosen: Json, library: Library) -> list[Choice]:
        """What the teacher picks before Start. One with no values is typed."""

    def station(self, seat: RoomSeat) -> Station | None:
        if seat.id not in self._own:
            self._own[seat.id] = self._station_for(seat)
        return self._own[seat.id]

    def stations(self) -> list[Station]:
        return list(filter(None, map(self.station, self.register.here)))

    def report(self, seat: RoomSeat) -> Report | None:
        return station.reports.get(seat.id) if (station := self.station(seat)) else None

    def reports(self) -> Iterator[tuple[str, Report]]:
        return (each for station in self.stations() for each in station.reports.items())

    def terms(self, station: Station) -> Terms:
        return Terms(step=self.plan.step, revealed=self.plan.revealed)

    def tick(self, present: set[str]) -> Collection[str]:
        """Returns those who have been moved to another station."""
        return ()

    def controls(self) -> list[Field]:
        return []

    def controls_for(self, seat: RoomSeat) -> list[Field]:
        return []

    def held_up(self, seat: RoomSeat) -> Words:
        """Why they cannot go on, if it is no fault of theirs."""
        return ""

    def detail(self, seat: RoomSeat) -> Words:
        """A few words for their tile."""
        report = self.report(seat)
        if not (report and report.glance.tried):
            return ""
        return _("{right} of {tried} right", right=report.glance.right, tried=report.glance.tried)

    def charts(self) -> list[ClassChart]:
        return []

    def _station_for(self, seat: RoomSeat) -> Station:
        raise NotImplementedError

    def _go(self, step: int) -> None:
        self.plan.step, self.plan.revealed = step, False

    def _reveal(self) -> None:
        self.plan.revealed = True
