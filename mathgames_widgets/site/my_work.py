"""One file takes a child's work to another device, or to the teacher's classbook."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from .. import registry
from ..classbook import handins
from ..classbook.handins import Remark
from ..errors import BadValue
from ..forms.form import Field, Form, Section, Upload, pressed
from ..homework.work import Work
from ..language.phrases import _, joined, listed
from ..lessons import lesson
from ..lessons.game import game_file_end
from ..lessons.work import LessonWork
from ..play.players import named
from ..play.put_aside import PutAside, unfinished
from ..play.saved_game import SavedGame, game_file
from ..practice.record import PracticeRecord, PracticeWorks
from ..pupils.known import KnownPupils
from ..pupils.names import likeness, words
from ..pupils.sign_in import NOBODY
from ..pupils.works import PupilsWork, W, Works
from ..puzzles.journal import Journal, Journals
from ..storage import files
from ..storage.keeper import Keeper
from ..storage.stores import FolderStore

GAMES, LESSONS, HOMEWORK = "notebooks", "lessons", "homework"
"""The folders in which each kind of page runs."""
PRACTICE = "my-practice.json"
IN_A_LESSON = f"{handins.GAMES}/lessons/"
"""In the file. Such a game is its pupil's by its name, whoever its players are."""
ONE_PUPILS = 2
"""The depth at which a pupil's zip lies in a class's, and so the limits that it is held to."""


class MyWorkForm(Form):
    title = _("My work")

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._known = KnownPupils(FolderStore(home))
        self._look()

    def sections(self) -> dict[str, Section]:
        about = _("Press your name to get one file. Give it to your teacher, or open it elsewhere.")
        about = about if self._names else _("Nobody has work on this device yet.")
        names = [pressed(name, name, partial(self._send, name)) for name in self._names]
        chooser = Field("file", "file", _("The file from your other device"), change=self._take)
        return {
            "out": Section(_("Take my work with me"), [Field("", "words", about), *names]),
            "in": Section(_("Bring my work here"), [chooser]),
        }

    def _look(self) -> None:
        self._files: dict[str, list[tuple[str, bytes]]] = {}
        spelt = {}
        for name, file, data in self._owned():
            self._files.setdefault(likeness(name), []).append((file, data))
            spelt[likeness(name)] = name
        spelt.pop(likeness(NOBODY), None)
        self._names = sorted(spelt.values(), key=words)

    def _owned(self) -> Iterator[tuple[str, str, bytes]]:
        for path in sorted(self.home.rglob("*.json")):
            file, data = path.relative_to(self.home).as_posix(), path.read_bytes()
            for each in handins.in_bytes(file, data):
                if isinstance(each, handins.HandIn) and each.work.begun:
                    yield each.work.name, file, data
            with suppress(BadValue):
                saved = SavedGame.read(data) if path.parent.name == GAMES else None
                if saved and unfinished(saved.table(*registry.games().values())):
                    for name in named(saved.players).values():
                        yield name, f"{handins.GAMES}/{path.name}", data
                if path.parent.name == lesson.FOLDER and SavedGame.read(data):
                    for name in self._known.names():
                        if path.name.endswith(f") {game_file_end(name)}"):
                            yield name, f"{IN_A_LESSON}{path.name}", data

    def _send(self, name: str) -> None:
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for file, data in self._files[likeness(name)]:
                archive.writestr(file, data)
        file = f"{files.file_name(str(_('{name} - maths', name=name)))}.zip"
        self.send_file(file, packed.getvalue())
        self.tell([_("Your work is in {file}, among your downloads.", file=file)])

    def _take(self, upload: Upload) -> None:
        """Copies merge, so it never matters which device has done more."""
        found = [*handins.in_bytes(*upload, depth=ONE_PUPILS - 1), *_games_in(*upload)]
        left = list({each.who: each.says for each in found if isinstance(each, Remark)}.values())
        works = [each.work for each in found if isinstance(each, handins.HandIn)]
        games = dict(each for each in found if isinstance(each, tuple))
        names = {work.name for work in works}
        names |= {name for saved in games.values() for name in named(saved.players).values()}
        if not (names or games):
            raise BadValue(joined(_("{file} has nobody’s work in it.", file=upload[0]), *left[:3]))
        for work in works:
            self._merge(work)
        for file, saved in games.items():
            if file.startswith(f"{upload[0]}/{IN_A_LESSON}"):
                store = FolderStore(self.home / LESSONS / lesson.FOLDER)
                Keeper(store, f"{files.file_name(Path(file).stem)}.json", SavedGame).sync(saved)
            else:
                self._put_aside(saved)
        self._known.add(work.name for work in works)
        self._look()
        whose = listed(sorted(names) or [upload[0]])
        self.tell([_("The work of {names} is here now.", names=whose), *left[:3]])

    def _merge(self, work: PupilsWork) -> None:
        if isinstance(work, Journal):
            Journals(self._known).add(work.name, work.evidence)
        elif isinstance(work, Work):
            Keeper(FolderStore(self.home / HOMEWORK), f"{work.file_stem}.json", Work).sync(work)
        elif isinstance(work, PracticeRecord):
            _pool(PracticeWorks(FolderStore(self.home / GAMES), PRACTICE), work)
        elif isinstance(work, LessonWork):
            store = FolderStore(self.home / LESSONS / lesson.FOLDER)
            _pool(Works(store, LessonWork, files.file_name(work.lesson)), work)

    def _put_aside(self, saved: SavedGame) -> None:
        """It joins the games to go on with, unless it is here already, as far or further."""
        game = registry.game_named(saved.game)
        file = game_file(self.home / GAMES / f"{game.name.replace('_', '-')}.json", game)
        aside = PutAside(file, game)
        for here in filter(None, (file.found(), *aside.games.values())):
            if (here.seed, here.moves[: len(saved.moves)]) == (saved.seed, saved.moves):
                return
        aside.add(saved)


def _pool(works: Works[W], work: W) -> None:
    works.gather()
    works.save(works.take(work))


def _games_in(name: str, data: bytes) -> Iterator[tuple[str, SavedGame] | Remark]:
    """One that is damaged is named, and keeps none of the rest out."""
    parts = handins.parts_of(name, io.BytesIO(data), ONE_PUPILS, lambda at: handins.GAMES in at[:1])
    for part in parts if data.startswith(handins.ZIP) else ():
        if isinstance(part, Remark):
            yield part
            continue
        try:
            saved = SavedGame.read(part[1])
            saved.table(*registry.games().values())
        except BadValue as error:
            yield Remark("damaged", part[0], error.says)
        else:
            yield part[0], saved
