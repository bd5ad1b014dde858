"""Saved games on disk. A write is whole or not at all, and never lands on what we cannot read."""

import os
import uuid
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..arithmetic.errors import BadType, BadValue
from . import record, wording
from .arguments import shown
from .game import Game
from .table import Table

MAX_BYTES = 5_000_000


class Unopenable(BadValue):
    def __init__(self, file: str, cause: str) -> None:
        self.cause = f"{cause} {wording.LEFT_ALONE}"
        super().__init__(wording.CANNOT_OPEN.format(file=file, cause=self.cause))


class GameFile:
    """One file that holds, or is to hold, a game of one kind. Every failure is a BadValue."""

    def __init__(self, path: object, game_type: type[Game[Any, Any, Any]]) -> None:
        if not isinstance(path, str | os.PathLike):
            raise BadType(f'Give a file name in quotes, such as "game.json", not {shown(path)}.')
        # Fixed now, so that a later change of folder does not move the game.
        self._path = Path(os.path.realpath(Path(path).expanduser()))
        self.name = self._path.name
        self._game_type = game_type
        self._seen = b""
        self._refused: tuple[bytes, str] | None = None
        """A long game that will not open is not played through again at every click."""
        self._writer = record.Writer()

    def load(self) -> Table:
        if not self._path.exists():
            raise BadValue(wording.NO_FILE.format(file=self.name, folder=self._path.parent))
        return self._open(self._read())

    def news(self) -> Table | None:
        """The game in the file, if someone else has written it since we last looked."""
        data = self._read()
        return self._open(data) if data and data != self._seen else None

    def save(self, table: Table) -> None:
        try:
            self.news()  # refuses a file that is damaged, newer or something else altogether
        except Unopenable as error:
            raise self._cannot_save(error.cause) from None
        data = self._writer.write(table)
        if len(data) > MAX_BYTES:
            raise self._cannot_save(wording.TOO_BIG.format(limit=MAX_BYTES // 10**6))
        try:
            write_whole(self._path, data)
        except OSError as error:
            raise self._cannot_save(f"{error.strerror}.") from None
        self._seen = data

    def _read(self) -> bytes:
        try:
            with self._path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise self._cannot_open(f"{error.strerror}.") from None
        if len(data) > MAX_BYTES:
            raise self._cannot_open(wording.TOO_BIG.format(limit=MAX_BYTES // 10**6))
        return data

    def _open(self, data: bytes) -> Table:
        if self._refused and self._refused[0] == data:
            raise self._cannot_open(self._refused[1])
        try:
            table = record.read(data, self._game_type)
        except BadValue as error:
            self._refused = data, str(error)
            raise self._cannot_open(str(error)) from None
        self._seen = data
        return table

    def _cannot_open(self, cause: str) -> BadValue:
        return Unopenable(self.name, cause)

    def _cannot_save(self, cause: str) -> BadValue:
        return BadValue(wording.CANNOT_SAVE.format(file=self.name, cause=cause))


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the file and then swap, so that a crash leaves the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A crash leaves its draft behind, for the next write of the same file to clear away.
    mark = f".{zlib.crc32(os.fsencode(path.name)):08x}-"
    with suppress(OSError):
        for left_over in path.parent.glob(f"{mark}*.saving"):
            left_over.unlink()
    draft = path.with_name(f"{mark}{uuid.uuid4().hex}.saving")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
