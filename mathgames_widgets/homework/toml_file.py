"""An assignment as a TOML file. Every fault in one is given its line."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import ParseError, TOMLKitError

from ..errors import BadValue
from ..language.phrases import _, commas
from ..storage import files
from .assignment import Assignment, AssignmentError, assignment_of

MAX_BYTES = 200_000
_TYPESET = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "\u200b": "", "\ufeff": ""})
_MARK = "the-fault-is-here"


def open_assignment(path: Path) -> Assignment:
    return read_assignment(files.decoded(files.read(path, MAX_BYTES)), path.name, path.parent)


def read_assignment(text: str, called: str, home: Path = Path()) -> Assignment:
    document = _parsed(re.sub(r"\r+\n?", "\n", text), called)
    try:
        return assignment_of(document.unwrap(), home)
    except AssignmentError as error:
        place: list[object] = [called]
        place += [_("line {n}", n=line)] if (line := _line_of(error, document)) else []
        place += [] if error.task is None else [_("task {n}", n=error.task + 1)]
        raise BadValue(_("{place}: {cause}", place=commas(place), cause=error.cause)) from None


def written(given: Mapping[str, Any]) -> str:
    """What `assignment_of` takes, as TOML."""
    return tomlkit.dumps(given)


def _parsed(text: str, called: str) -> tomlkit.TOMLDocument:
    try:
        try:
            return tomlkit.parse(text)
        except TOMLKitError:  # a word processor curls the quotes
            return tomlkit.parse(re.sub(r"(?<=[\[=,\s])−(?=\d)", "-", text.translate(_TYPESET)))
    except (TOMLKitError, ValueError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        line = min(error.line, len(lines)) if isinstance(error, ParseError) else len(lines)
        says = _(
            "{file}, line {line}: “{words}” cannot be read ({cause}). Give each key once, put "
            'words in quotes, as in game = "math_maze", and begin each task with [[task]].'
        )
        words = lines[line - 1].strip()[:60]
        raise BadValue(
            says.fill(file=called, line=line, words=words, cause=str(error)[:99])
        ) from None


def _line_of(error: AssignmentError, document: tomlkit.TOMLDocument) -> int:
    """The key's line; or else its task's; or else 0. It is marked, and the mark looked for."""
    item: Any = document
    steps: list[Any] = [error.key] if error.task is None else ["task", error.task, error.key]
    for step in steps:
        if step in (range(len(item)) if isinstance(item, list) else item):
            item = item[step] if isinstance(item, list) else item.item(step)
    item = item[0] if isinstance(item, tomlkit.items.AoT) else item
    if isinstance(item, tomlkit.items.Item):
        item.comment(_MARK)
    before, found, __ = document.as_string().partition(_MARK)
    return before.count("\n") + 1 if found else 0
