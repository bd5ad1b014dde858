"""A teacher's choice, in a file that holds for its own folder and for every folder below."""

import logging
import os
from pathlib import Path
from typing import Generic

from .keeper import D, Keeper, Unopenable


def nearest(folder: Path, *names: str) -> Path | None:
    """This folder or the first above it that holds one of these files."""
    try:
        above = (folder := folder.resolve(), *folder.parents)
    except OSError:  # the current folder has been deleted
        return None
    # Path.is_file would raise for a folder that may not be looked into.
    return next((each for each in above for name in names if os.path.isfile(each / name)), None)  # noqa: PTH113


class Nearby(Generic[D]):
    def __init__(self, name: str, kind: type[D]) -> None:
        self.name, self._kind = name, kind
        self._keepers: dict[Path, Keeper[D]] = {}
        self._told = ""

    def keeper(self, folder: Path) -> Keeper[D]:
        if folder not in self._keepers:
            self._keepers[folder] = Keeper.of_file(folder / self.name, self._kind)
        return self._keepers[folder]

    def found(self, folder: Path) -> D | None:
        """As it is now. One that cannot be opened is told of once, and stops nobody's game."""
        try:
            return self.keeper(home).found() if (home := nearest(folder, self.name)) else None
        except Unopenable as error:
            self.warn(error)
            return None

    def warn(self, error: Unopenable) -> None:
        if str(error) != self._told:
            self._told = str(error)
            logging.getLogger("mathgames_widgets").warning("%s", error)
