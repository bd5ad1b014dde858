"""Whether a classbook's rows hold what we write. SQLite sees only that its own pages are whole."""

import json
from functools import lru_cache
from typing import Any

from ..homework.sheet import MAX_PUZZLES
from ..puzzles.progress import LATEST
from ..puzzles.puzzle import LEVELS
from ..storage.document import parse

_KINDS = ("homework", "lesson", "practice", "journal")
_STEPS = ("list", "pupil", "doubt", "marks")
_OF_A_PUPIL = ("details", "level", "left")
_FLAGS = ("left", "undone", "alike", "owed", "pages", "wrote")


def check(said: list[Any], sheets: list[Any], work: list[Any]) -> None:
    """Raises one of MISSHAPEN. The bodies are long, so each is checked only when it is read."""
    about: dict[str, dict[str, str]] = {what: {} for what in ("name", "week", "folder")}
    for step, at, subject, what, value in said:
        _need(_texts(step, subject, what, value) and type(at) is int and 0 <= at <= LATEST)
        _need(_can_be_said(what, value))
        _need(what not in ("same", "alike", "mark") or len(subject.split()) == 2)
        about.setdefault(what, {}).setdefault(subject, value)
    pupils, weeks = about["name"].keys(), about["week"]
    _need(all(about.get(what, {}).keys() <= pupils for what in _OF_A_PUPIL))
    _need(weeks.keys() <= about["folder"].keys())
    sizes = {week: json.loads(value)["puzzles"] for week, value in weeks.items()}
    _need(all(_texts(id_) and (pupil == "" or pupil in pupils) for id_, __, pupil in sheets))
    puzzles = {id_: sizes[week] for id_, week, __ in sheets}
    for id_, kind, sheet, name, points in work:
        _need(_texts(id_, sheet, name, points) and name.strip())
        _need(kind in _KINDS)
        _need(len(earned(points)) == (puzzles[sheet] if kind == "homework" else 0))


@lru_cache(2**14)
def earned(text: str) -> list[float | None]:
    points = json.loads(text)
    _need(type(points) is list and all(each is None or _is_points(each) for each in points))
    return list(points)


@lru_cache(2**14)
def _can_be_said(what: str, text: str) -> bool:
    """A word that only a later release knows is passed over."""
    value: Any = json.loads(text)
    if what != "folder" and parse(text) != value:  # half an emoji, which no page could show
        return False
    match what:
        case "name" | "folder":
            return _texts(value) and bool(value.strip()) and "\0" not in value
        case "owner" | "found" | "means":
            return _texts(value)
        case "details":
            return _texts(*value.values())
        case "level":
            return value is None or (type(value) is int and value in LEVELS)
        case "did":
            return _is_a_pair(value) and value[0] in _STEPS
        case "language":
            return value is None or _is_a_pair(value)
        case "mark":
            return value in (None, "excused") or _is_points(value)
        case "week":
            return _is_a_week(**value)
        case "choice":
            return all(type(it) is (int if key == "columns" else str) for key, it in value.items())
        case "in play":
            return type(value["year"]) is int and _texts(*value["skills"])
        case "same":
            return value in (None, True, False)
    return what not in _FLAGS or type(value) is bool


def _is_a_week(title: Any, out_of: Any, puzzles: Any, at: Any, for_all: Any) -> bool:
    counted = type(puzzles) is type(at) is int and 0 < puzzles <= MAX_PUZZLES
    return counted and _texts(title) and _is_points(out_of) and type(for_all) is bool


def _is_a_pair(value: Any) -> bool:
    return type(value) is list and len(value) == 2 and _texts(*value)


def _is_points(value: Any) -> bool:
    return type(value) in (int, float) and bool(0 <= value < 10**9)


def _texts(*values: object) -> bool:
    return all(type(value) is str for value in values)


def _need(fact: object) -> None:
    if not fact:
        raise ValueError
