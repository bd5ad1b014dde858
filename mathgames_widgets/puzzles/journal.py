"""What lessons, homework and games have shown of each pupil on this computer, for Practice."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from ..errors import BadValue
from ..language.phrases import _
from ..pupils.known import KnownPupils
from ..pupils.works import PupilsWork, Works
from ..storage.files import CUT
from ..storage.stores import FolderStore
from .evidence import Evidence

FOLDER = "journals"
MOST = 2000
"""Only the latest are kept, so that a click never writes more than a year's."""


@dataclass(frozen=True)
class Journal(PupilsWork):
    name: str
    evidence: tuple[Evidence, ...]

    format = "mathgames journal"
    other_format = _("It does not hold a pupil's journal.")

    @property
    def begun(self) -> bool:
        return bool(self.evidence)

    def merged(self, other: Journal) -> Journal:
        first: dict[object, Evidence] = {}
        for each in sorted({*self.evidence, *other.evidence}):
            first.setdefault(each.once or each, each)
        return replace(self, evidence=tuple(first.values())[-MOST:])


class _Files(Works[Journal]):
    def _file_names(self, work: Journal) -> Iterable[str]:
        """Found by name, in any spelling that matches, so that forty are not read for one."""
        for file in filter(self._may_hold, self.store.names()):
            name = file[len(self._stem) + 3 : -len(".json")]
            if CUT in name or self.key(name) == self.key(work.name):
                yield file
        yield from super()._file_names(work)


class Journals:
    """They lie beside the names that are used here. Where there are none, nothing is kept."""

    def __init__(self, known: KnownPupils) -> None:
        store = known.folder and FolderStore(known.folder / FOLDER)
        self._works = store and _Files(store, Journal, "journal")

    def of(self, name: str) -> tuple[Evidence, ...]:
        return self._saved(name, ()).evidence

    def add(self, name: str, evidence: Iterable[Evidence]) -> None:
        self._saved(name, tuple(evidence))

    def _saved(self, name: str, new: tuple[Evidence, ...]) -> Journal:
        """The work itself is kept elsewhere, so a journal that cannot be used stops nothing."""
        journal = Journal(name, new)
        if self._works and name:
            with suppress(BadValue):
                return self._works.save(self._works.take(journal), write=bool(new))
        return journal
