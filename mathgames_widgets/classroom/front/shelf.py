"""Finds the saved games near a notebook, and opens one of any game. Nothing is ever written."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from ...arithmetic.errors import BadType, BadValue
from ...play import record
from ...play import wording as shared
from ...play.arguments import shown
from ...play.game import ANYONE, Move
from ...play.players import Bot
from ...play.saving import MAX_BYTES, Unopenable
from ...play.table import Table
from . import wording
from .games import GAMES

SIBLINGS = ("notebooks", "lessons")
MOST_GAMES = 30
MOST_LOOKED_AT = 2000
"""Entries of one folder, and folders, so that a vast one cannot hold the notebook up."""
_HEAD = 1000


class Saved(NamedTuple):
    path: Path
    name: str
    title: str
    """Its game's; nothing if it is damaged."""
    changed: float


def saved_games(folder: Path) -> list[Saved]:
    """Newest first, from the folder and those in it. Notebooks and lessons share theirs."""
    top = folder.parent if folder.name in SIBLINGS else folder
    tops = dict.fromkeys([folder, top])
    inner = [entry for each in tops for entry in _entries(each) if os.path.isdir(entry)]  # noqa: PTH112
    files: dict[Path, float] = {}
    for each in dict.fromkeys([*tops, *inner[:MOST_LOOKED_AT]]):
        for path in _entries(each):
            with suppress(OSError):
                if path.suffix.lower() == ".json" and path.is_file():
                    files[path] = path.stat().st_mtime
    newest = sorted(files, key=lambda path: (-files[path], path))
    found = (
        Saved(path, path.relative_to(top).as_posix(), title, files[path])
        for path in newest
        if (title := _title(path)) is not None
    )
    return list(islice(found, MOST_GAMES))


def _entries(folder: Path) -> Iterator[Path]:
    with suppress(OSError):
        yield from (p for p in islice(folder.iterdir(), MOST_LOOKED_AT) if p.name[0] != ".")


def _title(path: Path) -> str | None:
    """None for a file that is not one of the three games."""
    try:
        data = _read(path)
    except BadValue:
        return None
    try:
        game = GAMES.get(str(record.parse(data).get("game")))
    except BadValue:
        return "" if record.FORMAT.encode() in data[:_HEAD] else None
    return game.title if game else None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise BadValue(shared.NO_FILE.format(file=path.name, folder=path.parent)) from None
    except OSError as error:
        raise Unopenable(path.name, f"{error.strerror}.") from None


def open_file(path: object) -> Table:
    if not isinstance(path, str | os.PathLike):
        raise BadType(f'Give a file name in quotes, such as "game.json", not {shown(path)}.')
    file = Path(path).expanduser().absolute()
    return open_record(file.name, _read(file))


def open_record(name: str, data: bytes) -> Table:
    try:
        if len(data) > MAX_BYTES:
            raise BadValue(shared.TOO_BIG.format(limit=MAX_BYTES // 10**6))
        game = record.parse(data).get("game")
        if str(game) not in GAMES:
            other = shared.TITLES.get(str(game)) or shown(game)
            raise BadValue(wording.NOT_ONE_OF_THREE.format(game=other))
        return record.read(data, GAMES[str(game)])
    except BadValue as error:
        raise Unopenable(name, str(error)) from None


def example(game: str) -> Table:
    """A game that two robots play out on the spot, on a clock that never makes them wait."""
    hours = count(step=3600.0)
    players = [Bot("medium", name) for name in wording.ROBOTS]
    table = Table(GAMES[game](players, {}), seed=1, now=lambda: next(hours))
    while not table.game.winners(table.view()):
        if not table.wake():
            table.play(Move(ANYONE, "roll"))  # which robots leave to a person
    return table
