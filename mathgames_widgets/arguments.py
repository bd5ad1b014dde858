"""Checks on arguments. Every refusal says what would work."""

import difflib
import reprlib
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from .arithmetic.wording import listed
from .errors import BadType, BadValue

MAX_SECONDS = 3600


def shown(value: object) -> str:
    """A value, cut short enough for a message."""
    return reprlib.repr(value)


def one_of(name: str, value: object, choices: Sequence[str]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    use = listed([repr(choice) for choice in choices], "or")
    raise BadValue(f"{name} cannot be {shown(value)}.{_nearest(value, choices)} Use {use}.")


def known_names(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise BadType(
                f"There is no option {shown(name)}.{_nearest(name, known)} "
                f"The options are {listed(list(known))}."
            )


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        fault: type[Exception] = BadType
    elif low <= value <= high:
        return value
    else:
        fault = BadValue
    raise fault(f"{name} must be a whole number from {low:,} to {high:,}, not {shown(value)}.")


def yes_or_no(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise BadType(f"{name} must be True or False, not {shown(value)}.")
    return value


def clock_seconds(name: str, value: object) -> None:
    message = (
        f"{name} must be more than 0 and at most {MAX_SECONDS:,} seconds, "
        f"or None for no clock, not {shown(value)}."
    )
    if isinstance(value, bool) or not isinstance(value, int | float | None):
        raise BadType(message)
    if value is not None and not 0 < value <= MAX_SECONDS:
        raise BadValue(message)


def a_list(name: str, value: object, example: str, most: int) -> Sequence[Any]:
    if isinstance(value, (str, bytes)) or not isinstance(value, (tuple, list, Sequence)):
        raise BadType(f"{name} must be a list, such as {example}, not {shown(value)}.")
    if len(value) > most:
        raise BadValue(f"{name} can hold at most {most:,}, not {len(value):,}.")
    return value


def _nearest(value: object, choices: Collection[str]) -> str:
    near = difflib.get_close_matches(str(value)[:50].lower(), choices, n=1)
    return f" Did you mean {near[0]!r}?" if near else ""
