"""A host that runs a notebook's cells for one pupil says where that pupil's work is kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from ..storage.stores import Store


@dataclass
class Hosting:
    """Under it every board keeps its work here, whatever its `autosave`, and asks no name."""

    store: Store
    pupil: str
    lesson: str
    title: str
    """It and `lesson` stand in for a Lesson, for the boards that the notebook has put in none."""
    boards: int = 0
    """How many such boards there have been."""


_hosting: ContextVar[Hosting | None] = ContextVar("hosting", default=None)


def hosting() -> Hosting | None:
    return _hosting.get()


@contextmanager
def hosted(by: Hosting) -> Iterator[None]:
    token = _hosting.set(by)
    try:
        yield
    finally:
        _hosting.reset(token)
