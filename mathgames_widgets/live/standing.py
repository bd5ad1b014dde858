"""How each pupil stands, at a glance, who shares a slip, and who leads."""

import time
from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from ..language.phrases import Maths, Words, _, ngettext, pgettext
from ..pupils.names import words
from ..storage.document import timestamp
from .glance import SeenSlip
from .records import RoomSeat
from .room import Room
from .screen import ChartRow, ClassChart, chart_row
from .slip_names import SLIP_NAMES

State = Literal["stuck", "working", "done", "waiting", "away"]
STATES: dict[State, Words] = {
    "stuck": _("Stuck"),
    "working": _("Working"),
    "done": pgettext("a pupil's state", "Done"),
    "waiting": _("Waiting"),
    "away": _("Away"),
}
IDLE = 120
"""Seconds with no move, when the move is theirs, after which a pupil counts as stuck."""
LATELY = 5 * 60_000
"""Milliseconds for which a slip is still worth a word with the pupil."""
LEADERS = 5


class PupilsStanding(NamedTuple):
    state: State
    why: Words = ""


def standing(room: Room, seat: RoomSeat) -> PupilsStanding:
    report = room.task.report(seat) if room.task else None
    if seat.id not in room.present:
        return PupilsStanding("away")
    if not report:
        return PupilsStanding("waiting")
    if report.done:
        return PupilsStanding("done")
    if why := room.task.held_up(seat) if room.task else "":
        return PupilsStanding("stuck", why)
    if report.glance.stuck:
        slips = slips_of(room, seat)
        return PupilsStanding("stuck", SLIP_NAMES[slips[-1].name] if slips else _("keeps missing"))
    idle = time.monotonic() - room.moved_at.get(seat.id, time.monotonic())
    if report.awaited and idle >= IDLE and not room.record.paused:
        return PupilsStanding("stuck", _("no move for {n} min", n=int(idle // 60)))
    return PupilsStanding("working")


def slips_of(room: Room, seat: RoomSeat) -> list[SeenSlip]:
    """The latest last."""
    report, since = room.task and room.task.report(seat), timestamp() - LATELY
    slips = report.glance.slips if report else ()
    return [slip for slip in slips if slip.at > since and slip.name in SLIP_NAMES]


def shared_slips(room: Room) -> list[tuple[SeenSlip, list[RoomSeat]]]:
    """Each with its latest example, and those who have made it. The commonest come first."""
    made: dict[str, dict[RoomSeat, SeenSlip]] = defaultdict(dict)
    for seat in room.register.here:
        for slip in slips_of(room, seat):
            made[slip.name][seat] = slip
    shared = sorted((by for by in made.values() if len(by) > 1), key=len, reverse=True)
    return [(max(by.values(), key=lambda slip: slip.at), list(by)) for by in shared]


def leaders(room: Room) -> list[ClassChart]:
    """Only the first few places, so that nobody is seen to be last. Those who tie share one."""
    if not room.task:
        return []
    right: Counter[str] = Counter()
    for who, report in room.task.reports():
        right[who] += len(report.glance.found) or report.glance.right
    tied: dict[int, list[str]] = defaultdict(list)
    for who, n in right.most_common():
        if n and (seat := room.register.seats[who]).here:
            tied[n].append(seat.name)
    rows: list[ChartRow] = []
    for n, names in tied.items():
        left = LEADERS - len(rows)
        shown: list[Words] = [*sorted(names, key=words)]
        if left < len(names):  # to name only some of them would be unfair
            shown = [ngettext("{n} pupil", "{n} pupils", len(names))]
        says = _("No. {place}: {name}", place=len(rows) + 1)
        rows += [chart_row(says.fill(name=each), n / max(tied), Maths(n)) for each in shown]
        if left <= len(names):
            break
    return [{"title": _("Most right so far"), "tip": "", "rows": rows}]
