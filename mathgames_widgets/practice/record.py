"""A child's practice as a document: each puzzle that was dealt, with all that they did at it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from .. import registry
from ..arguments import whole_number
from ..errors import BadValue, PlainError
from ..language.phrases import _
from ..pupils.works import PupilsWork, Works
from ..puzzles.evidence import Evidence
from ..puzzles.progress import LATEST, Press
from ..puzzles.puzzle import LEVELS, Puzzle, posed
from ..storage.document import Entry, whole
from ..storage.shapes import MISSHAPEN, Json
from ..storage.stores import Store

if TYPE_CHECKING:
    from ..play.saved_game import SavedGame

UNTIMED = 10**9
"""A smaller `at` is no time, but a move's place in the first release's saved Practice."""


@dataclass(frozen=True)
class Dealt(Entry):
    at: int
    kind: str
    material: Json
    level: int
    """What the child's level was taken to be."""
    presses: tuple[Press, ...] = ()
    star: bool | None = None
    """Whether it was right first time, once it is done: a year's puzzles are not solved again."""
    skill_level: int = field(default=0, kw_only=True)
    """The level within its skill, if it was made for one."""
    back_from: str = field(default="", kw_only=True)
    """The later skill at which the child was stuck, if that is why it was dealt."""
    evidence: Evidence | None = field(default=None, kw_only=True)
    """What their first answer showed. Like the star, it is worked out once."""

    def __post_init__(self) -> None:
        whole_number(_("A time"), self.at, 0, LATEST)
        whole_number("level", self.level, 1, len(LEVELS))
        whole_number("skill_level", self.skill_level, 0, len(LEVELS))

    @property
    def topic(self) -> str:
        """What it is tallied under: the skill that it was made for, or else its kind."""
        return self.evidence.skill if self.skill_level and self.evidence else self.kind

    @cached_property
    def key(self) -> tuple[int, str, str]:
        return self.at, self.kind, json.dumps(self.material, sort_keys=True)

    @property
    def puzzle(self) -> Puzzle | None:
        """None if it cannot be posed here, as with an unknown kind. It is kept all the same."""
        with suppress(PlainError, *MISSHAPEN):
            return posed(registry.kind_named(self.kind), self.material)
        return None


@dataclass(frozen=True)
class PracticeRecord(PupilsWork):
    name: str
    options: Json
    seed: int
    band: int = field(default=0, kw_only=True)
    """The level that they chose on the board for their age. It outlasts the notebook's own."""
    puzzles: tuple[Dealt, ...]

    format = "mathgames practice"
    other_format = _("It does not hold Practice.")

    def __post_init__(self) -> None:
        whole_number("band", self.band, 0, len(LEVELS))

    @classmethod
    def from_json(cls, stored: Any) -> PracticeRecord:
        match stored:
            case {"format": "mathgames saved game", "game": "practice"}:
                from ..play.saved_game import SavedGame

                saved = SavedGame.from_json(stored)
                with whole():
                    stored = _from_a_saved_game(saved)
        return super().from_json(stored)

    @property
    def begun(self) -> bool:
        return any(dealt.presses for dealt in self.puzzles)

    @property
    def evidence(self) -> list[Evidence]:
        """Answers with no times would seem to be long forgotten, so they are left out."""
        return [each.evidence for each in self.puzzles if each.evidence and each.at > UNTIMED]

    def merged(self, other: PracticeRecord) -> PracticeRecord:
        both: dict[tuple[int, str, str], Dealt] = {}
        for dealt in (*self.puzzles, *other.puzzles):
            known = both.setdefault(dealt.key, dealt)
            if known.presses != dealt.presses:
                presses = tuple(sorted({*known.presses, *dealt.presses}))
                both[dealt.key] = max(known, dealt, key=lambda each: len(each.presses))
                if presses != both[dealt.key].presses:
                    both[dealt.key] = replace(known, presses=presses, star=None, evidence=None)
        every = [both[key] for key in sorted(both)]
        # A puzzle that nobody touched has been swapped for the one after it.
        return replace(self, puzzles=(*(each for each in every[:-1] if each.presses), *every[-1:]))


class PracticeWorks(Works[PracticeRecord]):
    """The first pupil has the very file that `autosave` names, and the others lie beside it."""

    def __init__(self, store: Store, file: str) -> None:
        super().__init__(store, PracticeRecord, PurePath(file).stem)
        self.first = self._keeper(file)

    def has_a_first(self) -> bool:
        return self.first.name in self.store.names()

    def of_the_first(self) -> PracticeRecord | None:
        with suppress(BadValue):
            return self.first.found()
        return None

    def hand_over(self, old: PracticeRecord, name: str) -> None:
        """The first file's record turns out to be this pupil's. Raises BadValue."""
        record = replace(old, name=name)
        self.first.replace(record)
        self._held.pop(self.key(old.name), None)
        self._held[self.key(name)], self._files[self.key(name)] = record, self.first

    def _may_hold(self, file: str) -> bool:
        return file == self.first.name or super()._may_hold(file)

    def _file_names(self, work: PracticeRecord) -> Iterable[str]:
        own = list(super()._file_names(work))
        return own if own[0] in self.store.names() else [self.first.name, *own]


def _from_a_saved_game(saved: SavedGame) -> Json:
    """Practice was once saved as a game for one, with no times. Its moves' order stands in."""
    puzzles: list[Json] = []
    for at, move in enumerate(saved.moves):
        if move.kind == "puzzle":
            puzzle = registry.kind_named(move.what["kind"])(**move.what["puzzle"])
            dealt = {"at": at, "kind": puzzle.kind, "material": puzzle.material}
            puzzles.append({**dealt, "level": move.what["level"], "presses": []})
        elif move.kind != "next":
            what = move.what if isinstance(move.what, str) else ""
            puzzles[-1]["presses"].append({"at": at, "kind": move.kind, "what": what})
    head = {"format": PracticeRecord.format, "version": 1, "name": saved.players[0].name}
    return {**head, "options": saved.options, "seed": saved.seed, "puzzles": puzzles}
