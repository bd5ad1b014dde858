"""Runs a lesson's cells with no kernel, to get the answers that it writes in its teacher notes."""

import shutil
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat

from mathgames_widgets.cells.notebook import executed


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
        for shown in executed(cell.source, names):
            if shown is not None:
                yield heading, shown


def with_answers(lesson: Path) -> str:
    """The lesson's notes, as running it would leave them."""
    cells, notes = nbformat.read(lesson, as_version=4).cells, notes_of(lesson).absolute()
    with TemporaryDirectory() as folder, chdir(folder):
        shutil.copyfile(notes, notes.name)
        list(outputs(cells))
        return Path(notes.name).read_text("utf-8")
