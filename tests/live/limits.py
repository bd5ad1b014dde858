"""How to reach each of a live class's limits, for tests/test_limits.py."""

from contextlib import closing

from mathgames_widgets.live.records import Plan, RoomSeat
from tests.fuzzing.expecting import in_a_folder
from tests.live.classroom import Classroom


def in_a_class(work):
    def trying(n):
        with in_a_folder() as home, closing(Classroom(home)) as live:
            work(live, n)

    return trying


def joins(live, name):
    if door := live.join(name, settle=False).door:
        raise ValueError(door["says"])


def seats(live, n):
    earlier = (RoomSeat(f"Child {k}", here=True) for k in range(1, n))
    live.room.register.seats = {seat.id: seat for seat in earlier}
    joins(live, "Ada")


def message(live, n):
    ada = live.join("Ada")
    live.wait(ada.device.hear("{}".ljust(n)))
    if not ada.line.open:  # our own page sends none so long, so no words are owed
        raise ValueError(n)


def questions(live, n):
    live.call(lambda: live.room.start(Plan("questions", {"set": "", "typed": "1 + 1\n" * n})))


LIVE = {
    "the seats in a live class": in_a_class(seats),
    "a name that is typed at the door": in_a_class(lambda live, n: joins(live, "a" * n)),
    "a message from a pupil's device": in_a_class(message),
    "the questions that are asked at once": in_a_class(questions),
}
