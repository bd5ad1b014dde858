"""What every widget is: an activity, one viewer of it, and traits that follow it."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import traitlets

from ..activity.activity import Activity, Download, Viewer
from ..arguments import one_of
from ..errors import WENT_WRONG

try:
    from .jupyter import Carrier
except ModuleNotFoundError:  # another host runs a notebook's cells, and draws the activities itself
    if not TYPE_CHECKING:
        Carrier = traitlets.HasTraits

SIZES = ("normal", "large")
A = TypeVar("A", bound=Activity)
_log = logging.getLogger("mathgames_widgets")


class Widget(Carrier, Generic[A]):
    _activity: A
    size = traitlets.Unicode("normal", help='"large" is for a projector.').tag(sync=True)
    _scene: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(self, activity: A, size: str, **traits: Any) -> None:
        self._activity = activity
        self.size = one_of("size", size, SIZES)
        for name, value in traits.items():
            setattr(self, name, value)
        self._publish()  # a browser may draw the first state before any later one reaches it
        activity.on_progress = self._publish
        super().__init__()
        self.observe(lambda __: self._publish(), ["size", *traits])

    @property
    def _viewer(self) -> Viewer:
        return Viewer(size=self.size)

    def _publish(self) -> None:
        self._scene = self._activity.scene(self._viewer)
        for name, value in self._following().items():
            if getattr(self, name) != value:
                self.set_trait(name, value)

    def _following(self) -> dict[str, Any]:
        """The traits that follow the activity, as they stand now."""
        return {}

    def _obey(self, message: object) -> Download | None:
        try:
            return self._activity.receive(message, self._viewer)
        finally:
            self._publish()

    def _answer(self, message: object) -> dict[str, Any]:
        try:
            return {"download": self._obey(message), "trouble": ""}
        except Exception as error:  # Jupyter would swallow it, even from a teacher's observer
            _log.debug("Could not obey %r", message, exc_info=True)
            cause = f"{type(error).__name__}: {error}"
            return {"download": None, "trouble": str(WENT_WRONG.fill(cause=cause))}

    def _still(self) -> str:
        return self._activity.still(self._viewer)

    @traitlets.validate("size")
    def _known_size(self, proposal: Any) -> str:
        return one_of("size", proposal["value"], SIZES)

    def __repr__(self) -> str:
        return repr(self._activity)


def with_scores(scene: Mapping[str, Any], scores: Mapping[str, int]) -> str:
    each = ", ".join(f"{name} {score}" for name, score in scores.items())
    return f"<{scene['title']}: {each}. {scene['warning']}".rstrip(". ") + ">"
