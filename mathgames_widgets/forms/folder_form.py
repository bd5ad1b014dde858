"""A form whose choices are kept in a file, for every notebook in the lab's folder."""

from pathlib import Path
from typing import Generic

from ..language.phrases import Words, _, joined
from ..pupils import known
from ..storage.keeper import D, Unopenable
from ..storage.nearby import Nearby, nearest
from .form import Form


class FolderForm(Form, Generic[D]):
    def __init__(self, home: Path, file: Nearby[D]) -> None:
        super().__init__(home)
        self._file = file
        self._lab = nearest(home, file.name, known.FILE) or home
        try:
            file.keeper(self._lab).found()
        except Unopenable as error:
            self._greeting = joined(error.says, _("To begin again, move it or delete it."))

    def kept(self) -> D | None:
        return self._file.found(self.home)

    def keep(self, document: D) -> None:
        self._file.keeper(self._lab).replace(document)
        self.offer("file", _("Download, for another computer"), [self._lab / self._file.name])

    @property
    def where(self) -> Words:
        says = _("It is kept in {file}, for every notebook in the folder {folder} and below.")
        return says.fill(file=self._file.name, folder=self._lab.name)
