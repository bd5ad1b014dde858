"""What was laid out but not checked, and the time that was left on a clock.

It is kept apart from the work, since it changes at every tap and is never marked or handed in.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from ..errors import BadValue
from ..language.phrases import _
from ..storage.document import Document, Entry, timestamp
from ..storage.keeper import Keeper
from ..storage.stores import Store

FILE = ".mathgames-drafts"
MOST = 200


@dataclass(frozen=True)
class Draft(Entry):
    at: int
    key: str
    """It stands for one pupil at one moment of one game or puzzle."""
    text: str
    left: float | None = None


@dataclass(frozen=True)
class DraftList(Document):
    drafts: tuple[Draft, ...]

    format = "mathgames drafts"
    other_format = _("It does not hold drafts.")

    def merged(self, other: DraftList) -> DraftList:
        every = sorted((*other.drafts, *self.drafts), key=lambda draft: draft.at)
        latest = {draft.key: draft for draft in every}
        return DraftList(tuple(draft for draft in every if latest[draft.key] is draft)[-MOST:])


class Drafts:
    """Those of one folder. If they cannot be saved, nor can the work, and its board says so."""

    def __init__(self, store: Store) -> None:
        self._file = Keeper(store, FILE, DraftList)
        self._held = DraftList(())
        with suppress(BadValue):
            self._held = self._file.found() or self._held

    def get(self, key: str) -> Draft:
        return next((each for each in self._held.drafts if each.key == key), Draft(0, key, ""))

    def spend(self, key: str) -> None:
        """A move has been made from it, so it need not crowd out another child's."""
        self._held = DraftList(tuple(each for each in self._held.drafts if each.key != key))

    def put(self, key: str, text: str, left: float | None = None) -> None:
        at = timestamp(after=max((each.at for each in self._held.drafts), default=0))
        self._held = self._file.sync(DraftList((Draft(at, key, text, left),)).merged(self._held))
