"""Which notebooks are published, and in what form. What is not named here stays at home."""

import re
from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from ...errors import BadValue
from ...homework.folder import open_folder
from ...homework.notebook import HOW_TO_RUN, modules, pupils_notebook
from ...registry import OURS
from .. import material

GAMES = tuple(name.replace("_", "-") for name in OURS)
BOARDS = (*GAMES, "practice")
KERNEL = {"name": "python", "display_name": "Python", "language": "python"}
LESSON_DICE = {
    "what-equals-means": "4 + 1 = 5",
    "tens-and-ones": "10 + 4 = 14",
    "greater-and-less": "9 > 4",
    "fact-families": "3 × 4 = 12",
    "working-back": "? × 2 = 14",
    "which-sign-goes-first": "2 + 3 × 4",
    "brackets": "( 2 + 3 )",
    "below-zero": "−8 < −2",
    "across-zero": "−6 + 8",
    "taking-away": "4 − 7",
    "taking-away-a-negative": "5 − −3",
    "sign-of-a-product": "−3 × −4",
    "adding-fractions": "½ + ⅓",
    "parts-of-parts": "½ × ¾",
    "same-or-different": "a + b",
    "two-steps-back": "? × 4 + 9",
    "two-dice": "6 + 1",
    "bigger-card": "−1 ? 2",
}
"""Each lesson's picture."""
_LINK = re.compile(r"\[([^\]]*)\]\((?:[\w.-]+/)*([\w-]+)\.ipynb\)")
_INDEX_ROW = re.compile(rf"^\| (.+?) \| {_LINK.pattern} \| (.+?) \|", re.MULTILINE)


@dataclass(frozen=True)
class SitePage:
    path: str
    """Under play/, only its widgets are shown."""
    title: str
    about: str
    picture: str
    notebook: NotebookNode


def shelves(assignment: Path | None) -> dict[str, list[SitePage]]:
    return {
        "homework": [_homework(assignment)] if assignment else [],
        "games": [_game(name, "play") for name in BOARDS],
        "lessons": _lessons(),
        "solvers": [_game(name, "notebooks") for name in GAMES],
    }


def _game(name: str, folder: str) -> SitePage:
    notebook = _published(_read(f"notebooks/{name}"))
    title, about = notebook.cells[0].source.lstrip("# ").split("\n\n")[:2]
    if folder == "play":  # as far as its board, so that nothing else holds up the first move
        kinds = [cell.cell_type for cell in notebook.cells]
        del notebook.cells[kinds.index("code") + 1 :]
    return SitePage(f"{folder}/{name}.ipynb", title, about, name, notebook)


def _lessons() -> list[SitePage]:
    """Those of the index, in its order."""
    return [
        SitePage(
            f"lessons/{name}.ipynb",
            title,
            f"Age {age} · {topic}",
            LESSON_DICE.get(name, "? = ?"),
            _published(_read(f"lessons/{name}")),
        )
        for cell in _read("lessons/index").cells
        for age, title, name, topic in _INDEX_ROW.findall(cell.source)
    ]


def _homework(assignment: Path) -> SitePage:
    folder = open_folder(assignment)
    if not folder.for_all:
        raise BadValue(
            f"{assignment} was set with a class list, and pupils' names are never published. "
            "Set it again in another folder without --roster: each pupil then enters their name."
        )
    if others := modules(folder.places[0].sheet):
        raise BadValue(f"A site has only our own kinds of puzzle, and not those of {others[0]}.")
    # Made afresh, since the file in the folder may have been opened and hold someone's answers.
    notebook = nbformat.reads(pupils_notebook(folder.places[0].sheet).decode(), as_version=4)
    about = "Type your name, do the puzzles, and press Hand in."
    return SitePage("play/homework.ipynb", folder.title, about, "homework", _published(notebook))


def _read(name: str) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(material.home() / f"{name}.ipynb", as_version=4)
    return notebook


def _published(notebook: NotebookNode) -> NotebookNode:
    notebook.metadata = {"kernelspec": KERNEL}
    notebook.cells = [c for c in notebook.cells if HOW_TO_RUN not in c.metadata.get("tags", ())]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
        else:
            cell.source = _LINK.sub(_link, cell.source)
    return notebook


def _link(link: re.Match[str]) -> str:
    """templates/notebook.js follows these."""
    words, name = link.groups()
    if name in BOARDS:
        return f"[{words}](#play/{name}.ipynb)"
    if name in ("index", "start"):
        return f"[{words}](#front)"
    is_lesson = (material.home() / "lessons" / f"{name}.ipynb").exists()
    return f"[{words}](#lessons/{name}.ipynb)" if is_lesson else words
