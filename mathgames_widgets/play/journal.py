"""What a known pupil works out in a game, or in its review, goes into their journal."""

import time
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
from .review import worked_in
from .table import Table

SOURCE = "game"


class GameJournal:
    def __init__(self, known: KnownPupils) -> None:
        self._known, self._journals = known, Journals(known)

    def moved(self, table: Table, before: Any, place: int) -> None:
        """After the move at this place in the list, which was made from the state `before`."""
        move = table.moves[place]
        # Undo throws the same dice again, so the number of throws tells a question that is back.
        throws = sum(each.by == CHANCE for each in table.moves[:place])
        for seat, puzzle, answer, hints in worked_in(table.game, before, move):
            asked = Progress(puzzle, Policy(), source=SOURCE, hint=Hint(hints))
            press = Press(int(time.time() * 1000), "answer", answer)
            self.add(table, seat, asked.replayed([press]), throws)

    def add(self, table: Table, seat: int, progress: Progress, when: int | str) -> None:
        game, puzzle = table.game, progress.puzzle
        pupil = pupils_among(game.players, self._known.names()).get(seat)
        if pupil and (evidence := evidence_of(progress)):
            once = fingerprint([game.name, table.seed, when, puzzle.kind, puzzle.material])
            self._journals.add(pupil, [replace(evidence, once=once)])
