"""Deals each pupil their own puzzles, as near as can be to everyone else's in difficulty."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from operator import attrgetter
from typing import NamedTuple

from ..chance import Chance
from ..jobs import track
from ..language.phrases import _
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
"""Of one kind and level, however large the class."""
MOST_CHOICE, LEAST_CHOICE, CHOICE_A_SHEET = 4, 1.25, 24
"""Puzzles made for each that is needed. On a long sheet a hard one is evened out by an easy one,
so that few need be thrown away."""
MOST_ALIKE = 40
"""The variants made of one question. A larger class shares them."""
ATTEMPTS = 3
Maker = type[Puzzle] | Skill
Pool = dict[Puzzle, float]
"""Each puzzle, with how much harder it is than the aim."""


class SheetSlot(NamedTuple):
    task: Task
    kind: Maker
    level: int
    own: Puzzle | None


@dataclass(eq=False)
class Hand:
    """One sheet, while it is dealt."""

    slots: list[SheetSlot]
    puzzles: dict[int, Puzzle] = field(default_factory=dict)
    surplus: float = 0
    """How much harder than the aim it is so far."""


Round = dict[Hand, int]
"""Those who get one more puzzle of some kind, each with its place on their sheet."""


def one_sheet(assignment: Assignment) -> tuple[Item, ...]:
    return Dealer(assignment, 1).deal([(None, OTHERS)])[0]


class Dealer:
    def __init__(self, assignment: Assignment, pupils: int, dealt: Iterable[Item] = ()) -> None:
        self._assignment, self._pupils = assignment, pupils
        self._chance = Chance(assignment.seed).stream(assignment.title)
        self._dealt = Counter(item.puzzle for item in dealt)
        self._variants: dict[Puzzle, list[Puzzle]] = {}

    def deal(self, pupils: Sequence[tuple[int | None, str]]) -> list[tuple[Item, ...]]:
        """A sheet for each pupil, who is given by their own level, if they have one, and id."""
        slots = {pupil: list(self._slots(*pupil)) for pupil in set(pupils)}
        hands = [Hand(slots[pupil]) for pupil in pupils]
        rounds: dict[tuple[Maker, int], list[Round]] = defaultdict(list)
        for hand in track(hands, _("Dealing")):
            had: Counter[tuple[Maker, int]] = Counter()
            for place, (task, kind, level, own) in enumerate(hand.slots):
                if own:
                    choices = self._alike(own) if task.vary else [own]
                    self._give(hand, place, self._least_dealt(choices, hand))
                    continue
                if had[kind, level] == len(rounds[kind, level]):
                    rounds[kind, level].append({})
                rounds[kind, level][had[kind, level]][hand] = place
                had[kind, level] += 1
        pools = {
            key: self._pool(*key, len(rounds[key]), min(len(hand.slots) for hand in rounds[key][0]))
            for key in track(list(rounds), _("Making problems"))
        }
        # The kinds that vary least come last, to even out what the others have left.
        keys = sorted(pools, key=lambda key: -max(map(abs, pools[key].values())))
        turns = [(each, pools[key]) for key in keys for each in rounds[key]]
        for each, pool in track(turns, _("Dealing")):
            self._go_round(each, pool)
        return [
            tuple(self._item(slot, hand.puzzles[place]) for place, slot in enumerate(hand.slots))
            for hand in hands
        ]

    def _go_round(self, places: Round, pool: Pool) -> None:
        """The hardest puzzle goes to the easiest sheet, and so on."""
        freshest = islice(cycle(sorted(pool, key=self._dealt.__getitem__)), len(places))
        offered = sorted(freshest, key=lambda puzzle: -pool[puzzle])
        for hand, puzzle in zip(sorted(places, key=attrgetter("surplus")), offered, strict=True):
            if puzzle in hand.puzzles.values():
                puzzle = self._least_dealt(pool, hand)
            hand.surplus += pool[puzzle]
            self._give(hand, places[hand], puzzle)

    def _least_dealt(self, puzzles: Iterable[Puzzle], hand: Hand) -> Puzzle:
        held = set(hand.puzzles.values())
        return min(puzzles, key=lambda puzzle: (puzzle in held, self._dealt[puzzle]))

    def _give(self, hand: Hand, place: int, puzzle: Puzzle) -> None:
        hand.puzzles[place] = puzzle
        self._dealt[puzzle] += 1

    def _slots(self, level: int | None, pupil: str) -> Iterator[SheetSlot]:
        """With no kind named, a task takes its game's kinds in turn, alike for every pupil."""
        for place, task in enumerate(self._assignment.tasks_for(pupil)):
            at = task.level if task.pupils else level or task.level
            if task.questions:
                yield from (SheetSlot(task, type(own), at, own) for own in task.questions.puzzles)
                continue
            if task.skill:
                yield from [SheetSlot(task, SKILLS[task.skill], at, None)] * task.count
                continue
            kinds = [kind_named(task.kind)] if task.kind else suited(task.game, at)
            turns = cycle(self._chance.stream(f"task {place}").shuffled(kinds))
            yield from (SheetSlot(task, kind, at, task.own) for kind in islice(turns, task.count))

    def _alike(self, own: Puzzle) -> list[Puzzle]:
        """The teacher's own comes last, since the class may have seen it on the board."""
        if own not in self._variants:
            chance = self._chance.stream(line_of(own))
            others = more_like(own, min(self._pupils, MOST_ALIKE), chance)
            self._variants[own] = [*others, posed(type(own), own.material)]
        return self._variants[own]

    def _pool(self, kind: Maker, level: int, each: int, on_a_sheet: int) -> Pool:
        """Those nearest to the middle difficulty. A sheet has `each`, among `on_a_sheet` in all."""
        name = kind.id if isinstance(kind, Skill) else kind.kind
        chance = self._chance.stream(f"{name} {level}")
        needed = max(each, min(self._pupils * each, MOST_MADE // 2))
        choice = min(MOST_CHOICE, max(LEAST_CHOICE, CHOICE_A_SHEET / on_a_sheet))
        many = max(SAMPLE, 2 * each, min(round(choice * needed), MOST_MADE))
        made = [kind.make(level, chance) for __ in range(many)]
        difficulties = [puzzle.difficulty for puzzle in made]
        aim = sorted(difficulties[:SAMPLE])[SAMPLE // 2]
        pool = {puzzle: hard - aim for puzzle, hard in zip(made, difficulties, strict=True)}
        return dict(sorted(pool.items(), key=lambda each: abs(each[1]))[:needed])

    def _item(self, slot: SheetSlot, puzzle: Puzzle) -> Item:
        task, level = slot.task, slot.level
        # A second try at a choice of two or three would show nothing.
        usual = MAX_ATTEMPTS if self._assignment.held else 1 if puzzle.guess else ATTEMPTS
        hints = 0 if isinstance(puzzle, Question) else task.hints  # it has only its answer to give
        terms = task.points, hints, task.attempts or usual
        return Item(puzzle.kind, puzzle.material, *terms, level=level if task.skill else 0)
