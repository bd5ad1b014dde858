"""What the three tools' scenes share."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from ..activity import scene
from ..activity.activity import Stage
from ..play.game import Json
from .games import GAMES


class Easel(Stage):
    title: ClassVar[str]
    rules: ClassVar[list[str]]

    def _scene(self) -> Json:
        """`web/front/types.d.ts` gives the browser the same shapes."""
        drawn = {**_BLANK, **self._shown()}
        said = drawn.get("said") or [note["text"] for note in drawn["notes"]]
        said = said or [drawn["prompt"], *map(read_out, drawn["pieces"]), drawn["tip"]]
        drawn.pop("said", None)
        return {
            **drawn,
            "title": self.title,
            "rules": self.rules,
            "speech": " ".join(filter(None, said)),
        }

    @abstractmethod
    def _shown(self) -> Json:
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
