"""A saved game, turn by turn, with what was possible at each."""

import base64
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypedDict

from ..activity.activity import Visit
from ..activity.protocol import message
from ..activity.scene import Message, button, choice
from ..errors import BadValue
from ..language.phrases import Words, _, joined
from ..play import scene
from ..play.game import Sight
from ..play.players import ColouredPlayer, coloured
from ..play.saved_game import SavedGame, game_file
from ..play.scene import Seat
from ..play.table import Table
from ..registry import title_of
from ..storage.keeper import Unopenable
from ..storage.shapes import Json
from . import saved_games
from .revealing import Reveal, Revealing
from .tool import Tool, ToolScene, projected, projection, read_out

WHICH_GAME = _("Which game shall we look at?")
EXAMPLE = _("An example game")


class Done(TypedDict):
    seat: int
    text: Words
    right: bool | None


class GameOnOffer(TypedDict):
    name: Words
    about: Words
    send: Message


class ReplayScene(ToolScene):
    players: Sequence[ColouredPlayer]
    seats: Sequence[Seat]
    deeds: Sequence[Done]
    games: Sequence[GameOnOffer]
    most_bytes: int


class OpenGame:
    """One game, open at one turn."""

    def __init__(self, name: Words, table: Table) -> None:
        game = self.game = table.game
        self.turns = list(projection(game.name).turns(game.setting, table.steps()))
        if not self.turns:
            says = _("{file} has no finished turn yet, so there is nothing to replay.", file=name)
            raise BadValue(says)
        end = game.scene(table.view(), Sight(frozenset()))
        self.ending = end["prompt"] if end["over"] else _("The saved game stops here.")
        self.go_to(0)

    def go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.turns) - 1))
        self.revealing = Revealing(self.turns[self.place].position)


class ReplayTool(Tool):
    board = "replay"
    title = _("Replay")
    rules = (
        _("Choose a saved game. Replay only reads it."),
        _("Each turn shows the pieces, what the players did, and the scores after it."),
        _("Ask the class what else could have been done. Then press What was possible?"),
    )

    def __init__(self, path: object = None) -> None:
        super().__init__()
        self._folder = Path.cwd()
        self._saved = saved_games.near(self._folder) if path is None else []
        self.showing = None if path is None else _opened(path)

    @message
    def choose(self, visit: Visit) -> None:
        self.showing, self._saved = None, saved_games.near(self._folder)

    @message
    def open(self, visit: Visit, place: int) -> None:
        if not self.showing and 0 <= place < len(self._saved):
            self.showing = _opened(self._saved[place].path, self._saved[place].name)

    @message
    def example(self, visit: Visit, game: str) -> None:
        if not self.showing and game in projected():
            self.showing = OpenGame(EXAMPLE, saved_games.example(projected()[game]))

    @message
    def upload(self, visit: Visit, name: str, data: str) -> None:
        sent = b""
        with suppress(ValueError):
            sent = base64.b64decode(data)
        try:
            table = SavedGame.read(sent).table(*projected().values(), titled=title_of)
        except BadValue as error:
            raise Unopenable(name, error.says) from None
        self.showing = OpenGame(name, table)

    @message
    def pick(self, visit: Visit, option: str, value: int) -> None:
        if self.showing:
            self.showing.go_to(value)

    @message
    def step(self, visit: Visit, turns: int) -> None:
        if self.showing:
            self.showing.go_to(self.showing.place + turns)

    @message
    def reveal(self, visit: Visit, which: Reveal) -> None:
        if self.showing:
            self.showing.revealing.go(which)

    def _pictured(self, scene: Json) -> Words:
        """Which saved games lie about is nothing that a picture should depend on."""
        return super()._pictured(scene) if self.showing else WHICH_GAME

    def _scene(self, visit: Visit) -> ReplayScene:
        if self.showing:
            return self._turn_scene(self.showing)
        games: list[GameOnOffer] = [
            {
                "name": saved.name,
                "about": _about(saved),
                "send": Message({"do": "open", "place": n}),
            }
            for n, saved in enumerate(self._saved)
        ]
        examples: list[GameOnOffer] = [
            {"name": game.title, "about": EXAMPLE, "send": Message({"do": "example", "game": name})}
            for name, game in projected().items()
        ]
        none = (
            _("There is no saved game here yet."),
            _("Play a game and come back, or look at an example."),
        )
        return {
            **(self._blank(WHICH_GAME) if games else self._blank(*none)),
            "choosing": True,
            "actions": [button(_("Look again"), "choose")],
            "players": [],
            "seats": [],
            "deeds": [],
            "games": games or examples,
            "most_bytes": SavedGame.most_bytes,
        }

    def _turn_scene(self, showing: OpenGame) -> ReplayScene:
        game, place, count = showing.game, showing.place, len(showing.turns)
        turn, last = showing.turns[place], place + 1 == count
        position, view = turn.position, game.view(turn.after, None)
        deeds, tip = list(dict.fromkeys(turn.deeds)), showing.ending if last else position.tip
        said = [_("{line}.", line=turn.title), position.question, *map(read_out, position.pieces)]
        shown = self._blank(position.question, tip, position.pieces, game.name)
        shown["speech"] = joined(*said, *(deed.text for deed in deeds), tip)
        shown = showing.revealing.on(shown, _("What was possible?"), main=False)
        titles = {number: each.title for number, each in enumerate(showing.turns)}
        return {
            **shown,
            "badge": _("{game} · turn {n} of {count}", game=game.title, n=place + 1, count=count),
            "choices": [choice("place", _("Turn"), titles, place)],
            "actions": [
                *shown["actions"],
                *([button(_("Previous turn"), "step", turns=-1)] if place else []),
                *([] if last else [button(_("Next turn"), "step", turns=1, main=True)]),
            ],
            "players": coloured(game.players),
            "seats": [
                scene.seat(projection(game.name).score(score), active=seat in game.winners(view))
                for seat, score in enumerate(game.scores(view))
            ],
            "deeds": [{"seat": seat, "text": text, "right": right} for seat, text, right in deeds],
            "games": [],
            "most_bytes": SavedGame.most_bytes,
        }


def _opened(path: object, name: str = "") -> OpenGame:
    file = game_file(path, *projected().values(), titled=title_of)
    return OpenGame(name or file.name, file.load().table(*projected().values()))


def _about(saved: saved_games.FoundGame) -> Words:
    changed = datetime.fromtimestamp(saved.changed)
    says = _("{game} · {day} {time:%b %Y, %H:%M}", day=changed.day, time=changed)
    return says.fill(game=saved.title or _("Damaged"))
