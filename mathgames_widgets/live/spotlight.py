"""What the teacher can put on the projector in place of the task's own: a way, or some work."""

from collections.abc import Sequence

from ..activity.activity import Activity
from ..arithmetic.explanation import explain
from ..arithmetic.slips import NAMED
from ..cells.notebook import ScreenItem
from ..classbook.book import new_id
from ..parts.how import HowActivity
from ..storage.stores import MemoryStore
from .records import RoomSeat
from .room import Room
from .station import FRONT, Station, alone


class Spotlight(Station):
    def __init__(self, shown: Activity | ScreenItem) -> None:
        super().__init__(new_id(), f"{FRONT}/spotlight", alone(FRONT, "large"))
        self._shown = shown

    def _open(self, store: MemoryStore) -> list[Activity]:
        return [self._shown] if isinstance(self._shown, Activity) else []

    def _layout(self, who: str) -> Sequence[int | ScreenItem]:
        if isinstance(self._shown, Activity):
            return [0]
        scene = {**self._shown["scene"], "size": "large", "wake_in": None, "clock": None}
        return [{**self._shown, "key": self._key("work"), "scene": scene, "inert": True}]


def show_a_way(room: Room, about: str, slip: str = "") -> None:
    """The method that mends the slip comes first. Raises BadValue for a sum that has no way."""
    how = HowActivity(about, None)
    if slip in NAMED:  # they are listed best first, which the report also goes by
        suits = {way.name for step in explain(how.lead["about"]).steps for way in step.ways}
        how.lead["first"] = [name for name in NAMED[slip].mended_by if name in suits][:1]
    how.scene(alone(FRONT)[FRONT])
    room.spotlight = Spotlight(how)


async def show_work(room: Room, seat: RoomSeat) -> None:
    """As it is now. It stays still while the class talks about it."""
    if room.task and (station := room.task.station(seat)):
        outcome = await room.work(station, lambda: station.snapshot(seat.id))
        if outcome and outcome.result:
            room.spotlight = Spotlight(outcome.result)
            room.settle()
