"""What a device is sent. web/live/page.js draws it."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ..activity.scene import Action
from ..cells.notebook import ScreenItem
from ..language.phrases import Words


class StationScene(TypedDict):
    where: Words
    items: Sequence[ScreenItem]
    actions: Sequence[Action]


class ChartRow(TypedDict):
    label: Words
    share: float
    says: Words
    right: bool
    exact: float | None


class ClassChart(TypedDict):
    title: Words
    tip: Words
    rows: Sequence[ChartRow]


class Lobby(TypedDict):
    says: Words
    qr: str
    """SVG."""
    names: Sequence[str]


class FrontScene(TypedDict):
    """What the projector has around its items."""

    address: str
    code: str
    count: Words
    timer: Words
    lobby: Lobby | None
    charts: Sequence[ClassChart]


class LiveScreen(StationScene):
    title: Words
    name: str
    says: Words
    """With it, the items are covered: the class is waiting, or paused."""
    front: FrontScene | None


class DoorScene(TypedDict):
    asks: Literal["code", "name", "nothing"]
    says: Words
    names: Sequence[str]
    ended: bool
    """The teacher has ended the class, so nothing is amiss."""


NOTHING: StationScene = {"where": "", "items": [], "actions": []}


def chart_row(
    label: Words, share: float, says: Words, *, right: bool = False, exact: float | None = None
) -> ChartRow:
    return {"label": label, "share": share, "says": says, "right": right, "exact": exact}
