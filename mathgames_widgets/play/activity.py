"""A game as an activity: seats, the curtain, undo, new games and autosave."""

from __future__ import annotations

import uuid
from dataclasses import asdict, replace
from typing import Any

from ..activity.activity import Activity, Viewer, Visit
from ..activity.protocol import any_time, message
from ..activity.scene import button, grave
from ..chance import Chance
from ..errors import NOT_NOW, BadValue, Refusal
from ..language.phrases import Words, _, joined, listed
from ..storage.keeper import Keeper
from ..storage.shapes import Json
from . import scene
from .game import ANYONE, Game, Move, Sight
from .players import BOT_LEVELS, COLOURS, Player, as_given, coloured
from .saved_game import SavedGame
from .table import Table


class GameActivity(Activity):
    def __init__(
        self, table: Table, *, choosing: bool = False, autosave: Keeper[SavedGame] | None = None
    ) -> None:
        super().__init__()
        self.table, self.board = table, table.game.board
        self._pattern = table.game
        """What the new-game form starts from."""
        self._choosing = choosing
        self._autosave = autosave
        self._id = uuid.uuid4().hex[:8]
        self.saved = SavedGame.of(table, {})
        self._last_table: Table | None = None
        self._looking: dict[Viewer, int] = {}
        """Who has lifted a curtain. It is no part of the game, so Undo cannot uncover a hand."""
        self._jumps = 0
        """How often the game has been replaced or wound back, which makes every move late."""
        self._undos = 0
        self._just_undone = False
        if autosave:
            self._resume(autosave)

    @classmethod
    def of(cls, saved: SavedGame, game: type[Game[Any, Any, Any]]) -> GameActivity:
        activity = cls(saved.table(game))
        activity.saved = saved
        return activity

    @message
    def move(self, visit: Visit, by: int | str, kind: str, what: Any = None) -> None:
        seats = self._seats(visit.viewer)
        if by == ANYONE and (kind in self.table.game.for_everybody or not seats):
            self._at_the_head(visit)
        elif by != ANYONE and by not in seats:
            raise Refusal(NOT_NOW)
        self.table.play(Move(by, kind, what))
        self._changed()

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
        if self.table.wake():
            self._changed()

    @message
    def undo(self, visit: Visit) -> None:
        self._at_the_head(visit)
        self.take_back()

    @message
    def again(self, visit: Visit) -> None:
        if not (self._seats(visit.viewer) and self._game_scene(visit)["over"]):
            self._at_the_head(visit)
        self._start(self.table.game)

    @message
    def start(self, visit: Visit, players: list[Player], options: Json) -> None:
        self._at_the_head(visit)
        offered = [choice["option"] for choice in self._pattern.choices]
        chosen = asdict(self._pattern.options) | {k: options[k] for k in offered if k in options}
        self._pattern = type(self._pattern)(as_given(players), chosen)
        self._start(self._pattern)

    def take_back(self) -> None:
        """Take back the last move, or go back to the game that a new one replaced."""
        self._sync()
        if self.table.can_undo:
            self.table.undo()
        elif self._last_table:
            last, self._last_table = self._last_table, None
            self.table = Table(last.game, last.seed, last.moves)
        else:
            return
        self._undos += 1
        self._jumps += 1
        self._changed()
        self._just_undone = True

    def _at_the_head(self, visit: Visit) -> None:
        """What changes the game for every seat is for a screen that has them all."""
        if visit.viewer.seats is not None:
            raise Refusal(NOT_NOW)

    def _seats(self, viewer: Viewer) -> frozenset[int]:
        people = frozenset(n for n, player in enumerate(self.table.game.players) if not player.bot)
        return people if viewer.seats is None else people & viewer.seats

    def _moment(self, viewer: Viewer) -> object:
        moment = self.table.game.moment(self.table.state)
        return self._jumps, len(self.table.moves) if moment is None else moment

    def _game_scene(self, visit: Visit) -> Json:
        table, seats = self.table, self._seats(visit.viewer)
        looking = min(seats) if len(seats) == 1 else self._looking.get(visit.viewer)
        secret = table.game.secret(table.state)
        curtain: Json = {"curtain": False}
        pass_to: Words = ""
        if secret in seats and secret != looking:
            name = table.game.players[secret].name
            pass_to = _("Pass to {name}. No peeking!", name=name)
            lift = grave(button(_("I am {name}", name=name), "look", main=True))
            curtain = {"curtain": True, "prompt": pass_to, "tip": "", "actions": [lift]}
        drawn = table.game.scene(table.view(looking), Sight(seats, visit.asked, pass_to))
        # A game of the plain board need not know that there may be other screens.
        own = (*seats, ANYONE)
        actions = [each for each in drawn["actions"] if each["send"].get("by", ANYONE) in own]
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
        clock, head = table.clock, visit.viewer.seats is None
        frame: scene.Frame = {
            "title": game.title,
            "players": coloured(game.players),
            "can_undo": (table.can_undo or self._last_table is not None) if head else None,
            "undos": self._undos,
            "wake_in": table.wake_in,
            "clock": {"left": clock[0], "seconds": clock[1]} if clock else None,
            "warning": scene.warning(self._autosave),
            "curtain": drawn["curtain"],
            "choosing": self._choosing and head,
            "form": self._form() if head else None,
        }
        return {**drawn, **frame}

    def still(self, viewer: Viewer) -> str:
        drawn = self.scene(viewer)
        return scene.still(drawn, self.table.game.picture(drawn))

    def _form(self) -> scene.NewGame:
        game = self._pattern
        return {
            "label": _("New game"),
            "players": coloured(game.players),
            "fewest": game.seats[0],
            "most": game.seats[-1],
            "names": list(COLOURS.values()),
            "levels": BOT_LEVELS if game.has_bots() else {},
            "choices": [
                {**choice, "chosen": getattr(game.options, choice["option"])}
                for choice in game.choices
            ],
        }

    def _start(self, game: Game[Any, Any, Any]) -> None:
        seed = self.table.seed
        if self.table.can_undo:
            self._last_table = self.table
            seed = Chance(seed).stream("next game").pick(range(2**32))
        self.table = Table(game, seed)
        self._looking = {}
        self._jumps += 1
        self._changed()

    def _changed(self) -> None:
        edits = {**self.saved.edits, self._id: self.saved.edits.get(self._id, 0) + 1}
        self.saved = SavedGame.of(self.table, edits)
        self._moved_on()
        self._sync()

    def _moved_on(self) -> None:
        secret = self.table.game.secret(self.table.state)
        self._looking = {viewer: seat for viewer, seat in self._looking.items() if seat == secret}
        self._choosing = self._just_undone = False

    def _resume(self, autosave: Keeper[SavedGame]) -> None:
        asked, choosing = self.table.game, self._choosing
        try:
            saved = autosave.found()
        except BadValue:
            saved = None  # the warning will say why
        if saved is None:
            (self._sync if choosing else self._changed)()
            return
        self._take(saved)
        found = self.table.game
        if choosing and asked.options == asked.option_type():
            self._pattern = found
        elif asked.options != found.options or not (choosing or asked.players == found.players):
            self._greeting = _(
                "This is the saved game. It has other players or options than the code asks for. "
                "Press New game to use those."
            )

    def _catch_up(self, visit: Visit) -> None:
        file = self._autosave
        told = file and file.both_kept
        if self._sync():
            self._tell(visit, scene.MOVED_ON)
        elif file and file.both_kept is not told:  # the warning at the top may be out of sight
            self._jumps += 1
            self._tell(visit, file.both_kept)

    def _sync(self) -> bool:
        """Save, and take over whatever another board has added. Returns whether there was any."""
        ours = self.saved
        if self._autosave:
            self.saved = self._autosave.sync(ours, write=bool(ours.edits))
        if self.saved is ours or replace(self.saved, edits=ours.edits) == ours:
            return False
        self._take(self.saved)
        return True

    def _take(self, saved: SavedGame) -> None:
        self.saved, self.table = saved, saved.table(type(self.table.game))
        self._jumps += 1
        self._moved_on()
