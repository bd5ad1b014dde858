"""What the forms share. A form is laid out afresh at each change, from fields that bind values."""

from __future__ import annotations

import base64
import io
import zipfile
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, TypedDict

from ..activity.activity import Activity, Download, Viewer, Visit
from ..activity.protocol import any_time
from ..arithmetic import drawing
from ..errors import BadValue
from ..homework.folder import COPY
from ..homework.notebook import STILL
from ..jobs import Watcher, watched_by
from ..language.phrases import Phrase, Words, _, pgettext
from ..storage import files
from ..storage.shapes import Json

HOME = "homework"
MAX_UPLOAD = 7_000_000
"""Jupyter drops a message of over 10 MB, and a file grows by a third on the way."""
MAX_DOWNLOAD = 100_000_000
MAX_TEXT = 200_000
PAPERS = {"a4": _("A4"), "letter": pgettext("a size of paper", "Letter")}
Upload = tuple[str, bytes]
FieldKind = Literal[
    "text", "number", "cell", "lines", "choice", "tick", "file", "files", "table",
    "button", "main", "tab", "words", "link", "pupil",
]  # fmt: skip


class TableColumn(TypedDict):
    number: int
    pressed: bool


class TableRow(TypedDict):
    cells: list[str]
    ticked: bool


class TableScene(TypedDict):
    """A press comes back as "columns 2" or "rows 0"."""

    columns: list[TableColumn]
    rows: list[TableRow]


class FieldScene(TypedDict):
    key: str
    kind: FieldKind
    label: Words
    value: str | int | bool | TableScene | None
    options: list[Words]


class SectionScene(TypedDict):
    key: str
    heading: Words
    fields: list[FieldScene]


class JobProgress(TypedDict):
    label: Words
    done: int
    of: int


class FormScene(TypedDict):
    title: Words
    sections: list[SectionScene]
    said: list[Words]
    progress: JobProgress | None
    page: str
    """A preview or a report, in HTML."""
    brought: bool
    """Whether the last press asked for that page."""
    beside: bool
    most_bytes: int
    busy: bool
    stoppable: bool
    """While it is, the board sends `wait`."""


@dataclass(frozen=True)
class Field:
    key: str
    """No two in a section have the same."""
    kind: FieldKind
    label: Words
    value: Any = None
    change: Callable[..., object] = lambda *__: None
    options: Sequence[tuple[Any, Words]] = ()

    def drawn(self) -> FieldScene:
        values = [value for value, __ in self.options]
        return {
            "key": self.key,
            "kind": self.kind,
            "label": self.label,
            "value": values.index(self.value) if self.value in values else self.value,
            "options": [label for __, label in self.options],
        }


class Section(NamedTuple):
    heading: Words
    fields: list[Field]


def bound(
    kind: FieldKind,
    label: Words,
    values: Json,
    key: str,
    options: Mapping[Any, Words] | None = None,
) -> Field:
    """A field that shows and changes `values[key]`."""
    listed = list((options or {}).items())
    return Field(key, kind, label, values[key], lambda value: values.update({key: value}), listed)


def pressed(key: str, label: Words, do: Callable[[], object], *, main: bool = False) -> Field:
    return Field(key, "main" if main else "button", label, change=do)


class Form(Activity):
    board = "teacher-form"
    title: ClassVar[Words]
    beside: ClassVar[bool] = False
    """Whether its page stands beside the fields, so that both are in sight."""

    def __init__(self, home: Path) -> None:
        super().__init__()
        self.home = home
        self.page = ""
        self._brought = False
        self._said: list[Words] = []
        self._downloads: dict[str, Field] = {}
        self._download: Download | None = None
        self._progress: JobProgress | None = None
        self._busy = False
        self._watcher = Watcher(self._show)

    @abstractmethod
    def sections(self) -> dict[str, Section]: ...

    @any_time
    def change(
        self,
        visit: Visit,
        section: str,
        field: str,
        value: str | int | bool | None = None,
        watched: bool = False,
    ) -> Download | None:
        self._download = None
        for each in self._fields(visit, section, field):
            match each.kind, value:
                case "button" | "main" | "tab" | "pupil", _:
                    self._work(each.change)
                case "choice", int(place) if 0 <= place < len(each.options):
                    each.change(each.options[place][0])
                case "table", str(press):
                    for what, things in each.value.items():
                        for place in (n for n in range(len(things)) if press == f"{what} {n}"):
                            each.change(what, place)
                case ("tick", bool()) | ("text" | "number" | "cell" | "lines", str()):
                    each.change(value[:MAX_TEXT] if isinstance(value, str) else value)
        return self._download

    @any_time
    def upload(
        self, visit: Visit, section: str, field: str, name: str, data: str, watched: bool = False
    ) -> None:
        for each in self._fields(visit, section, field):
            try:
                sent = base64.b64decode(data)
            except ValueError:
                raise BadValue(_("The file did not arrive whole. Choose it again.")) from None
            if each.kind in ("file", "files"):
                self._work(partial(each.change, (name, sent)))

    @any_time
    def wait(self, visit: Visit) -> None:
        """For the end of a job. This and `stop_job` matter only to a JobForm."""

    @any_time
    def stop_job(self, visit: Visit) -> None: ...

    def folders(self) -> dict[Path, str]:
        """The assignments near the notebook, newest first, each with what to call it."""
        found = [*self.home.glob(f"*/{COPY}"), *self.home.glob(f"*/*/{COPY}")]
        found.sort(key=lambda copy: -copy.stat().st_mtime)
        return {copy.parent: copy.parent.relative_to(self.home).as_posix() for copy in found}

    def place(self, typed: str) -> Path:
        """A folder or a zip that the teacher has typed. Windows copies a path in quotes."""
        place = typed.strip().strip('"')
        if "\0" in place or not 0 < len(place) <= 1000:
            raise BadValue(_("That is not the name of a folder or a zip."))
        return self.home / Path(place).expanduser()

    def tell(self, lines: Iterable[Words]) -> None:
        self._said = list(map(self._from_home, lines))

    def bring(self, page: str) -> None:
        """The board scrolls to it."""
        self.page, self._brought = page, True

    def offer(
        self, key: str, label: Words, paths: Iterable[Path], zipped: str = "", week: str = ""
    ) -> None:
        """The kernel may be on a school's server, where its files are out of reach."""
        self._downloads.pop(key, None)
        if found := sorted(paths):
            self._downloads[key] = pressed(
                key, label, partial(self.send_files, found, zipped, week)
            )

    def downloads(self) -> list[Field]:
        return list(self._downloads.values())

    def _fields(self, visit: Visit, section: str, key: str) -> list[Field]:
        self._said, self._brought, visit.notice = [], False, ""
        __, fields = self.sections().get(section) or ("", [])
        return [each for each in fields if each.key == key]

    def _work(self, job: Callable[[], object]) -> None:
        self._busy = True
        self._moved()  # so that a long job is not taken for a dead kernel
        try:
            with watched_by(self._watcher):
                job()
        finally:
            self._busy, self._progress = False, None

    def _show(self, steps: Sequence[Any], label: Words) -> Iterator[Any]:
        for done, step in enumerate(steps):
            self._progress = {"label": label, "done": done, "of": len(steps)}
            if done % (1 + len(steps) // 20) == 0:
                self._moved()
            yield step
        self._progress = None

    def _moved(self) -> None:
        self.on_progress()

    def _tell(self, visit: Visit, notice: Words) -> None:
        super()._tell(visit, self._from_home(notice))

    def _from_home(self, words: Words) -> Words:
        def shortened(gap: object) -> object:
            inside = isinstance(gap, Path) and gap.is_relative_to(self.home)
            return gap.relative_to(self.home) if isinstance(gap, Path) and inside else gap

        return words.with_gaps(shortened) if isinstance(words, Phrase) else words

    def send_files(self, paths: Sequence[Path], zipped: str, week: str = "") -> None:
        name, data = _named_for(week, paths[0]), files.read(paths[0], MAX_DOWNLOAD)
        if paths[1:]:
            with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
                for path in paths:
                    archive.writestr(_named_for(week, path), files.read(path, MAX_DOWNLOAD))
            name, data = f"{files.file_name(zipped)}.zip", packed.getvalue()
        self.send_file(name, data)

    def send_file(self, name: str, data: bytes) -> None:
        self._download = {"file": name, "data": base64.b64encode(data).decode()}

    def _scene(self, visit: Visit) -> FormScene:
        return {
            "title": self.title,
            "sections": [
                {"key": key, "heading": heading, "fields": [each.drawn() for each in fields]}
                for key, (heading, fields) in self.sections().items()
            ],
            "said": self._said,
            "progress": self._progress,
            "page": self.page,
            "brought": self._brought,
            "beside": self.beside,
            "most_bytes": MAX_UPLOAD,
            "busy": self._busy,
            "stoppable": False,
        }

    def still(self, viewer: Viewer) -> str:
        return drawing.card(drawing.line(self.title), drawing.paragraph(STILL))

    def __repr__(self) -> str:
        return f"<{self.title!s}>"


def _named_for(week: str, path: Path) -> str:
    """Out of its folder, it could be taken for another week's, or be saved over one."""
    kept = week in ("", path.stem) or path.suffix == ".py"  # which is imported by its name
    return path.name if kept else f"{path.stem} - {week}{path.suffix}"
