"""An assignment as a TOML file. Every fault in one is given its line."""

import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..errors import BadValue
from ..storage import files
from .assignment import Assignment, Fault, assignment_of

MAX_BYTES = 200_000
_TYPESET = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "\u200b": ""})
_TASK = re.compile(r"""\s*\[\[?\s*["']?task["']?\s*\]""")


def open_assignment(path: Path) -> Assignment:
    return read_assignment(files.decoded(files.read(path, MAX_BYTES)), path.name)


def read_assignment(text: str, called: str) -> Assignment:
    try:
        return assignment_of(parsed(text, called))
    except Fault as fault:
        line = _line_of(fault, text.split("\n"))
        place = [
            called,
            line and f"line {line}",
            fault.task is not None and f"task {fault.task + 1}",
        ]
        raise BadValue(f"{', '.join(map(str, filter(None, place)))}: {fault.cause}") from None


def parsed(text: str, called: str) -> dict[str, Any]:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:  # a word processor curls the quotes
            return tomllib.loads(re.sub(r"(?<=[\[=,\s])−(?=\d)", "-", text.translate(_TYPESET)))
    except (ValueError, RecursionError) as error:
        cause = str(error) if isinstance(error, tomllib.TOMLDecodeError) else "A value is too big"
        found = re.search(r" \(at line (\d+).*", cause)
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        words = text.split("\n")[line - 1].strip()[:60]
        raise BadValue(
            f"{called}, line {line}: “{words}” cannot be read. {cause.split(' (at ')[0]}. "
            'Give each key once, put words in quotes, as in game = "math_maze", '
            "and begin each task with [[task]]."
        ) from None


def _line_of(fault: Fault, lines: list[str]) -> int:
    """The key's line; or else its task's; or else 0."""
    tasks = [place for place, line in enumerate(lines) if _TASK.match(line)]
    start = 0 if fault.task is None or fault.task >= len(tasks) else tasks[fault.task]
    end = next((place for place in tasks if place > start and fault.task is not None), len(lines))
    key = re.compile(rf"""(^[\s\[]*|[{{,]\s*)["']?{re.escape(fault.key)}["']?\s*[=\].]""")
    found = (place + 1 for place in range(start, end) if fault.key and key.search(lines[place]))
    return next(found, start + 1 if tasks and fault.task is not None else 0)


def written(given: Mapping[str, Any]) -> str:
    """What `assignment_of` takes, as TOML."""

    def lines(table: Mapping[str, Any], quoted: bool = False) -> str:
        return "".join(f"{_value(k) if quoted else k} = {_value(v)}\n" for k, v in table.items())

    top = lines({key: value for key, value in given.items() if key not in ("levels", "task")})
    tasks = [f"[[task]]\n{lines(task)}" for task in given["task"]]
    levels = [f"[levels]\n{lines(given['levels'], quoted=True)}"] if given.get("levels") else []
    return "\n".join([top, *tasks, *levels])


def _value(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)  # for what an assignment holds, this is TOML too
