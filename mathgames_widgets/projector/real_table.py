"""The pieces on a real table are tapped in, and their answers come out one at a time."""

from ..activity import scene
from ..arguments import one_of
from ..play.game import Json
from . import wording
from .games import FRONTS, GAMES
from .revealing import Revealing
from .tool import Easel, choice, tabs

ORIGINAL = "original"


class TableHelper(Easel):
    title = wording.REAL_TABLE
    rules = wording.REAL_TABLE_RULES

    def __init__(self, game: object) -> None:
        super().__init__()
        self.game = one_of("game", game, list(FRONTS))
        self._version = ORIGINAL
        self._revealing: Revealing | None = None
        self._clearings = 0

    def _obey(self, message: Json) -> None:
        tapping = FRONTS[self.game].tapping
        match message:
            case {"do": "choose"}:
                self._revealing = None
            case {"do": "clear"}:
                self._revealing = None
                self._clearings += 1
            case {"do": do} if self._revealing:
                self._revealing.obey(do)
            case {"do": "set", "option": "game", "value": game}:
                self.game = one_of("game", game, list(FRONTS))
            case {"do": "set", "option": "version", "value": version} if tapping.versions:
                self._version = one_of("version", version, list(tapping.versions))
            case {"do": "done", "what": list(texts)} if len(texts) == len(tapping.slots):
                self._revealing = Revealing(tapping.read(list(map(str, texts)), self._version))

    def _shown(self) -> Json:
        tapping = FRONTS[self.game].tapping
        clear = scene.button(wording.CLEAR, "clear")
        drawn = {
            "game": self.game,
            "badge": GAMES[self.game].title,
            "slots": tapping.slots,
            "clearings": self._clearings,
        }
        if self._revealing:
            shown = self._revealing.scene()
            change = scene.button(wording.CHANGE, "choose")
            return {**drawn, **shown, "actions": [clear, change, *shown["actions"]]}
        versions = choice("version", wording.VERSION, tapping.versions, self._version)
        return {
            **drawn,
            "choosing": True,
            "prompt": tapping.prompt,
            "tip": wording.TAKE_BACK,
            "tabs": tabs(FRONTS),
            "choices": [versions] if tapping.versions else [],
            "actions": [clear, scene.button(wording.DONE, "done", main=True, fill=True)],
        }
