"""A saved game, turn by turn, with what was possible at each."""

import base64
from datetime import datetime
from itertools import accumulate
from pathlib import Path

from ..activity import scene
from ..errors import BadValue
from ..play import players
from ..play.game import Json
from ..play.position import Step
from ..play.saving import MAX_BYTES, GameFile, opened
from ..play.table import Table
from . import saved_games, wording
from .games import FRONTS, GAMES
from .revealing import Revealing
from .tool import Easel, choice, read_out


class Showing:
    """One game, open at one turn."""

    def __init__(self, name: str, table: Table) -> None:
        self.name, self.game = name, table.game
        states = list(accumulate(table.moves, self.game.play, initial=self.game.start()))
        steps = map(Step, states, table.moves, states[1:])
        self.turns = list(FRONTS[self.game.name].turns(self.game, steps))
        if not self.turns:
            raise BadValue(wording.NOT_BEGUN.format(file=name))
        end = self.game.scene(table.view(), None)
        self._ending = end["prompt"] if end["over"] else wording.STOPS_HERE
        self.go_to(0)

    def go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.turns) - 1))
        self.revealing = Revealing(self.turns[self.place].position)

    def scene(self) -> Json:
        game, turn, count = self.game, self.turns[self.place], len(self.turns)
        view = game.view(turn.after, None)
        winners = game.winners(view)
        last = self.place + 1 == count
        shown = self.revealing.scene(first=wording.POSSIBLE, main=False)
        deeds = list(dict.fromkeys(turn.deeds))
        titles = {place: each.title for place, each in enumerate(self.turns)}
        tip = self._ending if last else shown["tip"]
        said = [f"{turn.title}.", shown["prompt"], *map(read_out, shown["pieces"])]
        return {
            "said": [] if "notes" in shown else [*said, *(deed.text for deed in deeds), tip],
            **shown,
            "game": game.name,
            "badge": f"{game.title} · {wording.TURN_OF.format(place=self.place + 1, count=count)}",
            "tip": tip,
            "choices": [choice("place", wording.TURN, titles, self.place)],
            "players": players.drawn(game.players),
            "seats": [
                scene.seat(FRONTS[game.name].score(score), active=seat in winners)
                for seat, score in enumerate(game.scores(view))
            ],
            "deeds": [deed._asdict() for deed in deeds],
            "actions": [
                *shown["actions"],
                *([scene.button(wording.PREVIOUS_TURN, "earlier")] if self.place else []),
                *([] if last else [scene.button(wording.NEXT_TURN, "later", main=True)]),
            ],
        }


class Replayer(Easel):
    title = wording.REPLAY
    rules = wording.REPLAY_RULES

    def __init__(self, path: object = None) -> None:
        super().__init__()
        self._folder = Path.cwd()
        self._saved: list[saved_games.Saved] = []
        self.showing: Showing | None = None
        if path is None:
            self._look()
        else:
            file = GameFile(path, *GAMES.values())
            self.showing = Showing(file.name, file.load())

    def _look(self) -> None:
        self.showing, self._saved = None, saved_games.near(self._folder)

    def _obey(self, message: Json) -> None:
        match message, self.showing:
            case {"do": "choose"}, _:
                self._look()
            case {"do": "open", "place": int(place)}, None if 0 <= place < len(self._saved):
                saved = self._saved[place]
                self.showing = Showing(saved.name, GameFile(saved.path, *GAMES.values()).load())
            case {"do": "example", "game": str(game)}, None if game in GAMES:
                self.showing = Showing(wording.EXAMPLE, saved_games.example(game))
            case {"do": "upload", "name": str(name), "data": str(data)}, None:
                self.showing = Showing(name, opened(name, _decoded(data), *GAMES.values()))
            case {"do": "set", "value": int(place)}, Showing() as showing:
                showing.go_to(place)
            case {"do": "earlier" | "later" as way}, Showing() as showing:
                showing.go_to(showing.place + (1 if way == "later" else -1))
            case {"do": do}, Showing() as showing:
                showing.revealing.obey(do)

    def _shown(self) -> Json:
        blank = {"players": [], "seats": [], "deeds": [], "shelf": [], "most_bytes": MAX_BYTES}
        if self.showing:
            return blank | self.showing.scene()
        games = [
            {
                "name": saved.name,
                "about": wording.saved(saved.title, datetime.fromtimestamp(saved.changed)),
                "send": {"do": "open", "place": place},
            }
            for place, saved in enumerate(self._saved)
        ]
        examples = [
            {"name": game.title, "about": wording.EXAMPLE, "send": {"do": "example", "game": name}}
            for name, game in GAMES.items()
        ]
        return {
            **blank,
            "choosing": True,
            "prompt": wording.WHICH_GAME if games else wording.NO_GAMES,
            "tip": "" if games else wording.NO_GAMES_TIP,
            "shelf": games or examples,
            "actions": [scene.button(wording.LOOK_AGAIN, "choose")],
        }


def _decoded(data: str) -> bytes:
    try:
        return base64.b64decode(data)
    except ValueError:
        return b""
