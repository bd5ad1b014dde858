"""Homework: a puzzle run over one sheet, with whose work it is, and every copy of it kept."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from ..activity.activity import Viewer, Visit
from ..activity.protocol import any_time, message
from ..activity.scene import button, note, texts
from ..arithmetic import drawing
from ..errors import NOT_NOW, BadValue, Refusal
from ..language.phrases import Words, _, joined, ngettext
from ..puzzles import wording
from ..puzzles.pieces import told
from ..puzzles.progress import Press, Progress
from ..puzzles.run import PuzzleRun, PuzzleScene, Run
from ..roster.names import MAX_NAME, likeness, may_be, tidy
from ..storage.document import Newer
from ..storage.keeper import Keeper, Unopenable
from ..storage.stores import MemoryStore, Store
from .sheet import Sheet
from .work import MAX_MOVES, PressOnSheet, Work

STILL = _("To begin, choose Run ▸ Run All Cells.")
Standing = Literal["right", "missed", "saved", ""]


class WorkCopy(TypedDict):
    """A pupil's work, as the text of its answers file."""

    key: str
    file: str
    text: str


class BrowserKeeping(TypedDict):
    """What the browser needs to keep its own copies, and to write over none before it is merged."""

    sheet: str
    receipt: float | None
    paused: bool
    alone: bool


class HomeworkScene(PuzzleScene):
    title: Words
    badge: Words
    own: bool
    """Whether the name is fixed, by the sheet or by the host."""
    name: str
    left: str
    names: list[str]
    marks: list[Standing]
    finished: bool
    warning: Words
    copy: WorkCopy | None
    keeping: BrowserKeeping


@dataclass
class HomeworkRun(Run):
    fixed_name: str = ""
    work: Work | None = None
    """None until they have given their name."""
    left: Work | None = None
    """That of whoever last pressed "Not you?"."""
    settled: bool = False
    """Whether the pupil has done anything here. Until then, found work may move them on."""
    receipt: float | None = None
    trouble: Words = ""

    def next_place(self, after: int) -> int | None:
        """The next puzzle still to do, going round to the first."""
        others = [*range(after + 1, len(self.progress)), *range(max(after, 0))]
        return next((each for each in others if not self.progress[each].done), None)


class HomeworkActivity(PuzzleRun[HomeworkRun]):
    """Work is kept in the store, and by the browser too. Whatever either holds is merged in."""

    board = "homework"

    def __init__(self, sheet: Sheet, store: Store) -> None:
        super().__init__()
        self.sheet, self._store = sheet, store
        self._files: dict[str, Keeper[Work]] = {}
        self._works: dict[str, Work] = {}
        self._newer = False
        self._take(self._stored())

    def _begin(self, who: str) -> HomeworkRun:
        run = HomeworkRun(self.sheet.begun_by(""), fixed_name=self.sheet.name or who)
        if run.fixed_name or len(self._works) == 1:
            self._sit(run, run.fixed_name or next(iter(self._works.values())).name)
        return run

    @message
    def name(self, visit: Visit, name: str, respell: bool = False) -> None:
        run = self._anybodys(visit)
        if len(name) > 10 * MAX_NAME or not 0 < len(name := tidy(name)) <= MAX_NAME:
            raise Refusal(_("Type your first name and your last name."))
        # The work is copied, so the old spelling's is still there if that was a mistake.
        if respell:
            if not (run.left and may_be(run.left.name, name)):
                raise Refusal(_("That is a different name. If it is yours, press Start."))
            self._take([replace(run.left, name=name)])
        self._sit(run, name)
        self._save(run)

    @message
    def leave(self, visit: Visit) -> None:
        run = self._anybodys(visit)
        run.left, run.work, run.place, run.progress = run.work, None, 0, self.sheet.begun_by("")

    @any_time
    def go(self, visit: Visit, to: int) -> None:
        run = self.run(visit.viewer)
        if not 0 <= to < len(run.progress):
            raise Refusal(NOT_NOW)
        run.place, run.settled = to, True

    @any_time
    def found(self, visit: Visit, works: list[str], receipt: float) -> None:
        """The browser's copies. The first is that of whoever was here last."""
        run, read = self.run(visit.viewer), []
        for text in works:
            try:
                read.append(Work.read(text))
            except BadValue as error:
                self._newer |= isinstance(error, Newer)
        read = [work for work in read if work.sheet == self.sheet.id]
        if run.fixed_name:  # nobody adds to another pupil's work
            read = [work for work in read if self._key(work.name) == self._key(run.fixed_name)]
        before, run.receipt = run.work, receipt
        self._take(read)
        if read and not run.settled and self._works[self._key(read[0].name)] != before:
            self._sit(run, run.fixed_name or read[0].name)
        self._save(run)

    def _anybodys(self, visit: Visit) -> HomeworkRun:
        run = self.run(visit.viewer)
        if run.fixed_name:
            raise Refusal(NOT_NOW)
        run.settled = True
        return run

    def _onward(self, run: HomeworkRun) -> None:
        if (place := run.next_place(run.place)) is not None:
            run.place, run.settled = place, True

    def _admit(self, run: HomeworkRun) -> None:
        if run.work is None:
            raise Refusal(NOT_NOW)
        if len(run.work.moves) >= MAX_MOVES:
            raise Refusal(_("This homework is full. Press Hand in."))

    def _keep(self, run: HomeworkRun, press: Press) -> None:
        assert run.work
        move = PressOnSheet(press.at, run.place, press.kind, press.what)
        run.work, run.settled = replace(run.work, moves=(*run.work.moves, move)), True
        self._take([run.work])
        self._save(run)

    def _catch_up(self, visit: Visit) -> None:
        self._take(self._stored())
        self._save(self.run(visit.viewer))

    def _key(self, name: str) -> str:
        return likeness(self.sheet.name or name)

    def _sit(self, run: HomeworkRun, name: str) -> None:
        self._show(run, self._works.setdefault(self._key(name), Work.on(self.sheet, name)))
        run.place = run.next_place(-1) or 0

    def _show(self, run: HomeworkRun, work: Work) -> None:
        run.work, run.progress = work, work.progress(self.sheet)
        run.latest = work.moves[-1].at if work.moves else 0

    def _take(self, works: Iterable[Work]) -> None:
        for work in works:
            key = self._key(work.name)
            merged = self._works[key] = self._works.get(key, work).merged(work)
            for run in self._runs.values():
                if run.work and self._key(run.work.name) == key and run.work != merged:
                    self._show(run, merged)

    def _file(self, name: str) -> Keeper[Work]:
        return self._files.setdefault(name, Keeper(self._store, name, Work))

    def _stored(self) -> Iterator[Work]:
        """All that can be read, a browser's downloaded "(1)" copies too."""
        for name in self._store.names():
            with suppress(Unopenable):
                ours = self.sheet.id in name and name.endswith(".json")
                if ours and (work := self._file(name).found()) and work.sheet == self.sheet.id:
                    yield work

    def _save(self, run: HomeworkRun) -> None:
        run.trouble = ""
        for key, work in self._works.items():
            if work.moves and (work == run.work or not run.fixed_name):
                file = self._file_for(work)
                file.sync(work)
                if run.work and key == self._key(run.work.name):
                    run.trouble = file.trouble

    def _file_for(self, work: Work) -> Keeper[Work]:
        """One that is damaged, or somebody else's, is left alone, and the next name is tried."""
        for number in range(1, 10):
            file = self._file(work.file_stem + f" ({number})" * (number > 1) + ".json")
            with suppress(Unopenable):
                there = file.found() or work
                if there.sheet == work.sheet and self._key(there.name) == self._key(work.name):
                    break
        return file

    def _scene(self, visit: Visit) -> HomeworkScene:
        run = self.run(visit.viewer)
        now, work, drawn = run.now, run.work, self._puzzle_scene(run)
        done, count = sum(each.done for each in run.progress), len(run.progress)
        notes = [*drawn["notes"]]
        if done == count and not now.open:
            notes.append(note("good", _("You have done them all! Now press Hand in.")))
        tip, actions = _tip(now), [*drawn["actions"]]
        asked = [now.puzzle.asks, told(drawn["pieces"]), tip] if now.open else []
        if not now.open and run.next_place(run.place) is not None:
            actions.append(button(wording.NEXT_PUZZLE, "onward", main=True))
        if work and not (run.fixed_name or run.settled):  # it may be another child who is here
            tip = _(
                "This is the work of {name}. If that is not you, press “Not you?”.", name=work.name
            )
        names = sorted(each.name for each in self._works.values() if each.moves)
        copy: WorkCopy | None = None
        if work:
            text = work.written().decode()
            copy = {"key": self._key(work.name), "file": f"{work.file_stem}.json", "text": text}
        return {
            **drawn,
            "title": self.sheet.title,
            "badge": _("{done} of {count} done", done=done, count=count),
            "tip": tip,
            "speech": joined(
                wording.WHICH_PUZZLE.fill(number=run.place + 1, count=count), *texts(notes), *asked
            ),
            "notes": notes,
            "actions": actions,
            "own": bool(run.fixed_name),
            "name": work.name if work else "",
            "names": [] if work else names,
            "left": run.left.name if run.left and run.left.moves else "",
            "marks": [_standing(each) for each in run.progress],
            "finished": done == count,
            "warning": self._warning(run),
            "copy": copy,
            "keeping": {
                "sheet": self.sheet.id,
                "receipt": run.receipt,
                "paused": self._newer,
                "alone": isinstance(self._store, MemoryStore),
            },
        }

    def _warning(self, run: HomeworkRun) -> Words:
        if run.trouble:
            hand_in = _("Press Hand in now to keep a copy, and tell your teacher.")
            return joined(_("Your work is not being saved."), run.trouble, hand_in)
        newer = _("Your earlier work needs a newer mathgames. It is safe. Tell your teacher.")
        return newer if self._newer else ""

    def still(self, viewer: Viewer) -> str:
        name = drawing.text(self.scene(viewer)["name"])
        heading = f"{drawing.line(self.sheet.title)} &nbsp; {name}"
        return drawing.card(heading, drawing.dice("?+?=?"), drawing.paragraph(STILL))


def _tip(now: Progress) -> Words:
    if not now.open:
        return ""
    left = int(now.tries_left)
    tries = ngettext("You have {n} try.", "You have {n} tries.", left)
    if now.attempts:
        tries = ngettext("You have {n} try left.", "You have {n} tries left.", left)
    saving = _("Press Check to save your answer.") if now.held and not now.puzzle.guess else ""
    return joined(now.puzzle.tip or saving, "" if now.held and left > 3 else tries)


def _standing(each: Progress) -> Standing:
    return "" if not each.done else "saved" if each.held else "right" if each.solved else "missed"
