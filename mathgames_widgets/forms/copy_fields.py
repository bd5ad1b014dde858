"""The fields for what a classbook takes in whole: a copy of itself, or homework with no class."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ..classbook.book import Book, classes_in
from ..classbook.collecting import collect
from ..classbook.folders import is_free, merge, take_folder
from ..homework.folder import open_folder
from ..language.phrases import _
from ..marking import grading
from ..storage import files
from .form import Field, Form, Section, Upload, pressed


def copies_of(book: Path) -> list[Path]:
    """A sync program adds to the name of a conflicted copy, as in "4B-LAPTOP" or "4B (1)"."""
    longer = re.compile(rf"{re.escape(book.stem)} ?[-(.]")
    return [path for path in classes_in(book.parent) if longer.match(path.stem)]


class CopyFields:
    def __init__(self, form: Form, book: Book) -> None:
        self._form, self._book = form, book

    def sections(self, folders: dict[Path, str]) -> dict[str, Section]:
        ours = {week.folder for week in self._book.weeks}
        take = [
            pressed(name, _("Take in {folder}", folder=name), partial(self._take, path))
            for path, name in folders.items()
            if path not in ours and is_free(self._book, path)
        ]
        copies = [
            pressed(path.name, _("Merge in {file}", file=path.name), partial(self._merge, path))
            for path in copies_of(self._book.path)
        ]
        chosen = Field(
            "copy", "file", _("Or choose a copy of this classbook"), change=self._merge_upload
        )
        earlier = {"take": Section(_("Homework that was set with no class"), take)} if take else {}
        return earlier | {"merge": Section(_("A conflicted copy, or a backup"), [*copies, chosen])}

    def _take(self, path: Path) -> None:
        week = take_folder(self._book, open_folder(path))
        kept = path / grading.HANDINS
        batch = collect(
            self._book,
            grading.found_in(kept) if kept.is_dir() else (),
        )
        taken = _("{week} is in {name}.", week=week.label, name=self._book.name)
        self._form.tell([taken, *(remark.says for remark in batch.remarks)])

    def _merge(self, path: Path) -> None:
        merge(self._book, path)
        self._form.tell([_("{path} is merged in, and can be deleted.", path=path.name)])

    def _merge_upload(self, upload: Upload) -> None:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            files.write(path := Path(folder, files.file_name(upload[0])), upload[1])
            self._merge(path)
