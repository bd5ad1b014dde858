"""One child's Practice: their options, their puzzles so far, and the record that keeps them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from .. import registry
from ..chance import Chance
from ..language.phrases import Words
from ..puzzles.evidence import Evidence, evidence_of
from ..puzzles.hints import HINT, RUNGS
from ..puzzles.progress import Attempt, Policy, Press, Progress
from ..puzzles.puzzle import Puzzle
from ..puzzles.run import Run
from . import choosing
from .options import PracticeOptions
from .record import Dealt, PracticeRecord, PracticeWorks

if TYPE_CHECKING:  # the skills are slow to import, so each use below waits until it is needed
    from ..skills.profile import Profile
    from .course import Course

PICKED = 5
"""The puzzles that follow a press on a skill's tile."""


@dataclass(kw_only=True)
class PracticeRun(Run):
    """`record` is what is stored. `progress` has its latest puzzles, all done but the last."""

    record: PracticeRecord
    options: PracticeOptions
    works: PracticeWorks | None = None
    journal: Callable[[], Sequence[Evidence]] = tuple
    """Reads what they have shown elsewhere."""
    forgotten: list[Dealt] = field(default_factory=list)
    """The puzzles before those, which are only tallied."""
    levels: list[int] = field(default_factory=list)
    tally: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each topic, how many were right first time, and out of how many."""
    hints_used: int = 0
    _picked: list[str] = field(default_factory=list)
    _elsewhere: Sequence[Evidence] = ()
    _profile: Profile | None = None

    @property
    def finished(self) -> list[Progress]:
        """The latest that are done."""
        return [each for each in self.progress[-choosing.MEMORY - 1 :] if each.done]

    @property
    def stars(self) -> int:
        return sum(right for right, __ in self.tally.values())

    @property
    def profile(self) -> Profile:
        """Like the tally it is kept up, so that a click does not go through years of puzzles."""
        from ..skills.profile import Profile

        if not self._profile:
            self._elsewhere = self.journal()
            self._profile = Profile([*self.record.evidence, *self._elsewhere])
        return self._profile

    @property
    def course(self) -> Course:
        """Among the games' puzzles, the level that they have reached stands for their age."""
        from .course import Course

        options = self.options
        return Course.of(options if options.skills else replace(options, level=self.levels[-1]))

    @property
    def number(self) -> int:
        """How many were done before this one."""
        return len(self.forgotten) + self.place

    def attempts(self) -> Iterator[Attempt]:
        for progress in filter(None, map(self._replayed, self.forgotten)):
            yield from progress.attempts
        yield from super().attempts()

    def go_on_from(self, record: PracticeRecord) -> None:
        self.progress, self.levels, self.tally, self.forgotten = [], [], {}, []
        self._profile = None
        presses = [press for dealt in record.puzzles for press in dealt.presses]
        self.hints_used = sum(press.kind == HINT for press in presses)
        self.latest = max(
            [0, *(each.at for each in record.puzzles), *(each.at for each in presses)]
        )
        puzzles, old = list(record.puzzles), len(record.puzzles) - choosing.MEMORY - 1
        known = registry.kinds()
        for place, dealt in enumerate(record.puzzles):
            # Older files have no stars or no evidence in them, so theirs are worked out once.
            settled = place < old and dealt.star is not None and dealt.evidence
            if progress := None if settled else self._replayed(dealt):
                dealt = puzzles[place] = _marked(dealt, progress)
            if place < old and dealt.star is not None and dealt.kind in known:
                self.forgotten.append(dealt)
                self._count(dealt)
            elif progress and (progress.done or place == len(puzzles) - 1):
                self._add(replace(progress, policy=self._policy), dealt.level)
                self._count(dealt)
        self.record = replace(record, puzzles=tuple(puzzles))
        if not (self.progress and puzzles[-1].puzzle):
            self.deal()

    def choose(self, options: PracticeOptions) -> None:
        """Go on under these. A puzzle that has not been touched gives way to one that suits."""
        record, self.options, self._picked = self.record, options, []
        chosen = replace(record, options=options.stored())
        untouched = record.puzzles and not record.puzzles[-1].presses and chosen != record
        self.go_on_from(replace(chosen, puzzles=record.puzzles[:-1]) if untouched else chosen)
        if untouched and self.now.done:
            self.deal()

    def pick(self, skill: str) -> None:
        self._picked = [skill] * PICKED
        self.deal()

    def deal(self) -> None:
        record = self.record
        chance = Chance(record.seed).stream(f"throw {len(record.puzzles)}")
        by_skill = self._picked or self.options.skills
        puzzle, dealt = self._for_a_skill(chance) if by_skill else self._from_the_games(chance)
        self.record = replace(record, puzzles=(*record.puzzles, dealt))
        self._add(self._begun(puzzle, self._policy), dealt.level)

    def _from_the_games(self, chance: Chance) -> tuple[Puzzle, Dealt]:
        level = choosing.next_level(self.progress, self.levels, self.options.level)
        kinds = self.options.on_offer(level)
        puzzle = choosing.next_puzzle(self.progress, kinds, level, chance, len(self.forgotten))
        return puzzle, Dealt(self.tick(), puzzle.kind, puzzle.material, level)

    def _for_a_skill(self, chance: Chance) -> tuple[Puzzle, Dealt]:
        from .course import puzzle_for

        options, course, done, now = self.options, self.course, self.progress, self.tick()
        number = len(self.forgotten) + len(done)
        if self._profile and number % options.count == 0 and self.journal() != self._elsewhere:
            self._profile = None  # a lesson is open beside this board
        if self._picked:
            need = course.need(self.profile, now, self._picked.pop())
        else:
            need = course.next_need(self.profile, now, done)
        puzzle = puzzle_for(need, done, chance)
        band = options.level if options.skills else self.levels[-1]
        return puzzle, Dealt(
            now,
            puzzle.kind,
            puzzle.material,
            need.level if options.named else band,
            skill_level=need.level,
            back_from=need.about if need.reason == "earlier" else "",
        )

    def note(self, press: Press) -> None:
        *before, was = self.record.puzzles
        last = _marked(replace(was, presses=(*was.presses, press)), self.now)
        self.record = replace(self.record, puzzles=(*before, last))
        self.hints_used += press.kind == HINT
        self._count(last)
        if self._profile and last.evidence and not was.evidence:
            self._profile.add(last.evidence)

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
        self.place = len(self.progress)
        self.progress.append(progress)
        self.levels.append(level)

    def _count(self, dealt: Dealt) -> None:
        if dealt.star is not None:
            right, tried = self.tally.get(dealt.topic, (0, 0))
            self.tally[dealt.topic] = right + dealt.star, tried + 1


def title_of(topic: str) -> Words:
    if kind := registry.kinds().get(topic):
        return kind.title
    from ..skills import map as skills

    return skills.title_of(topic)


def _marked(dealt: Dealt, progress: Progress) -> Dealt:
    star = progress.first_time if progress.done else None
    evidence = dealt.evidence or evidence_of(progress, dealt.skill_level)
    same = (star, evidence) == (dealt.star, dealt.evidence)
    return dealt if same else replace(dealt, star=star, evidence=evidence)
