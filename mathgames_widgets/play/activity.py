"""The shared screen at a table: undo, new games, the curtain and autosave."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from ..activity import scene
from ..activity.activity import Stage
from ..chance import Chance
from ..errors import BadValue
from . import players, wording
from .game import Json, Move
from .saving import GameFile
from .table import Table


class Screen(Stage):
    def __init__(self, table: Table, *, choosing: bool, autosave: GameFile | None = None) -> None:
        super().__init__()
        self.table = table
        self.warning = ""
        """Why the game is not being saved."""
        self._pattern = table.game
        """What the new-game form starts from."""
        self._choosing = choosing
        self._autosave = autosave
        self._last_table: Table | None = None
        self._looking: int | None = None
        """Who has lifted the curtain. It is no part of the game, so Undo cannot uncover a hand."""
        self._question: Any = None
        self._undos = 0
        self._just_undone = False
        if self._catch_up():
            asked, found = table.game, self.table.game
            if asked.lifelong:
                if (asked.players, asked.options) != (found.players, found.options):
                    self.table = self.table.under(asked)
            elif choosing and asked.options == asked.option_type():
                self._pattern = found
            elif asked.options != found.options or not (choosing or asked.players == found.players):
                self._notice = wording.OTHER_SETTINGS
        elif not choosing:
            self._save()

    def receive(self, message: Json) -> None:
        if self._catch_up():
            self._notice = wording.MOVED_ON
        elif message.get("do") == "wake":
            if message.get("busy"):
                self.table.hold()
            if self.table.wake():
                self._changed()
        elif message.get("turn") == self.turn:
            with self._refusing():
                self._obey(message)

    def undo(self) -> None:
        """Take back the last move, or go back to the game that a new one replaced."""
        self._catch_up()
        if self.table.can_undo:
            self.table.undo()
        elif self._last_table:
            last, self._last_table = self._last_table, None
            self.table = Table(last.game, last.seed, last.moves)
        else:
            return
        self._undos += 1
        self._changed()
        self._just_undone = True

    def _scene(self) -> Json:
        table, game = self.table, self.table.game
        clock = table.clock
        view = table.view(self._looking)
        drawn = game.scene(view, self._question)
        for seat in game.winners(view):
            drawn["seats"][seat]["active"] = True
        if drawn["over"] and not game.lifelong and any(table.hints_used.values()):
            for part in ("tip", "speech"):
                drawn[part] = f"{drawn[part]} {wording.hints_used(table.hints_used)}".strip()
        if self._just_undone and self._question is None:
            drawn["speech"] = f"{wording.UNDONE} {drawn['speech']}"
        return {
            **drawn,
            **self._curtain(drawn),
            "title": game.title,
            "players": players.drawn(game.players),
            "can_undo": table.can_undo or self._last_table is not None,
            "lifelong": game.lifelong,
            "wake_in": table.wake_in,
            "clock": clock and {"left": clock[0], "seconds": clock[1]},
            "undos": self._undos,
            "warning": self.warning,
            "choosing": self._choosing,
            "form": self._form(),
        }

    def _obey(self, message: Json) -> None:
        match message:
            case {"do": "move", "by": int() | str() as by, "kind": str(kind)}:
                self.table.play(Move(by, kind, message.get("what")))
                self._changed()
            case {"do": "ask", "about": about}:
                self._question = about
            case {"do": "look"}:
                self._next_turn()
                self._looking = self.table.game.viewer(self.table.state)
            case {"do": "undo"}:
                self.undo()
            case {"do": "again"}:
                self._start(self.table.game)
            case {"do": "start", "players": list(seats), "options": dict(chosen)} if all(
                isinstance(seat, dict) and seat.keys() >= {"name", "bot"} for seat in seats
            ):
                options = asdict(self._pattern.options)
                for choice in self._pattern.choices:
                    name = choice["option"]
                    options[name] = chosen.get(name, options[name])
                self._pattern = type(self._pattern)(players.from_json(seats), options)
                self._start(self._pattern)

    def _start(self, game: Any) -> None:
        seed = self.table.seed
        if game.lifelong:
            self.table = self.table.under(game)
        elif self.table.can_undo:
            self._last_table = self.table
            self.table = Table(game, Chance(seed).stream("next game").pick(range(2**32)))
        else:
            self.table = Table(game, seed)
        self._looking = None
        self._changed()

    def _curtain(self, drawn: Json) -> Json:
        seat = self.table.game.viewer(self.table.state)
        if seat is None or seat == self._looking:
            return {"curtain": False}
        name = self.table.game.players[seat].name
        prompt = wording.PASS_TO.format(name=name)
        actions = [scene.button(wording.I_AM.format(name=name), "look", main=True)]
        speech = drawn["speech"].removesuffix(drawn["prompt"]) + prompt
        return {"curtain": True, "prompt": prompt, "speech": speech, "tip": "", "actions": actions}

    def _form(self) -> Json:
        game = self._pattern
        return {
            "players": [asdict(player) for player in game.players],
            "fewest": game.seats[0],
            "most": game.seats[-1],
            "names": list(wording.COLOURS.values()),
            "levels": {} if game.lifelong else wording.LEVELS,
            "choices": [
                {**choice, "chosen": getattr(game.options, choice["option"])}
                for choice in game.choices
            ],
        }

    def _next_turn(self) -> None:
        super()._next_turn()
        self._choosing = False
        if self._looking != self.table.game.viewer(self.table.state):
            self._looking = None
        self._question = None
        self._just_undone = False

    def _changed(self) -> None:
        self._next_turn()
        self._save()

    def _save(self) -> None:
        if self._autosave:
            try:
                self._autosave.save(self.table)
                self.warning = ""
            except BadValue as error:
                self.warning = wording.NOT_SAVING.format(cause=error)

    def _catch_up(self) -> bool:
        """Take over the saved game if another board has moved it on, rather than undo its work."""
        try:
            table = self._autosave.news() if self._autosave else None
        except BadValue as error:
            self.warning = wording.NOT_SAVING.format(cause=error)
            return False
        if table:
            self.table = table
            self.warning = ""
            self._next_turn()
        return table is not None
