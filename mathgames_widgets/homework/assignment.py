"""An assignment as the teacher gives it: a title, and tasks."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from ..arguments import one_of, shown, whole_number
from ..arithmetic.wording import listed
from ..chance import MAX_SEED
from ..errors import BadType, BadValue
from ..play.game import Json
from ..puzzles.puzzle import AGES, Puzzle
from ..registry import GAMES, KINDS
from ..roster.names import tidy, words
from .sheet import MAX_ATTEMPTS, MAX_HINTS, MAX_PUZZLES, MAX_TITLE, checked_points

KEYS = ("title", "seed", "feedback", "levels", "task")
TASK_KEYS = ("game", "kind", "count", "level", "points", "hints", "attempts")
MATERIAL_KEYS = tuple(dict.fromkeys(name for kind in KINDS.values() for name in kind.needs()))
FEEDBACK = ("at_once", "held")


class Fault(BadValue):
    """What is wrong, and where: at a key of the whole, or of one task."""

    def __init__(self, cause: str, key: str, task: int | None = None) -> None:
        super().__init__(cause if task is None else f"Task {task + 1}: {cause}")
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
    """Raises Fault."""
    _known(given, KEYS)
    with _at("title"):
        title = given.get("title", "Homework")
        if not isinstance(title, str) or not 0 < len(tidy(title)) <= MAX_TITLE:
            raise BadValue(f'title takes 1 to {MAX_TITLE} letters in quotes, such as "Week 3".')
    with _at("seed"):
        seed = whole_number("seed", given.get("seed", 0), -MAX_SEED, MAX_SEED)
    with _at("feedback"):
        held = one_of("feedback", _word(given.get("feedback", "at_once")), FEEDBACK) == "held"
    with _at("levels"):
        levels = given.get("levels", {})
        if not isinstance(levels, dict):
            raise BadValue('Under [levels], give a line to each pupil, such as "Ada Byron" = 4.')
        for name, level in levels.items():
            whole_number(f"The level of {name}", level, 1, len(AGES))
    with _at("task"):
        tables = given.get("task")
        tables = [tables] if isinstance(tables, dict) else tables
        if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
            raise BadValue("There is no task. Each begins with the line [[task]].")
        if len(tables) > MAX_PUZZLES:
            raise BadValue(f"There are more tasks than the limit of {MAX_PUZZLES}.")
    tasks = [_task(table, place) for place, table in enumerate(tables)]
    if (puzzles := sum(task.count for task in tasks)) > MAX_PUZZLES:
        raise Fault(f"That is {puzzles} puzzles for each pupil; the limit is {MAX_PUZZLES}.", "")
    return Assignment(tidy(title), seed, held, tasks, levels, {**given, "task": tables})


def _task(given: Mapping[str, Any], place: int) -> Task:
    _known(given, TASK_KEYS + MATERIAL_KEYS, place)

    def number(key: str, usual: int, low: int, high: int) -> int:
        with _at(key, place):
            return whole_number(key, given.get(key, usual), low, high)

    with _at("game", place):
        if "game" not in given and "kind" not in given:
            raise BadValue(f"It needs a game: {listed([repr(game) for game in GAMES], 'or')}.")
        game = one_of("game", _word(given["game"]), GAMES) if "game" in given else None
    kinds = [name for name, kind in KINDS.items() if game in (None, kind.game)]
    with _at("kind", place):
        kind = one_of("kind", _word(given["kind"]), kinds) if "kind" in given else None
    material = {key: value for key, value in given.items() if key in MATERIAL_KEYS}
    with _at(next(iter(material), ""), place):
        own = _own([kind] if kind else kinds, material) if material else None
    count = number("count", 1, 1, MAX_PUZZLES)
    if own and count > 1:
        raise Fault("Your own dice or cards make one puzzle, so leave count out.", "count", place)
    with _at("points", place):
        points = checked_points(given.get("points", 1))
    hints = given.get("hints", True)
    return Task(
        game or KINDS[str(kind)].game,
        own.kind if own else kind,
        count,
        number("level", 2, 1, len(AGES)),
        points,
        MAX_HINTS * hints if isinstance(hints, bool) else number("hints", 0, 0, MAX_HINTS),
        number("attempts", 0, 1, MAX_ATTEMPTS) if "attempts" in given else None,
        own,
    )


def _word(given: object) -> object:
    """Math Maze is math_maze too."""
    return "_".join(words(given[:50])) if isinstance(given, str) else given


def _own(kinds: Sequence[str], material: Json) -> Puzzle:
    """Of the first kind that this material suits."""

    def misfit(kind: str) -> tuple[int, int]:
        needs = KINDS[kind].needs()
        lacking = sum(needed and name not in material for name, needed in needs.items())
        return len(material.keys() - needs.keys()), lacking

    faults = []
    for kind in sorted(kinds, key=misfit):
        try:
            return KINDS[kind].made_of(material)
        except (BadValue, BadType) as fault:
            faults.append(fault)
    raise faults[0]


def _known(given: Mapping[str, Any], keys: Sequence[str], task: int | None = None) -> None:
    for key in (key for key in given if key not in keys):
        (nearest,) = difflib.get_close_matches(key[:50].lower(), keys, n=1, cutoff=0)
        advice = f"The nearest is {nearest!r}."
        if key in (KEYS if task is not None else TASK_KEYS):
            advice = f"It belongs {'under a' if task is None else 'above the first'} [[task]]."
        raise Fault(f"There is no key {shown(key)} here. {advice}", key, task)


@contextmanager
def _at(key: str, task: int | None = None) -> Iterator[None]:
    try:
        yield
    except (BadValue, BadType) as error:
        raise Fault(str(error), key, task) from None
