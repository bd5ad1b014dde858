"""A pupil's desk: who is at it, their moves, and keeping every copy of their work."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..activity.activity import Stage
from ..arithmetic.symbols import MAX_CHARACTERS
from ..errors import BadValue
from ..play.game import Json, Refusal
from ..play.wording import NOT_NOW
from ..roster.names import MAX_NAME, likeness, may_be, tidy
from ..storage import document as formats
from . import scene, wording
from .progress import replay
from .sheet import Sheet
from .shelf import Shelf, answers_file
from .work import KINDS, MAX_MOVES, Work, read_work


class Desk(Stage):
    """Work is kept on the shelf, and by the browser too. Whatever either finds is merged in."""

    def __init__(self, sheet: Sheet, shelf: Shelf | None) -> None:
        super().__init__()
        self.sheet = sheet
        self._shelf = shelf
        self._works: dict[str, Work] = {}
        self._who = ""
        """The key of the pupil's work; none until they have given their name."""
        self._left: Work | None = None
        """That of whoever last pressed "Not you?"."""
        self._settled = False
        """Whether the pupil has done anything here. Until then, found work may move them on."""
        self._place = 0
        self._warning = ""
        self._found: object = None
        self._newer = False
        self.progress = replay(sheet, ())
        self._take(shelf.works() if shelf else ())
        if sheet.name or len(self._works) == 1:
            self._sit(sheet.name or next(iter(self._works.values())).name)

    @property
    def work(self) -> Work | None:
        return self._works.get(self._who)

    def receive(self, message: Json) -> None:
        in_time = message.get("turn") == self.turn
        self._take(self._shelf.works() if self._shelf else ())
        match message:
            case {"do": "found", "works": list(texts), "receipt": int() | float() as receipt}:
                self._take_from_browser(texts)
                self._found = receipt
            case _ if in_time:
                self._settled = True
                with self._refusing():
                    self._obey(message)
                    self._next_turn()
        self._keep()

    def _scene(self) -> Json:
        work = self.work
        copy = work and {"key": self._who, "file": answers_file(work), "text": work.written()}
        drawn = scene.drawn(self.sheet, self.progress, self._place)
        if work and not (self.sheet.name or self._settled):  # it may be another child who is here
            drawn["tip"] = wording.WELCOME_BACK.format(name=work.name)
        return {
            **drawn,
            "warning": self._warning or wording.NEWER * self._newer,
            "name": work.name if work else "",
            "names": []
            if work
            else sorted(each.name for each in self._works.values() if each.moves),
            "left": self._left.name if self._left and self._left.moves else "",
            "copy": copy,
            "keeping": {
                "sheet": self.sheet.id,
                "receipt": self._found,
                "paused": self._newer,
                "alone": self._shelf is None,
            },
        }

    def _obey(self, message: Json) -> None:
        match message:
            case {"do": "name", "name": str(name)} if not self.sheet.name:
                if len(name) > 10 * MAX_NAME or not 0 < len(tidy(name)) <= MAX_NAME:
                    raise Refusal(wording.TYPE_YOUR_NAME)
                if message.get("respell"):
                    self._respell(tidy(name))
                self._sit(tidy(name))
            case {"do": "leave"} if not self.sheet.name:
                self._left = self.work
                self._who, self._place, self.progress = "", 0, replay(self.sheet, ())
            case {"do": "go", "to": int(place)} if 0 <= place < len(self.progress):
                self._place = int(place)
            case {"do": "move", "kind": str(kind)} if self.work and kind in KINDS:
                self._move(self.work, kind, message.get("what") or "")
            case _:
                raise Refusal(NOT_NOW)

    def _move(self, work: Work, kind: str, what: object) -> None:
        if not isinstance(what, str):
            raise Refusal(NOT_NOW)
        if len(what) > MAX_CHARACTERS:
            raise Refusal(wording.TOO_LONG)
        if len(work.moves) >= MAX_MOVES:
            raise Refusal(wording.FULL)
        what = formats.text_of(what, MAX_CHARACTERS)
        self.progress[self._place] = self.progress[self._place].after(kind, what)
        self._works[self._who] = work.after(time.time(), self._place, kind, what)

    def _respell(self, name: str) -> None:
        """The work is copied, so that the old spelling's is still there if this was a mistake."""
        if not (self._left and may_be(self._left.name, name)):
            raise Refusal(wording.ANOTHER_NAME)
        copy = replace(self._left, name=name)
        self._works[self._key(name)] = copy.merged(self._works.get(self._key(name), copy))

    def _key(self, name: str) -> str:
        return likeness(self.sheet.name or name)

    def _sit(self, name: str) -> None:
        self._who = self._key(name)
        work = self._works.setdefault(self._who, Work.on(self.sheet, name))
        self.progress = replay(self.sheet, work.moves)
        self._place = scene.next_place(self.progress, -1) or 0

    def _take(self, works: Iterable[Work]) -> None:
        before = self.work
        for work in works:
            key = self._key(work.name)
            self._works[key] = self._works.get(key, work).merged(work)
        if self.work and self.work != before:
            self.progress = replay(self.sheet, self.work.moves)
            self._next_turn()

    def _take_from_browser(self, texts: Sequence[object]) -> None:
        """The first is that of whoever was here last."""
        works = []
        for text in texts:
            try:
                works.append(read_work(formats.parse(str(text))))
            except BadValue as error:
                self._newer |= isinstance(error, formats.Newer)
        works = [work for work in works if work.sheet == self.sheet.id]
        before = self.work
        self._take(works)
        if works and not self._settled and self._works[self._key(works[0].name)] != before:
            self._sit(works[0].name)
            self._next_turn()

    def _keep(self) -> None:
        self._warning = ""
        for work in self._works.values():
            try:
                if self._shelf and work.moves:
                    self._shelf.keep(work)
            except OSError as error:
                if work is self.work:
                    self._warning = wording.NOT_SAVED.format(cause=error.strerror)
