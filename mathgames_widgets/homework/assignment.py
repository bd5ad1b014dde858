"""An assignment as the teacher gives it: a title, and tasks."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from .. import registry
from ..arguments import one_of, shown, whole_number
from ..chance import MAX_SEED
from ..errors import BadType, BadValue
from ..language.phrases import Words, _, any_of, joined
from ..pupils.names import tidy, words
from ..puzzles.puzzle import AGES, Puzzle
from ..registry import RESERVED as TASK_KEYS
from ..storage.shapes import Json
from .sheet import MAX_ATTEMPTS, MAX_HINTS, MAX_PUZZLES, MAX_TITLE, checked_points

KEYS = ("title", "seed", "feedback", "levels", "task")
FEEDBACK = ("at_once", "held")


class AssignmentError(BadValue):
    """What is wrong, and where: at a key of the whole, or of one task."""

    def __init__(self, cause: Words, key: str, task: int | None = None) -> None:
        super().__init__(
            cause if task is None else _("Task {task}: {cause}", task=task + 1, cause=cause)
        )
        self.cause, self.key, self.task = cause, key, task


@dataclass(frozen=True)
class Task:
    game: str
    kind: str | None
    count: int
    level: int
    points: float
    hints: int
    attempts: int | None
    """None leaves it to the kind of puzzle."""
    own: Puzzle | None
    """The puzzle made of the teacher's own dice or cards."""


@dataclass(frozen=True)
class Assignment:
    title: str
    seed: int
    held: bool
    """Whether feedback waits until marking."""
    tasks: Sequence[Task]
    levels: Mapping[str, int]
    """For single pupils, by name or id."""
    given: Mapping[str, Any]
    """As the teacher wrote it."""

    @property
    def identity(self) -> Json:
        """What cannot change once it is set."""
        tasks = [{**vars(task), "own": task.own and task.own.material} for task in self.tasks]
        return {"title": self.title, "seed": self.seed, "held": self.held, "tasks": tasks}


def assignment_of(given: Mapping[str, Any]) -> Assignment:
    """Raises AssignmentError."""
    _known(given, KEYS)
    with _at("title"):
        title = given.get("title", "Homework")
        if not isinstance(title, str) or not 0 < len(tidy(title)) <= MAX_TITLE:
            raise BadValue(
                _('title takes 1 to {limit} letters in quotes, such as "Week 3".', limit=MAX_TITLE)
            )
    with _at("seed"):
        seed = whole_number("seed", given.get("seed", 0), -MAX_SEED, MAX_SEED)
    with _at("feedback"):
        held = one_of("feedback", _word(given.get("feedback", "at_once")), FEEDBACK) == "held"
    with _at("levels"):
        levels = given.get("levels", {})
        if not isinstance(levels, dict):
            raise BadValue(_('Under [levels], give a line to each pupil, such as "Ada Byron" = 4.'))
        for name, level in levels.items():
            whole_number(_("The level of {name}", name=name), level, 1, len(AGES))
    with _at("task"):
        tables = given.get("task")
        tables = [tables] if isinstance(tables, dict) else tables
        if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
            raise BadValue(_("There is no task. Each begins with the line [[task]]."))
        if len(tables) > MAX_PUZZLES:
            raise BadValue(_("There are more tasks than the limit of {limit}.", limit=MAX_PUZZLES))
    tasks = [_task(table, place) for place, table in enumerate(tables)]
    if (puzzles := sum(task.count for task in tasks)) > MAX_PUZZLES:
        raise AssignmentError(
            _(
                "That is {puzzles} puzzles for each pupil; the limit is {limit}.",
                puzzles=puzzles,
                limit=MAX_PUZZLES,
            ),
            "",
        )
    return Assignment(tidy(title), seed, held, tasks, levels, {**given, "task": tables})


def _task(given: Mapping[str, Any], place: int) -> Task:
    material_keys = [name for kind in registry.kinds().values() for name in kind.needs()]
    _known(given, [*TASK_KEYS, *material_keys], place)

    def number(key: str, usual: int, low: int, high: int) -> int:
        with _at(key, place):
            return whole_number(key, given.get(key, usual), low, high)

    with _at("game", place):
        if "game" not in given and "kind" not in given:
            raise BadValue(
                _(
                    "It needs a game: {names}.",
                    names=any_of([repr(game) for game in registry.topics()]),
                )
            )
        game = one_of("game", _word(given["game"]), registry.topics()) if "game" in given else None
    kinds = list(registry.kinds(game))
    with _at("kind", place):
        kind = _kind(given["kind"], kinds) if "kind" in given else None
    material = {key: value for key, value in given.items() if key in material_keys}
    with _at(next(iter(material), ""), place):
        own = _own([kind] if kind else kinds, material) if material else None
    count = number("count", 1, 1, MAX_PUZZLES)
    if own and count > 1:
        raise AssignmentError(
            _("Your own dice or cards make one puzzle, so leave count out."), "count", place
        )
    with _at("points", place):
        points = checked_points(given.get("points", 1))
    hints = given.get("hints", True)
    return Task(
        game or registry.kind_named(str(kind)).game,
        own.kind if own else kind,
        count,
        number("level", 2, 1, len(AGES)),
        points,
        MAX_HINTS * hints if isinstance(hints, bool) else number("hints", 0, 0, MAX_HINTS),
        number("attempts", 0, 1, MAX_ATTEMPTS) if "attempts" in given else None,
        own,
    )


def _kind(given: object, kinds: Sequence[str]) -> str:
    try:
        return one_of("kind", _word(given), kinds)
    except BadValue as error:
        own = _("For a kind of your own, name its file after mathgames --with.")
        raise BadValue(joined(error.says, own)) from None


def _word(given: object) -> object:
    """Math Maze is math_maze too."""
    return "_".join(words(given[:50])) if isinstance(given, str) else given


def _own(kinds: Sequence[str], material: Json) -> Puzzle:
    """Of the first kind that this material suits."""

    def misfit(kind: str) -> tuple[int, int]:
        needs = registry.kind_named(kind).needs()
        lacking = sum(needed and name not in material for name, needed in needs.items())
        return len(material.keys() - needs.keys()), lacking

    faults = []
    for kind in sorted(kinds, key=misfit):
        try:
            return registry.kind_named(kind).made_of(material)
        except (BadValue, BadType) as fault:
            faults.append(fault)
    raise faults[0]


def _known(given: Mapping[str, Any], keys: Sequence[str], task: int | None = None) -> None:
    for key in (key for key in given if key not in keys):
        (nearest,) = difflib.get_close_matches(key[:50].lower(), keys, n=1, cutoff=0)
        advice = _("The nearest is {nearest}.", nearest=repr(nearest))
        if task is None and key in TASK_KEYS:
            advice = _("It belongs under a [[task]].")
        elif task is not None and key in KEYS:
            advice = _("It belongs above the first [[task]].")
        raise AssignmentError(
            _("There is no key {key} here. {advice}", key=shown(key), advice=advice), key, task
        )


@contextmanager
def _at(key: str, task: int | None = None) -> Iterator[None]:
    try:
        yield
    except (BadValue, BadType) as error:
        raise AssignmentError(error.says, key, task) from None
