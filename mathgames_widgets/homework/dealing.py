"""Deals each pupil their own puzzles, as near as can be to everyone else's in difficulty."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle, islice

from ..chance import Chance
from ..puzzles.puzzle import Puzzle, posed
from ..puzzles.question import Question
from ..questions.alike import line_of, more_like
from ..registry import kind_named, suited
from ..skills.map import SKILLS
from ..skills.skill import Skill
from .assignment import OTHERS, Assignment, Task
from .sheet import MAX_ATTEMPTS, Item

SAMPLE = 40
"""The puzzles whose middle difficulty is aimed at. It does not depend on the size of the class."""
MOST_MADE = 240
CHOICE = 4
"""Puzzles made for each that is needed."""
MOST_ALIKE = 40
"""The variants made of one question. A larger class shares them."""
ATTEMPTS = 3
Maker = type[Puzzle] | Skill


class Dealer:
    def __init__(self, assignment: Assignment, pupils: int, dealt: Iterable[Item] = ()) -> None:
        self._assignment, self._pupils = assignment, pupils
        self._chance = Chance(assignment.seed).stream(assignment.title)
        self._dealt = Counter(item.puzzle for item in dealt)
        self._pools: dict[tuple[Maker, int], tuple[float, dict[Puzzle, float]]] = {}
        self._variants: dict[Puzzle, list[Puzzle]] = {}

    def deal(self, level: int | None = None, pupil: str = OTHERS) -> tuple[Item, ...]:
        """One sheet's puzzles. `level` is for a pupil who has one of their own."""
        slots = list(self._slots(level, pupil))
        needed = Counter((kind, at) for __, kind, at, own in slots if not own)
        puzzles: list[Puzzle] = []
        surplus = 0.0  # how much harder than the aim this sheet is so far
        for task, kind, at, own in slots:
            if own:
                alike = self._alike(own) if task.vary else [own]
                puzzle = min(alike, key=lambda p: (p in puzzles, self._dealt[p]))
            else:
                aim, pool = self._pool(kind, at, needed[kind, at])
                puzzle = min(
                    pool,
                    key=lambda p: (p in puzzles, self._dealt[p], abs(surplus + pool[p] - aim)),
                )
                surplus += pool[puzzle] - aim
            puzzles.append(puzzle)
            self._dealt[puzzle] += 1
        dealt = zip(slots, puzzles, strict=True)
        return tuple(self._item(slot[0], slot[2], puzzle) for slot, puzzle in dealt)

    def _slots(
        self, level: int | None, pupil: str
    ) -> Iterator[tuple[Task, Maker, int, Puzzle | None]]:
        """With no kind named, a task takes its game's kinds in turn, alike for every pupil."""
        for place, task in enumerate(self._assignment.tasks_for(pupil)):
            at = task.level if task.pupils else level or task.level
            if task.questions:
                yield from ((task, type(own), at, own) for own in task.questions.puzzles)
                continue
            if task.skill:
                yield from [(task, SKILLS[task.skill], at, None)] * task.count
                continue
            kinds = [kind_named(task.kind)] if task.kind else suited(task.game, at)
            turns = cycle(self._chance.stream(f"task {place}").shuffled(kinds))
            yield from ((task, kind, at, task.own) for kind in islice(turns, task.count))

    def _alike(self, own: Puzzle) -> list[Puzzle]:
        """The teacher's own comes last, since the class may have seen it on the board."""
        if own not in self._variants:
            chance = self._chance.stream(line_of(own))
            others = more_like(own, min(self._pupils, MOST_ALIKE), chance)
            self._variants[own] = [*others, posed(type(own), own.material)]
        return self._variants[own]

    def _pool(self, kind: Maker, level: int, each: int) -> tuple[float, dict[Puzzle, float]]:
        """The difficulty to aim at, and the puzzles nearest to it, with theirs."""
        if (kind, level) not in self._pools:
            name = kind.id if isinstance(kind, Skill) else kind.kind
            chance = self._chance.stream(f"{name} {level}")
            needed = max(each, min(self._pupils * each, MOST_MADE // 2))
            many = max(SAMPLE, 2 * each, min(CHOICE * needed, MOST_MADE))
            made = [kind.make(level, chance) for _ in range(many)]
            aim = sorted(puzzle.difficulty for puzzle in made[:SAMPLE])[SAMPLE // 2]
            pool = {puzzle: puzzle.difficulty for puzzle in made}
            nearest = sorted(pool.items(), key=lambda each: abs(each[1] - aim))
            self._pools[kind, level] = aim, dict(nearest[:needed])
        return self._pools[kind, level]

    def _item(self, task: Task, level: int, puzzle: Puzzle) -> Item:
        # A second try at a choice of two or three would show nothing.
        usual = MAX_ATTEMPTS if self._assignment.held else 1 if puzzle.guess else ATTEMPTS
        hints = 0 if isinstance(puzzle, Question) else task.hints  # it has only its answer to give
        terms = task.points, hints, task.attempts or usual
        return Item(puzzle.kind, puzzle.material, *terms, level=level if task.skill else 0)
