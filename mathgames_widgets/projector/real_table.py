"""The pieces on a real table are tapped in, and their answers come out one at a time."""

from collections.abc import Sequence
from functools import partial

from ..activity.activity import Visit
from ..activity.protocol import message
from ..activity.scene import button, choice
from ..arguments import one_of
from ..language.phrases import _
from ..play.box import NO_BOX, GameBox
from ..play.position import Slot
from ..play.projection import Boxed
from ..puzzles.wording import START_AGAIN
from .revealing import Reveal, Revealing
from .tool import VERSION, Tool, ToolScene, projected, projection, tabs


class RealTableScene(ToolScene):
    slots: Sequence[Slot]
    clearings: int


class RealTableTool(Tool):
    board = "real-table"
    title = _("Real table")
    rules = (
        _("Choose the game that is on your table, and tap in its pieces."),
        _("Press Done. The class sees the pieces, and no answer."),
        _("Press Show an answer. Next goes through its steps, and Next answer shows another."),
    )

    def __init__(self, game: object, box: GameBox = NO_BOX) -> None:
        super().__init__()
        self._box = box
        self.game = one_of("game", game, projected())
        self._version = "original"
        self._revealing: Revealing | None = None
        self._clearings = 0

    @message
    def choose(self, visit: Visit) -> None:
        self._revealing = None

    @message
    def clear(self, visit: Visit) -> None:
        self._revealing = None
        self._clearings += 1

    @message
    def reveal(self, visit: Visit, which: Reveal) -> None:
        if self._revealing:
            self._revealing.go(which)

    @message
    def pick(self, visit: Visit, option: str, value: str | float | bool | None) -> None:
        versions = projection(self.game).tapping.versions
        if option == "game" and not self._revealing:
            self.game = one_of("game", value, projected())
            if self._version not in projection(self.game).tapping.versions:
                self._version = "original"
        elif option == "version" and versions and not self._revealing:
            self._version = one_of("version", value, versions)

    @message
    def done(self, visit: Visit, what: list[str]) -> None:
        tapping, version = projection(self.game).tapping, self._version
        if len(what) == len(tapping.slots(version, self._boxed)) and not self._revealing:
            self._revealing = Revealing(tapping.read(what, version, self._boxed))

    @property
    def _boxed(self) -> Boxed:
        return partial(self._box.options, projected()[self.game])

    def _scene(self, visit: Visit) -> RealTableScene:
        tapping, clear = projection(self.game).tapping, button(START_AGAIN, "clear")
        if self._revealing:
            position = self._revealing.position
            scene = self._blank(position.question, position.tip, position.pieces, self.game)
            scene = self._revealing.on(scene, _("Show an answer"), main=True)
            scene["actions"] = [clear, button(_("Change"), "choose"), *scene["actions"]]
        else:
            versions = choice("version", VERSION, tapping.versions, self._version)
            scene = {
                **self._blank(
                    tapping.prompt, _("To take a piece back, tap it where it lies."), game=self.game
                ),
                "choosing": True,
                "tabs": tabs(projected()),
                "choices": [versions] if tapping.versions else [],
                "actions": [clear, button(_("Done"), "done", main=True, fill=True)],
            }
        slots = tapping.slots(self._version, self._boxed)
        return {**scene, "slots": slots, "clearings": self._clearings}
