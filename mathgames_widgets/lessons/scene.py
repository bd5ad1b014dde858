"""What a Quiz shows, alive and as a still. No answer is in either before it is asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..activity import scene
from ..arithmetic import drawing
from ..arithmetic.expression import Statement
from ..arithmetic.pictures import number_line
from ..minus_plusus.tutor.scales import Scales, pans
from ..minus_plusus.tutor.statement_puzzles import Missing, Relation, TrueOrFalse
from ..play import wording as shared
from ..play.game import Json, Move
from ..puzzles import run as go_scene
from . import wording as words
from .question import Question

if TYPE_CHECKING:
    from .quiz import Asking


def drawn(quiz: Asking) -> Json:
    go, question, notes = quiz.go, quiz.question, _notes(quiz)
    felt, picture = question.felt(go.steps, go.typed), _scales(quiz)
    said = [note["text"] for note in notes]
    said = said or [
        question.prompt,
        go_scene.told(felt),
        *(f"{line}." for line in _sams_paper(quiz, quiz.place)),
        _tip(quiz),
    ]
    if picture and not quiz.guess:  # it has the faces in it
        felt = {"question": {**felt["question"], "rows": []}}
    explained = go.done and not quiz.sams[quiz.place]  # Sam's slip comes with the working
    why = question.why if explained and isinstance(question, Question) else None
    faces, progress = " ".join(question.shown), _progress(quiz)
    return {
        **go_scene.pieces(go, felt),
        "title": words.TITLE,
        "prompt": question.prompt,
        "tip": _tip(quiz),
        "speech": " ".join(filter(None, [*said, progress])),
        "notes": notes,
        "actions": _actions(quiz, felt),
        "number": quiz.number,
        "open": not (go.done or quiz.held),
        "typed": (quiz.held or go).typed,
        "leads": quiz.guessing and not quiz.held and quiz.number == 0,
        "progress": progress,
        "picture": {"html": picture, "says": faces},
        "sam": _sams_paper(quiz, quiz.place),
        "why": "" if why is None else why._repr_html_(),
    }


def still(quiz: Asking) -> str:
    parts = []
    for place, question in enumerate(quiz.questions):
        asked = question.felt((), "").get("question") or {}
        if not place or question.prompt != quiz.questions[place - 1].prompt:
            parts.append(f"<div>{drawing.line(question.prompt)}</div>")
        if quiz.blocks and not quiz.guess and _weighable(question):
            parts.append(pans(question.shown))
        elif line := asked.get("line"):
            tokens = [] if line["token"] is None else [line["token"]]
            parts.append(number_line(line["low"], line["high"], tokens))
        elif faces := question.shown or asked.get("choices"):
            parts.append(drawing.dice(faces))
        parts += map(drawing.paragraph, _sams_paper(quiz, place))
    return drawing.card(*parts, drawing.paragraph(words.STILL))


def _weighable(question: object) -> bool:
    return isinstance(question, Missing | Relation | TrueOrFalse)


def _scales(quiz: Asking) -> str:
    """The blocks to count; and once there is an answer, Sam's or the child's, how it weighs."""
    go, sam = quiz.go, quiz.sams[quiz.place]
    if not quiz.blocks or quiz.guessing or not _weighable(go.puzzle):
        return ""
    verdict = sam.verdict if sam and go.verdict is None else go.verdict
    if go.done:
        verdict = go.puzzle.check(go.puzzle.answer)
    shown = go.puzzle.shown
    if verdict is None or verdict.kind == "by_zero" or not isinstance(verdict.tree, Statement):
        return pans(shown)
    return Scales(verdict.tree).drawn(shown.index("□") if "□" in shown else None)


def _sams_paper(quiz: Asking, place: int) -> list[str]:
    if (sam := quiz.sams[place]) is None:
        return []
    assert sam.verdict.slip
    rows = ["".join(row.pieces) for row in sam.verdict.slip.theirs]
    working = ["  →  ".join(rows)] if len(rows) > 2 and not quiz.blocks else []
    return [words.sam_says(sam.answer), *working]


def _tip(quiz: Asking) -> str:
    if quiz.go.done or quiz.held:
        return ""
    lead = words.GUESS if quiz.guessing else words.MEND if quiz.sams[quiz.place] else ""
    return f"{lead} {quiz.question.tip}".strip()


def _progress(quiz: Asking) -> str:
    count = len(quiz.questions)
    if count == 1:
        return ""
    if quiz.last and quiz.go.done:
        return words.finished(quiz.stars, count)
    return words.progress(quiz.place + 1, count, quiz.stars)


def _notes(quiz: Asking) -> list[Json]:
    go, question, sam = quiz.go, quiz.question, quiz.sams[quiz.place]
    if quiz.held:
        return [scene.note("plain", words.guessed(quiz.held.typed))]
    notes = []
    if go.skipped and isinstance(question, Question):
        notes = [scene.note("plain", words.answer_is(question.answer))]
    elif go.skipped:
        notes = [go_scene.solution(go, stepped=False)]
    elif go.hint.showing:
        return [go.puzzle.ladder(go.hint.laid, go.steps).note(go.hint)]
    elif go.verdict is not None:
        notes = [scene.verdict_note(go.verdict)]
    if go.done and sam and sam.verdict.slip:
        slip = sam.verdict.slip
        beside = slip.beside()
        beside["columns"][0]["title"] = words.SAMS_WAY
        if "question" not in question.felt((), ""):  # the line is Sam's own, and no right way
            beside["columns"][1]["title"] = words.REALLY
        for line in beside["columns"][0]["lines"]:
            line["why"] = words.of_sam(line["why"])
        told = {**scene.note("plain", words.of_sam(slip.message)), "beside": beside}
        notes = [{**notes[0], "lines": []}, told]
    # The scales are the working, for a child who barely reads.
    return [scene.note(n["tone"], n["text"]) for n in notes] if _scales(quiz) else notes


def _actions(quiz: Asking, felt: Json) -> list[Json]:
    if quiz.go.done:
        label = shared.START_AGAIN if quiz.last else words.NEXT
        return [scene.action(label, Move(0, "next"), main=not quiz.last)]
    if quiz.held:
        return [scene.action(words.WAS_I_RIGHT, Move(0, "mark"))]
    skip = "" if quiz.guessing else words.SHOW_ME
    return go_scene.actions(quiz.go, felt, helps=quiz.helps, skip=skip)
