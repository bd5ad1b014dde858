"""What a known pupil works out in a game, or in its review, goes into their journal."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..pupils.known import KnownPupils
from ..puzzles.evidence import evidence_of
from ..puzzles.hints import Hint
from ..puzzles.journal import Journals
from ..puzzles.progress import Policy, Press, Progress
from ..storage.document import fingerprint
from .game import CHANCE
from .players import pupils_among
from .review import Worked, worked_in
from .table import Table

SOURCE = "game"


def attempts_at(table: Table, before: Any, place: int) -> Iterator[tuple[int, Progress]]:
    """By seat, those in the move at this place in the list, which was made from `before`."""
    for worked in worked_in(table.game, before, table.moves[place]):
        yield worked.seat, attempt(worked)


def attempt(worked: Worked) -> Progress:
    asked = Progress(worked.puzzle, Policy(), source=SOURCE, hint=Hint(worked.hints))
    return asked.replayed([Press(int(time.time() * 1000), "answer", worked.answer)])


class GameJournal:
    def __init__(self, known: KnownPupils) -> None:
        self._known, self._journals = known, Journals(known)

    def moved(self, table: Table, before: Any, place: int) -> None:
        # Undo throws the same dice again, so the number of throws tells a question that is back.
        throws = sum(each.by == CHANCE for each in table.moves[:place])
        for seat, progress in attempts_at(table, before, place):
            self.add(table, seat, progress, throws)

    def add(self, table: Table, seat: int, progress: Progress, when: int | str) -> None:
        game, puzzle = table.game, progress.puzzle
        pupil = pupils_among(game.players, self._known.names()).get(seat)
        if pupil and (evidence := evidence_of(progress)):
            once = fingerprint([game.name, table.seed, when, puzzle.kind, puzzle.material])
            self._journals.add(pupil, [replace(evidence, once=once)])
