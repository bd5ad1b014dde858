"""The notebook that a pupil is given, and the one that nbgrader is."""

import json
import re
from contextlib import suppress
from typing import Any

from .. import registry
from ..arithmetic.symbols import visible
from ..language.language import spoken
from ..language.phrases import _
from ..puzzles.puzzle import is_ours
from ..storage.shapes import MISSHAPEN, Json
from .sheet import Sheet

KEY = "mathgames"
"""In a notebook's metadata. web/hosts/jupyter.js puts the pupil's work under it."""
HOW_TO_RUN = "how-to-run"
"""The tag of a cell that is left out wherever a notebook runs by itself."""
STILL = _("To begin, choose Run ▸ Run All Cells.")
"""What shows until the notebook is run."""
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_HOW = _("Choose **Run ▸ Run All Cells** to begin. When you have finished, press **Hand in**.")
_IMPORT = "from mathgames_widgets import Homework"
_BOARD = re.compile(
    rf"# .*\n{_IMPORT}\nHomework\('(?:[^'\\\n]|\\.)*+'(?:, (?:language|notation)='[\w-]+')*\)"
)
_SHEET = re.compile(
    rf'Homework\(\'{{"format": "{Sheet.format}", "version": \d+, "id": "(\w{{1,12}})"'
)


def pupils_notebook(sheet: Sheet) -> bytes:
    return _notebook(sheet, _board(sheet))


def nbgrader_source(sheet: Sheet) -> bytes:
    """Its test cell is hidden from pupils, and gives their points: nbgrader's partial credit."""
    points = f"Homework.points({_literal(sheet)})"
    test = f"### BEGIN HIDDEN TESTS\n{_imports(sheet)}\n{points}\n### END HIDDEN TESTS"
    locked = {"schema_version": 3, "solution": False, "locked": True, "task": False}
    graded = {**locked, "grade": True, "grade_id": "points", "points": sheet.points}
    board = _board(sheet, nbgrader={**locked, "grade": False, "grade_id": "homework"})
    return _notebook(sheet, board, _code("points", test, nbgrader=graded))


def modules(sheet: Sheet) -> list[str]:
    """Those that register its kinds of puzzle, besides our own."""
    kinds = (registry.kind_named(item.kind) for item in sheet.items)
    return sorted({kind.__module__ for kind in kinds if not is_ours(kind)})


def is_homework(source: str) -> bool:
    """Whether a cell is just our board, given one string and perhaps its language."""
    # IPython also ends a line at characters that Python would take as part of the comment.
    return bool(_BOARD.fullmatch(source)) and source.replace("\n", "").isprintable()


def sheet_id(cells: list[Any]) -> str:
    """That of the sheet in its cells, if there is one."""
    for cell in cells:
        with suppress(*MISSHAPEN):
            if found := _SHEET.search("".join(cell["source"])):
                return found[1]
    return ""


def _imports(sheet: Sheet) -> str:
    others = [f"import {name}" for name in modules(sheet) if name != "__main__"]
    return "\n".join([*others, _IMPORT])


def _literal(sheet: Sheet) -> str:
    """One string, so that no name or title can be anything but text."""
    return repr(json.dumps(sheet.stored(), ensure_ascii=False))


def _board(sheet: Sheet, **metadata: Any) -> Json:
    language = spoken()
    chosen = {
        "language": language.code * (language.code != "en"),
        "notation": language.own_notation,
    }
    given = [_literal(sheet), *(f"{name}={value!r}" for name, value in chosen.items() if value)]
    source = f"# {visible(str(STILL))}\n{_imports(sheet)}\nHomework({', '.join(given)})"
    return _code("homework", source, **metadata)


def _code(name: str, source: str, **metadata: Any) -> Json:
    fixed = {"deletable": False, "editable": False, "jupyter": {"source_hidden": True}}
    return {
        "cell_type": "code",
        "id": name,
        "metadata": {**fixed, **metadata},
        "source": source,
        "execution_count": None,
        "outputs": [],
    }


def _notebook(sheet: Sheet, *cells: Json) -> bytes:
    tagged = {"tags": [HOW_TO_RUN]}
    words = {"cell_type": "markdown", "id": "how", "metadata": tagged, "source": str(_HOW)}
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"kernelspec": _KERNEL, KEY: {"sheet": sheet.id}},
        "cells": [words, *cells],
    }
    return json.dumps(notebook, ensure_ascii=False, indent=1).encode()
