"""Practice: a puzzle run whose next puzzle is chosen to suit the child, with a summary by skill."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypedDict

from .. import arguments, registry
from ..activity.activity import Viewer, Visit
from ..activity.protocol import message
from ..activity.scene import button, choice, grave, question
from ..arithmetic import drawing
from ..arithmetic.slip_words import SLIP_WORDS
from ..chance import Chance
from ..errors import BadValue, Refusal
from ..language.phrases import Maths, Words, _, joined, listed, ngettext
from ..play import scene
from ..play.players import Player, checked_name, coloured
from ..puzzles import wording
from ..puzzles.progress import Press, Progress
from ..puzzles.puzzle import LEVELS
from ..puzzles.run import PuzzleRun, PuzzleScene
from ..storage.keeper import Keeper
from ..storage.shapes import Json
from . import choosing
from .record import PracticeRecord
from .run import PracticeOptions, PracticeRun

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


class PracticeActivity(PuzzleRun[PracticeRun]):
    """`record` and `autosave` are for the screen that is nobody's. A named viewer starts afresh."""

    board = "practice"
    skip_label = _("Skip")

    def __init__(
        self, record: PracticeRecord, autosave: Keeper[PracticeRecord] | None = None
    ) -> None:
        super().__init__()
        arguments.known_names(record.options, PracticeOptions.__match_args__)
        self._options = PracticeOptions(**record.options)
        self._record, self._autosave = replace(record, name=checked_name(record.name)), autosave

    def _begin(self, who: str) -> PracticeRun:
        record, file = self._record, self._autosave
        if who:
            seed = Chance(record.seed).stream(who).pick(range(2**32))
            record, file = replace(record, name=who, seed=seed, puzzles=()), None
        run = PracticeRun(record=record, options=self._options, file=file)
        with suppress(BadValue):  # the warning will say why
            run.record = (file and file.found()) or record
        run.choose(record.name, self._options)
        run.sync()
        return run

    @message
    def ask(self, visit: Visit, about: Literal["summary"]) -> None:
        visit.asked = about

    @message
    def start(self, visit: Visit, players: list[Player], options: Json) -> None:
        run = self.run(visit.viewer)
        if len(players) != 1 or players[0].bot:
            raise Refusal(_("Practice is for a person, and not for a bot."))
        chosen = {key: options[key] for key in ("game", "level") if key in options}
        name = visit.viewer.who or checked_name(players[0].name)
        run.choose(name, replace(run.options, **chosen))
        run.sync()

    def _keep(self, run: PracticeRun, press: Press) -> None:
        run.note(press)
        run.sync()

    def _onward(self, run: PracticeRun) -> None:
        run.deal()
        run.sync()

    def _catch_up(self, visit: Visit) -> None:
        if self.run(visit.viewer).sync():
            self._tell(visit, scene.MOVED_ON)

    def _scene(self, visit: Visit) -> PracticeScene:
        run = self.run(visit.viewer)
        now, count, drawn = run.now, run.options.count, self._puzzle_scene(run)
        round_ = run.progress[run.place - run.place % count :]
        over = now.done and len(round_) == count
        summary = _summary(run) if over or visit.asked else []
        prompt = _round_over(round_) if over else drawn["prompt"]
        tip = _watch_out(run) if summary else drawn["tip"]
        said = [
            "" if drawn["notes"] else wording.WHICH_PUZZLE.fill(number=len(round_), count=count),
            drawn["speech"],
            _("You earn a star.") if now.first_time else "",
            prompt if over else "",
            *(_("{label}: {value}.", label=row["skill"], value=row["score"]) for row in summary),
            tip if summary else "",
        ]
        onward = button(_("Keep going") if over else wording.NEXT_PUZZLE, "onward", main=True)
        onward = grave(onward) if over else onward
        skills = [] if summary else [question(_("My skills"), "summary")]
        share = sum(each.done for each in round_) / count
        badge = _("Level {level} · puzzle {number} of {count}", level=run.levels[-1])
        players = coloured((Player(run.record.name),))
        return {
            **drawn,
            "title": _("Practice"),
            "badge": badge.fill(number=len(round_), count=count),
            "rules": RULES,
            "prompt": prompt,
            "tip": tip,
            "speech": joined(*said),
            "actions": [*skills, onward] if now.done else drawn["actions"],
            "players": players,
            "seats": [scene.seat(Maths(f"★ {run.stars}"), share=share, active=over)],
            "over": over,
            "marks": [*map(_star, round_), *(_star(None) for __ in range(count - len(round_)))],
            "summary": summary,
            "warning": scene.warning(run.file),
            "form": {
                "label": _("Choose"),
                "players": players,
                "fewest": 1,
                "most": 1,
                "names": [],
                "levels": {},
                "choices": [
                    choice("game", _("Puzzles from"), _games(), run.options.game),
                    choice("level", _("Start at"), LEVELS, run.options.level),
                ],
            },
            "can_undo": None,
            "undos": 0,
            "wake_in": None,
            "clock": None,
            "curtain": False,
            "choosing": False,
        }

    def still(self, viewer: Viewer) -> str:
        return scene.still(self.scene(viewer), drawing.dice("?+?=?"))


def _games() -> dict[str | None, Words]:
    games = registry.puzzle_games()
    every = _("All three games") if len(games) == 3 else _("All the games")
    about = _("{title}: {topic}")
    named: dict[str | None, Words] = {
        name: about.fill(title=game.title, topic=game.topic) if game.topic else game.title
        for name, game in games.items()
    }
    return {None: every, **named}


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
            "skill": registry.kind_named(skill).title,
            "score": _("{right} of {tried} first time", right=right, tried=tried),
            "share": right / tried,
        }
        for skill, (right, tried) in run.skills.items()
    ]


def _watch_out(run: PracticeRun) -> Words:
    slips = [SLIP_WORDS[slip].about for slip in choosing.recurring(run.finished)[:2]]
    return _("Watch out for {slips}.", slips=listed(slips)) if slips else ""
