"""What the forms share. A form is laid out afresh at each change, from fields that bind values."""

from __future__ import annotations

import base64
import binascii
import io
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from ..errors import BadType, BadValue
from ..homework.folder import COPY
from ..play.game import Json
from ..storage import files

HOME = "homework"
MAX_UPLOAD = 7_000_000
"""Jupyter drops a message of over 10 MB, and a file grows by a third on the way."""
MAX_DOWNLOAD = 100_000_000
MAX_TEXT = 200_000
Upload = tuple[str, bytes]
Send = Callable[[str, bytes], None]
"""Puts a named file in the teacher's downloads."""


@dataclass(frozen=True)
class Field:
    kind: str
    """"text", "number", "lines", "choice", "tick", "file", "files", "button", "main" or "words"."""
    label: str
    value: Any = None
    change: Callable[..., object] = lambda *_: None
    options: Sequence[tuple[Any, str]] = ()

    def drawn(self) -> Json:
        values = [value for value, _ in self.options]
        return {
            "kind": self.kind,
            "label": self.label,
            "value": values.index(self.value) if self.value in values else self.value,
            "options": [label for _, label in self.options],
        }

    def take(self, given: object) -> None:
        match self.kind, given:
            case "button" | "main", _:
                self.change()
            case "choice", int(place) if 0 <= place < len(self.options):
                self.change(self.options[place][0])
            case ("tick", bool()) | ("text" | "number" | "lines", str()):
                self.change(given[:MAX_TEXT] if isinstance(given, str) else given)
            case "file" | "files", list(chosen):
                self.change(_uploads(chosen))


def bound(
    kind: str, label: str, values: Json, key: str, options: Mapping[Any, str] | None = None
) -> Field:
    """A field that shows and changes `values[key]`."""
    listed = list((options or {}).items())
    return Field(kind, label, values[key], lambda value: values.update({key: value}), listed)


def _uploads(chosen: Sequence[Any]) -> list[Upload]:
    try:
        return [(str(name), base64.b64decode(data)) for name, data in chosen]
    except (TypeError, ValueError, binascii.Error):
        raise BadValue("The file did not arrive whole. Choose it again.") from None


class Form(ABC):
    title: str

    def __init__(self, home: Path, show: Callable[[], None], send: Send) -> None:
        self.home = home
        self._send = send
        self._downloads: dict[str, tuple[str, Sequence[Path]]] = {}
        self.said: Sequence[str] = ()
        self.page = ""
        """A preview or a report."""
        self._show = show
        self._failed = False
        self._progress: Json | None = None

    @abstractmethod
    def sections(self) -> dict[str, list[Field]]:
        """The fields, under their headings. No two in a section have one label."""

    def receive(self, message: Json) -> None:
        fields = self.sections().get(str(message.get("section")), [])
        for field in (field for field in fields if field.label == message.get("label")):
            self.said, self._failed = (), False
            try:
                field.take(message.get("value"))
            except (BadValue, BadType) as error:
                self.tell([str(error)])
                self._failed = True
            finally:
                self._progress = None

    def scene(self) -> Json:
        return {
            "title": self.title,
            "sections": [
                {"heading": heading, "fields": [field.drawn() for field in fields]}
                for heading, fields in self.sections().items()
            ],
            "said": list(self.said),
            "failed": self._failed,
            "progress": self._progress,
            "page": self.page,
            "most_bytes": MAX_UPLOAD,
        }

    def track(self, things: Sequence[Any], label: str) -> Iterator[Any]:
        for done, thing in enumerate(things):
            if done % (1 + len(things) // 20) == 0:
                self._progress = {"label": label, "done": done, "of": len(things)}
                self._show()
            yield thing

    def folders(self) -> dict[Path, str]:
        """The assignments near the notebook, newest first, each with what to call it."""
        found = [*self.home.glob(f"*/{COPY}"), *self.home.glob(f"*/*/{COPY}")]
        found.sort(key=lambda copy: -copy.stat().st_mtime)
        return {copy.parent: copy.parent.relative_to(self.home).as_posix() for copy in found}

    def tell(self, lines: Sequence[str]) -> None:
        self.said = [line.replace(str(self.home / "_")[:-1], "") for line in lines]

    def offer(self, what: str, name: str, paths: Iterable[Path]) -> None:
        """The kernel may be on a school's server, where its files are out of reach."""
        self._downloads[f"Download {what}"] = name, sorted(paths)

    def downloads(self) -> list[Field]:
        return [
            Field("button", label, change=partial(self._download, *offer))
            for label, offer in self._downloads.items()
            if offer[1]
        ]

    def _download(self, name: str, paths: Sequence[Path]) -> None:
        data = {path.name: files.read(path, MAX_DOWNLOAD) for path in paths}
        if len(data) == 1:
            self._send(*data.popitem())
            return
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for each in data.items():
                archive.writestr(*each)
        self._send(f"{files.file_name(name)}.zip", packed.getvalue())
