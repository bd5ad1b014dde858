"""What Practice shows: the puzzle, the row of stars, and the summary by skill."""

from collections.abc import Sequence
from typing import Any

from ..activity import scene
from ..arithmetic.wording import SLIP_NAMES
from ..play.game import Json, Move
from ..puzzles import run as go_scene
from ..puzzles.progress import Go
from ..puzzles.puzzle import AGES
from ..puzzles.wording import NEXT, which
from . import pupil, wording

CHOICES = [
    scene.choice("game", wording.WHAT, wording.GAMES),
    scene.choice("level", wording.START_AT, {n: wording.level(n, age) for n, age in AGES.items()}),
]
SUMMARY = "summary"


class Scene:
    def __init__(
        self,
        before: Sequence[Go],
        go: Go,
        skills: pupil.Skills,
        count: int,
        hints: bool,
        question: Any,
    ) -> None:
        self.go, self.skills, self.count, self.hints = go, skills, count, hints
        self.number = len(before)
        self.finished = [*before, go] if go.done else list(before)
        self.round = [*before, go][self.number - self.number % count :]
        self.over = go.done and len(self.round) == count
        self.summing_up = self.over or question == SUMMARY

    def drawn(self) -> Json:
        go, notes, summary = self.go, self.notes(), self.summary()
        felt = go.puzzle.felt(go.steps, go.typed)
        said = [note["text"] for note in notes] or [
            which(len(self.round), self.count),
            go.puzzle.prompt,
        ]
        if not notes or (go.verdict and go.verdict.kind == "step"):
            said.append(go_scene.told(felt))
        said += [wording.STAR] * go.first_time
        said += [self.prompt()] * self.over + [
            f"{row['skill']}: {row['score']}." for row in summary
        ]
        stars = pupil.stars(self.skills)
        said += [self.tip()] * self.summing_up
        share = sum(each.done for each in self.round) / self.count
        return {
            "badge": wording.badge(go.level, len(self.round), self.count),
            "rules": wording.RULES,
            "prompt": self.prompt(),
            "tip": self.tip(),
            "speech": " ".join(filter(None, said)),
            "seats": [scene.seat(f"★ {stars}", share=share, active=self.over)],
            "notes": notes,
            "actions": self.actions(felt),
            "over": self.over,
            "number": self.number,
            "marks": [*map(_mark, self.round), *[""] * (self.count - len(self.round))],
            "summary": summary,
            **go_scene.pieces(go, felt),
        }

    def prompt(self) -> str:
        if self.over:
            return wording.round_over(sum(go.first_time for go in self.round), self.count)
        return self.go.puzzle.prompt

    def tip(self) -> str:
        if self.summing_up:
            return wording.watch_out([SLIP_NAMES[slip] for slip in pupil.recurring(self.finished)])
        return "" if self.go.done else self.go.puzzle.tip

    def summary(self) -> list[Json]:
        skills = self.skills if self.summing_up else {}
        return [
            {"skill": skill, "score": wording.out_of(right, tried), "share": right / tried}
            for skill, (right, tried) in skills.items()
        ]

    def notes(self) -> list[Json]:
        go = self.go
        if go.skipped:
            return [go_scene.solution(go)]
        if go.hint.showing and self.hints:
            return [go.puzzle.ladder(go.hint.laid, go.steps).note(go.hint)]
        return [] if go.verdict is None else [scene.verdict_note(go.verdict)]

    def actions(self, felt: Json) -> list[Json]:
        if self.go.done:
            offer = [] if self.summing_up else [scene.question(wording.MY_SKILLS, SUMMARY)]
            label = wording.KEEP_GOING if self.over else NEXT
            return [*offer, scene.action(label, Move(0, "next"), main=True)]
        return go_scene.actions(self.go, felt, helps=self.hints, skip=wording.SKIP)


def _mark(go: Go) -> str:
    return "star" if go.first_time else "solved" if go.solved else "skipped" if go.done else "now"
