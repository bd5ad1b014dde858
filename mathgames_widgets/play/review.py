"""What a game declares for the review after it. `Game.review` names a package of two modules.

Its `sums.worked(setting, state, move)` yields what a player worked out in one move.
Its `sums.aside(setting, state, move)` gives an answer in which nothing was worked out.
Its `cards.cards(setting, steps, seat)` yields one player's cards, all but that of their slips.
They are apart, since the journal needs the first while the game is still on.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Literal, NamedTuple, TypedDict

from ..language.phrases import Words, _
from ..puzzles.puzzle import Puzzle
from .game import AnyGame, Move
from .position import Group
from .table import Step

Topic = Literal["best", "missed", "slips", "luck", "own", "played"]
TITLES: dict[Topic, Words] = {
    "best": _("Your best move"),
    "missed": _("One you missed"),
    "slips": _("Your sums"),
    "luck": _("Your luck"),
    "own": _("Up to you"),
    "played": _("Well played"),
}


class Worked(NamedTuple):
    """A sum that a player did in the game, as a puzzle and the answer that they gave to it."""

    seat: int
    puzzle: Puzzle
    answer: str
    hints: int = 0
    again: bool = False
    """Whether they had tried it already."""

    @property
    def right(self) -> bool:
        return self.puzzle.check(self.answer).ok


class Aside(NamedTuple):
    """An answer that says nothing of a player's arithmetic, such as one that breaks a rule."""

    why: str
    asked: str
    answer: str
    right: bool = False


class Again(NamedTuple):
    """A moment of the game, to try again."""

    puzzle: Puzzle
    tip: Words = ""


class ReviewTally(TypedDict):
    """A bar. `share` fills it, from 0 to 1."""

    label: Words
    count: Words
    share: float


class PlayerCard(NamedTuple):
    topic: Topic
    says: Words
    maths: Sequence[Words] = ()
    """In large print. It never gives away a puzzle's answer."""
    tallies: Sequence[ReviewTally] = ()
    again: Sequence[Again] = ()
    pieces: Group | None = None


def tally(label: Words, count: float, of: int) -> ReviewTally:
    return {
        "label": label,
        "count": _("{count:g} of {of}", count=count, of=of),
        "share": count / of,
    }


def aside_in(game: AnyGame, state: Any, move: Move) -> Aside | None:
    aside: Aside | None = import_module(f"{game.review}.sums").aside(game.setting, state, move)
    return aside


def worked_in(game: AnyGame, state: Any, move: Move) -> list[Worked]:
    return list(import_module(f"{game.review}.sums").worked(game.setting, state, move))


def cards_of(game: AnyGame, steps: Sequence[Step], seat: int) -> list[PlayerCard]:
    return list(import_module(f"{game.review}.cards").cards(game.setting, steps, seat))
