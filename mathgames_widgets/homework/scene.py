"""What Homework shows: one puzzle, and the row of them all. Held feedback never gets this far."""

from collections.abc import Sequence

from ..activity import scene
from ..play.game import Json, Move
from ..puzzles import run as go_scene
from ..puzzles.wording import NEXT, which
from . import wording
from .progress import Progress
from .sheet import Sheet


def next_place(progress: Sequence[Progress], place: int) -> int | None:
    """The next puzzle still to do, going round to the first."""
    others = [*range(place + 1, len(progress)), *range(max(place, 0))]
    return next((each for each in others if not progress[each].done), None)


def drawn(sheet: Sheet, progress: Sequence[Progress], place: int) -> Json:
    at, done = progress[place], sum(each.done for each in progress)
    go, puzzle, notes = at.go, at.item.puzzle, _notes(at)
    felt = puzzle.felt(go.steps, "" if at.held else go.typed)
    finished = done == len(progress)
    if finished and not at.open:
        notes.append(scene.note("good", wording.ALL_DONE))
    said = [which(place + 1, len(progress)), *(note["text"] for note in notes)]
    if at.open:
        said += [puzzle.prompt, go_scene.told(felt), _tip(at)]
    return {
        **go_scene.pieces(go, felt),
        "title": sheet.title,
        "badge": wording.done(done, len(progress)),
        "own": bool(sheet.name),
        "prompt": puzzle.prompt,
        "tip": _tip(at),
        "speech": " ".join(filter(None, said)),
        "notes": notes,
        "actions": _actions(at, next_place(progress, place), felt),
        "marks": [_mark(each) for each in progress],
        "finished": finished,
        "number": place,
        "open": at.open,
        "misses": len(at.tries) if at.held else go.misses,
    }


def _tip(at: Progress) -> str:
    if not at.open:
        return ""
    tries = wording.tries(at.tries_left, bool(at.tries)) if not at.held or at.tries_left < 4 else ""
    saving = wording.CHECK_SAVES * (at.held and not at.item.puzzle.guess)
    return " ".join(filter(None, [at.item.puzzle.tip or saving, tries]))


def _notes(at: Progress) -> list[Json]:
    go, puzzle = at.go, at.item.puzzle
    if go.hint.showing:
        words = puzzle.ladder(go.hint.laid, go.steps).rung(go.hint.rung)
        return [scene.note("hint", wording.hint(go.hint.rung, at.item.hints, words))]
    if go.verdict is not None and go.verdict.kind == "step":
        return [scene.verdict_note(go.verdict)]
    if at.held:
        return (
            [scene.note("plain", wording.saved(at.tries[-1].answer, at.open))] if at.tries else []
        )
    notes = [] if go.verdict is None else [scene.verdict_note(go.verdict)]
    if at.done and not go.solved:
        notes.append(go_scene.solution(go))
    return notes


def _actions(at: Progress, onward: int | None, felt: Json) -> list[Json]:
    if at.open:
        return go_scene.actions(at.go, felt, helps=at.hints_left > 0)
    actions = [scene.action(wording.CHANGE, Move(0, "start_again"))] * (at.tries_left > 0)
    if onward is not None:
        actions.append({**scene.button(NEXT, "go", main=True), "send": {"do": "go", "to": onward}})
    return actions


def _mark(at: Progress) -> str:
    return "" if not at.done else "saved" if at.held else "right" if at.go.solved else "missed"
