"""A set of questions: plain text, kept by name in a file that any editor opens."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..errors import BadValue
from ..language.phrases import Words, _, any_of, joined
from ..puzzles.puzzle import Puzzle
from ..storage import files
from ..storage.document import too_big
from .lines import TypedLine, read_lines

ENDING = ".questions.txt"
FOLDER = "questions"
VERSION = 1
MAX_BYTES = 100_000
_FIRST_LINE = re.compile(r"# mathgames questions, version (\d{1,9})\s*")


@dataclass(frozen=True)
class QuestionSet:
    text: str

    @cached_property
    def lines(self) -> list[TypedLine]:
        return read_lines(self.text)

    @property
    def puzzles(self) -> list[Puzzle]:
        return [line.puzzle for line in self.lines if line.puzzle]

    @property
    def faults(self) -> list[Words]:
        says = _("Line {n}, “{words}”, is left out. {fault}")
        return [
            says.fill(n=line.number, words=line.text[:60], fault=line.fault)
            for line in self.lines
            if line.fault
        ]

    def usable(self) -> QuestionSet:
        """Itself. Raises BadValue if it has nothing to ask."""
        if not self.puzzles:
            raise BadValue(joined(_("There is no question to ask yet."), *self.faults[:3]))
        return self

    @classmethod
    def read(cls, data: bytes, called: str) -> QuestionSet:
        """The first line, with the version, may be missing, so that any list will do."""
        if len(data) > MAX_BYTES:
            says = _("{path} is larger than the limit of {size}.")
            raise BadValue(says.fill(path=called, size=files.size(MAX_BYTES)))
        text = re.sub(r"\r+\n?", "\n", files.decoded(data)).lstrip("\ufeff")
        if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
            raise BadValue(_("{file} is not plain text. Paste its questions instead.", file=called))
        first = _FIRST_LINE.match(text)
        if first and int(first[1]) > VERSION:
            raise BadValue(_("{file} is from a later release. Update to open it.", file=called))
        return cls(text[first.end() if first else 0 :].rstrip())

    @classmethod
    def open(cls, path: Path) -> QuestionSet:
        return cls.read(files.read(path, MAX_BYTES), path.name)

    def written(self) -> bytes:
        """Raises BadValue for one that could not be opened again."""
        data = f"# mathgames questions, version {VERSION}\n{self.text.strip()}\n".encode()
        if len(data) > MAX_BYTES:
            raise BadValue(too_big(MAX_BYTES))
        return data


def name_of(file: str) -> str:
    return file.removesuffix(ENDING).removesuffix(".txt")


def path_for(name: str, home: Path) -> Path:
    return home / FOLDER / f"{files.file_name(name)}{ENDING}"


def sets_near(home: Path) -> dict[str, Path]:
    """By name: the teacher's own, and then those that come with the lessons."""
    found: dict[str, Path] = {}
    for folder in (home / FOLDER, home, home / "lessons", home.absolute().parent / "lessons"):
        for path in sorted(folder.glob(f"*{ENDING}")):
            found.setdefault(name_of(path.name), path)
    return found


def set_named(name: str, home: Path) -> QuestionSet:
    """By its name, or by the path of its file."""
    near = sets_near(home)
    if name in near or (name.endswith(".txt") and "\0" not in name):
        return QuestionSet.open(near.get(name) or home / name)
    there = _("Choose {names}.", names=any_of(list(near)[:20])) if near else ""
    raise BadValue(joined(_("No set of questions is called “{name}”.", name=name[:60]), there))
