"""A game as an activity: who may move, and what each screen is shown."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..activity.activity import Download, Viewer, Visit
from ..activity.bundle import fetched
from ..activity.protocol import any_time, message
from ..activity.scene import button, grave
from ..errors import NOT_NOW, Refusal
from ..language.phrases import Words, _, joined, listed
from ..pupils.known import KnownPupils
from ..storage.keeper import Keeper
from ..storage.shapes import Json
from ..storage.stores import FolderStore
from . import scene
from .choosing import GameChooser
from .game import ANYONE, GameType, Move, Sight
from .players import coloured, pupils_among
from .saved_game import SavedGame
from .table import Table

if TYPE_CHECKING:
    from .journal import GameJournal
    from .reviewing import ReviewActivity


class GameActivity(GameChooser):
    on_aside: Callable[[Viewer, Any], None] | None = None
    """As `on_attempt`, with the Evidence of an answer that counts towards no skill."""
    _undos = 0

    def _open(self, table: Table, choosing: bool, autosave: Keeper[SavedGame] | None) -> None:
        self._journal: GameJournal | None = None
        self._reviews: dict[Viewer, ReviewActivity] = {}
        self._looking: dict[Viewer, int] = {}
        """Who has lifted a curtain. It is no part of the game, so Undo cannot uncover a hand."""
        self._just_undone = False
        super()._open(table, choosing, autosave)
        self._pupils = self._known if autosave else KnownPupils(FolderStore(Path.cwd()))
        """Whose journals it feeds. A game that is not saved has no folder but the current one."""

    @classmethod
    def of(cls, saved: SavedGame, game: GameType) -> GameActivity:
        activity = cls(saved.table(game))
        activity.kept.saved = saved
        return activity

    @message
    def move(self, visit: Visit, by: int | str, kind: str, what: Any = None) -> None:
        seats = self._seats(visit.viewer)
        if by == ANYONE and (kind in self.table.game.for_everybody or not seats):
            self._at_the_head(visit)
        elif by != ANYONE and by not in seats:
            raise Refusal(NOT_NOW)
        table = self.table
        before, place = table.state, len(table.moves)
        with self._moving(visit.viewer):
            table.play(Move(by, kind, what))
        self._changed()
        if table.game.review and pupils_among(table.game.players, self._pupils.names()):
            self._game_journal().moved(table, before, place)
        if table.game.review and self.on_attempt:
            from .journal import aside_at, attempts_at

            for __, progress in attempts_at(table, before, place):
                self.on_attempt(visit.viewer, progress)
            if self.on_aside and (evidence := aside_at(table, before, place)):
                self.on_aside(visit.viewer, evidence)

    @message
    def review(self, visit: Visit) -> None:
        from .reviewing import ReviewActivity  # it loads only once one is opened

        viewer = visit.viewer
        if scene.REVIEW not in self._game_scene(visit)["actions"]:
            raise Refusal(NOT_NOW)
        if viewer not in self._reviews:
            seats = self._seats(viewer)
            self._reviews[viewer] = ReviewActivity(self.table, seats, self._game_journal())
        self._reviews[viewer].open()

    @any_time
    def review_board(self, visit: Visit) -> Download:
        return fetched("review")

    @any_time
    def in_review(self, visit: Visit, said: Any) -> None:
        """The review counts its own turns."""
        if review := self._review(visit.viewer):
            review.receive(said, visit.viewer)

    @message
    def ask(self, visit: Visit, about: str | int) -> None:
        visit.asked = about

    @message
    def look(self, visit: Visit) -> None:
        if (seat := self.table.game.secret(self.table.state)) in self._seats(visit.viewer):
            self._looking[visit.viewer] = seat
            self._just_undone = False

    @any_time
    def wake(self, visit: Visit, busy: bool = False) -> None:
        if busy and self._seats(visit.viewer):
            self.table.hold()
        if not self._paused and self.table.wake():
            self._changed()

    @message
    def undo(self, visit: Visit) -> None:
        self._at_the_head(visit)
        self.take_back()

    @message
    def again(self, visit: Visit) -> None:
        if not (self._seats(visit.viewer) and self._game_scene(visit)["over"]):
            self._at_the_head(visit)
        self._start(visit, self._box.emptied(self.table.game))

    def take_back(self) -> None:
        self.kept.sync()
        if not self.kept.can_undo:
            return
        table = self.table
        self.kept.undo()
        self._moved_on(replaced=self.table is not table)
        if self.table is not table:
            self._resume_clock()
        self._undos += 1
        self._just_undone = True

    def _game_journal(self) -> GameJournal:
        from .journal import GameJournal  # most games are of nobody known

        self._journal = self._journal or GameJournal(self._pupils)
        return self._journal

    def _review(self, viewer: Viewer) -> ReviewActivity | None:
        review = self._reviews.get(viewer)
        return review if review and review.showing else None

    def _laying_at(self, viewer: Viewer) -> object:
        table = self.table
        secret = table.game.secret(table.state)
        if self._paused or not table.moves or secret not in (None, self._looking_as(viewer)):
            return None
        return [self.saved.game, table.seed, len(table.moves), table.moves[-1].line.decode()]

    def _seats(self, viewer: Viewer) -> frozenset[int]:
        people = frozenset(n for n, player in enumerate(self.table.game.players) if not player.bot)
        return people if viewer.seats is None else people & viewer.seats

    def _looking_as(self, viewer: Viewer) -> int | None:
        seats = self._seats(viewer)
        return min(seats) if len(seats) == 1 else self._looking.get(viewer)

    def _moment(self, viewer: Viewer) -> object:
        moment = self.table.game.moment(self.table.state)
        return (
            self.who(viewer),
            self.kept.jumps,
            len(self.table.moves) if moment is None else moment,
        )

    def _game_scene(self, visit: Visit) -> Json:
        table, seats = self.table, self._seats(visit.viewer)
        looking = self._looking_as(visit.viewer)
        secret = table.game.secret(table.state)
        curtain: Json = {"curtain": False}
        pass_to: Words = ""
        if secret in seats and secret != looking:
            name = table.game.players[secret].called
            pass_to = _("Pass to {name}. No peeking!", name=name)
            lift = grave(button(_("I am {name}", name=name), "look", main=True))
            curtain = {"curtain": True, "prompt": pass_to, "tip": "", "actions": [lift]}
        drawn = table.game.scene(table.view(looking), Sight(seats, visit.asked, pass_to))
        # A game of the plain board need not know that there may be other screens.
        own = (*seats, ANYONE)
        actions = [each for each in drawn["actions"] if each["send"].get("by", ANYONE) in own]
        if drawn["over"] and seats and table.game.review:
            actions.insert(0, scene.REVIEW)
        return {**drawn, "actions": actions, **curtain}

    def _scene(self, visit: Visit) -> Json:
        table, game, drawn = self.table, self.table.game, self._game_scene(visit)
        for seat in game.winners(table.view()):
            drawn["seats"][seat]["active"] = True
        if drawn["over"] and (used := {name: n for name, n in table.hints_used.items() if n}):
            hints = _(
                "Hints used: {counts}.", counts=listed(scene.each_with([*used], [*used.values()]))
            )
            drawn |= {part: joined(drawn[part], hints) for part in ("tip", "speech")}
        if self._just_undone and visit.asked is None:
            drawn["speech"] = joined(_("Taken back."), drawn["speech"])
        clock, head = None if self._paused else table.clock, visit.viewer.seats is None
        review = self._review(visit.viewer)
        frame: scene.Frame = {
            **self._whose(visit),
            "title": game.title,
            "players": coloured(game.players),
            "can_undo": self.kept.can_undo if head else None,
            "undos": self._undos,
            "wake_in": None if self._paused else table.wake_in,
            "clock": {"left": clock[0], "seconds": clock[1]} if clock else None,
            "warning": scene.warning(self.kept.file),
            "curtain": drawn["curtain"],
            "choosing": self._choosing and head,
            "form": self._form() if head else None,
            "review": review.scene(visit.viewer) if review else None,
        }
        return {**drawn, **frame}

    def still(self, viewer: Viewer) -> str:
        drawn = self.scene(viewer)
        return scene.still(drawn, self.table.game.picture(drawn))

    def _changed(self) -> None:
        self.kept.changed()
        self._moved_on()

    def _moved_on(self, *, replaced: bool = False) -> None:
        super()._moved_on()
        secret = None if replaced else self.table.game.secret(self.table.state)
        self._looking = {viewer: seat for viewer, seat in self._looking.items() if seat == secret}
        self._reviews, self._just_undone = {}, False
