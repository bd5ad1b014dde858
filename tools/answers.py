"""Runs a lesson's cells, and writes what the solver answers into its teacher notes."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat

from mathgames_widgets import Quiz
from mathgames_widgets.arithmetic.solutions import DRAWN, Solutions
from mathgames_widgets.lessons.fold import Fold
from mathgames_widgets.lessons.question import Question

HEADING = "## Answers\n"
PREFACE = "The solver wrote these. Where a puzzle has several answers, the board takes any."


def notes_of(lesson: Path) -> Path:
    return lesson.with_suffix(".teacher.md")


def outputs(cells: list[Any]) -> Iterator[tuple[str, Any]]:
    """What each cell shows, with the heading that it stands under."""
    names: dict[str, Any] = {}
    heading = ""
    for cell in cells:
        if cell.cell_type == "markdown":
            heading = cell.source.splitlines()[0][3:] if cell.source[:3] == "## " else heading
            continue
        code = ast.parse(cell.source)
        last = code.body.pop() if isinstance(code.body[-1], ast.Expr) else None
        exec(compile(code, heading, "exec"), names)
        if isinstance(last, ast.Expr):
            yield heading, eval(compile(ast.Expression(last.value), heading, "eval"), names)


def with_answers(lesson: Path) -> str:
    """The lesson's notes, with everything under the Answers heading written afresh."""
    parts: dict[str, list[str]] = {}
    seen = []
    for heading, shown in outputs(nbformat.read(lesson, as_version=4).cells):
        if shown not in seen and (lines := list(_answers(shown))):
            parts.setdefault(heading, []).extend(f"- {line}\n" for line in lines)
        seen.append(shown)
    written = "".join(f"\n### {heading}\n\n{''.join(lines)}" for heading, lines in parts.items())
    prose = notes_of(lesson).read_text("utf-8").partition(HEADING)[0]
    return f"{prose}{HEADING}\n{PREFACE}\n{written}"


def _answers(shown: object) -> Iterator[str]:
    if isinstance(shown, Fold):
        yield from map(_result, shown.results)
    elif isinstance(shown, Quiz):
        for question, sam in zip(shown._activity.questions, shown._activity.sams, strict=True):
            slipped = f" (Sam says {question.worded(sam.answer)!s})" if sam else ""
            why = question.why if isinstance(question, Question) else None
            reason = f" {why.message}" if why is not None and hasattr(why, "message") else ""
            asked = " ".join([question.prompt, *question.shown])
            yield f"{asked} → **{question.answer}**{slipped}{reason}"


def _result(result: Any) -> str:
    if isinstance(result, Solutions):
        more = ", such as" if len(result) > DRAWN else ":"
        return f"{repr(result)[1:-1]}{more} {'; '.join(map(str, result[:DRAWN]))}"
    if hasattr(result, "rows"):
        return " → ".join("".join(row.pieces) for row in result.rows())
    if hasattr(result, "message"):
        return f"{' and '.join(way for way, _ in result.lines)}. {result.message}"
    title, *lines = str(result).splitlines()
    return f"**{title}** {' '.join(lines)}" if lines else title
