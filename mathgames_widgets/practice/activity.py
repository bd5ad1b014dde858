"""Practice: a puzzle run whose next puzzle is chosen to suit the child, and how they are doing."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypedDict

from .. import arguments
from ..activity.activity import Viewer, Visit
from ..activity.protocol import message
from ..activity.scene import Action, button, grave, question
from ..arithmetic import drawing, slips
from ..chance import Chance
from ..errors import NOT_NOW, BadValue, Refusal
from ..language.phrases import Maths, Words, _, joined, listed, ngettext
from ..play import scene
from ..play.players import Player, coloured
from ..pupils.activity import Whose
from ..pupils.drafts import Drafts
from ..pupils.known import KnownPupils
from ..pupils.names import likeness
from ..pupils.sign_in import NOBODY, SignIn
from ..puzzles import wording
from ..puzzles.evidence import Evidence
from ..puzzles.progress import Press, Progress
from ..puzzles.run import PuzzleRun, PuzzleScene, what_next
from ..storage.document import timestamp
from ..storage.shapes import Json
from . import choosing, tiles
from .options import PracticeOptions
from .record import PracticeRecord, PracticeWorks
from .run import PracticeRun, title_of

RULES = [
    _("Solve each puzzle. You can try as often as you like."),
    _("Right first time earns a star. One hint is free."),
    _("Stuck? Press Skip to see the answer."),
    _("The puzzles get harder or easier to suit you."),
]
Star = Literal["star", "solved", "skipped", "now", ""]


class SkillRow(TypedDict):
    skill: Words
    score: Words
    share: float


class PracticeScene(PuzzleScene, scene.GameScene, scene.Frame):
    marks: list[Star]
    summary: list[SkillRow]
    map: tiles.SkillMap | None


class PracticeActivity(PuzzleRun[PracticeRun]):
    """`record` is what a pupil with none begins from. With `works`, the board asks who is here."""

    board = "practice"
    skip_label = _("Skip")

    def __init__(self, record: PracticeRecord, works: PracticeWorks | None = None) -> None:
        arguments.known_names(record.options, PracticeOptions.__match_args__)
        self._options = PracticeOptions(**record.options)
        self._record, self._works = record, works
        self._disowned: set[str] = set()
        """Who has said that the work with no name is not theirs."""
        if not works:
            super().__init__()
            return
        name = "" if record.name == NOBODY else record.name
        super().__init__(SignIn(works, KnownPupils(works.store), name), Drafts(works.store))

    def _begin(self, who: str) -> PracticeRun:
        record, works = self._record, self._works
        nameless = self._nameless(who)
        # There is nothing to ask if it is blank, or if the code has said whose it is.
        if works and nameless and (record.name != NOBODY or not nameless.begun):
            with suppress(BadValue):
                works.hand_over(nameless, who)
        if works and not who:  # for the widget's traits and `save`, while it asks who is here
            record, works = works.of_the_first() or record, None
        elif works and (own := works.of(who)):
            record = own
        elif who:
            first = works is not None and not works.every()
            seed = record.seed if first else Chance(record.seed).stream(who).seed()
            record = replace(record, name=who, seed=seed, band=0, puzzles=())
        options = self._options
        if record.band and options.skills and not options.named:
            options = replace(options, level=record.band)
        run = PracticeRun(record=record, options=options, works=works)
        run.journal = lambda: self._elsewhere(who)
        run.choose(options)
        run.sync()
        if self._works and not (who or self._works.has_a_first()):
            self._works.save(run.record)  # so that `load` finds the file that `autosave` named
        return run

    def _elsewhere(self, who: str) -> Sequence[Evidence]:
        return self._journals.of(who) if self._journals else ()

    def _nameless(self, who: str) -> PracticeRecord | None:
        """Work that was kept with no name, if it may be theirs."""
        if not (self._works and self._works.of(NOBODY) and who) or likeness(who) in self._disowned:
            return None
        own, first = self._works.of(who), self._works.of_the_first()
        return first if first and first.name == NOBODY and not (own and own.begun) else None

    def who(self, viewer: Viewer) -> str:
        """Nobody, until they have said whether the work with no name is theirs."""
        return "" if self._to_claim(viewer) else super().who(viewer)

    def _to_claim(self, viewer: Viewer) -> PracticeRecord | None:
        anybodys = self._sign_in and not (self._sign_in.fixed or viewer.who)
        nameless = self._nameless(super().who(viewer)) if anybodys else None
        return nameless if nameless and nameless.begun else None

    @message
    def claim(self, visit: Visit, mine: bool) -> None:
        name = self._anybodys(visit.viewer).name
        if not (self._works and (nameless := self._to_claim(visit.viewer))):
            raise Refusal(NOT_NOW)
        if mine:
            self._works.hand_over(nameless, name)
        else:
            self._disowned.add(likeness(name))

    def _signed(self) -> None:
        self._disowned.clear()  # No may have been pressed by mistake
        super()._signed()

    def _whose(self, visit: Visit) -> Whose:
        whose = super()._whose(visit)
        if self._sign_in and self._to_claim(visit.viewer):
            run = self.run(visit.viewer)
            whose["asking"] = {
                "prompt": _("{name}, is this your work?", name=self._sign_in.name),
                "tip": _(
                    "Somebody has practised here before. They have {stars}, at level {level}.",
                    stars=ngettext("{n} star", "{n} stars", run.stars),
                    level=run.levels[-1],
                ),
                "picks": [],
                "box": False,
                "actions": [
                    button(_("Yes, it is mine"), "claim", mine=True),
                    button(_("No, it is not"), "claim", mine=False),
                ],
            }
        return whose

    @message
    def ask(self, visit: Visit, about: Literal["summary", "map"]) -> None:
        visit.asked = about

    @message
    def start(self, visit: Visit, options: Json) -> None:
        run = self._at_work(visit)
        chosen = run.options.after(options)
        if chosen.skills and not chosen.named:
            run.record = replace(run.record, band=chosen.level)
        run.choose(chosen)
        run.sync()

    @message
    def practise(self, visit: Visit, skill: str) -> None:
        from ..skills.map import SKILLS

        run = self._at_work(visit)
        if not run.now.done or skill not in SKILLS:
            raise Refusal(NOT_NOW)
        run.pick(skill)
        run.sync()

    def _keep(self, run: PracticeRun, press: Press) -> None:
        run.note(press)
        run.sync()

    def _journal(self, now: Progress, who: str) -> None:
        """Its own record has all that it showed."""

    def _onward(self, run: PracticeRun) -> None:
        run.deal()
        run.sync()

    def _catch_up(self, visit: Visit) -> None:
        if self.run(visit.viewer).sync():
            self._tell(visit, scene.MOVED_ON)

    def _scene(self, visit: Visit) -> PracticeScene:
        run = self.run(visit.viewer)
        now, count, drawn = run.now, run.options.count, self._puzzle_scene(visit)
        round_ = run.progress[run.place - run.number % count :]
        over = now.done and len(round_) == count
        mapped, summary = None, []
        if visit.asked == "map" and now.done:
            mapped = tiles.skill_map(run.profile, run.course, timestamp())
        elif (over or visit.asked) and not run.options.skills:
            summary = _summary(run)
        prompt = _round_over(round_) if over else drawn["prompt"]
        why = _going_back(run) if now.open else ""
        tip = _watch_out(run) if summary or over else joined(why, drawn["tip"])
        said = [
            "" if drawn["notes"] else wording.WHICH_PUZZLE.fill(number=len(round_), count=count),
            "" if drawn["notes"] else why,
            drawn["speech"],
            _("You earn a star.") if now.first_time else "",
            prompt if over else "",
            *(_("{label}: {value}.", label=row["skill"], value=row["score"]) for row in summary),
            tip if summary or over else "",
        ]
        actions = _once_done(run, over, bool(summary), bool(mapped)) if now.done else []
        share = sum(each.done for each in round_) / count
        badge = _("Level {level} · puzzle {number} of {count}", level=run.levels[-1])
        players = coloured((Player(run.record.name),))
        whole: PracticeScene = {
            **drawn,
            "title": _("Practice"),
            "badge": badge.fill(number=len(round_), count=count),
            "rules": RULES,
            "prompt": prompt,
            "tip": tip or what_next(actions),
            "speech": joined(*said),
            "actions": actions or drawn["actions"],
            "players": players,
            "seats": [scene.seat(Maths(f"★ {run.stars}"), share=share, active=over)],
            "over": over,
            "marks": [*map(_star, round_), *(_star(None) for __ in range(count - len(round_)))],
            "summary": summary,
            "map": mapped,
            "warning": run.works.warning(run.record.name) if run.works else "",
            "form": {
                "label": _("Choose"),
                "players": [],
                "fewest": 0,
                "most": 0,
                "names": {},
                "known": [],
                "levels": {},
                "choices": run.options.choices(),
            },
            "can_undo": None,
            "undos": 0,
            "wake_in": None,
            "clock": None,
            "curtain": False,
            "choosing": False,
            "review": None,
        }
        if mapped:  # it needs the whole of the felt
            speech = tiles.spoken(mapped)
            whole |= {"prompt": tiles.PRESS_ONE, "tip": "", "notes": [], "speech": speech}
        return whole

    def still(self, viewer: Viewer) -> str:
        return scene.still(self.scene(viewer), drawing.dice("?+?=?"))


def _once_done(run: PracticeRun, over: bool, summary: bool, mapped: bool) -> list[Action]:
    """A round of skills ends at the map. One of the games' puzzles ends at its own summary."""
    onward = button(_("Keep going") if over else wording.NEXT_PUZZLE, "onward", main=True)
    onward = grave(onward) if over else onward
    if mapped:
        return [onward]
    if summary:
        return [question(_("My map"), "map"), onward]
    skills = question(_("My skills"), "map" if run.options.skills else "summary")
    return [{**onward, "main": False}, {**skills, "main": True}] if over else [skills, onward]


def _going_back(run: PracticeRun) -> Words:
    later = run.record.puzzles[-1].back_from
    says = _("Let’s warm up with this one. It will help with {skill:lower}.")
    return says.fill(skill=title_of(later)) if later else ""


def _star(each: Progress | None) -> Star:
    if each is None or not each.done:
        return "now" if each else ""
    return "star" if each.first_time else "solved" if each.solved else "skipped"


def _round_over(round_: Sequence[Progress]) -> Words:
    stars = sum(each.first_time for each in round_)
    says = (
        _("You finished {puzzles}, and earned {stars}!") if stars else _("You finished {puzzles}!")
    )
    puzzles = ngettext("{n} puzzle", "{n} puzzles", len(round_))
    return says.fill(puzzles=puzzles, stars=ngettext("{n} star", "{n} stars", stars))


def _summary(run: PracticeRun) -> list[SkillRow]:
    return [
        {
            "skill": title_of(topic),
            "score": _("{right} of {tried} first time", right=right, tried=tried),
            "share": right / tried,
        }
        for topic, (right, tried) in run.tally.items()
    ]


def _watch_out(run: PracticeRun) -> Words:
    again = [slips.NAMED[slip].about for slip in choosing.recurring(run.finished)[:2]]
    return _("Watch out for {slips}.", slips=listed(again)) if again else ""
