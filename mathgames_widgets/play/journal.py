"""What a known pupil works out in a game, or in its review, goes into their journal."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..pupils.known import KnownPupils
from ..puzzles.evidence import Evidence, latest_in_a_game
from ..puzzles.hints import Hint
from ..puzzles.journal import Journals
from ..puzzles.progress import Policy, Press, Progress
from ..storage.document import fingerprint, timestamp
from .game import CHANCE
from .players import pupils_among
from .review import Worked, aside_in, worked_in
from .table import Table

SOURCE = "game"
REVIEW = "review"
"""The `when` of a puzzle in the review. In the game, that is the number of throws so far."""


def attempts_at(table: Table, before: Any, place: int) -> Iterator[tuple[int, Progress]]:
    """By seat, those in the move at this place in the list, which was made from `before`."""
    for worked in worked_in(table.game, before, table.moves[place]):
        yield worked.seat, attempt(worked)


def aside_at(table: Table, before: Any, place: int) -> Evidence | None:
    if not (said := aside_in(table.game, before, table.moves[place])):
        return None
    now, answer = timestamp(), " ".join(said.answer.split())
    return Evidence(now, SOURCE, "", said.right, asked=said.asked, answer=answer, aside=said.why)


def attempt(worked: Worked) -> Progress:
    hint = Hint(worked.hints)
    asked = Progress(worked.puzzle, Policy(), source=SOURCE, hint=hint, again=worked.again)
    return asked.replayed([Press(timestamp(), "answer", worked.answer)])


def only_once(table: Table, progress: Progress, when: int | str) -> Evidence:
    """For a question that can come back. Of its first tries, a journal keeps the earliest."""
    evidence, puzzle = latest_in_a_game(progress), progress.puzzle
    asked = [table.game.name, table.seed, when, puzzle.kind, puzzle.material]
    if not progress.first_try:
        asked += [len(progress.attempts), evidence.answer]
    return replace(evidence, once=fingerprint(asked))


class GameJournal:
    def __init__(self, known: KnownPupils) -> None:
        self._known, self._journals = known, Journals(known)

    def moved(self, table: Table, before: Any, place: int) -> None:
        # Undo throws the same dice again, so the number of throws tells a question that is back.
        throws = sum(each.by == CHANCE for each in table.moves[:place])
        for seat, progress in attempts_at(table, before, place):
            self.add(table, seat, progress, throws)

    def add(self, table: Table, seat: int, progress: Progress, when: int | str) -> None:
        pupil = pupils_among(table.game.players, self._known.names()).get(seat)
        if pupil and progress.attempts:
            self._journals.add(pupil, [only_once(table, progress, when)])
