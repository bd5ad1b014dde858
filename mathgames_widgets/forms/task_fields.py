"""One task on the form, and the table of an assignment that it stands for."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from .. import registry
from ..chance import Chance
from ..homework.assignment import Task
from ..homework.sheet import MAX_HINTS
from ..language.phrases import Maths, Words, _, pgettext
from ..puzzles.puzzle import LEVELS
from ..storage.shapes import Json
from .form import Field, bound

_HINTS = {number: Maths(number) if number else _("None") for number in range(MAX_HINTS + 1)}
_MATERIAL = {
    "two_digit": _("A number must have two digits"),
    "beat": _("Ask it as beating the other player"),
    "red": _("Red card"),
    "operations": _("Signs"),
    "dice": _("Dice"),
    "statement": _("Statement"),
    "sign": _("Sign"),
    "cards": _("Cards"),
    "target": _("Target"),
    "row": _("Row"),
    "start": pgettext("on a number line", "Start"),
    "starts": _("Starts"),
    "rolls": _("Rolls"),
    "goal": _("Goal"),
}


def _puzzles() -> dict[str, Words]:
    """Each game's mix and then its kinds; and last, the kinds that belong to no game."""
    offered: dict[str, Words] = {}
    for name in registry.topics():
        game = registry.game_named(name)
        offered[name] = _("{game}: a mix", game=game.title)
        for each in registry.kinds(name).values():
            offered[each.kind] = _("{game}: {skill:lower}", game=game.title, skill=each.title)
    return offered | {name: kind.title for name, kind in registry.kinds("").items()}


class TaskFields:
    def __init__(self, task: Task | None = None) -> None:
        task = task or Task("math_maze", None, 3, 2, 1, MAX_HINTS, None, None)
        numbers = {key: str(getattr(task, key) or "") for key in ("count", "points", "attempts")}
        self.values: Json = {**numbers, "level": task.level, "hints": task.hints}
        self.puzzles = task.kind or task.game
        self._example = task.own.material if task.own else {}
        self._own = {key: _shown(value) for key, value in self._example.items()}

    def fields(self) -> list[Field]:
        values, offered = self.values, list(_puzzles().items())
        fields = [Field("kind", "choice", _("Puzzles"), self.puzzles, self._choose, offered)]
        if not self._own:
            fields.append(bound("choice", _("Level"), values, "level", LEVELS))
            fields.append(bound("number", _("How many"), values, "count"))
        fields.append(bound("number", _("Points"), values, "points"))
        fields.append(bound("choice", _("Hints"), values, "hints", _HINTS))
        fields.append(bound("number", _("Tries"), values, "attempts"))
        if self.puzzles in registry.kinds():
            fields.append(
                Field("my own", "tick", _("My own numbers"), bool(self._own), self._use_own)
            )
        for key, value in self._own.items():
            label = _MATERIAL.get(key) or key.capitalize()
            fields.append(
                bound("tick" if isinstance(value, bool) else "text", label, self._own, key)
            )
        return fields

    def table(self) -> Json:
        kind = registry.kinds().get(self.puzzles)
        table = {"game": kind.game, "kind": kind.kind} if kind else {"game": self.puzzles}
        table = {key: value for key, value in table.items() if value}
        given = {key: _number(value) for key, value in self.values.items() if str(value).strip()}
        if self._own:
            given.pop("count", None)
        return {**table, **given, **_material(self._own, self._example)}

    def _choose(self, puzzles: str) -> None:
        self.puzzles = puzzles
        self._use_own(bool(self._own) and puzzles in registry.kinds())

    def _use_own(self, own: bool) -> None:
        """The fields start as a puzzle that works, which shows what goes where."""
        level = self.values["level"]
        self._example = (
            registry.kind_named(self.puzzles).make(level, Chance(0)).material if own else {}
        )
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
