"""Which notebooks are published, and in what form. What is not named here stays at home."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...cells.reading import cells_of, title_of
from ...errors import BadValue
from ...homework.folder import Folder
from ...homework.notebook import HOW_TO_RUN
from ...language.phrases import Quoted, Words, _, joined
from ...language.prose import in_translation
from ...pupils.names import MAX_NAME
from ...questions.sets import name_of, set_named
from ...registry import OURS
from ...site import my_work
from ...storage.document import fingerprint
from ...storage.shapes import Json
from .. import material

GAMES = tuple(name.replace("_", "-") for name in OURS)
BOARDS = (*GAMES, "practice")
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


_HOMEWORK = "from mathgames_widgets import Homework\nHomework({sheet})"
_QUIZ = """from mathgames_widgets import Lesson, Quiz
from mathgames_widgets.questions.sets import QuestionSet
Quiz(QuestionSet({text!r}).puzzles, autosave=Lesson({name!r}, {title!r}).part("Quiz"))"""


class Extras(NamedTuple):
    """What the teacher adds."""

    weeks: Sequence[Folder] = ()
    notebooks: Sequence[Path] = ()
    sets: Sequence[str] = ()


@dataclass(frozen=True)
class SitePage:
    path: str
    """Its notebook's, by which older addresses name it. Under notebooks/, it is JupyterLite's."""
    title: Words
    about: Words
    picture: str
    cells: list[Json]
    folder: str = my_work.GAMES
    """Where its work is kept."""
    pictures: Path = Path()
    asks: str = ""
    """What must come before any cell is run."""

    @property
    def address(self) -> str:
        if self.path.startswith("notebooks/"):
            return f"mathgames/lite/notebooks/index.html?path={self.path}"
        return f"mathgames/{self.path.removesuffix('.ipynb')}.html"


def shelves(extras: Extras) -> dict[str, list[SitePage]]:
    own = [*map(_own_notebook, extras.notebooks), *map(_own_set, extras.sets)]
    if len({page.path for page in own}) < len(own):
        raise BadValue(_("Two of your notebooks or sets have one name. Rename one of them."))
    return {
        "homework": _homework(extras.weeks),
        "own": own,
        "games": [_game(name, "play") for name in BOARDS],
        "lessons": _lessons(),
        "solvers": [_game(name, "notebooks") for name in GAMES],
        "unlisted": [SitePage("play/my-work.ipynb", _("My work"), "", "", [], asks="my work")],
    }


def _game(name: str, folder: str) -> SitePage:
    cells = _published(material.home() / f"notebooks/{name}.ipynb")
    title, about = cells[0]["source"].lstrip("# ").split("\n\n")[:2]
    if folder == "play":  # only its board, so that no other import holds up the first move
        board = next(c["source"] for c in cells if c["cell_type"] == "code").splitlines()[-1]
        cells = _code(f"from mathgames_widgets import {board.partition('(')[0]}\n{board}")
    return SitePage(
        f"{folder}/{name}.ipynb", Quoted(title), Quoted(" ".join(about.split())), name, cells
    )


def _lessons() -> list[SitePage]:
    """Those of the index, in its order."""
    home = material.home() / "lessons"
    return [
        SitePage(
            f"lessons/{name}.ipynb",
            Quoted(title),
            Quoted(f"Age {age} · {topic}"),
            LESSON_DICE.get(name, "? = ?"),
            _published(home / f"{name}.ipynb"),
            my_work.LESSONS,
        )
        for age, title, name, topic in material.course()
    ]


def _own_notebook(path: Path) -> SitePage:
    cells, place = _published(path), f"own/{_in_an_address(path.stem)}.ipynb"
    return SitePage(place, title_of(path), "", "? = ?", cells, my_work.LESSONS, path.parent)


def _own_set(name: str) -> SitePage:
    questions, title = set_named(name, Path()).usable(), name_of(Path(name).name)[:MAX_NAME]
    if questions.faults:
        raise BadValue(joined(_("Mend {title} first.", title=title), *questions.faults[:3]))
    cell = _code(_QUIZ.format(text=questions.text, name=f"quiz {title}"[:MAX_NAME], title=title))
    return SitePage(
        f"own/{_in_an_address(title)}.ipynb", Quoted(title), "", "1 2 3", cell, my_work.LESSONS
    )


def _homework(weeks: Sequence[Folder]) -> list[SitePage]:
    """The last that was named comes first."""
    pages = []
    for week in (week for week in reversed(weeks) if week.for_all):
        sheet, about = week.places[0].sheet, _("Type your name, do the puzzles, and press Hand in.")
        cell = _code(_HOMEWORK.format(sheet=repr(json.dumps(sheet.stored(), ensure_ascii=False))))
        path = f"play/homework-{sheet.id}.ipynb"
        pages.append(SitePage(path, week.title, about, "homework", cell, my_work.HOMEWORK))
    if not all(week.for_all for week in weeks):
        cell, about = (
            _code(_HOMEWORK.format(sheet="sheet")),
            _("Type the code that you were given."),
        )
        shown = "play/my-homework.ipynb", _("My homework"), about, "homework"
        pages.append(SitePage(*shown, cell, my_work.HOMEWORK, asks="code"))
    return pages


def _code(source: str) -> list[Json]:
    return [{"cell_type": "code", "source": source, "metadata": {}}]


def _in_an_address(name: str) -> str:
    plain = "-".join(re.findall("[a-z0-9]+", name.lower()))[:60]
    return plain if plain and name.isascii() else f"{plain}-{fingerprint(name)}".lstrip("-")


def _published(path: Path) -> list[Json]:
    return [cell for cell in cells_of(path) if HOW_TO_RUN not in cell["metadata"]["tags"]]


def as_published(cells: list[Json]) -> list[Json]:
    """In the language that is being spoken, with links that lead to the site's own pages."""
    return [
        {**cell, "source": material.LINK.sub(_link, in_translation(cell["source"]))}
        if cell["cell_type"] == "markdown"
        else cell
        for cell in cells
    ]


def _link(link: re.Match[str]) -> str:
    """templates/notebook.js follows these, and scenes.py makes addresses of them."""
    words, name = link.groups()
    if name in BOARDS:
        return f"[{words}](#play/{name}.ipynb)"
    if name in ("index", "start"):
        return f"[{words}](#front)"
    is_lesson = (material.home() / "lessons" / f"{name}.ipynb").exists()
    return f"[{words}](#lessons/{name}.ipynb)" if is_lesson else words
