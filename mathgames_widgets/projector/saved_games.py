"""Finds the saved games near a notebook, or makes an example. Nothing is ever written."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from ..errors import BadValue
from ..language.phrases import Words
from ..play.game import ANYONE, GameType, Move
from ..play.players import COLOURS, Bot
from ..play.saved_game import SavedGame
from ..play.table import Table
from ..storage.files import read_past
from .tool import projected

SIBLINGS = ("notebooks", "lessons")
MOST_GAMES = 30
MOST_LOOKED_AT = 2000
"""Entries of one folder, and folders, so that a vast one cannot hold the notebook up."""
_HEAD = 1000


class FoundGame(NamedTuple):
    path: Path
    name: str
    title: Words
    """Its game's; nothing if it is damaged."""
    changed: float


def near(folder: Path) -> list[FoundGame]:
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
        FoundGame(path, path.relative_to(top).as_posix(), title, files[path])
        for path in newest
        if (title := _title(path)) is not None
    )
    return list(islice(found, MOST_GAMES))


def _entries(folder: Path) -> Iterator[Path]:
    with suppress(OSError):
        yield from (p for p in islice(folder.iterdir(), MOST_LOOKED_AT) if p.name[0] != ".")


def _title(path: Path) -> Words | None:
    """None for a file that is no game that can be replayed."""
    try:
        data = read_past(path, SavedGame.most_bytes)
    except OSError:
        return None
    try:
        game = projected().get(SavedGame.read(data).game)
    except BadValue:
        return "" if SavedGame.format.encode() in data[:_HEAD] else None
    return game.title if game else None


def example(game: GameType) -> Table:
    """A game that two robots play out on the spot, on a clock that never makes them wait."""
    hours = count(step=3600.0)
    players = [Bot("medium", str(COLOURS[colour])) for colour in ("blue", "red")]
    table = Table(game(players, {}), seed=1, now=lambda: next(hours))
    while not table.game.winners(table.view()):
        if not table.wake():
            table.play(Move(ANYONE, "roll"))  # which robots leave to a person
    return table
