"""The one shape of all that is stored: JSON with a format's name, a version and its upgrades."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import Field, fields
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, ClassVar, Self, get_type_hints

from ..arguments import shown
from ..errors import BadValue, PlainError
from ..language.phrases import Words, _
from . import files
from .shapes import MISSHAPEN, Json, plain, storable, typed


class Newer(BadValue):
    """Written by a later release, so it must be left alone."""


class Damaged(BadValue):
    def __init__(self, cause: Words) -> None:
        super().__init__(_("It is damaged. {cause}", cause=cause))
        self.cause = cause


class Parted(Exception):
    """Each of two copies holds what the other cannot. `ours` is the one to go on with."""

    def __init__(self, ours: Document) -> None:
        self.ours: Any = ours


class Entry:
    """A frozen dataclass in a document's long list. It is encoded once, however often saved."""

    @cached_property
    def line(self) -> bytes:
        return _encoded(plain(self)).encode()


class Document:
    """A frozen dataclass of JSON values, which checks itself. Its last field lists its entries.

    A keyword-only field is stored only if it is not its default, so adding one needs no upgrade.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    format: ClassVar[str]
    other_format: ClassVar[Words]
    """What to say of a file that is something else."""
    upgrades: ClassVar[Sequence[Callable[[Json], Json]]] = ()
    """From version 1 to 2, from 2 to 3, and so on."""
    most_bytes: ClassVar[int] = 10_000_000

    @classmethod
    def version(cls) -> int:
        return len(cls.upgrades) + 1

    @classmethod
    def read(cls, data: bytes | str) -> Self:
        """Raises BadValue, with what is wrong."""
        if len(data) > cls.most_bytes:
            raise BadValue(too_big(cls.most_bytes))
        return cls.from_json(parse(data))

    @classmethod
    def from_json(cls, stored: object) -> Self:
        if not isinstance(stored, dict) or stored.get("format") != cls.format:
            raise BadValue(cls.other_format)
        version = stored.get("version")
        if type(version) is not int or version < 1:
            raise Damaged(_("Its version must be a whole number, not {it}.", it=shown(version)))
        if version > cls.version():
            says = _(
                "It was saved by a newer mathgames-widgets (format {version}; this one reads up "
                "to {known}). Upgrade to open it."
            )
            raise Newer(says.fill(version=version, known=cls.version()))
        with whole():
            for upgrade in cls.upgrades[version - 1 :]:
                stored = upgrade(stored)
            given = (
                each for each in cls._shapes() if each[0].name in stored or not each[0].kw_only
            )
            return cls(**{field.name: typed(stored[field.name], shape) for field, shape in given})

    @classmethod
    @lru_cache(16)
    def _shapes(cls) -> list[tuple[Field[Any], Any]]:
        hints = get_type_hints(cls)
        return [(field, hints[field.name]) for field in fields(cls)]

    def merged(self, other: Self) -> Self:
        """All that the two copies hold, so that an older one never wins. Raises Parted."""
        if other != self:
            raise Parted(self)
        return self

    def stored(self) -> Json:
        parts = {name: plain(getattr(self, name)) for name in self._parts()}
        return {"format": self.format, "version": self.version(), **parts}

    def _parts(self) -> list[str]:
        usual = {field.name: field.default for field in fields(self) if field.kw_only}
        names = (field.name for field in fields(self))
        return [name for name in names if name not in usual or getattr(self, name) != usual[name]]

    def written(self) -> bytes:
        """One entry to a line, for people and for tools that compare files."""
        *others, last = self._parts()
        head = {"format": self.format, "version": self.version()}
        head |= {name: plain(getattr(self, name)) for name in others}
        top = "".join(f' "{key}": {_encoded(value)},\n' for key, value in head.items())
        lines = b",\n  ".join(map(attrgetter("line"), getattr(self, last)))
        return b"".join([f'{{\n{top} "{last}": [\n  '.encode(), lines, b"\n ]\n}\n"])


def parse(data: bytes | str) -> object:
    """Any JSON. Raises Damaged."""
    try:
        return storable(json.loads(data if isinstance(data, str) else files.decoded(data)))
    except json.JSONDecodeError as error:
        breaks_off = _("It stops making sense at line {line}.", line=error.lineno)
        raise Damaged(breaks_off if data else _("It is empty.")) from None
    except (ValueError, RecursionError):
        raise Damaged(_("A part of it has the wrong shape.")) from None


@contextmanager
def whole() -> Iterator[None]:
    """Whatever goes wrong in taking a stored object apart means that it is damaged."""
    try:
        yield
    except (Newer, Damaged):
        raise
    except PlainError as error:
        raise Damaged(error.says) from None
    except KeyError as error:
        raise Damaged(_("It has no {part}.", part=shown(error.args[0]))) from None
    except MISSHAPEN:
        raise Damaged(_("A part of it has the wrong shape.")) from None


def too_big(limit: int) -> Words:
    return _("It is over the limit of {size}.", size=files.size(limit))


def timestamp(after: int = 0) -> int:
    """Now, in milliseconds. It is later than `after`, even if the clock has been put back."""
    return max(int(time.time() * 1000), after + 1)


def fingerprint(value: object) -> str:
    import hashlib  # slow to import, and no new board needs it

    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def _encoded(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
