"""Modules that few visits need are fetched when one of them is first imported."""

import gc
import sys
from collections.abc import Callable, Collection
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

LIST = "mathgames_packs"
"""A module that the build writes: the modules that each later pack holds."""


class OnDemand:
    def __init__(
        self, pack: str, names: Collection[str], fetch: Callable[[str, str], None]
    ) -> None:
        self._pack, self._names, self._fetch = pack, set(names), fetch

    def find_spec(self, name: str, *__: object) -> ModuleSpec | None:
        if name not in self._names:
            return None
        path = Path("/lib", self._pack)
        if not path.exists():
            self._fetch(self._pack, str(path))
        return zipimporter(str(path.joinpath(*name.split(".")[:-1]))).find_spec(name)


def fetch_on_demand(fetch: Callable[[str, str], None]) -> None:
    """`fetch` puts a pack at a path, and waits for it, since an import cannot await."""
    gc.set_threshold(100_000)  # all that an import makes is kept, so sweeping it is wasted time
    # Pyodide may have started with a stand-in for asyncio, and a cell may want the real one.
    if not sys.modules["asyncio"].run:
        del sys.modules["asyncio"]
    for pack, names in import_module(LIST).PACKS.items():
        sys.meta_path.append(OnDemand(pack, names, fetch))
