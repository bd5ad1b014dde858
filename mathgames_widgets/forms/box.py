"""My box: a teacher enters the dice and cards of the real games."""

from functools import partial
from importlib import import_module
from pathlib import Path

from .. import registry
from ..language.phrases import _
from ..play.box import BOXES, Boxes, BoxRow, GameBox, Inventory, Packed, check_pieces
from ..play.game import GameType
from ..storage.shapes import Json
from .folder_form import FolderForm
from .form import Field, Section, bound, pressed


class BoxForm(FolderForm[Boxes]):
    title = _("My box")

    def __init__(self, home: Path) -> None:
        super().__init__(home, BOXES)
        self._games = [game for game in registry.games().values() if game.box]
        self._game = self._games[0]
        self._written: dict[GameType, Json] = {}
        """What was typed stays, whether or not it could be saved."""
        for game in self._games:
            self._fill(game, GameBox(home).options(game))

    def sections(self) -> dict[str, Section]:
        game, written = self._game, self._written[self._game]
        tabs = [
            Field(each.name, "tab", each.title, each is game, partial(self._turn_to, each))
            for each in self._games
        ]
        sections = {
            "games": Section("", tabs),
            "how": Section("", [Field("how", "words", _inventory(game).how)]),
        }
        for n, (heading, kind, entries) in enumerate(_inventory(game).rows(game.option_type())):
            fields = [bound(kind, label, written, key) for key, (label, __) in entries.items()]
            sections[f"{game.name} {n}"] = Section(heading, fields)
        buttons = [
            pressed("save", _("Save for {game}", game=game.title), self._save, main=True),
            pressed("usual", _("Fill in the stand-ins"), self._stand_ins),
        ]
        return sections | {"save": Section("", buttons + self.downloads())}

    def _turn_to(self, game: GameType) -> None:
        self._game = game

    def _fill(self, game: GameType, options: object) -> None:
        rows: list[BoxRow] = _inventory(game).rows(options)
        self._written[game] = {key: text for row in rows for key, (__, text) in row.entries.items()}

    def _stand_ins(self) -> None:
        self._fill(self._game, self._game.option_type())
        self.tell([_("These are our stand-ins. To go back to them, press Save.")])

    def _save(self) -> None:
        game, kept = self._game, self.kept()
        own = _inventory(game).read(self._written[game])
        check_pieces(game, own)
        others = [each for each in (kept.games if kept else ()) if each.game != game.name]
        self.keep(Boxes((*others, Packed(game.name, own))))
        self._fill(game, game.option_type(**own))
        says = _(
            "Saved. New games of {game}, the real table and the cut-outs now use these pieces. "
            "Saved games, lessons and homework stay as they are."
        )
        self.tell([says.fill(game=game.title), self.where])


def _inventory(game: GameType) -> Inventory:
    found: Inventory = import_module(game.box).INVENTORY
    return found
