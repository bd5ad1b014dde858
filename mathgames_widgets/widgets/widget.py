"""What every widget has: its bundle, a size, a still picture and a stable repr."""

import json
import logging
from typing import Any, ClassVar

import anywidget
import traitlets

from ..arguments import one_of
from ..play.wording import BROKEN
from . import leftovers, nulls
from .bundle import bundle

SIZES = ("normal", "large")
_log = logging.getLogger("mathgames_widgets")


def _mended(message: object) -> object:
    """The message as JSON that can be saved and sent back; None if it cannot be made so."""
    try:
        text = json.dumps(message, ensure_ascii=False, allow_nan=False)
        return json.loads(text.encode(errors="replace"))  # a text box can hold half an emoji
    except (TypeError, ValueError, RecursionError):
        return None


class Widget(anywidget.AnyWidget):
    _board: ClassVar[str]
    """Its module in web/boards."""

    size = traitlets.Unicode("normal", help='"large" is for a projector.').tag(sync=True)

    def __init__(self, size: str, **traits: Any) -> None:
        one_of("size", size, SIZES)
        self._esm, self._css = bundle(self._board)
        super().__init__(size=size, **traits)
        self.on_msg(self._receive)

    def open(self) -> None:
        self._publish()  # a browser may draw the first state before any later one reaches it
        super().open()

    def _publish(self) -> None:
        """Bring the traits up to date."""

    def _receive(self, _: object, message: Any, buffers: object) -> None:
        """Obey the browser, and say so: without an answer it reports that Python has gone."""
        if not isinstance(message := _mended(message), dict):
            return
        trouble = ""
        try:
            self._obey(nulls.for_python(message))
        except Exception as error:  # Jupyter would swallow it, even from a teacher's observer
            _log.debug("Could not obey %r", message, exc_info=True)
            trouble = BROKEN.format(cause=f"{type(error).__name__}: {error}")
        self.send({"heard": message.get("id"), "trouble": trouble})

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        return nulls.for_browser(super().get_state(key, drop_defaults))

    def _obey(self, message: dict[str, Any]) -> None:
        """Act on a message from the browser."""

    @traitlets.validate("size")
    def _known_size(self, proposal: Any) -> str:
        return one_of("size", proposal["value"], SIZES)

    def _still(self) -> str:
        """HTML for where no widget can run: GitHub, an export, an untrusted notebook."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        leftovers.showing(self)
        live = super()._repr_mimebundle_(**kwargs)
        data, metadata = live or ({}, {})
        return {**data, "text/html": self._still()}, metadata

    def close(self) -> None:
        # ipywidgets also closes a widget whose arguments were refused, before it had any traits.
        if "comm" in self._trait_values:
            super().close()
