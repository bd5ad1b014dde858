"""Unfinished games that a new game has taken the place of. Each is a saved game like any other."""

import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import PurePath

from ..activity.scene import button
from ..errors import BadValue
from ..language.phrases import _, commas, listed
from ..pupils.activity import Pick, WhoIsHere
from ..storage import files
from ..storage.keeper import OTHER_COPY, Keeper
from ..storage.stores import folder_of
from .game import GameType, Sight
from .saved_game import SavedGame
from .scene import GameScene
from .table import Table

ASIDE = "put aside"
MOST = 40
"""Those that are listed. Older ones keep their files, and come back as the list gets shorter."""


class PutAside:
    """Those beside one autosave. A copy of it that has parted is one of them."""

    def __init__(self, autosave: Keeper[SavedGame], game: GameType) -> None:
        self._game, self.store = game, autosave.store
        self._autosave, self._stem = autosave, PurePath(autosave.name).stem
        self.games: dict[str, SavedGame] = {}
        """By file, the latest first."""
        self.look()

    def look(self) -> None:
        self.games = dict(islice(self._found(), MOST))

    def add(self, saved: SavedGame) -> str:
        """Returns its file's name. Raises BadValue."""
        names = files.file_name(", ".join(player.name for player in saved.players))
        name = f"{self._stem} ({ASIDE} {time.strftime('%Y-%m-%d %H.%M.%S')}) "
        room = files.room_in(folder_of(self.store)) - len(f"{name} (9).json")
        name += files.shortened(names, room)
        taken = (PurePath(each).stem for each in self.store.names())
        name = f"{files.unused(name, taken)}.json"
        self._autosave.beside(name).replace(saved)
        self.look()
        return name

    def remove(self, name: str) -> None:
        with suppress(OSError):  # then it is merely listed twice
            self.store.remove(name)
        self.look()

    def table(self, name: str) -> Table:
        return self.games[name].table(self._game)

    def listed(self, on_the_table: Table) -> WhoIsHere:
        picks = [_pick(on_the_table, "")] if on_the_table.can_undo else []
        back = [] if picks else [button(_("Cancel"), "go_on")]
        return {
            "prompt": _("Who is playing?"),
            "tip": _("Press your game to go on with it."),
            "picks": [*picks, *(_pick(self.table(name), name) for name in self.games)],
            "box": False,
            "actions": [*back, button(_("New game"), "new_game", main=True)],
        }

    def _found(self) -> Iterator[tuple[str, SavedGame]]:
        ours = (f"{self._stem} ({ASIDE}", f"{self._stem} ({OTHER_COPY})")
        names = []
        with suppress(OSError):
            names = self.store.names()
        for name in reversed(names):
            with suppress(BadValue):
                if name.startswith(ours) and (saved := self._autosave.beside(name).found()):
                    yield name, saved


def unfinished(table: Table) -> bool:
    return table.can_undo and not _seen(table)["over"]


def _seen(table: Table) -> GameScene:
    seen: GameScene = table.game.scene(table.view(), Sight(frozenset()))
    return seen


def _pick(table: Table, file: str) -> Pick:
    names = listed(table.game.setting.called)
    scores = (seat["score"] for seat in _seen(table)["seats"])
    go_on = button(_("Go on: {names}", names=names), "go_on", file=file)
    return {"action": go_on, "shown": names, "detail": commas(scores)}
