"""What the tools share: messages come in, and a scene goes out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from ...arithmetic.errors import BadType, BadValue
from ...play import scene
from ...play.game import Json
from .games import GAMES


class Easel(ABC):
    title: ClassVar[str]
    rules: ClassVar[list[str]]

    def __init__(self) -> None:
        self.turn = 0
        """Counts every change, so that a late or double click can be told."""
        self._notice = ""
        self._refusals = 0

    def receive(self, message: Json) -> None:
        """Act on a message from a browser. One that is late or malformed is dropped."""
        if message.get("turn") != self.turn:
            return
        try:
            self._obey(message)
        except (BadValue, BadType) as refusal:
            self._notice = str(refusal)
            self._refusals += 1
        else:
            self._notice = ""
            self.turn += 1

    def scene(self) -> Json:
        """`web/front/types.d.ts` gives the browser the same shapes."""
        drawn = {**_BLANK, **self._scene()}
        said = drawn.get("said") or [note["text"] for note in drawn["notes"]]
        said = said or [drawn["prompt"], *map(read_out, drawn["pieces"]), drawn["tip"]]
        drawn.pop("said", None)
        return {
            **drawn,
            "title": self.title,
            "rules": self.rules,
            "speech": " ".join(filter(None, said)),
            "turn": self.turn,
            "notice": self._notice,
            "refusals": self._refusals,
        }

    @abstractmethod
    def _obey(self, message: Json) -> None: ...

    @abstractmethod
    def _scene(self) -> Json:
        """Whatever differs from a blank scene. `said` is spoken in place of its notes."""


_BLANK: Json = {
    "game": "",
    "badge": "",
    "tip": "",
    "choosing": False,
    "tabs": [],
    "choices": [],
    "pieces": [],
    "laid": [],
    "line": None,
    "notes": [],
    "actions": [],
}


def read_out(group: Json) -> str:
    return f"{group['label']} {', '.join(group['faces'])}.".strip()


def tabs(games: Iterable[str]) -> list[Json]:
    return [{"game": game, "label": GAMES[game].title} for game in games]


def choice(option: str, label: str, values: Mapping[Any, str], chosen: object) -> Json:
    return {**scene.choice(option, label, dict(values)), "chosen": chosen}
