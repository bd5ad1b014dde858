"""My box: the dice and cards of a teacher's real games, which take the place of our stand-ins."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..arguments import known_names
from ..errors import BadValue, PlainError
from ..language.phrases import Words, _
from ..storage.document import Document, Entry
from ..storage.keeper import Unopenable
from ..storage.nearby import Nearby
from ..storage.shapes import Json
from .game import AnyGame, GameType
from .players import as_given


class BoxRow(NamedTuple):
    """Things to fill in, which stand side by side on the form."""

    heading: Words
    kind: Literal["text", "number"]
    entries: Mapping[str, tuple[Words, str]]
    """By a key that no other row has: a label, and what is written there."""


class Inventory(NamedTuple):
    """What a game declares for the form."""

    how: Words
    rows: Callable[[Any], list[BoxRow]]
    """Takes the game's options."""
    read: Callable[[Mapping[str, str]], Json]
    """Takes what is written, by key, and gives some of the options. Raises BadValue."""


@dataclass(frozen=True)
class Packed(Entry):
    game: str
    options: Json


@dataclass(frozen=True)
class Boxes(Document):
    games: tuple[Packed, ...]

    format = "mathgames box"
    other_format = _("It does not hold a box's dice and cards.")
    most_bytes = 100_000

    def of(self, game: GameType) -> Json:
        return next((each.options for each in self.games if each.game == game.name), {})


BOXES = Nearby("mathgames-box.json", Boxes)


@dataclass(frozen=True)
class GameBox:
    """The one that holds for a folder. It is looked into afresh for each new game."""

    folder: Path | None = None
    given: Collection[str] = ()
    """The options that a notebook has set for itself."""

    def options(self, game: GameType, **chosen: Any) -> Any:
        return boxed(game, chosen, self._of(game))

    def filled(self, game: AnyGame) -> tuple[AnyGame, Words]:
        """With these pieces; or else as it was, and why. A set deal may need other cards."""
        if not (own := self._of(type(game))):
            return game, ""
        try:
            options = boxed(type(game), asdict(game.options), own)
            return type(game)(as_given(game.players), asdict(options)), ""
        except BadValue as error:
            says = _("This game has our own pieces, since those in My box will not do. {cause}")
            return game, says.fill(cause=error.says)

    def emptied(self, game: AnyGame) -> AnyGame:
        """As it was asked for, before this box or an earlier one filled it."""
        chosen, own = asdict(game.options), set(self._of(type(game)))
        for choice in game.choices:
            if chosen[choice["option"]] in [each["value"] for each in choice["values"]]:
                own.discard(choice["option"])
        if not own:
            return game
        try:
            return type(game)(as_given(game.players), {k: chosen[k] for k in chosen.keys() - own})
        except BadValue:  # its set deal needs its own cards
            return game

    def _of(self, game: GameType) -> Json:
        boxes = self.folder and BOXES.found(self.folder)
        own = boxes.of(game) if boxes else {}
        try:
            check_pieces(game, own)
        except BadValue as error:
            BOXES.warn(Unopenable(BOXES.name, error.says))
            return {}
        return {key: value for key, value in own.items() if key not in self.given}


NO_BOX = GameBox()


def boxed(game: GameType, chosen: Json, own: Json) -> Any:
    """The options. Only one that is our stand-in gives way, so a version keeps its own cards."""
    options, usual = asdict(game.option_type(**chosen)), asdict(game.option_type())
    return game.option_type(**chosen | {k: own[k] for k in own if options[k] == usual[k]})


def check_pieces(game: GameType, own: Json) -> None:
    """The game can be played with them, in every way that its board offers. Raises BadValue."""
    _check(game, json.dumps(own))


@lru_cache(16)
def _check(game: GameType, stored: str) -> None:
    if not (own := json.loads(stored)):
        return
    ways = ({each["option"]: way["value"]} for each in game.choices for way in each["values"])
    try:
        known_names(own, asdict(game.option_type()))
        for chosen in ({}, *ways):
            game(game.usual_players(), asdict(boxed(game, chosen, own)))
    except PlainError as error:
        raise BadValue(error.says) from None
