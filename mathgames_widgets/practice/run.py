"""One child's Practice: their options, their puzzles so far, and the record that keeps them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace

from .. import arguments, registry
from ..chance import Chance
from ..language.phrases import _
from ..puzzles.hints import HINT, RUNGS
from ..puzzles.progress import Attempt, Policy, Press, Progress
from ..puzzles.puzzle import LEVELS, Puzzle
from ..puzzles.run import Run
from . import choosing
from .record import Dealt, PracticeRecord, PracticeWorks


@dataclass(frozen=True)
class PracticeOptions:
    game: str | None = None
    kinds: Sequence[str] = ()
    level: int = 2
    count: int = 10
    hints: bool = True

    def __post_init__(self) -> None:
        if self.game is not None:
            arguments.one_of("game", self.game, registry.topics())
        given = [self.kinds] if isinstance(self.kinds, str) else self.kinds
        listed = arguments.a_list("kinds", given, '["reach", "brackets"]', len(registry.kinds()))
        known = registry.kinds(self.game)
        vars(self)["kinds"] = [arguments.one_of(_("A kind"), kind, known) for kind in listed]
        arguments.whole_number("level", self.level, 1, len(LEVELS))
        arguments.whole_number("count", self.count, 1, 50)
        arguments.yes_or_no("hints", self.hints)

    def on_offer(self, level: int) -> list[type[Puzzle]]:
        return [*map(registry.kind_named, self.kinds)] or registry.suited(self.game, level)


@dataclass(kw_only=True)
class PracticeRun(Run):
    """`record` is what is stored. `progress` has its latest puzzles, all done but the last."""

    record: PracticeRecord
    options: PracticeOptions
    works: PracticeWorks | None = None
    forgotten: list[Dealt] = field(default_factory=list)
    """The puzzles before those, which are only tallied."""
    levels: list[int] = field(default_factory=list)
    earlier: choosing.Skills = field(default_factory=dict)
    """A running tally, so that a click does not go through years of puzzles."""
    hints_used: int = 0

    @property
    def finished(self) -> list[Progress]:
        """The latest that are done."""
        return [each for each in self.progress[-choosing.MEMORY - 1 :] if each.done]

    @property
    def skills(self) -> choosing.Skills:
        return choosing.skills([self.now] if self.now.done else [], self.earlier)

    @property
    def stars(self) -> int:
        return sum(right for right, __ in self.skills.values())

    @property
    def number(self) -> int:
        """How many were done before this one."""
        return len(self.forgotten) + self.place

    def attempts(self) -> Iterator[Attempt]:
        for progress in filter(None, map(self._replayed, self.forgotten)):
            yield from progress.attempts
        yield from super().attempts()

    def go_on_from(self, record: PracticeRecord) -> None:
        self.progress, self.levels, self.earlier, self.forgotten = [], [], {}, []
        presses = [press for dealt in record.puzzles for press in dealt.presses]
        self.hints_used = sum(press.kind == HINT for press in presses)
        self.latest = max(
            [0, *(each.at for each in record.puzzles), *(each.at for each in presses)]
        )
        puzzles, old = list(record.puzzles), len(record.puzzles) - choosing.MEMORY - 1
        known = registry.kinds()
        for place, dealt in enumerate(record.puzzles):
            # Files of the first release have no stars in them, so theirs are worked out once.
            progress = None if place < old and dealt.star is not None else self._replayed(dealt)
            if progress and progress.done:
                dealt = puzzles[place] = _starred(dealt, progress)
            if place < old and dealt.star is not None and dealt.kind in known:
                self.forgotten.append(dealt)
                right, tried = self.earlier.get(dealt.kind, (0, 0))
                self.earlier[dealt.kind] = right + dealt.star, tried + 1
            elif progress and (progress.done or place == len(puzzles) - 1):
                self._add(replace(progress, policy=self._policy), dealt.level)
        self.record = replace(record, puzzles=tuple(puzzles))
        if not (self.progress and puzzles[-1].puzzle):
            self.deal()

    def choose(self, options: PracticeOptions) -> None:
        """Go on under these. A puzzle that has not been touched gives way to one that suits."""
        record, self.options = self.record, options
        chosen = replace(record, options=asdict(options))
        untouched = record.puzzles and not record.puzzles[-1].presses and chosen != record
        self.go_on_from(replace(chosen, puzzles=record.puzzles[:-1]) if untouched else chosen)
        if untouched and self.now.done:
            self.deal()

    def deal(self) -> None:
        done, record = self.progress, self.record
        level = choosing.next_level(done, self.levels, self.options.level)
        chance = Chance(record.seed).stream(f"throw {len(record.puzzles)}")
        kinds = self.options.on_offer(level)
        puzzle = choosing.next_puzzle(done, kinds, level, chance, len(self.forgotten))
        dealt = Dealt(self.tick(), puzzle.kind, puzzle.material, level)
        self.record = replace(record, puzzles=(*record.puzzles, dealt))
        self._add(self._begun(puzzle, self._policy), level)

    def note(self, press: Press) -> None:
        *before, last = self.record.puzzles
        last = _starred(replace(last, presses=(*last.presses, press)), self.now)
        self.record = replace(self.record, puzzles=(*before, last))
        self.hints_used += press.kind == HINT

    def sync(self) -> bool:
        """Save, and take in whatever another window has added. Returns whether there was any."""
        merged = self.works.save(self.record) if self.works else self.record
        if news := merged != self.record:
            self.go_on_from(merged)
        return news

    @property
    def _policy(self) -> Policy:
        return Policy(hints=RUNGS * self.options.hints)

    def _begun(self, puzzle: Puzzle, policy: Policy) -> Progress:
        return Progress(puzzle, policy, self.record.name, "practice")

    def _replayed(self, dealt: Dealt) -> Progress | None:
        """Whatever the options are now, the hints that were taken count."""
        if not (puzzle := dealt.puzzle):
            return None
        return self._begun(puzzle, Policy()).following(self.progress).replayed(dealt.presses)

    def _add(self, progress: Progress, level: int) -> None:
        self.earlier = self.skills if self.progress else self.earlier
        self.place = len(self.progress)
        self.progress.append(progress)
        self.levels.append(level)


def _starred(dealt: Dealt, progress: Progress) -> Dealt:
    star = progress.first_time if progress.done else None
    return dealt if dealt.star == star else replace(dealt, star=star)
