"""What the three tools for the projector share."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import ClassVar

from .. import registry
from ..activity.activity import Activity, Viewer, Visit
from ..activity.scene import Choice, Heading, Labelled, Panel, labelled
from ..arithmetic import drawing
from ..language.phrases import Maths, Words, _, commas, joined
from ..play.game import GameType
from ..play.position import DuelLine, Group
from ..play.projection import Projection
from ..storage.shapes import Json

VERSION = _("Version")


class ToolScene(Panel, Heading):
    game: str
    choosing: bool
    steered: bool
    """Whether this screen may choose something else."""
    tabs: Sequence[Labelled]
    choices: Sequence[Choice]
    pieces: Sequence[Group]
    laid: Sequence[Group]
    line: DuelLine | None


class Tool(Activity):
    """It has one state for the whole room."""

    title: ClassVar[Words]
    rules: ClassVar[Sequence[Words]]

    @abstractmethod
    def _scene(self, visit: Visit) -> ToolScene: ...

    def _blank(
        self, prompt: Words, tip: Words = "", pieces: Sequence[Group] = (), game: str = ""
    ) -> ToolScene:
        return {
            "title": self.title,
            "rules": self.rules,
            "game": game,
            "badge": registry.game_named(game).title if game else "",
            "prompt": prompt,
            "tip": tip,
            "speech": joined(prompt, *map(read_out, pieces), tip),
            "pieces": pieces,
            "choosing": False,
            "steered": True,
            "tabs": [],
            "choices": [],
            "laid": [],
            "line": None,
            "notes": [],
            "actions": [],
        }

    def _pictured(self, scene: Json) -> Words:
        """The prompt of the still."""
        return str(scene["prompt"])

    def still(self, viewer: Viewer) -> str:
        scene = self.scene(viewer)
        faces = [face or "?" for group in scene["pieces"] for face in group["faces"]]
        return drawing.card(
            f"{drawing.line(scene['title'])} &nbsp; {drawing.text(scene['badge'])}",
            drawing.dice(faces or "?" * 7),
            drawing.paragraph(self._pictured(scene)),
            drawing.paragraph(_("This is a picture. To use it, choose Run ▸ Run All Cells.")),
        )

    def __repr__(self) -> str:
        scene = self.scene(Viewer())
        return f"<{': '.join(filter(None, [scene['title'], scene['badge']]))}>"


def projected() -> dict[str, GameType]:
    """The games that come to the projector."""
    return {name: game for name, game in registry.games().items() if game.projector}


def projection(game: str) -> Projection:
    found: Projection = import_module(projected()[game].projector).PROJECTION
    return found


def read_out(group: Group) -> Words:
    return joined(group["label"], _("{faces}.", faces=commas(map(Maths, group["faces"]))))


def tabs(games: Iterable[str]) -> list[Labelled]:
    return labelled({game: registry.game_named(game).title for game in games})
