"""A widget that carries messages to a Stage, and draws its scenes."""

from __future__ import annotations

from typing import Any, Generic, TypeVar

import traitlets

from ..activity.activity import Stage
from ..arithmetic.symbols import SPELLINGS
from .widget import Widget

S = TypeVar("S", bound=Stage)


class Panel(Widget, Generic[S]):
    _scene: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    _spellings = traitlets.Dict(default_value=SPELLINGS).tag(sync=True)

    def __init__(self, stage: S, size: str, **traits: Any) -> None:
        self._stage = stage
        super().__init__(size, **traits)

    def _obey(self, message: dict[str, Any]) -> None:
        self._stage.receive(message)
        self._publish()

    def _publish(self) -> None:
        self._scene = self._stage.scene()
