"""Saved games on disk. A write is whole or not at all, and never lands on what we cannot read."""

import os
from pathlib import Path

from ..arguments import shown
from ..errors import BadType, BadValue
from ..storage.disk import read_past, write_whole
from . import saved_game as record
from . import wording
from .game import GameType
from .table import Table

MAX_BYTES = 5_000_000
_TOO_BIG = wording.TOO_BIG.format(limit=MAX_BYTES // 10**6)


class Unopenable(BadValue):
    def __init__(self, file: str, cause: str) -> None:
        self.cause = cause
        super().__init__(wording.CANNOT_OPEN.format(file=file, cause=cause))


class GameFile:
    """One file that holds, or is to hold, a game of these kinds. Every failure is a BadValue."""

    def __init__(self, path: object, *game_types: GameType) -> None:
        if not isinstance(path, str | os.PathLike):
            raise BadType(f'Give a file name in quotes, such as "game.json", not {shown(path)}.')
        # Fixed now, so that a later change of folder does not move the game.
        self._path = Path(os.path.realpath(Path(path).expanduser()))
        self.name = self._path.name
        self._game_types = game_types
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
            raise self._cannot_save(f"{error.cause} {wording.LEFT_ALONE}") from None
        data = self._writer.write(table)
        if len(data) > MAX_BYTES:
            raise self._cannot_save(_TOO_BIG)
        try:
            write_whole(self._path, data)
        except OSError as error:
            raise self._cannot_save(f"{error.strerror}.") from None
        self._seen = data

    def _read(self) -> bytes:
        try:
            return read_past(self._path, MAX_BYTES)
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise Unopenable(self.name, f"{error.strerror}.") from None

    def _open(self, data: bytes) -> Table:
        if self._refused and self._refused[0] == data:
            raise Unopenable(self.name, self._refused[1])
        try:
            table = opened(self.name, data, *self._game_types)
        except Unopenable as error:
            self._refused = data, error.cause
            raise
        self._seen = data
        return table

    def _cannot_save(self, cause: str) -> BadValue:
        return BadValue(wording.CANNOT_SAVE.format(file=self.name, cause=cause))


def opened(name: str, data: bytes, *game_types: GameType) -> Table:
    """The game in a file's data, if it is one of these."""
    try:
        if len(data) > MAX_BYTES:
            raise BadValue(_TOO_BIG)
        return record.read(data, *game_types)
    except BadValue as error:
        raise Unopenable(name, str(error)) from None
