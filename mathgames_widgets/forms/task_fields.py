"""One task on the form, and the table of an assignment that it stands for."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from ..chance import Chance
from ..homework.assignment import Task
from ..homework.sheet import MAX_HINTS
from ..play.game import Json
from ..practice import wording
from ..puzzles.puzzle import AGES
from ..registry import GAMES, KINDS
from .form import Field, bound

LEVELS = {level: wording.level(level, age) for level, age in AGES.items()}
_PUZZLES = {
    name: f"{wording.GAMES[game].split(':')[0]}: {what}"
    for game in GAMES
    for name, what in [
        (game, "a mix"),
        *((name, kind.skill.lower()) for name, kind in KINDS.items() if kind.game == game),
    ]
}
_HINTS = {number: str(number or "None") for number in range(MAX_HINTS + 1)}
_OWN = {
    "two_digit": "A number must have two digits",
    "beat": "Ask it as beating the other player",
    "red": "Red card",
    "operations": "Signs",
}


class TaskFields:
    def __init__(self, task: Task | None = None) -> None:
        task = task or Task("math_maze", None, 3, 2, 1, MAX_HINTS, None, None)
        numbers = {key: str(getattr(task, key) or "") for key in ("count", "points", "attempts")}
        self.values: Json = {**numbers, "level": task.level, "hints": task.hints}
        self.puzzles = task.kind or task.game
        self._example = task.own.material if task.own else {}
        self._own = {key: _shown(value) for key, value in self._example.items()}

    def fields(self) -> list[Field]:
        values = self.values
        fields = [Field("choice", "Puzzles", self.puzzles, self._choose, list(_PUZZLES.items()))]
        if not self._own:
            fields.append(bound("choice", "Level", values, "level", LEVELS))
            fields.append(bound("number", "How many", values, "count"))
        fields.append(bound("number", "Points", values, "points"))
        fields.append(bound("choice", "Hints", values, "hints", _HINTS))
        fields.append(bound("number", "Tries", values, "attempts"))
        if self.puzzles in KINDS:
            fields.append(Field("tick", "My own numbers", bool(self._own), self._use_own))
        for key, value in self._own.items():
            kind = "tick" if isinstance(value, bool) else "text"
            fields.append(bound(kind, _OWN.get(key, key.capitalize()), self._own, key))
        return fields

    def table(self) -> Json:
        kind = KINDS.get(self.puzzles)
        table = {"game": kind.game, "kind": kind.kind} if kind else {"game": self.puzzles}
        given = {key: _number(value) for key, value in self.values.items() if str(value).strip()}
        if self._own:
            given.pop("count", None)
        return {**table, **given, **_material(self._own, self._example)}

    def _choose(self, puzzles: str) -> None:
        self.puzzles = puzzles
        self._use_own(bool(self._own) and puzzles in KINDS)

    def _use_own(self, own: bool) -> None:
        """The fields start as a puzzle that works, which shows what goes where."""
        level = self.values["level"]
        self._example = KINDS[self.puzzles].make(level, Chance(0)).material if own else {}
        self._own = {key: _shown(value) for key, value in self._example.items()}


def _shown(value: object) -> object:
    if isinstance(value, list):
        return " ".join(map(str, value))
    return value if isinstance(value, bool) else str(value)


def _material(typed: Mapping[str, Any], example: Mapping[str, Any]) -> Json:
    return {
        key: [_number(word) for word in re.findall(r"[^\s,;]+", value)]
        if isinstance(example[key], list)
        else _number(value)
        if type(example[key]) is int
        else value
        for key, value in typed.items()
    }


def _number(typed: Any) -> Any:
    """What is not a number stays as it is, for the assignment to refuse."""
    text = str(typed).strip().replace("−", "-").replace(",", ".")
    if re.fullmatch(r"-?\d{1,9}(\.\d{1,9})?", text):
        return float(text) if "." in text else int(text)
    return typed
