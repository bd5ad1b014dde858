"""Which methods a school teaches. Every step's ways follow the school that it is worked in."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..language.phrases import _
from ..storage.document import Document, Entry
from ..storage.nearby import Nearby

Use = Literal["first", "never"]


@dataclass(frozen=True)
class Taught(Entry):
    method: str
    use: Use


@dataclass(frozen=True)
class School(Document):
    """A method that is not listed is shown wherever it fits."""

    methods: tuple[Taught, ...] = ()

    format = "mathgames methods"
    other_format = _("It does not hold a school's methods.")
    most_bytes = 100_000

    def using(self, use: Use) -> set[str]:
        return {each.method for each in self.methods if each.use == use}


ANY_SCHOOL = School()
SCHOOLS = Nearby("mathgames-methods.json", School)
_chosen = ContextVar("school", default=ANY_SCHOOL)


def school() -> School:
    """The one that is being taught in, or else that of the current folder."""
    chosen = _chosen.get()
    return chosen if chosen.methods else SCHOOLS.found(Path()) or ANY_SCHOOL


@contextmanager
def teaching_in(chosen: School) -> Iterator[None]:
    token = _chosen.set(chosen)
    try:
        yield
    finally:
        _chosen.reset(token)
