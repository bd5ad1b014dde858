"""A game as a document: players, options, seed and every move, those of chance included."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ..arguments import shown, whole_number
from ..chance import MAX_SEED
from ..errors import BadValue, Refusal
from ..language.phrases import Words, _, any_of
from ..storage.document import Damaged, Document, Parted, fingerprint, whole
from ..storage.keeper import Keeper
from ..storage.shapes import Json
from .game import GameType, Move
from .players import Player, as_given
from .table import Table

Titled = Callable[[str], Words]
"""Says what the game of this id is called."""


def _with_edits(stored: Json) -> Json:
    """Version 1 did not count its edits, so it stands for one, by a board of its own."""
    return {**stored, "edits": {fingerprint(stored): 1}}


@dataclass(frozen=True)
class SavedGame(Document):
    game: str
    players: tuple[Player, ...]
    options: Json
    seed: int
    edits: dict[str, int]
    """How many changes each board has made. Moves alone cannot tell an undo from an old copy."""
    moves: tuple[Move, ...]

    format = "mathgames saved game"
    other_format = _("It is not a saved game.")
    upgrades = (_with_edits,)
    most_bytes = 5_000_000

    @classmethod
    def of(cls, table: Table, edits: Mapping[str, int]) -> SavedGame:
        game, options = table.game, table.game.stored_options
        return cls(game.name, game.players, options, table.seed, dict(edits), tuple(table.moves))

    def merged(self, other: SavedGame) -> SavedGame:
        boards = {**self.edits, **other.edits}
        edits = {each: max(self.edits.get(each, 0), other.edits.get(each, 0)) for each in boards}
        if edits == other.edits:
            return other
        if edits == self.edits:
            return self
        # Each has changes of its own. They still agree, if one just went further.
        short, long = sorted((other, self), key=lambda copy: len(copy.moves))
        if short == replace(long, edits=short.edits, moves=long.moves[: len(short.moves)]):
            return replace(long, edits=edits)
        raise Parted(replace(self, edits=edits))

    def table(self, *games: GameType, titled: Titled = shown) -> Table:
        """Play it again through the rules, if it is one of these games. Raises BadValue."""
        if not (game := next((each for each in games if each.name == self.game), None)):
            says = _("It holds a game of {other}, not {title}.")
            raise BadValue(says.fill(other=titled(self.game), title=any_of(g.title for g in games)))
        if not self._played:
            with whole():
                seed = whole_number("seed", self.seed, -MAX_SEED, MAX_SEED)
                rules = game(as_given(self.players), self.options)
                try:
                    self._played.append(Table(rules, seed, self.moves))
                except Refusal as refusal:
                    broken = _("One of its moves breaks the rules: {why}", why=refusal.says)
                    raise Damaged(broken) from None
        return self._played[0].copy()

    @cached_property
    def _played(self) -> list[Table]:
        """Checking a file plays it through, and opening it need not do so again."""
        return []


def game_file(path: object, *games: GameType, titled: Titled = shown) -> Keeper[SavedGame]:
    """A file that holds, or is to hold, one of these games."""
    return Keeper.of_file(path, SavedGame, lambda saved: saved.table(*games, titled=titled))
