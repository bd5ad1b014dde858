"""The answers files beside a notebook. They are named for the sheet, so a rename loses nothing."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from ..errors import BadValue
from ..storage import document as formats
from ..storage import files
from ..storage.disk import write_whole
from .sheet import Sheet
from .work import Work, read_work

MAX_BYTES = 10_000_000


def answers_file(work: Work) -> str:
    return f"{files.file_name(work.title)} - {files.file_name(work.name)} - {work.sheet}.json"


class Shelf:
    def __init__(self, folder: Path, sheet: Sheet) -> None:
        self._folder, self._sheet = folder, sheet

    def works(self) -> Iterator[Work]:
        """All that can be read, a browser's downloaded "(1)" copies too."""
        for path in sorted(self._folder.glob(f"*{self._sheet.id}*.json")):
            if work := self._read(path):
                yield work

    def keep(self, work: Work) -> None:
        """Raises OSError. A file that holds anything which this work lacks is set aside first."""
        path = self._folder / answers_file(work)
        there = self._read(path)
        if there and there.moves == work.moves:
            return
        if path.is_file() and not (there and set(there.moves) <= set(work.moves)):
            spare = (path.with_suffix(f".kept{number}.json") for number in count(1))
            path.rename(next(name for name in spare if not name.exists()))
        write_whole(path, work.written().encode())

    def _read(self, path: Path) -> Work | None:
        try:
            work = read_work(formats.parse(files.decoded(files.read(path, MAX_BYTES))))
        except BadValue:
            return None
        return work if work.sheet == self._sheet.id else None
