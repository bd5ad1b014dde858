"""A child's practice as a document: each puzzle that was dealt, with all that they did at it."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from typing import Any

from .. import registry
from ..arguments import whole_number
from ..language.phrases import _
from ..play.saved_game import SavedGame
from ..puzzles.progress import LATEST, Press
from ..puzzles.puzzle import LEVELS, Puzzle, posed
from ..storage.document import Document, Entry, whole
from ..storage.shapes import Json


@dataclass(frozen=True)
class Dealt(Entry):
    at: int
    kind: str
    material: Json
    level: int
    """What the child's level was taken to be."""
    presses: tuple[Press, ...] = ()

    def __post_init__(self) -> None:
        whole_number(_("A time"), self.at, 0, LATEST)
        whole_number("level", self.level, 1, len(LEVELS))

    @property
    def key(self) -> tuple[int, str, str]:
        return self.at, self.kind, json.dumps(self.material, sort_keys=True)

    @property
    def puzzle(self) -> Puzzle | None:
        """None for a kind that is not registered here. Its record is kept all the same."""
        kind = registry.kinds().get(self.kind)
        return posed(kind, self.material) if kind else None


@dataclass(frozen=True)
class PracticeRecord(Document):
    name: str
    options: Json
    seed: int
    puzzles: tuple[Dealt, ...]

    format = "mathgames practice"
    other_format = _("It does not hold Practice.")

    @classmethod
    def from_json(cls, stored: Any) -> PracticeRecord:
        match stored:
            case {"format": SavedGame.format, "game": "practice"}:
                saved = SavedGame.from_json(stored)
                with whole():
                    stored = _from_a_saved_game(saved)
        record = super().from_json(stored)
        with whole():
            for dealt in record.puzzles:
                dealt.puzzle  # noqa: B018 (posing it is the check)
        return record

    def merged(self, other: PracticeRecord) -> PracticeRecord:
        both: dict[tuple[int, str, str], Dealt] = {}
        for dealt in (*self.puzzles, *other.puzzles):
            known = both.setdefault(dealt.key, dealt)
            if known.presses != dealt.presses:
                presses = tuple(sorted({*known.presses, *dealt.presses}))
                both[dealt.key] = replace(known, presses=presses)
        every = [both[key] for key in sorted(both)]
        # A puzzle that nobody touched has been swapped for the one after it.
        return replace(self, puzzles=(*(each for each in every[:-1] if each.presses), *every[-1:]))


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
