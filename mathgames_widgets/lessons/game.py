"""A game in a lesson. Each pupil finds their own."""

from ..play.activity import GameActivity
from ..play.saved_game import SavedGame
from ..play.table import Table
from ..pupils.names import likeness
from ..storage.document import fingerprint
from ..storage.files import file_name
from ..storage.keeper import Keeper
from .lesson import LessonPart


class LessonGame(GameActivity):
    def __init__(self, table: Table, part: LessonPart, *, choosing: bool) -> None:
        super().__init__(table, choosing=choosing, kept=part.join(self))
        self._part, self._fresh = part, (table.copy(), choosing)
        self._signed()

    def _signed(self) -> None:
        table, choosing = self._fresh
        lesson, game, file = self._part.lesson, table.game, None
        if pupil := lesson._sign_in.name:
            # A game with other cards is another game.
            setting = fingerprint([[each.name for each in game.players], game.stored_options])
            stem = file_name(f"{lesson._name} ({self._part.name} {setting[:6]})")
            name = f"{stem} {game_file_end(pupil)}"
            file = Keeper(lesson._store, name, SavedGame, lambda saved: saved.table(type(game)))
        self._open(table.copy(), choosing, file)
        super()._signed()


def game_file_end(pupil: str) -> str:
    return f"{file_name(likeness(pupil))}.json"
