"""Every pupil's copy of one piece of work, each in a file of its own."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Generic, TypeVar

from ..errors import BadValue
from ..language.phrases import Words, _, joined
from ..storage import files
from ..storage.document import Document
from ..storage.keeper import Keeper, Unopenable
from ..storage.stores import Store, folder_of
from .names import likeness

SPARE_NAMES = 9
"""How many file names are tried, where the first is damaged or somebody else's."""


class PupilsWork(Document):
    """A document that belongs to one pupil. Any two copies of it merge."""

    name: str

    @property
    def begun(self) -> bool:
        """Whether they have done anything in it."""
        raise NotImplementedError


W = TypeVar("W", bound=PupilsWork)


class Works(Generic[W]):
    """Files are "stem - Ann.json". Whose one is, is told by what it holds and not by its name."""

    def __init__(self, store: Store, kind: type[W], stem: str) -> None:
        self.store, self._kind, self._stem = store, kind, stem
        self._held: dict[str, W] = {}
        self._keeper = Keeper(store, stem, kind).beside
        self._files: dict[str, Keeper[W]] = {}
        self._damaged: dict[str, Words] = {}

    def key(self, name: str) -> str:
        return likeness(name)

    def every(self) -> list[W]:
        return list(self._held.values())

    def of(self, name: str) -> W | None:
        return self._held.get(self.key(name))

    def gather(self) -> None:
        """Merge in all that the store holds."""
        for file in filter(self._may_hold, self.store.names()):
            with suppress(Unopenable):
                if (work := self._keeper(file).found()) and self._belongs(work):
                    self.take(work)

    def take(self, work: W) -> W:
        known = self.of(work.name) or work
        self._held[self.key(work.name)] = merged = work if known is work else known.merged(work)
        return merged

    def save(self, work: W, *, write: bool = True) -> W:
        """Keep this, which came from `of`. Returns it with whatever its file has gained."""
        key = self.key(work.name)
        self._files[key] = self._file_for(work)
        self._held[key] = self._files[key].sync(work, write=write)
        return self._held[key]

    def trouble(self, name: str) -> Words:
        """Why their work could not be saved."""
        file = self._files.get(self.key(name))
        return file.trouble if file else ""

    def warning(self, name: str) -> Words:
        """That their work is not being saved, or that a file which may hold it is unreadable."""
        if trouble := self.trouble(name):
            return joined(_("Your work is not being saved."), trouble)
        return self._damaged.get(self.key(name), "")

    def _may_hold(self, file: str) -> bool:
        return file.startswith(f"{self._stem} - ") and file.endswith(".json")

    def _belongs(self, work: W) -> bool:
        return True

    def _file_stem(self, work: W, room: int) -> str:
        start = f"{self._stem} - "
        return start + files.shortened(files.file_name(work.name), room - len(start))

    def _file_names(self, work: W) -> Iterable[str]:
        room = files.room_in(folder_of(self.store)) - len(f" ({SPARE_NAMES}).json")
        stem = self._file_stem(work, room)
        yield f"{stem}.json"
        yield from (f"{stem} ({number}).json" for number in range(2, SPARE_NAMES + 1))

    def _file_for(self, work: W) -> Keeper[W]:
        """One that is damaged, or somebody else's, is left alone, and the next name is tried."""
        key = self.key(work.name)
        last = [self._files[key].name] if key in self._files else []
        for name in (*last, *self._file_names(work)):
            file = self._keeper(name)
            try:
                there = file.found() or work
            except Unopenable as error:
                self._damaged.setdefault(key, error.says)
                continue
            if self._belongs(there) and self.key(there.name) == key:
                return file
        return Keeper(self.store, name, self._kind, _taken)


def _taken(work: PupilsWork) -> None:
    raise BadValue(_("It holds somebody else's work."))
