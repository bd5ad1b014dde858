"""Jupyter as a host: a comm for each widget. web/hosts/jupyter.js is its other end."""

import sys
import uuid
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from ..activity.activity import Activity
from ..activity.bundle import bundle
from ..storage.shapes import MISSHAPEN, storable
from . import leftovers


class Carrier(anywidget.AnyWidget):
    _activity: Activity
    _answer: Callable[[Any], dict[str, Any]]
    _still: Callable[[], str]
    _id = traitlets.Unicode(help="By this web/hosts/hearing.js finds its model.").tag(sync=True)

    def __init__(self) -> None:
        self._esm, self._css = bundle(self._activity.board, "jupyter")
        self._id = uuid.uuid4().hex
        super().__init__(model_id=self._id)
        self.on_msg(self._receive)

    def _receive(self, __: object, message: Any, buffers: object) -> None:
        """Every message is answered: without that, the board reports that Python has gone."""
        message = _swapped(message, _null(), None)
        try:
            heard = storable(message.get("id"))
        except MISSHAPEN:  # no board sent this, and an answer that quoted it could not be sent
            return
        self.send(_swapped({"heard": heard, **self._answer(message)}, None, _null()))

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        return _swapped(super().get_state(key, drop_defaults), None, _null())

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        leftovers.showing(self)
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._still()}, metadata

    def close(self) -> None:
        # ipywidgets also closes a widget whose arguments were refused, before it had any traits.
        if "comm" in self._trait_values:
            super().close()


def _null() -> object:
    """JupyterLite passes messages without JSON, and there None would arrive as a missing key."""
    in_lite = "pyodide_kernel" in sys.modules
    return getattr(sys.modules["pyodide.ffi"], "jsnull", None) if in_lite else None


def _swapped(value: Any, old: object, new: object) -> Any:
    if old is new:
        return value
    if isinstance(value, dict):
        return {key: _swapped(each, old, new) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_swapped(each, old, new) for each in value]
    return new if value is old else value
