"""Where documents lie. A store holds bytes by name, and knows nothing of what they mean."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from .files import read_past, remove, write_whole


class Store(Protocol):
    """Each method may raise OSError."""

    def names(self) -> list[str]: ...

    def read(self, name: str, limit: int) -> bytes:
        """Nothing if it is not there. Of one that is over the limit, enough to tell."""

    def write(self, name: str, data: bytes) -> None:
        """Whole, or not at all."""

    def remove(self, name: str) -> None: ...


def folder_of(store: Store) -> Path | None:
    return store.folder if isinstance(store, FolderStore) else None


@dataclass(frozen=True)
class FolderStore:
    folder: Path

    def names(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob("*"))

    def read(self, name: str, limit: int) -> bytes:
        try:
            return read_past(self.folder / name, limit)
        except FileNotFoundError:
            return b""

    def write(self, name: str, data: bytes) -> None:
        write_whole(self.folder / name, data)

    def remove(self, name: str) -> None:
        remove(self.folder / name)

    def __str__(self) -> str:
        return str(self.folder)


@dataclass(frozen=True)
class MemoryStore:
    """For work that is not kept, or that its host keeps."""

    held: dict[str, bytes] = field(default_factory=dict)

    def names(self) -> list[str]:
        return sorted(self.held)

    def read(self, name: str, limit: int) -> bytes:
        return self.held.get(name, b"")

    def write(self, name: str, data: bytes) -> None:
        self.held[name] = data

    def remove(self, name: str) -> None:
        self.held.pop(name, None)
