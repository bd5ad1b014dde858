"""The games as widgets."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

import traitlets

from .. import registry
from ..chance import checked_seed
from ..play.activity import GameActivity
from ..play.box import GameBox
from ..play.players import Bot
from ..play.saved_game import SavedGame, game_file
from ..play.table import Table
from ..pupils.hosting import hosting
from ..storage.keeper import FilePath, Keeper
from .widget import Widget, with_scores

if TYPE_CHECKING:
    from ..lessons.lesson import LessonPart


class _OfAGame(traitlets.MetaHasTraits):
    """The traitlets that Colab has passes no keyword on to `__init_subclass__`."""

    def __new__(cls, name: str, bases: Any, body: Any, game: str = "") -> Any:
        return super().__new__(cls, name, bases, {**body, "_game": game} if game else body)

    def __init__(self, name: str, bases: Any, body: Any, game: str = "") -> None:
        super().__init__(name, bases, body)


class Board(Widget[GameActivity], metaclass=_OfAGame):
    """A registered game's widget is `class Nim(Board, game="nim")`, with nothing in it."""

    _game: ClassVar[str]

    scores: traitlets.Dict[str, int] = traitlets.Dict(
        read_only=True, help="Each player's score, by name."
    )
    hints_used: traitlets.Dict[str, int] = traitlets.Dict(read_only=True)
    winners: traitlets.List[str] = traitlets.List(
        read_only=True, help="Who won; empty until the game is over."
    )

    def __init__(
        self,
        players: Sequence[str | Bot] | None = None,
        *,
        seed: int | None = None,
        autosave: FilePath | LessonPart | None = None,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
        **options: Any,
    ) -> None:
        game = registry.game_named(self._game)
        table = Table(
            game(game.usual_players() if players is None else players, options), checked_seed(seed)
        )
        if hosting() or not isinstance(autosave, str | os.PathLike | None):
            from ..lessons.game import LessonGame  # a game alone need not wait for these
            from ..lessons.lesson import LessonPart, checked_part

            if part := checked_part(autosave if isinstance(autosave, LessonPart) else None):
                in_a_lesson = LessonGame(table, part, choosing=players is None)
                super().__init__(in_a_lesson, size, language, notation)
                return
        file = None if autosave is None else self._file(autosave)
        box = GameBox(Path(), given=options)
        super().__init__(
            GameActivity(table, choosing=players is None, autosave=file, box=box),
            size,
            language,
            notation,
        )

    @classmethod
    def load(
        cls,
        path: FilePath,
        *,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
    ) -> Self:
        """The game that `save` or `autosave` wrote, where it was left."""
        game, board = registry.game_named(cls._game), cls.__new__(cls)
        Widget.__init__(
            board, GameActivity.of(cls._file(path).load(), game), size, language, notation
        )
        return board

    def save(self, path: FilePath) -> None:
        """Write the game to a file. It replaces a saved game, but never any other file."""
        self._file(path).replace(self._activity.saved)

    def undo(self) -> None:
        """Take back the last move that a person made, and whatever followed from it."""
        self._activity.take_back()
        self._publish()

    @classmethod
    def _file(cls, path: object) -> Keeper[SavedGame]:
        return game_file(path, registry.game_named(cls._game), titled=registry.title_of)

    def _following(self) -> dict[str, Any]:
        table = self._activity.table
        view, names = table.view(), [player.name for player in table.game.players]
        return {
            "scores": dict(zip(names, table.game.scores(view), strict=True)),
            "hints_used": table.hints_used,
            "winners": [names[seat] for seat in table.game.winners(view)],
        }

    def __repr__(self) -> str:
        return with_scores(self._scene, self.scores)


class MinusPlusus(Board, game="minus_plusus"):
    """Minus-Plusus: roll the dice, and race to lay out a true equation.

    players: 1 to 10 names and Bots. Left out, the board asks who is playing.
    version: "original", "simplified" or "inequalities".
    dive_in: True for one roll, in which the longest statement wins.
    goal: the points that win; 20, or 15 in the simplified version.
    two_digit: whether one number must have two digits.
    seconds: the time in dive-in, 180; None for no clock.
    build_seconds: a caller's time to lay out, 45 in a race between people; None for no clock.
    pace: "slow" triples every clock and the bots' thinking; with "untimed", nothing hurries anyone.
    second_chance: whether a wrong caller may try again.
    dice: your own dice, such as ["1 2 3 4 + −", "5 6 7 8 + −", …].
    rolls: rolls that come first, such as ["1 2 3 4 5 6 7 + ×"].
    hints: False turns them off.
    seed: a whole number that makes the game repeatable.
    autosave: a file that keeps every move, and from which the game goes on.
    size: "large" for a projector.
    language, notation: such as "de", and the signs of a school that differs, such as "comma".
    """


class MathMaze(Board, game="math_maze"):
    """Math Maze: reach the answer with the cards in your hand, and be first to have none.

    players: 2 to 6 names and Bots. Left out, the board offers one child against a bot.
    version: "original", or our own "signed" (cards from −10 to 10) or "fractions".
    bar: "beginners", or its faces, such as "+ − × choice".
    operations: the signs that a solver may use, such as "+−".
    open_hands: True to show every hand, for teaching.
    red_first: True if the red card must come first in a problem.
    min_cards: 2 if a single card may not solve a problem.
    failed_solver_creates: True if a solver who draws a card then creates.
    max_turns: after so many turns, 200, the fewest cards win.
    green, red: your own decks, as lists of cards or as the number of each card.
    hands, reds, draws, rolls: a set deal: the hands, and the red cards, drawn cards and faces of
        the bar that come first.
    hints: False turns them off.
    seed, autosave, size, language, notation: as for every board.

    `scores` holds each player's number of cards, and `places` the places won so far.
    """

    places: traitlets.Dict[str, int] = traitlets.Dict(read_only=True)

    def _following(self) -> dict[str, Any]:
        table = self._activity.table
        places = {table.game.players[seat].name: n for seat, n in table.view().places.items()}
        return {**super()._following(), "places": places}


class MathEclipse(Board, game="math_eclipse"):
    """Math Eclipse: flip a card, roll its dice, and land further right than the other player.

    players: two names or Bots. Left out, the board asks who is playing.
    version: "original"; or one of our own, "subtraction" (hop left, and the lower number wins) or
        "signed" (add or subtract each signed die).
    cards: "all", "positive" or "negative".
    duels: how many duels a short game has; 1 for a single duel.
    guided: False for tokens that move by themselves.
    card_dice: your own dice, such as {**math_eclipse.CARD_DICE, -3: "2d8 then d4"}.
    deal: the cards of the first duels, such as [(-6, 2)].
    rolls: rolls that come first, such as [(3, 5), (3, 4), (1, 4)].
    hints: False turns them off.
    seed: a whole number that makes the game repeatable.
    autosave: a file that keeps every move, and from which the game goes on.
    size: "large" for a projector.
    language, notation: such as "de", and the signs of a school that differs, such as "comma".
    """
