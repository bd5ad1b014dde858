"""What homework's three stored formats share: JSON with a name and a version."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import BadType, BadValue
from ..play.game import Json


class Newer(BadValue):
    """Written by a later release, so it must be left alone."""


def parse(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadValue("It is damaged: it breaks off, or has been edited.") from None


@contextmanager
def reading(stored: object, name: str, version: int) -> Iterator[Json]:
    """Gives the stored object, if it is of this format and of a version that we know."""
    if not isinstance(stored, dict) or stored.get("format") != name:
        raise BadValue(f"It does not hold {name}.")
    if type(stored.get("version")) is not int or stored["version"] < 1:
        raise BadValue("It is damaged: it has no version.")
    if stored["version"] > version:
        raise Newer("It was made by a later release of mathgames-widgets. Update this one.")
    with whole():
        yield stored


@contextmanager
def whole() -> Iterator[None]:
    """Whatever goes wrong in taking a stored object apart becomes a BadValue."""
    try:
        yield
    except (BadValue, BadType) as error:
        raise BadValue(f"It is damaged: {error}") from None
    except (LookupError, TypeError, ValueError, AttributeError):
        raise BadValue("It is damaged: a part is missing, or has the wrong shape.") from None


def text_of(value: object, most: int) -> str:
    if not isinstance(value, str) or len(value) > most:
        raise TypeError
    return value.encode(errors="replace").decode()  # half a character cannot be written


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
