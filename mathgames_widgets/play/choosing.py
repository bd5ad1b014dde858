"""Which game is on the table: the form for a new one, the games put aside, and the clock's rest."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from ..activity.activity import Viewer, Visit
from ..activity.protocol import message
from ..activity.scene import button
from ..errors import NOT_NOW, Refusal
from ..language.phrases import _
from ..pupils.activity import KeptActivity, Whose
from ..pupils.drafts import Drafts
from ..pupils.known import KnownPupils
from ..storage.keeper import Keeper
from ..storage.shapes import Json
from . import scene
from .box import NO_BOX, GameBox
from .game import AnyGame
from .keeping import KeptGame
from .players import BOT_LEVELS, COLOURS, Player, as_given, coloured, named
from .put_aside import unfinished
from .saved_game import SavedGame
from .table import Table

if TYPE_CHECKING:
    from ..pupils.sign_in import SignIn


class GameChooser(KeptActivity):
    """All of a game's board that is not play. The clock stops while its form or list is up."""

    def __init__(
        self,
        table: Table,
        *,
        choosing: bool = False,
        autosave: Keeper[SavedGame] | None = None,
        kept: tuple[SignIn, Drafts] | None = None,
        box: GameBox = NO_BOX,
    ) -> None:
        """A game belongs to its players. Only one in a lesson is `kept` under a pupil's name."""
        super().__init__(*(kept or (None, autosave and Drafts(autosave.store))))
        self.board = table.game.board
        self._box = box
        self._open(table, choosing, autosave)

    def _open(self, table: Table, choosing: bool, autosave: Keeper[SavedGame] | None) -> None:
        self._pattern = asked = table.game
        """What the new-game form starts from. The box's pieces go in only as a game begins."""
        filled, self._greeting = self._box.filled(asked)
        if filled is not asked:
            table = Table(filled, table.seed)
        self.kept = KeptGame(table, autosave)
        self._known = KnownPupils(self.kept.aside.store)
        self._known_names = self._known.names()
        self._choosing = self._listing = False
        self._left: float | None = None
        """What the clock had, when the form or the list of games came up and stopped it."""
        if self.kept.resume():
            self._resume_clock()
            found = self._box.emptied(self.table.game)
            if choosing and asked.options == asked.option_type():
                self._pattern = found
            elif asked.options != found.options or not (choosing or asked.players == found.players):
                self._greeting = scene.OTHER_GAME
        else:
            self._choosing = choosing
            if autosave and not (choosing or self._sign_in):
                self.kept.changed()  # its file is written at once, and not at the first move
            else:
                self.kept.sync()
        self._listing = choosing and (bool(self.kept.aside.games) or unfinished(self.table))

    @property
    def table(self) -> Table:
        return self.kept.table

    @property
    def saved(self) -> SavedGame:
        return self.kept.saved

    @message
    def start(self, visit: Visit, players: list[Player], options: Json) -> None:
        self._at_the_head(visit)
        offered = [choice["option"] for choice in self._pattern.choices]
        chosen = asdict(self._pattern.options) | {k: options[k] for k in offered if k in options}
        self._pattern = type(self._pattern)(as_given(players), chosen)
        self._start(visit, self._pattern)
        self._known.add(named(self._pattern.players).values())
        self._known_names = self._known.names()

    @message
    def other_games(self, visit: Visit) -> None:
        self._at_the_head(visit)
        self._stop_clock()
        self._listing = True
        self.kept.aside.look()

    @message
    def new_game(self, visit: Visit) -> None:
        self._at_the_head(visit)
        self._stop_clock()
        self._listing, self._choosing = False, True

    @message
    def go_on(self, visit: Visit, file: str = "") -> None:
        """With a game that was put aside, or else with the one on the table."""
        self._at_the_head(visit)
        if file:
            self.kept.go_on(file)
            self._pattern = self._box.emptied(self.table.game)
            self._moved_on(replaced=True)
            self._resume_clock()
        else:
            self.table.resume(self._left if self._paused else self._time_left())
            self._choosing = self._listing = False

    def rest(self, resting: bool) -> None:
        """For a host that pauses every screen: the clock goes on from where it stood."""
        if resting:
            self._stop_clock()
        elif not self._paused:
            self.table.resume(self._left)

    @property
    def _paused(self) -> bool:
        return self._choosing or self._listing

    def _time_left(self) -> float | None:
        return clock[0] if (clock := self.table.clock) else None

    def _stop_clock(self) -> None:
        if not self._paused:
            self._left = self._time_left()

    def _resume_clock(self) -> None:
        draft = self._draft(Viewer())
        self._left = draft.left if draft else None
        self.table.resume(self._left)

    def _whose(self, visit: Visit) -> Whose:
        whose = super()._whose(visit)
        if whose["asking"] or visit.viewer.seats is not None:
            return whose
        if self.kept.aside.games or (self._choosing and self.table.can_undo):
            whose["switches"] = [*whose["switches"], button(_("Other games"), "other_games")]
        if self._listing:
            whose["asking"] = self.kept.aside.listed(self.table)
        return whose

    def _at_the_head(self, visit: Visit) -> None:
        """What changes the game for every seat is for a screen that has them all."""
        if visit.viewer.seats is not None or self._nobody_yet(visit.viewer):
            raise Refusal(NOT_NOW)

    def _form(self) -> scene.NewGame:
        game = self._pattern
        return {
            "label": _("New game"),
            "players": coloured(game.players),
            "fewest": game.seats[0],
            "most": game.seats[-1],
            "names": {colour.title(): words for colour, words in COLOURS.items()},
            "known": self._known_names,
            "levels": BOT_LEVELS if game.has_bots() else {},
            "choices": [
                {**choice, "chosen": getattr(game.options, choice["option"])}
                for choice in game.choices
            ],
        }

    def _start(self, visit: Visit, game: AnyGame) -> None:
        filled, trouble = self._box.filled(game)
        self.kept.start(filled)
        self._moved_on(replaced=True)
        if trouble:
            self._tell(self._visit(visit.viewer), trouble)

    def _moved_on(self, *, replaced: bool = False) -> None:
        """After any change to the game, or once another game has `replaced` it."""
        self._choosing = self._listing = False

    def _catch_up(self, visit: Visit) -> None:
        file = self.kept.file
        told = file and file.both_kept
        if self.kept.sync():
            self._moved_on()
            self.kept.aside.look()
            self._tell(visit, scene.MOVED_ON)
        elif file and file.both_kept is not told:  # the warning at the top may be out of sight
            self.kept.jumps += 1
            self.kept.aside.look()
            self._tell(visit, file.both_kept)
