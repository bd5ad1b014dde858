"""The wire between an activity and a board: typed messages in, and scenes out as JSON."""

import inspect
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, get_type_hints

from ..language.phrases import Phrase
from ..storage.shapes import Json, typed

F = TypeVar("F", bound=Callable[..., Any])
_PLAIN = frozenset({str, int, float, bool, type(None)})


class Handler:
    """A message's name is its method's, and its fields are the parameters after `visit`."""

    def __init__(self, method: Callable[..., Any], timed: bool) -> None:
        self.method, self.timed = method, timed

    @cached_property
    def fields(self) -> dict[str, tuple[Any, bool]]:
        """Each one's type, and whether it must be given."""
        hints = get_type_hints(self.method)
        parameters = list(inspect.signature(self.method).parameters.values())[2:]
        return {each.name: (hints[each.name], each.default is each.empty) for each in parameters}

    def arguments(self, message: Json) -> Json:
        """Raises one of MISSHAPEN."""
        return {
            name: typed(message[name], shape)
            for name, (shape, needed) in self.fields.items()
            if needed or name in message
        }


def message(method: F) -> F:
    """Marks a method that a board may call, for the turn that it has drawn and no other."""
    vars(method)["handler"] = Handler(method, timed=True)
    return method


def any_time(method: F) -> F:
    """Marks one that cannot be late, such as a key in a text box. It does not end a turn."""
    vars(method)["handler"] = Handler(method, timed=False)
    return method


def handlers(activity: type) -> dict[str, Handler]:
    members = (each for base in reversed(activity.__mro__) for each in vars(base).items())
    return {name: each.handler for name, each in members if hasattr(each, "handler")}


def worded(value: Any) -> Any:
    """A scene as JSON, with every phrase in it put into words."""
    if type(value) in _PLAIN:  # most of a scene, so it is asked first
        return value
    if isinstance(value, dict):
        return {key: worded(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [worded(each) for each in value]
    return str(value) if isinstance(value, Phrase) else value
