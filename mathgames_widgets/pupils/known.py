"""The names that are used on this computer, so that a child types theirs only once."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from ..errors import BadValue
from ..language.phrases import _
from ..storage.document import Document, Entry, timestamp
from ..storage.keeper import Keeper
from ..storage.stores import Store, folder_of
from .names import MAX_NAME, likeness, tidy, words

FILE = "mathgames-pupils.json"
"""`mathgames lab` puts one in its folder, for every board in and below that."""
MOST = 40
DEEPEST = 3


@dataclass(frozen=True, order=True)
class Seen(Entry):
    at: int
    name: str


@dataclass(frozen=True)
class PupilNames(Document):
    names: tuple[Seen, ...]

    format = "mathgames pupils"
    other_format = _("It does not hold pupils' names.")
    most_bytes = 100_000

    def merged(self, other: PupilNames) -> PupilNames:
        """Only the latest stay, so that last year's class and slips of the finger drop out."""
        latest = {likeness(each.name): each for each in sorted({*self.names, *other.names})}
        return PupilNames(tuple(sorted(latest.values())[-MOST:]))


class KnownPupils:
    """They are only offered, so a file that cannot be used costs nothing but some typing."""

    def __init__(self, store: Store) -> None:
        folder = folder_of(store)
        above = [folder, *folder.parents[:DEEPEST]] if folder else []
        path = next((each / FILE for each in above if os.path.isfile(each / FILE)), None)  # noqa: PTH113
        self.folder = path and path.parent
        self._file = Keeper.of_file(path, PupilNames) if path else None

    def names(self) -> list[str]:
        with suppress(BadValue):
            if found := self._file and self._file.found():
                names = (tidy(each.name) for each in found.names[-MOST:])
                return sorted((name for name in names if 0 < len(name) <= MAX_NAME), key=words)
        return []

    def add(self, names: Iterable[str]) -> None:
        if self._file and (new := tuple(Seen(timestamp(), name) for name in names)):
            with suppress(BadValue):
                self._file.sync((self._file.found() or PupilNames(())).merged(PupilNames(new)))
