"""An assignment as the teacher gives it: a title, and tasks."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from .. import registry
from ..arguments import one_of, shown, whole_number, yes_or_no
from ..chance import MAX_SEED
from ..errors import BadType, BadValue
from ..language.phrases import Words, _, any_of, joined
from ..pupils.names import tidy, words
from ..puzzles.puzzle import AGES, Puzzle
from ..questions.material import likeliest_kinds
from ..questions.sets import QuestionSet, set_named
from ..registry import RESERVED as TASK_KEYS
from ..skills.map import SKILLS
from ..storage.shapes import Json
from .sheet import MAX_ATTEMPTS, MAX_HINTS, MAX_PUZZLES, MAX_TITLE, checked_points

KEYS = ("title", "seed", "feedback", "levels", "task")
FEEDBACK = ("at_once", "held")
_FOR_MADE_PUZZLES = ("game", "kind", "skill", "count", "level")
OTHERS = "others"
"""In a task's `for`: every pupil whom no task names, such as a late joiner."""
MAX_TASKS = 1000
"""Where they are shared out among the pupils."""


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
    questions: QuestionSet | None = None
    vary: bool = False
    """Whether each pupil gets other numbers in the questions."""
    skill: str | None = None
    pupils: tuple[str, ...] = ()
    """Their ids in the classbook, and perhaps OTHERS. With none, it is for everyone."""

    @property
    def identity(self) -> Json:
        terms = {**vars(self), "own": self.own and self.own.material}
        # Homework that was set before there were these keys must keep its fingerprint.
        terms = {key: it for key, it in terms.items() if it or key not in ("skill", "pupils")}
        if self.questions:
            return terms | {"questions": [[p.kind, p.material] for p in self.questions.puzzles]}
        return {key: value for key, value in terms.items() if key not in ("questions", "vary")}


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
    """As the teacher wrote it, but with a set's lines in place of its name."""

    @property
    def identity(self) -> Json:
        """What cannot change once it is set."""
        tasks = [task.identity for task in self.tasks]
        return {"title": self.title, "seed": self.seed, "held": self.held, "tasks": tasks}

    @cached_property
    def named(self) -> set[str]:
        """The pupils who have tasks of their own."""
        return {pupil for task in self.tasks for pupil in task.pupils} - {OTHERS}

    def tasks_for(self, pupil: str = OTHERS) -> list[Task]:
        pupil = pupil if pupil in self.named else OTHERS
        return [task for task in self.tasks if not task.pupils or pupil in task.pupils]


def assignment_of(given: Mapping[str, Any], home: Path = Path()) -> Assignment:
    """Sets of questions are looked for near `home`. Raises AssignmentError."""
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
        if len(tables) > (most := MAX_TASKS if any("for" in t for t in tables) else MAX_PUZZLES):
            raise BadValue(_("There are more tasks than the limit of {limit}.", limit=most))
    tasks = [
        replace(_task(table, place, home), pupils=_pupils(table, place))
        for place, table in enumerate(tables)
    ]
    tables = [
        table | {"questions": task.questions.text.splitlines()} if task.questions else table
        for table, task in zip(tables, tasks, strict=True)
    ]
    assignment = Assignment(tidy(title), seed, held, tasks, levels, {**given, "task": tables})
    _check_sheets(assignment)
    return assignment


def _check_sheets(assignment: Assignment) -> None:
    """A gradebook has one column for each puzzle, and one total that all are out of."""

    def size(pupil: str) -> tuple[int, float]:
        tasks = assignment.tasks_for(pupil)
        return sum(t.count for t in tasks), round(sum(t.count * t.points for t in tasks), 2)

    puzzles, points = size(OTHERS)
    for pupil in (each for each in sorted(assignment.named) if size(each) != (puzzles, points)):
        says = _(
            "Every sheet needs as many puzzles and points as the rest, but {pupil} has {own} for "
            '{worth}, and the "others" have {puzzles} for {points}.'
        )
        own, worth = size(pupil)
        raise AssignmentError(
            says.fill(pupil=shown(pupil), own=own, worth=worth, puzzles=puzzles, points=points), ""
        )
    if puzzles > MAX_PUZZLES:
        raise AssignmentError(
            _(
                "That is {puzzles} puzzles for each pupil; the limit is {limit}.",
                puzzles=puzzles,
                limit=MAX_PUZZLES,
            ),
            "",
        )


def _pupils(given: Mapping[str, Any], place: int) -> tuple[str, ...]:
    if "for" not in given:
        return ()
    ids = [given["for"]] if isinstance(given["for"], str) else given["for"]
    if not (ids and isinstance(ids, list) and all(isinstance(id_, str) and id_ for id_ in ids)):
        says = _('for takes a list of pupils\' ids in the classbook, in quotes, or "others".')
        raise AssignmentError(says, "for", place)
    return tuple(sorted(set(ids)))


def _task(given: Mapping[str, Any], place: int, home: Path) -> Task:
    material_keys = [name for kind in registry.kinds().values() for name in kind.needs()]
    _known(given, [*TASK_KEYS, *material_keys], place)

    def number(key: str, usual: int, low: int, high: int) -> int:
        with _at(key, place):
            return whole_number(key, given.get(key, usual), low, high)

    with _at("points", place):
        points = checked_points(given.get("points", 1))
    hints = given.get("hints", True)
    terms = (
        points,
        MAX_HINTS * hints if isinstance(hints, bool) else number("hints", 0, 0, MAX_HINTS),
        number("attempts", 0, 1, MAX_ATTEMPTS) if "attempts" in given else None,
    )
    if "questions" in given:
        for key in (key for key in given if key in (*_FOR_MADE_PUZZLES, *material_keys)):
            says = _("A task with questions asks just those, so leave {key} out.", key=key)
            raise AssignmentError(says, key, place)
        with _at("questions", place):
            questions = _questions(given["questions"], home).usable()
        with _at("vary", place):
            vary = yes_or_no("vary", given.get("vary", False))
        return Task("", None, len(questions.puzzles), 2, *terms, None, questions, vary)
    if "vary" in given:
        raise AssignmentError(_("Only a task with questions takes vary."), "vary", place)
    if "skill" in given:
        for key in (key for key in given if key in ("game", "kind", *material_keys)):
            says = _("A task with a skill makes its own puzzles, so leave {key} out.", key=key)
            raise AssignmentError(says, key, place)
        with _at("skill", place):
            skill = one_of("skill", _word(given["skill"]), SKILLS)
        count, level = number("count", 1, 1, MAX_PUZZLES), number("level", 2, 1, len(AGES))
        return Task("", None, count, level, *terms, None, skill=skill)
    with _at("game", place):
        if "game" not in given and "kind" not in given:
            raise BadValue(
                _(
                    "It needs a skill, or a game: {names}.",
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
    return Task(
        game or registry.kind_named(str(kind)).game,
        own.kind if own else kind,
        count,
        number("level", 2, 1, len(AGES)),
        *terms,
        own,
    )


def _questions(given: object, home: Path) -> QuestionSet:
    if isinstance(given, list) and all(isinstance(line, str) for line in given):
        return QuestionSet("\n".join(given))
    if not isinstance(given, str):
        says = _('questions takes the name of a set, or a list such as ["302 - 148", "7 x 8"].')
        raise BadValue(says)
    return QuestionSet(given) if "\n" in given else set_named(given, home)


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
    faults = []
    for kind in likeliest_kinds(kinds, material):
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
