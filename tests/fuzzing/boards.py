"""Every board that saves itself, games and Practice alike, as the trials need them."""

import json

from mathgames_widgets import Practice
from mathgames_widgets.activity.activity import Viewer
from mathgames_widgets.play.activity import GameActivity
from mathgames_widgets.play.saved_game import SavedGame, game_file
from mathgames_widgets.practice.activity import PracticeActivity
from mathgames_widgets.practice.options import PracticeOptions
from mathgames_widgets.practice.record import PracticeRecord, PracticeWorks
from mathgames_widgets.registry import kinds
from mathgames_widgets.storage.document import whole
from mathgames_widgets.storage.stores import FolderStore
from tests.play.playing import PLAYERS, Playing
from tests.sitting import Screen


class GameBoard:
    entries = "moves"

    def __init__(self, player, players, options):
        self.widget, self.offers, self.fill = player.BOARD, player.offers, player.fill
        self._game, self._players, self._options = player.GAME, players, options

    def screen(self, seed, path=None):
        screen = Playing(self._game, self._players, seed, **self._options)
        if path:
            file = game_file(path, self._game)
            screen.activity = GameActivity(screen.activity.table, autosave=file)
        return screen

    def opened(self, data):
        return GameActivity.of(SavedGame.read(data), self._game)

    def document(self, activity):
        return activity.saved

    def done(self, activity):
        """What its file must list."""
        moves = activity.table.moves
        return [{"by": move.by, "kind": move.kind, "what": move.what} for move in moves]

    def state(self, activity):
        return activity.table.state


class PracticeBoard:
    entries, widget = "puzzles", Practice

    def __init__(self, **options):
        self._options = PracticeOptions(**options).stored()

    def screen(self, seed, path=None):
        record = PracticeRecord("Ann", self._options, seed, ())
        works = path and PracticeWorks(FolderStore(path.parent), path.name)
        screen = Screen(PracticeActivity(record, works))
        screen.time = 0  # nothing in Practice waits for it
        return screen

    def offers(self, scene):
        """A choice is tapped, and has no Check."""
        return [{**scene["answer"], "main": True, "fill": True}] * scene["open"]

    def fill(self, screen, move, chance):
        right = screen.activity.run(screen.viewer).now.puzzle.answer
        return chance.choice([right, right, "7", "1 + 1 = 2", ""])

    def opened(self, data):
        return whole()(PracticeActivity)(PracticeRecord.read(data))

    def document(self, activity):
        return activity.run(Viewer()).record

    def done(self, activity):
        return json.loads(json.dumps(self.document(activity).stored()["puzzles"]))

    def state(self, activity):
        run = activity.run(Viewer())
        return run.progress, run.levels, run.options, run.hints_used


BOARDS = [
    *(GameBoard(player, *table) for player in PLAYERS for table in player.TABLES),
    *(PracticeBoard(kinds=[kind], level=1 + n % 5) for n, kind in enumerate(kinds())),
    PracticeBoard(skills="all", level=4),
]
