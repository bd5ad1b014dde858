"""Homework: a puzzle run over one sheet, with whose work it is, and every copy of it kept."""

from __future__ import annotations

from base64 import b64decode
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from ..activity.activity import Viewer, Visit
from ..activity.protocol import any_time, message
from ..activity.scene import button, note, texts
from ..arithmetic import drawing
from ..errors import NOT_NOW, BadValue, Refusal
from ..language.phrases import Words, _, joined, ngettext
from ..pupils.activity import Pick, Whose
from ..pupils.drafts import Drafts
from ..pupils.known import KnownPupils
from ..pupils.names import tidy
from ..pupils.sign_in import NOBODY, SignIn
from ..puzzles import wording
from ..puzzles.pieces import told
from ..puzzles.progress import Press, Progress
from ..puzzles.run import PuzzleRun, PuzzleScene, Run, what_next
from ..storage.document import Newer
from ..storage.stores import MemoryStore, Store
from .notebook import STILL
from .sheet import Sheet
from .work import MAX_MOVES, PressOnSheet, SheetWorks, Work

NEEDS_NEWER = _("Your earlier work needs a newer mathgames. It is safe. Tell your teacher.")
USUAL_TITLES: dict[str, Words] = {
    "Homework": _("Homework"),
    "Sample homework": _("Sample homework"),
}
Whereabouts = Literal["pupil", "either", "teacher"]
"""Who opens a notebook where this one lies."""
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


class HomeworkScene(PuzzleScene):
    title: Words
    badge: Words
    marks: list[Standing]
    finished: bool
    warning: Words
    copy: WorkCopy | None
    keeping: BrowserKeeping


@dataclass
class HomeworkRun(Run):
    work: Work | None = None
    """None for nobody's, until a name is given."""
    settled: bool = False
    """Whether the pupil has done anything here. Until then, found work may move them on."""

    def next_place(self, after: int) -> int | None:
        """The next puzzle still to do, going round to the first."""
        others = [*range(after + 1, len(self.progress)), *range(max(after, 0))]
        return next((each for each in others if not self.progress[each].done), None)


class HomeworkActivity(PuzzleRun[HomeworkRun]):
    """Work is kept in the store, and by the browser too. Whatever either holds is merged in."""

    board = "homework"

    def __init__(self, sheet: Sheet, store: Store, here: Whereabouts = "pupil") -> None:
        self.sheet, self._works, self._school = sheet, SheetWorks(store, sheet), sheet.school
        super().__init__(SignIn(self._works, KnownPupils(store), sheet.name), Drafts(store))
        begun = sheet.name and any(work.begun for work in self._works.every())
        self._here: Whereabouts = "pupil" if begun else here
        if here == "teacher":
            self._keep_nothing()
        self._receipts: dict[Viewer, float] = {}
        self._newer = False

    @message
    def trying(self, visit: Visit, teacher: bool) -> None:
        if self._here != "either" or visit.viewer.who:
            raise Refusal(NOT_NOW)
        self._here = "pupil"
        if teacher:
            self._keep_nothing()

    def _keep_nothing(self) -> None:
        """A teacher's own try must not go out with the notebook, or pass for a pupil's work."""
        self._here, self._works = "teacher", SheetWorks(MemoryStore(), self.sheet)
        name = self.sheet.name or NOBODY
        self._sign_in, self._drafts = SignIn(self._works, KnownPupils(MemoryStore()), name), None
        self._runs.clear()

    def _whose(self, visit: Visit) -> Whose:
        whose = super()._whose(visit)
        if self._here != "either" or visit.viewer.who:
            return whose
        teacher = button(_("I am the teacher, trying it"), "trying", teacher=True)
        if asking := whose["asking"]:
            asking["actions"] = [*asking["actions"], teacher]
        elif name := self.sheet.name:
            own = button(_("I am {name}", name=name), "trying", teacher=False)
            picks: list[Pick] = [{"action": own, "shown": name, "detail": ""}]
            whose["asking"] = {
                "prompt": _("Who are you?"),
                "tip": "",
                "picks": picks,
                "box": False,
                "actions": [teacher],
            }
        return whose

    def standing(self, viewer: Viewer) -> tuple[str, int]:
        """A name, and how many are done. Until one is given, that of the only work here."""
        run, begun = self.run(viewer), [work for work in self._works.every() if work.begun]
        if not run.work and len(begun) == 1:
            return begun[0].name, sum(each.done for each in begun[0].progress(self.sheet))
        return run.work.name if run.work else "", sum(each.done for each in run.progress)

    def _begin(self, who: str) -> HomeworkRun:
        run = HomeworkRun(self.sheet.begun_by(""))
        if who:
            self._show(run, self._works.take(Work.on(self.sheet, self.sheet.name or who)))
        return run

    @any_time
    def go(self, visit: Visit, to: int) -> None:
        run = self.run(visit.viewer)
        if not 0 <= to < len(run.progress):
            raise Refusal(NOT_NOW)
        run.place, run.settled = to, True

    @any_time
    def found(self, visit: Visit, works: list[str], receipt: float) -> None:
        """The browser's copies."""
        self._receipts[visit.viewer] = receipt
        for text in works if self._here != "teacher" else ():
            try:
                work = Work.read(text)
            except BadValue as error:
                self._newer |= isinstance(error, Newer)
                continue
            if self._may_add(visit.viewer, work):
                self._works.take(work)
        self._save()

    @any_time
    def bring(self, visit: Visit, name: str, data: str) -> None:
        """A file from Hand in, in base 64. A name that was typed today gives way to the file's."""
        work = None
        try:
            work = Work.read(b64decode(data))
        except Newer:
            raise Refusal(NEEDS_NEWER) from None
        except ValueError:
            pass
        if not (work and self._here != "teacher" and self._may_add(visit.viewer, work)):
            says = _("{file} is not your work on this homework. Choose the file from Hand in.")
            raise Refusal(says.fill(file=tidy(name[:200])))
        self._works.take(work)
        if self._sign_in and not (self._sign_in.fixed or visit.viewer.who):
            self._sign_in.sit(work.name)
        self._save()
        self._tell(visit, _("The work of {names} is here now.", names=work.name))

    def _may_add(self, viewer: Viewer, work: Work) -> bool:
        """Nobody whom the host has named adds to another pupil's work."""
        key = self._works.key
        return work.sheet == self.sheet.id and key(work.name) == key(viewer.who or work.name)

    def _onward(self, run: HomeworkRun) -> None:
        if (place := run.next_place(run.place)) is not None:
            run.place, run.settled = place, True

    def _admit(self, run: HomeworkRun) -> None:
        if run.work and len(run.work.moves) >= MAX_MOVES:
            raise Refusal(_("This homework is full. Press Hand in."))

    def _keep(self, run: HomeworkRun, press: Press) -> None:
        assert run.work
        move = PressOnSheet(press.at, run.place, press.kind, press.what)
        run.work, run.settled = replace(run.work, moves=(*run.work.moves, move)), True
        self._works.take(run.work)
        self._save()

    def _catch_up(self, visit: Visit) -> None:
        self._works.gather()
        self._save()

    def _save(self) -> None:
        for work in self._works.every():
            if work.begun:
                self._works.save(work)
        for run in self._runs.values():
            if run.work and (merged := self._works.of(run.work.name)) and merged != run.work:
                self._show(run, merged)

    def _show(self, run: HomeworkRun, work: Work) -> None:
        run.work, run.progress = work, work.progress(self.sheet)
        run.latest = work.moves[-1].at if work.moves else 0
        run.place = run.place if run.settled else run.next_place(-1) or 0

    def _scene(self, visit: Visit) -> HomeworkScene:
        run = self.run(visit.viewer)
        now, work, drawn = run.now, run.work, self._puzzle_scene(visit)
        done, count = sum(each.done for each in run.progress), len(run.progress)
        notes = [*drawn["notes"]]
        if done == count and not now.open:
            notes.append(note("good", _("You have done them all! Now press Hand in.")))
        tip, actions = _tip(now), [*drawn["actions"]]
        asked = [now.puzzle.asks, told(drawn["pieces"]), tip] if now.open else []
        if not now.open and run.next_place(run.place) is not None:
            actions.append(button(wording.NEXT_PUZZLE, "onward", main=True))
        copy: WorkCopy | None = None
        if work and self._here != "teacher":
            text = work.written().decode()
            copy = {
                "key": self._works.key(work.name),
                "file": f"{work.file_stem}.json",
                "text": text,
            }
        return {
            **drawn,
            "title": USUAL_TITLES.get(self.sheet.title, self.sheet.title),
            "badge": _("{done} of {count} done", done=done, count=count),
            "tip": tip or what_next([] if now.open else actions),
            "speech": joined(
                wording.WHICH_PUZZLE.fill(number=run.place + 1, count=count), *texts(notes), *asked
            ),
            "notes": notes,
            "actions": actions,
            "pupil": work.name if work else "",
            "marks": [_standing(each) for each in run.progress],
            "finished": done == count,
            "warning": self._warning(run),
            "copy": copy,
            "keeping": {
                "sheet": self.sheet.id,
                "receipt": self._receipts.get(visit.viewer),
                "paused": self._newer,
            },
        }

    def _warning(self, run: HomeworkRun) -> Words:
        name = run.work.name if run.work else ""
        if self._works.trouble(name):
            hand_in = _("Press Hand in now to keep a copy, and tell your teacher.")
            return joined(self._works.warning(name), hand_in)
        if self._here == "teacher":
            return _("This is the teacher's own try. Nothing is kept.")
        return NEEDS_NEWER if self._newer else self._works.warning(name)

    def still(self, viewer: Viewer) -> str:
        name = drawing.text(self.scene(viewer)["pupil"])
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
