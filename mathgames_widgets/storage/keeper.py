"""Keeps one document in a store. Copies merge, and what cannot be read is never written over."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path, PurePath
from typing import Generic, TypeVar

from ..arguments import shown
from ..errors import BadType, BadValue
from ..language.phrases import Words, _, joined
from .document import Document, Parted, too_big
from .files import advice, unused
from .stores import FolderStore, Store

D = TypeVar("D", bound=Document)
FilePath = str | os.PathLike[str]
OTHER_COPY = "other copy"
_LEFT_ALONE = _("The file has been left as it is.")


class Unopenable(BadValue):
    def __init__(self, file: str, cause: Words) -> None:
        cannot = _("{file} cannot be opened. {cause}", file=file, cause=cause)
        super().__init__(joined(cannot, _LEFT_ALONE))
        self.cause = cause


class Keeper(Generic[D]):
    """`check` raises BadValue for a document that is well formed, but of no use here."""

    def __init__(
        self, store: Store, name: str, kind: type[D], check: Callable[[D], object] = id
    ) -> None:
        self.name = name
        self.trouble: Words = ""
        """Why the last `sync` could not save."""
        self.both_kept: Words = ""
        """What to say once two copies have parted."""
        self.store, self._kind, self._check = store, kind, check
        self._data = b""
        self._found: D | Unopenable | None = None
        """What `_data` holds, so that a long game is not played through again at every click."""
        self._merged: D | None = None
        self._beside: dict[str, Keeper[D]] = {}

    @classmethod
    def of_file(cls, path: object, kind: type[D], check: Callable[[D], object] = id) -> Keeper[D]:
        if not isinstance(path, str | os.PathLike):
            raise BadType(f'Give a file name in quotes, such as "game.json", not {shown(path)}.')
        # Fixed now, so that a later change of folder does not move the game.
        real = Path(os.path.realpath(Path(path).expanduser()))
        return cls(FolderStore(real.parent), real.name, kind, check)

    def beside(self, name: str) -> Keeper[D]:
        """The keeper of another file of this kind, in the same store."""
        if name not in self._beside:
            self._beside[name] = Keeper(self.store, name, self._kind, self._check)
        return self._beside[name]

    def found(self) -> D | None:
        """What the store holds now, if anything. Raises Unopenable."""
        try:
            data = self.store.read(self.name, self._kind.most_bytes)
        except OSError as error:
            raise Unopenable(self.name, _why(error)) from None
        if data != self._data:
            try:
                found = self._kind.read(data) if data else None
                if found:
                    self._check(found)
            except BadValue as error:
                self._data, self._found = data, Unopenable(self.name, error.says)
            else:
                self._data, self._found = data, found
        if isinstance(self._found, Unopenable):
            raise self._found.with_traceback(None)
        return self._found

    def load(self) -> D:
        if found := self.found():
            return found
        if self.name in self.store.names():
            raise Unopenable(self.name, _("It is empty."))
        raise BadValue(
            _("There is no file {file} in {store}.", file=self.name, store=str(self.store))
        )

    def replace(self, document: D) -> None:
        """Write it in place of another of its kind, but of nothing else. Raises BadValue."""
        try:
            self.found()
        except Unopenable as error:
            raise self._cannot_save(joined(error.cause, _LEFT_ALONE)) from None
        self._write(document)

    def sync(self, ours: D, *, write: bool = True) -> D:
        """Our copy and the store's, merged and saved. A copy that has parted is kept beside it.

        `write` is False while ours holds nothing that is worth a file.
        """
        self.trouble = ""
        try:
            theirs = self.found()
            if theirs and theirs is not self._merged:
                try:
                    ours = ours.merged(theirs)
                except Parted as parted:
                    self._keep_beside()
                    ours = parted.ours
                self._merged = theirs
            if write and ours is not theirs and ours != theirs:
                self._write(ours)
        except BadValue as error:
            self.trouble = error.says
        return ours

    def _keep_beside(self) -> None:
        own = PurePath(self.name)
        taken = (PurePath(name).stem for name in self.store.names())
        spare = unused(f"{own.stem} ({OTHER_COPY})", taken) + own.suffix
        self._put(spare, self._data)
        self.both_kept = _(
            "{file} was also played on somewhere else. Both are kept: the other is in {other}.",
            file=self.name,
            other=spare,
        )

    def _write(self, document: D) -> None:
        data = document.written()
        if len(data) > document.most_bytes:
            raise self._cannot_save(too_big(document.most_bytes))
        self._put(self.name, data)
        self._data, self._found, self._merged = data, document, document

    def _put(self, name: str, data: bytes) -> None:
        try:
            self.store.write(name, data)
        except OSError as error:
            raise self._cannot_save(_why(error)) from None

    def _cannot_save(self, cause: Words) -> BadValue:
        return BadValue(_("{file} cannot be saved. {cause}", file=self.name, cause=cause))


def _why(error: OSError) -> Words:
    return joined(f"{error.strerror}.", advice(error))
